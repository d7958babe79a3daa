"""Imports one program, and then runs it in a fork for each client. It ends with its input."""

import atexit
import gc
import json
import marshal
import os
import runpy
import select
import signal
import socket
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from forking.commands import fork_commands
from forking.preloading import preload


def serve(program, listener):
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        connection, _ = listener.accept()
        if os.fork() == 0:
            try:
                listener.close()
                _answer(program, connection)
            finally:
                os._exit(0)
        connection.close()
        _collect_ended_forks()
    os.killpg(0, signal.SIGKILL)  # any fork that hangs goes too


def _answer(program, connection):
    _take_the_clients_place(connection)
    status = _run(program)
    _finish_as_python_does()
    connection.sendall(bytes([status % 256]))


def _take_the_clients_place(connection):
    _, streams, _, _ = socket.recv_fds(connection, 1, 3)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    with connection.makefile("rb") as request:
        arguments, folder, environment = marshal.loads(request.read())
    sys.argv[1:] = arguments
    os.chdir(folder)
    sys.path[0] = folder
    os.environ.clear()
    os.environ.update(environment)


def _run(program):
    try:
        runpy.run_module(program, run_name="__main__", alter_sys=True)
    except SystemExit as stop:
        if not isinstance(stop.code, int | None):
            print(stop.code, file=sys.stderr)
            return 1
        return stop.code or 0
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def _finish_as_python_does():
    threading._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()


def _collect_ended_forks():
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def main(program, listener, kept, addresses):
    patch = SimpleNamespace(setattr=setattr)  # nothing is undone here
    preload(program, patch, Path(kept))
    fork_commands(patch, json.loads(addresses).get)
    gc.freeze()  # a collection in a fork would copy every page of memory
    serve(program, socket.socket(fileno=int(listener)))


if __name__ == "__main__":
    main(*sys.argv[1:])
