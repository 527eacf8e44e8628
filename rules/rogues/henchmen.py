"""How many may follow one master."""

from collections.abc import Iterable

from rules.errors import OverLimit
from rules.errors import gettext_noop as _
from rules.rogues.health import Status


def limit(charisma: int) -> int:
    return max(0, charisma)


def beyond_limit(charisma: int, henchmen: Iterable[str]) -> int:
    """How many too many serve a master whose Charisma has fallen, given their statuses."""
    return max(0, sum(status != Status.DEAD for status in henchmen) - limit(charisma))


def require_place(charisma: int, henchmen: Iterable[str]) -> None:
    """`henchmen` are the statuses of those already in service. The dead take no place."""
    if sum(status != Status.DEAD for status in henchmen) >= limit(charisma):
        raise OverLimit(
            _("A master has no more living henchmen than their Charisma bonus, which is %(charisma)s."),
            charisma=charisma,
        )
