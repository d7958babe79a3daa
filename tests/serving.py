"""A preview server of our own, on the loopback address."""

import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import psutil
from support import wait_for


def listening_port(process):
    sockets = psutil.Process(process.pid).net_connections()
    return next((each.laddr.port for each in sockets if each.status == psutil.CONN_LISTEN), None)


@contextmanager
def serving(site, *command):
    def fetch(url):
        try:
            return build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{url}", timeout=30).read().decode()
        except OSError:
            return ""

    with (site.root / "server.log").open("w") as log:
        # The system picks the port, so no other test can take it first.
        arguments = [sys.executable, "-m", *command, "-a", "127.0.0.1:0"]
        server = subprocess.Popen(arguments, cwd=site.root, stdout=log, stderr=log)
        try:
            port = wait_for(lambda: listening_port(server))
            yield fetch
        finally:
            server.terminate()
            server.wait()
