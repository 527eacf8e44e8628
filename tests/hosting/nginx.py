"""A real nginx on loopback, with the configuration that docs/hosting.md gives."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from websockets.sync.client import connect

from tests.server import ROOT, wait_until
from tests.visitor import Visitor

NAME = "games.example.org"
PROGRAM = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


@contextmanager
def nginx(folder, *, http_port, https_port, app_port):
    [site] = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(encoding="utf-8"), re.DOTALL)
    for documented, local in {
        "listen 80;": f"listen 127.0.0.1:{http_port};",
        "listen 443 ": f"listen 127.0.0.1:{https_port} ",
        "127.0.0.1:8000;": f"127.0.0.1:{app_port};",
        f"/etc/letsencrypt/live/{NAME}": str(folder),
    }.items():
        assert documented in site
        site = site.replace(documented, local)
    assert all(address.startswith("127.0.0.1:") for address in re.findall(r"listen (\S+)", site))
    temporary = "".join(f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {temporary}\n{site}}}"
    )
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    subprocess.run([*certify.split(), "-keyout", "privkey.pem", "-out", "fullchain.pem"], cwd=folder, check=True)
    with subprocess.Popen([PROGRAM, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(lambda: _accepts(process, https_port))
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


def _accepts(process, port):
    assert process.poll() is None, "nginx has stopped."
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


class Outsider(Visitor):
    """Asks for the site by its public name, but always dials loopback, and from an address that is not the proxy's."""

    address = "127.0.0.2"

    def __init__(self, port, trust, account=None):
        super().__init__(port, account)
        self.origin = f"https://{NAME}:{port}"
        self._trust = trust

    def connection(self):
        connection = HTTPConnection(NAME, self.port)
        connection.auto_open = False
        connection.sock = self._trust.wrap_socket(self._dial(), server_hostname=NAME)
        return connection

    def watch(self, campaign_id, origin=None):
        return connect(
            f"wss://{NAME}:{self.port}/ws/campaigns/{campaign_id}",
            sock=self._dial(),
            ssl=self._trust,
            origin=origin or self.origin,
            additional_headers={"Cookie": self.cookie},
            proxy=None,
        )

    def _dial(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=60, source_address=(self.address, 0))
