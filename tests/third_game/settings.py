"""The tests' settings, with two more games."""

from pathlib import Path

from tests.settings import *  # noqa: F403
from tests.settings import INSTALLED_APPS, TEMPLATES

INSTALLED_APPS += ["tests.third_game.skirmish", "tests.third_game.elder"]

# Skirmish's templates use nothing that release 1.0 lacks, so they serve both games.
_folder = Path(__file__).parent / "skirmish/templates/skirmish"
_elder = {f"elder/{path.relative_to(_folder).as_posix()}": path.read_text("utf-8") for path in _folder.rglob("*.html")}
((_partials, _loaders),) = TEMPLATES[0]["OPTIONS"]["loaders"]
_loaders.append(("django.template.loaders.locmem.Loader", _elder))
