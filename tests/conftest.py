import os

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache
from mkdocs.theme import Theme
from support import Site

os.environ["NO_MKDOCS_2_WARNING"] = "1"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def compile_each_theme_once(tmp_path_factory):
    """Compiling the theme's templates is half of a small build."""
    cache = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("themes")))
    get_env = Theme.get_env

    def with_cache(theme):
        environment = get_env(theme)
        environment.bytecode_cache = cache
        return environment

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Theme, "get_env", with_cache)
        yield


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)
