from django.conf import settings
from django.urls import reverse
from PIL import Image

from grimuar.settings.files import STATIC_DIR


def test_the_manifest_makes_an_app_with_icons_of_the_sizes_that_it_names(client):
    app = client.get(reverse("manifest"), headers={"Accept-Language": "ru"}).json()
    assert (app["name"], app["display"], app["start_url"]) == ("Гримуар", "standalone", "/")
    assert {icon["sizes"] for icon in app["icons"]} == {"192x192", "512x512"}
    for icon in app["icons"]:
        with Image.open(STATIC_DIR / icon["src"].removeprefix(settings.STATIC_URL)) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]


def test_the_offline_page_is_the_same_for_everyone(client, user):
    signed_out = client.get(reverse("offline")).text
    client.force_login(user)
    assert client.get(reverse("offline")).text == signed_out
