"""Settings for a server that keeps no waits, to compare the real one with."""

from django.core.exceptions import MiddlewareNotUsed

from grimuar.settings import *  # noqa: F403
from grimuar.settings import MIDDLEWARE

MIDDLEWARE = [*MIDDLEWARE, f"{__name__}.switch_off"]


def switch_off(get_response):
    """Middleware only so as to run once the models have loaded."""
    from campaign.live import waiting
    from sheets.waiting.state import Waiting

    waiting.record_after = lambda turn: None
    Waiting.follow = lambda self, turn: None
    raise MiddlewareNotUsed
