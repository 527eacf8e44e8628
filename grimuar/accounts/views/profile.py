from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.views import PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _
from django.views import i18n
from django.views.decorators.http import require_http_methods, require_POST

from grimuar.accounts import recovery
from grimuar.accounts.forms import ChangePasswordForm, TokenForm
from grimuar.accounts.models import Token, User


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def profile(request: HttpRequest) -> HttpResponse:
    """A new token is shown in the answer to its POST: a redirect would have to store the secret on the way."""
    user = cast(User, request.user)
    form, secret = TokenForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        form, secret = TokenForm(), Token.objects.issue(user, form.cleaned_data["label"])
    return render(request, "accounts/profile.html", {"form": form, "secret": secret, "tokens": user.tokens.all()})


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    revoked, _by_model = cast(User, request.user).tokens.filter(pk=token_id).delete()
    if revoked:
        messages.success(request, _("The token no longer works."))
    return redirect("profile")


def set_language(request: HttpRequest) -> HttpResponse:
    """Notices follow the language of the pages."""
    if request.user.is_authenticated and (language := request.POST.get("language")) in dict(settings.LANGUAGES):
        request.user.recipients.update(language=language)
    return i18n.set_language(request)


class ChangePassword(SuccessMessageMixin, PasswordChangeView):  # type: ignore[type-arg]
    template_name = "accounts/password.html"
    form_class = ChangePasswordForm
    success_url = reverse_lazy("profile")
    success_message = _("The password is changed, and your other devices are signed out.")

    def form_valid(self, form: PasswordChangeForm) -> HttpResponse:
        response, user = super().form_valid(form), cast(User, self.request.user)
        if user.kept_recovery_code:
            messages.info(self.request, _("Your recovery code went with the old password. Make a new one."))
        recovery.start_afresh(user)
        return response
