from typing import cast

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from campaign.errors import Rejected
from grimuar.accounts.leaving import DeleteAccountForm
from grimuar.accounts.models import User


@sensitive_post_parameters()
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def delete_account(request: HttpRequest) -> HttpResponse:
    form = DeleteAccountForm(cast(User, request.user), request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            form.save()
        except Rejected as rejected:
            form.add_error(None, rejected.message)
        else:
            logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("login")
    return render(request, "transfer/delete_account.html", {"form": form}, status=400 if form.is_bound else 200)
