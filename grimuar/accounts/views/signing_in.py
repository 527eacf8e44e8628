"""Signing in and signing up. Both go on to `next`, which is how an invite link gets a newcomer to the table."""

from typing import Any
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.views import LoginView, RedirectURLMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _
from django.views.generic import FormView

from campaign.models import Invite
from grimuar.accounts import throttle
from grimuar.accounts.forms import SignInForm, SignUpForm
from grimuar.accounts.models import NAME_TAKEN


class SignIn(LoginView):
    template_name = "accounts/login.html"
    form_class = SignInForm
    redirect_authenticated_user = True

    def get_redirect_url(self, *args: Any, **kwargs: Any) -> str:
        """Django raises an error at a `next` that leads back here."""
        url = super().get_redirect_url(*args, **kwargs)
        return "" if url == self.request.path else url

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        invite = _invite_at(self.get_redirect_url())
        return super().get_context_data(invite=invite, may_sign_up=_may_sign_up(invite), **kwargs)


class SignUp(RedirectURLMixin, FormView):  # type: ignore[type-arg]
    template_name = "accounts/signup.html"
    form_class = SignUpForm
    next_page = settings.LOGIN_REDIRECT_URL

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.user.is_authenticated:
            return redirect(self.get_success_url())
        self.invite = _invite_at(self.get_redirect_url())
        if not _may_sign_up(self.invite):
            return render(request, "accounts/invite_only.html", status=403)
        return super().dispatch(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(invite=self.invite, next=self.get_redirect_url(), **kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        # Hashing the password is slow, so it is done before the write lock is taken.
        user = form.save(commit=False)
        try:
            with transaction.atomic():
                throttle.count_signup(self.request)
                user.save()
        except throttle.TooManySignups:
            form.add_error(None, _("Too many accounts have just been made from your address. Try again in an hour."))
            return self.render_to_response(self.get_context_data(form=form), status=429)
        except IntegrityError:
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        login(self.request, user, backend="django.contrib.auth.backends.ModelBackend")
        return super().form_valid(form)


def _may_sign_up(invite: Invite | None) -> bool:
    return invite is not None or not settings.INVITE_ONLY


def _invite_at(url: str) -> Invite | None:
    try:
        route = resolve(unquote(urlsplit(url).path))
    except Resolver404:
        return None
    if route.url_name != "invite":
        return None
    return Invite.objects.filter(code=route.kwargs["code"], campaign__archived=False).first()
