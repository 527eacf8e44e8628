"""What `grimuar serve --dev` runs with."""

from grimuar.settings import *  # noqa: F403
from grimuar.settings import MIDDLEWARE

DEBUG = True
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
MIDDLEWARE = ["grimuar.hosting.development.LoopbackOnlyMiddleware", *MIDDLEWARE]
