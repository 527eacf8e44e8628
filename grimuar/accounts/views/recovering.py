"""Making a recovery code, and getting back in with one. No answer here tells whether an account exists."""

from http import HTTPStatus
from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from grimuar.accounts import recovery, throttle
from grimuar.accounts.forms import ConfirmPasswordForm, NameForm, RecoverForm
from grimuar.accounts.models import RecoveryAttempt, User
from grimuar.notices.telegram import api as telegram


@sensitive_post_parameters()
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def make_code(request: HttpRequest) -> HttpResponse:
    """The code is shown in the answer to its POST: a redirect would have to store it on the way."""
    user = cast(User, request.user)
    form = ConfirmPasswordForm(user, request.POST if request.method == "POST" else None)
    code = recovery.make_code(user) if form.is_valid() else None
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, "accounts/recovery_code.html", {"form": form, "code": code}, status=status)


@login_required
@require_POST
def decline(request: HttpRequest) -> HttpResponse:
    User.objects.filter(pk=request.user.pk or 0).update(knows_of_recovery=True)
    return redirect("home")


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def recover(request: HttpRequest) -> HttpResponse:
    """A link from Telegram only fills the form in, so whatever previews it spends nothing."""
    form = RecoverForm(request.POST if request.method == "POST" else None, initial=request.GET.dict())
    if form.is_valid():
        name, code, password = (form.cleaned_data[each] for each in ("username", "code", "new_password1"))
        if not throttle.admits_recovery(request, RecoveryAttempt.Kind.TRY, name):
            return _too_many(request, "accounts/recover.html", form)
        if user := recovery.redeem(name, code, password):
            login(request, user, backend="django.contrib.auth.backends.ModelBackend")
            messages.success(request, _("The password is changed, and your other devices are signed out."))
            return redirect("home")
        form.add_error("code", _("This code does not fit this name. It may be mistyped, used or out of date."))
    return _page(request, "accounts/recover.html", form)


@require_http_methods(["GET", "HEAD", "POST"])
def send_code(request: HttpRequest) -> HttpResponse:
    if not telegram.is_set_up():
        raise Http404
    form = NameForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return _page(request, "accounts/send_code.html", form)
    name = form.cleaned_data["username"]
    with transaction.atomic():  # One commit for any name, so that the answer takes about as long.
        if is_admitted := throttle.admits_recovery(request, RecoveryAttempt.Kind.SEND, name):
            recovery.send_code(name)
    if not is_admitted:
        return _too_many(request, "accounts/send_code.html", form)
    return render(request, "accounts/code_sent.html", {"name": name, "is_link": bool(settings.PUBLIC_URL)})


def _page(request: HttpRequest, template: str, form: Form) -> HttpResponse:
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, template, {"form": form, "has_telegram": telegram.is_set_up()}, status=status)


def _too_many(request: HttpRequest, template: str, form: Form) -> HttpResponse:
    form.add_error(None, _("Too many attempts for this name or from your address. Try again in an hour."))
    response = _page(request, template, form)
    response.status_code = HTTPStatus.TOO_MANY_REQUESTS
    response["Retry-After"] = int(throttle.RECOVERY_WINDOW.total_seconds())
    return response
