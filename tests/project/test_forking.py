"""The suite's own way to start commands, which would otherwise stop working with no sign but slowness."""

import os
import sys

import pytest

HOOK = """
import sys
def on_config(config):
    print("forked" if "forking.preloading" in sys.modules else "new", getattr(sys, "earlier_runs", 0))
    sys.earlier_runs = 1
    sys.exit(3)
"""


@pytest.fixture
def site(site):
    return site.configure(hooks=["hook.py"]).write("hook.py", HOOK)


def outcome(done):
    return done.stdout, done.returncode


@pytest.mark.parametrize("program", ["glossgen", "mkdocs", "properdocs"])
def test_a_fork_has_its_own_output_and_status_and_no_past(site, program):
    start = "forked" if sys.platform == "linux" else "new"
    assert [outcome(site.spawn("build", program=program)) for _ in range(2)] == [(f"{start} 0\n", 3)] * 2


def test_a_command_with_settings_of_its_own_gets_a_new_python(site):
    assert outcome(site.spawn("build", program="mkdocs", env=os.environ | {"WORD": "a"})) == ("new 0\n", 3)
