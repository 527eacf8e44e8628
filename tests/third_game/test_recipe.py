import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def test_a_game_made_by_the_recipe_can_be_played():
    """In another process, as Django can't forget a game's models, and on SQLite, as Skirmish has no migration."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("DATABASE_URL", "PYTEST"))}
    command = ["pytest", HERE / "playing.py", "-q", "-p", "no:cacheprovider", "--ds", "tests.third_game.settings"]

    run = subprocess.run([sys.executable, "-m", *command], env=environment, capture_output=True, text=True, check=False)

    assert run.returncode == 0, run.stdout + run.stderr
