import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PUNCHBOARD_CACHE", str(tmp_path_factory.mktemp("cache")))
        # Otherwise a busy machine would add lines to what a command prints.
        patch.setattr("generator.system.progress._SILENT_SECONDS", 3600)
        yield
