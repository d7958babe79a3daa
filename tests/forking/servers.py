"""A server for each program, from the first command until the tests end."""

import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from forking.commands import PROGRAMS


@contextmanager
def fork_servers(kept):
    """Gives a function from a program to its server's address. `kept` is the folder that the shortcuts share."""
    environment = dict(os.environ)
    addresses = {}
    lock = threading.Lock()

    def address_of(program):
        with lock:
            if not addresses:
                start_all()
        return addresses[program]

    def start_all():
        """All at once, since glossgen's forks run the engines."""
        folder = stack.enter_context(TemporaryDirectory())  # pytest's own are too long for a socket's address
        addresses.update({program: f"{folder}/{program}" for program in PROGRAMS})
        for program in PROGRAMS:
            stack.callback(_stop, _start(program, kept, addresses, environment))

    with ExitStack() as stack:
        yield address_of


def _start(program, kept, addresses, environment):
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(addresses[program])
        listener.listen()
        arguments = [program, str(listener.fileno()), kept, json.dumps(addresses)]
        return subprocess.Popen(
            [sys.executable, "-m", "forking.server", *arguments],
            cwd=Path(__file__).parents[1],
            env=environment,
            pass_fds=[listener.fileno()],
            start_new_session=True,
            # A fork keeps Python's stream objects, which remember whether they can seek. A pipe's never try.
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )


def _stop(server):
    _, errors = server.communicate()
    assert b"Traceback" not in errors, errors.decode()
