"""Every channel, by the name that its recipients carry."""

from grimuar.notices.channel import Channel
from grimuar.notices.models import Via
from grimuar.notices.telegram.channel import TELEGRAM

CHANNELS: dict[str, Channel] = {
    Via.TELEGRAM: TELEGRAM,
}
