"""What is wrong with a file, and where."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.utils.translation import gettext as _

from campaign.errors import Rejected, worded
from rules.errors import Refusal

Step = str | int


class Flaw(Rejected):
    """`path` leads from the top of the file to the value, as in `items[3].quality`."""

    def __init__(self, cause: str, *path: Step, line: int | None = None) -> None:
        self.cause, self.path, self.line = cause, path, line
        steps = "".join(f"[{step}]" if isinstance(step, int) else f".{brief(step)}" for step in path).lstrip(".")
        place = ", ".join(filter(None, [_("Line %(line)s") % {"line": line} if line else "", steps]))
        super().__init__(
            HTTPStatus.BAD_REQUEST, f"{place}: {cause}" if place else cause, {steps: [cause]} if steps else {}
        )

    def within(self, *path: Step, line: int | None = None) -> Flaw:
        return Flaw(self.cause, *path, *self.path, line=self.line or line)


@contextmanager
def at(*path: Step, line: int | None = None) -> Iterator[None]:
    """Give its place to whatever the block refuses: the reader, a model or a rule."""
    try:
        yield
    except Flaw as flaw:
        raise flaw.within(*path, line=line) from None
    except Refusal as refusal:
        raise Flaw(worded(refusal), *path, line=line) from None
    except ValidationError as error:
        name, errors = next(iter(error.update_error_dict({}).items()))
        field = () if name == NON_FIELD_ERRORS else (name,)
        raise Flaw(ValidationError(errors).messages[0], *path, *field, line=line) from None


def brief(value: object) -> str:
    """Something from the file, short and printable enough to quote."""
    text = str(value)
    return "".join(letter if letter.isprintable() else "?" for letter in text[:40]) + ("…" if text[40:] else "")
