"""Every speed figure, each beside its yardstick: ``python -m benchmarks.speed CORPUS``."""

import sys
from pathlib import Path

# The tests' helpers start the server, and import one another by their bare names.
sys.path.append(str(Path(__file__).parents[2] / "tests"))
