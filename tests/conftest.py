import gc
import os

import pytest
from hypothesis import settings

from generator.system import garbage

gc.set_threshold(garbage.FOR_LONG_WORK, 20, 20)  # As the installed command does.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    # The processes of one run share it, so that they compile each game once.
    own = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PUNCHBOARD_CACHE", str((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache"))
        # Otherwise a busy machine would add lines to what a command prints.
        patch.setattr("generator.system.progress._SILENT_SECONDS", 3600)
        yield
