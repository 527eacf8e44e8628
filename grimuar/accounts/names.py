"""What a user may be called, and when two names are the same name."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

# Far longer than any name. Normalising a run of accents takes quadratic time, and anybody may try to sign in.
LONGEST_TYPED = 1_000


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def fold(name: str) -> str:
    """«Ёжик» and «ежик» are one name. SQLite ignores case only in ASCII, so this is stored beside the name."""
    return tidy(name[:LONGEST_TYPED]).casefold().replace("ё", "е")


def validate_name(name: str) -> None:
    if not name.isprintable():
        raise ValidationError(_("This name has an invisible character in it. Type it rather than paste it."))
    if not any(character.isalnum() for character in name):
        raise ValidationError(_("A name needs at least one letter or digit."))
