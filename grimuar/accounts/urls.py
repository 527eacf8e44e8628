from django.contrib.auth.views import LogoutView
from django.urls import path

from grimuar.accounts.views import leaving, profile, recovering, signing_in

urlpatterns = [
    path("signup/", signing_in.SignUp.as_view(), name="signup"),
    path("login/", signing_in.SignIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(http_method_names=["post"]), name="logout"),
    path("language/", profile.set_language, name="set_language"),
    path("profile/", profile.profile, name="profile"),
    path("password/", profile.ChangePassword.as_view(), name="password_change"),
    path("recovery-code/", recovering.make_code, name="recovery_code"),
    path("recovery-code/decline/", recovering.decline, name="decline_recovery_code"),
    path("recover/", recovering.recover, name="recover"),
    path("recover/telegram/", recovering.send_code, name="send_recovery_code"),
    path("delete/", leaving.delete_account, name="delete_account"),
    path("tokens/<int:token_id>/revoke/", profile.revoke_token, name="revoke_token"),
]
