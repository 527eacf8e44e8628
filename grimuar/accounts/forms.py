from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.utils.translation import gettext_lazy as _

from grimuar.accounts.models import User


def _ask_for_new_password(first: forms.Field, again: forms.Field) -> None:
    # The browser refuses a short one by itself, so that it need not be typed twice more.
    first.widget.attrs["minlength"] = 8
    first.help_text = _("At least 8 characters.")
    again.label, again.help_text = _("Password again"), ""


class SignUpForm(auth_forms.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": auth_forms.UsernameField}
        help_texts = {"username": _("The other players will see it. Your forum nickname will do.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        _ask_for_new_password(self.fields["password1"], self.fields["password2"])


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("Wrong name or password. Check the keyboard layout and Caps Lock."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)


class ChangePasswordForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        _ask_for_new_password(self.fields["new_password1"], self.fields["new_password2"])


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What it is for"), label_suffix="", max_length=100)
