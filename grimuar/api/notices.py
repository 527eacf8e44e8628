from http import HTTPStatus

from django.http import HttpRequest, JsonResponse

from grimuar.api.endpoint import answer
from grimuar.notices.telegram import linking


def link_telegram(request: HttpRequest) -> JsonResponse:
    return answer({"url": linking.new_link(request)}, HTTPStatus.CREATED)
