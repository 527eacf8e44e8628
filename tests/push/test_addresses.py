"""The guard on endpoints, as a check of strings alone."""

import pytest

from grimuar.notices.push.addresses import is_known_service


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/abc:DEF-1_2",
        "https://jmt17.google.com/fcm/send/abc",
        "https://updates.push.services.mozilla.com/wpush/v2/abc",
        "https://web.push.apple.com/abc",
        "https://wns2-par02p.notify.windows.com/w/?token=abc%2Bdef%3D",
    ],
)
def test_the_services_of_the_main_browsers_are_known(endpoint):
    assert is_known_service(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/abc",
        "https://fcm.googleapis.com:8443/abc",
        "https://fcm.googleapis.com.example.org/abc",
        "https://fcm.googleapis.com@example.org/abc",
        "https://example.org\\@fcm.googleapis.com/abc",
        "https://example.org/.push.apple.com/abc",
        "https://example.org#.push.apple.com/abc",
        "https://example.org/https://fcm.googleapis.com/abc",
        "https://notpush.apple.com/abc",
        "https://storage.googleapis.com/abc",
        "https://fcm.googleapis.com/abc\n",
        "https://fcm.googleapis.com/a b",
        "https://wеb.push.apple.com/abc",
        "https://127.0.0.1/abc",
        "https://localhost/abc",
    ],
)
def test_no_other_address_is(endpoint):
    assert not is_known_service(endpoint)
