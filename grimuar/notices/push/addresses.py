"""A browser names the address that the server will post to, so only the known push services are believed."""

import re

# The whole address is matched, so that no parser can find another host in it: no user, no port, no odd characters.
KNOWN_SERVICE = re.compile(
    r"""https://(
        fcm\.googleapis\.com
        | jmt17\.google\.com
        | updates\.push\.services\.mozilla\.com
        | ([a-z0-9-]+\.)+push\.apple\.com
        | ([a-z0-9-]+\.)+notify\.windows\.com
    )/[!-~]+""",
    re.VERBOSE,
)


def is_known_service(endpoint: str) -> bool:
    return KNOWN_SERVICE.fullmatch(endpoint) is not None
