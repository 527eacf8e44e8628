from django.contrib.auth.views import LogoutView
from django.urls import path
from django.views.i18n import set_language

from grimuar.accounts import views

urlpatterns = [
    path("signup/", views.signup, name="signup"),
    path("login/", views.SignIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("language/", set_language, name="set_language"),
    path("password/", views.ChangePassword.as_view(), name="password_change"),
    path("profile/", views.profile, name="profile"),
]
