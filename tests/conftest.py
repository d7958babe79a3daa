import os
import sys

import pytest
from forking.commands import NO_FORKS, fork_commands
from forking.servers import fork_servers
from hypothesis import HealthCheck, settings
from platformdirs import user_cache_path
from shortcuts import (
    collect_garbage_seldom,
    compile_each_template_once,
    find_the_themes_once,
    keep_bytecode,
    list_each_theme_once,
)
from support import MissingProgram, Site

os.environ["NO_MKDOCS_2_WARNING"] = "1"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a browser test spends much of its time waiting."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(call):
    """The summary has a line for each place that skips, so a missing program's skips are given one place."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(MissingProgram):
        raised = call.excinfo.traceback[-1]
        report.longrepr = (str(raised.path), raised.lineno + 1, call.excinfo.value.msg)
    return report


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """A temporary folder that all the workers of this run have in common."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "shared"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session", autouse=True)
def shortcuts(tmp_path_factory, shared_folder):
    collect_garbage_seldom()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        compile_each_template_once(patch, shared_folder)
        list_each_theme_once(patch)
        find_the_themes_once(patch)
        keep_bytecode(patch, shared_folder / "bytecode")
        with fork_servers(shared_folder) as address_of:
            if sys.platform == "linux":  # elsewhere, the system's own libraries do not survive a fork
                fork_commands(patch, address_of)
            yield


@pytest.fixture
def no_forks(monkeypatch):
    """Each command of this test starts a new Python, and so takes none of the shortcuts."""
    monkeypatch.setenv(NO_FORKS, "1")


@pytest.fixture
def user_cache(tmp_path_factory, monkeypatch):
    """Our folder in an empty cache of this test's own."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
    return user_cache_path("glossgen")


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)
