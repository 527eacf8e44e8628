"""How a rule says no. The layer above translates the message for its reader."""


def gettext_noop(message: str) -> str:
    """Mark a message for translation without importing Django."""
    return message


class Refusal(Exception):
    """A rule forbids this. `message` is one sentence, with `%(name)s` for each of `values`."""

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message % values)
        self.message = message
        self.values = values


class OverLimit(Refusal):
    """A limit that the GM may force: slots, henchmen, actions, a weapon's minimum."""


class BadInput(Refusal):
    """What was typed makes no sense, whatever the state of the game."""
