import os

from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from grimuar.notices.push.encryption import CURVE, encrypt

# RFC 8291, section 5.
TEXT = b"When I grow up, I want to be a watermelon"
BROWSER_KEY = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
SECRET = "BTBZMqHH6r4Tts7J_aSIgg"
SERVER_KEY = "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"
SALT = "DGv6ra1nlYgDCS1FRnbzlw"
BODY = (
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl"
    "7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
)


def test_the_example_of_rfc_8291_comes_out_byte_for_byte(monkeypatch):
    key = ec.derive_private_key(int.from_bytes(urlsafe_base64_decode(SERVER_KEY)), CURVE)
    with monkeypatch.context() as fixed:
        fixed.setattr(ec, "generate_private_key", lambda curve: key)
        fixed.setattr(os, "urandom", lambda size: urlsafe_base64_decode(SALT))
        body = encrypt(TEXT, BROWSER_KEY, SECRET)
    assert urlsafe_base64_encode(body) == BODY


def test_each_push_has_its_own_salt_and_key():
    first, second = (encrypt(TEXT, BROWSER_KEY, SECRET) for _ in range(2))
    assert first[:16] != second[:16]
    assert first[21:86] != second[21:86]
