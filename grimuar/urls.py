from django.urls import include, path

urlpatterns = [
    path("accounts/", include("grimuar.accounts.urls")),
    path("", include("campaign.urls")),
    path("", include("sheets.urls")),
]
