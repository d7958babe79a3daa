import os

import pytest
from hypothesis import HealthCheck, settings
from support import Site

os.environ["NO_MKDOCS_2_WARNING"] = "1"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)
