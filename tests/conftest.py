import os
import tempfile

# The hub client reads these once, when it is imported. No test may reach a model hub, and none
# may depend on what this machine has downloaded.
os.environ["HF_HUB_OFFLINE"] = "1"
_HUB = tempfile.TemporaryDirectory(prefix="newsieve-hub-")
os.environ["HF_HUB_CACHE"] = _HUB.name
# The tests keep every core busy, so a numeric library's spare threads would only spin.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import pytest  # noqa: E402
from hypothesis import settings  # noqa: E402

pytest_plugins = ["browser", "devices", "loopback", "news", "reader_app", "receivers"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder for each test."""
    path = tmp_path / "home"
    monkeypatch.setenv("NEWSIEVE_HOME", str(path))
    return path
