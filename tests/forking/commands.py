"""Decides which commands are forked."""

import os
import subprocess
import sys
from pathlib import Path

PROGRAMS = ("glossgen", "mkdocs", "properdocs", "zensical")
# With this variable set, every command starts as a user's does.
NO_FORKS = "GLOSSGEN_NO_FORKS"
_CLIENT = str(Path(__file__).with_name("client.py"))
_READ_AT_START = ("PYTHON", "LANG", "LC_", "TZ")


def fork_commands(patch, address_of):
    """Send what `subprocess.run` is asked for to a server, unless a new Python could behave otherwise."""
    run = subprocess.run
    servers_settings = _read_at_start(os.environ)

    def can_fork(environment):
        is_the_servers = _read_at_start(os.environ) == servers_settings
        return is_the_servers and NO_FORKS not in os.environ and not _has_settings_of_its_own(environment)

    def run_in_a_fork(command, **options):
        if _is_one_of_the_programs(command) and can_fork(options.get("env")):
            command = [sys.executable, "-IS", _CLIENT, address_of(command[2]), *command[3:]]
        return run(command, **options)

    patch.setattr(subprocess, "run", run_in_a_fork)


def _is_one_of_the_programs(command):
    return any(command[:3] == [sys.executable, "-m", program] for program in PROGRAMS)


def _read_at_start(environment):
    return {name: value for name, value in environment.items() if name.startswith(_READ_AT_START)}


def _has_settings_of_its_own(environment):
    """A library may read one as it is imported. None reads `PATH` then, which each build on Zensical changes."""
    return environment is not None and environment | {"PATH": ""} != os.environ | {"PATH": ""}
