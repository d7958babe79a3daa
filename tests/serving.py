"""A preview server of our own, on the loopback address."""

import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener


@contextmanager
def serving(site, *command):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def fetch(url):
        try:
            return build_opener(ProxyHandler({})).open(f"http://{address}/{url}", timeout=30).read().decode()
        except OSError:
            return ""

    with (site.root / "server.log").open("w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", *command, "-a", address], cwd=site.root, stdout=log, stderr=log
        )
        try:
            yield fetch
        finally:
            server.terminate()
            server.wait()
