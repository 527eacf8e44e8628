from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from grimuar.accounts import names, recovery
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
        super().__init__(*args, **kwargs)
        _ask_for_new_password(self.fields["password1"], self.fields["password2"])


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("Wrong name or password. Check the keyboard layout and Caps Lock."),
    }


class ChangePasswordForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _ask_for_new_password(self.fields["new_password1"], self.fields["new_password2"])


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What it is for"), max_length=100)


class ConfirmPasswordForm(forms.Form):
    password = forms.CharField(
        label=_("Your password, to confirm"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class NameForm(forms.Form):
    username = auth_forms.UsernameField(label=pgettext_lazy("account", "Name"), max_length=names.LONGEST_TYPED)


class RecoverForm(NameForm):
    """Checks all that does not depend on the account, so that a slip in the new password spends no code."""

    code = forms.CharField(
        label=_("Recovery code"),
        max_length=200,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "one-time-code"}),
    )
    new_password1, new_password2 = auth_forms.SetPasswordMixin.create_password_fields(_("New password"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _ask_for_new_password(self.fields["new_password1"], self.fields["new_password2"])

    def clean_code(self) -> str:
        code = recovery.digits_of(self.cleaned_data["code"])
        if len(code) != recovery.DIGITS:
            message = _("A code is six groups of four digits. Digits typed here: %(typed)s.")
            raise forms.ValidationError(message, params={"typed": len(code)})
        return code

    def clean_new_password1(self) -> str:
        password: str = self.cleaned_data["new_password1"]
        validate_password(password)
        return password

    def clean_new_password2(self) -> None:
        again = self.cleaned_data["new_password2"]
        if again != self.cleaned_data.get("new_password1", again):
            raise forms.ValidationError(auth_forms.SetPasswordMixin.error_messages["password_mismatch"])
