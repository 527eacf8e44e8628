"""The key pair by which push services know this server (RFC 8292)."""

import time
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid

from grimuar.notices.models import PushKey

# A token is used for one such period, and lasts to the end of the next.
PERIOD = 6 * 3600


def public_key() -> str:
    key = Vapid.from_pem(_stored_pem().encode()).public_key
    return urlsafe_base64_encode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def authorization(endpoint: str, site: str) -> str:
    service = urlsplit(endpoint)
    expiry = (int(time.time()) // PERIOD + 2) * PERIOD
    return _sign(_stored_pem(), f"{service.scheme}://{service.netloc}", f"https://{urlsplit(site).hostname}", expiry)


@lru_cache(maxsize=64)
def _sign(pem: str, audience: str, contact: str, expiry: int) -> str:
    signer = Vapid.from_pem(pem.encode())
    # The library would refuse a site whose name has no dot.
    signer.conf["no-strict"] = True
    return str(signer.sign({"aud": audience, "sub": contact, "exp": expiry})["Authorization"])


def _stored_pem() -> str:
    made_if_absent: dict[str, Any] = {"pem": _new_pem}
    return PushKey.objects.get_or_create(pk=1, defaults=made_if_absent)[0].pem


def _new_pem() -> str:
    pair = Vapid()
    pair.generate_keys()
    return str(pair.private_pem().decode())
