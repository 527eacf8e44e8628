"""Every channel, by the name that its recipients carry."""

from grimuar.notices.channel import Channel
from grimuar.notices.models import Via
from grimuar.notices.push.channel import PUSH
from grimuar.notices.telegram.channel import TELEGRAM

CHANNELS: dict[str, Channel] = {
    Via.PUSH: PUSH,
    Via.TELEGRAM: TELEGRAM,
}
