from http import HTTPStatus

from django.http import HttpRequest, JsonResponse

from grimuar.api.endpoint import answer
from grimuar.notices.telegram import linking


def link_telegram(request: HttpRequest) -> JsonResponse:
    """A token may be in another's hands, so it must not lead to the password."""
    return answer({"url": linking.new_link(request, recovers=False)}, HTTPStatus.CREATED)
