"""What a reader may find wrong with the picks, and which control answers it in the tuned mode."""

from dataclasses import dataclass

from newsieve.base.settings import Settings
from newsieve_dashboard.ui.tuning.controls import ALPHA, USE_SOURCE, Control


@dataclass(frozen=True)
class Complaint:
    """A complaint, and the ``steps`` by which its control mends it, mildest first."""

    words: str
    answer: str
    control: Control
    steps: tuple[float, ...]

    def next_step(self, settings: Settings) -> float | None:
        """Return the first step beyond the present value, or None at the slider's end."""
        now, direction = self.control.of(settings), self.steps[-1] - self.steps[0]
        return next((step for step in self.steps if (step - now) * direction > 0), None)


# One notch of a slider often moves no pick, so a step is several.
COMPLAINTS = (
    Complaint("Too close to my ticks", "lower α", ALPHA, (16, 8, 4, 2, 1)),
    Complaint("Strays from my ticks", "raise α", ALPHA, (4, 8, 16, 32)),
    Complaint("Same sites, any subject", "ignore sources", USE_SOURCE, (True, False)),
)
