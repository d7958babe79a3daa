"""Stands in for a command: hands its arguments, surroundings and streams to a server, and exits as the fork does."""

import marshal
import os
import socket
import sys

address, *arguments = sys.argv[1:]
with socket.socket(socket.AF_UNIX) as connection:
    connection.connect(address)
    socket.send_fds(connection, [b"."], [0, 1, 2])
    connection.sendall(marshal.dumps((arguments, os.getcwd(), dict(os.environ))))  # noqa: PTH109 (pathlib loads slowly)
    connection.shutdown(socket.SHUT_WR)
    status = connection.recv(1)
if not status:
    os.abort()  # so that no test takes a crash for an expected failure
sys.exit(status[0])
