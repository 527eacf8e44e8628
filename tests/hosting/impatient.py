"""The real settings, but a locked database is given up on after half a second."""

from grimuar.settings import *  # noqa: F403
from grimuar.settings import DATABASES

_options = DATABASES["default"]["OPTIONS"]
if "timeout" in _options:
    _options["timeout"] = 0.5
else:
    _options["options"] = "-c lock_timeout=500ms"
