from django.urls import include, path

from grimuar import errors
from grimuar.api import pictures

urlpatterns = [
    # First, because one look at a prefix passes over all its routes.
    path("api/v1/", include("grimuar.api.urls")),
    path("", include("campaign.urls")),
    path("", include("sheets.urls")),
    path("", include("sheets.illustrations")),
    path("", include("sheets.rogues.urls")),
    path("", include("grimuar.installing")),
    path("m/<slug:token>.png", pictures.of_map, name="map_picture"),
    path("accounts/notices/", include("grimuar.notices.urls")),
    path("accounts/", include("grimuar.accounts.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
