"""A push is encrypted for one browser (RFC 8291), so the service that carries it can't read it."""

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.http import urlsafe_base64_decode

CURVE = ec.SECP256R1()
SECRET_BYTES = 16


def are_usable(public_key: str, secret: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(CURVE, urlsafe_base64_decode(public_key))
        return len(urlsafe_base64_decode(secret)) == SECRET_BYTES
    except ValueError:
        return False


def encrypt(text: bytes, public_key: str, secret: str) -> bytes:
    """With a fresh key and salt each time."""
    body: bytes = http_ece.encrypt(
        text,
        private_key=ec.generate_private_key(CURVE),
        dh=urlsafe_base64_decode(public_key),
        auth_secret=urlsafe_base64_decode(secret),
    )
    return body
