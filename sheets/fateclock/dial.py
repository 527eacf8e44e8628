"""The Fate Clock drawn as a ring of grains."""

import math
from functools import lru_cache

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

RADIUS = 44
MOST_GRAINS = 60


@lru_cache(maxsize=256)
def ring(clock: int, size: int) -> SafeString:
    """SVG circles around the origin, clockwise, the last one at the top. In a huge clock each stands for several."""
    count = min(size, MOST_GRAINS)
    fallen = clock * count // size
    radius = f"{min(3.4, 100 / count):.1f}"
    return format_html_join(
        "",
        '<circle cx="{}" cy="{}" r="{}" class="{}"/>',
        ((*_place(grain / count), radius, "fallen" if grain <= fallen else "") for grain in range(1, count + 1)),
    )


def _place(share: float) -> tuple[str, str]:
    return f"{RADIUS * math.sin(math.tau * share):.1f}", f"{-RADIUS * math.cos(math.tau * share):.1f}"
