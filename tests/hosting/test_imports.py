import subprocess
import sys

from tests.server import ROOT

LARGE = {"cryptography", "httpx", "pi_heif", "pyvips"}


def test_a_server_starts_without_the_large_libraries_of_pictures_and_notices():
    script = "import sys, grimuar.asgi, grimuar.urls; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    loaded = set(done.stdout.split())
    assert "grimuar.notices.push.views" in loaded
    assert not LARGE & loaded
