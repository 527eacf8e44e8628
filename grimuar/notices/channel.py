"""What a channel is given to deliver, and the three ways in which it may fail.

An address is a secret, so no error here may hold one.
"""

from collections.abc import Callable
from dataclasses import dataclass

from grimuar.notices.models import Recipient


@dataclass(frozen=True)
class Button:
    """Rolls a check that the GM asked for. A channel that has no buttons leaves it out."""

    label: str
    campaign: int
    actor: int
    request: int


@dataclass(frozen=True)
class Message:
    """Plain text in the recipient's language. A channel cuts it to the length that it can carry."""

    title: str
    body: str
    url: str = ""
    buttons: tuple[Button, ...] = ()


@dataclass(frozen=True)
class Channel:
    deliver: Callable[[Recipient, Message], None]
    is_set_up: Callable[[], bool] = lambda: True


class Undelivered(Exception):
    """Its text is safe to log."""


class Later(Undelivered):
    """The service is busy or away. Try again, after `seconds` if it named a time."""

    def __init__(self, reason: str, seconds: float = 0) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Gone(Undelivered):
    """The bot is blocked or the subscription has ended. The recipient is turned off."""


class Refused(Undelivered):
    """The service will never take this message. It is dropped."""
