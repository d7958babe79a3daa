import os

import pytest
from hypothesis import HealthCheck, settings
from platformdirs import user_cache_path
from shortcuts import compile_each_template_once, keep_bytecode, list_each_theme_once
from support import Site

os.environ["NO_MKDOCS_2_WARNING"] = "1"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def shortcuts(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        compile_each_template_once(patch)
        list_each_theme_once(patch)
        keep_bytecode(patch, tmp_path_factory.mktemp("bytecode"))
        yield


@pytest.fixture
def user_cache(tmp_path_factory, monkeypatch):
    """Our folder in an empty cache of this test's own."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
    return user_cache_path("glossgen")


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)
