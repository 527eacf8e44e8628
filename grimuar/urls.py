from importlib.util import find_spec

from django.urls import include, path

urlpatterns = [
    path("accounts/", include("grimuar.accounts.urls")),
    *(
        path("", include(f"{app}.urls"))
        for app in ("campaign", "sheets")
        if find_spec(app) and find_spec(f"{app}.urls")
    ),
]
