"""What every experiment is given: a language model, a seed and a place to report progress."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeVar

import numpy as np

from newsieve.base.progress import Progress, quietly
from newsieve.errors import ModelError
from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.features.block import Embed

T = TypeVar("T")


@dataclass
class Run:
    """One run of an experiment. If its model cannot be had, ``notice`` says why."""

    model: str | None = None
    seed: int = 0
    progress: Progress = quietly
    notice: str = ""

    @cached_property
    def embed(self) -> Embed | None:
        """The model's function, or None if words have to do."""
        if self.model is None:
            return None
        embedder = Embedder(self.model)
        try:
            embedder.load(partial(self.progress, "Downloading the language model"))
        except ModelError as error:
            self.notice = f"{error} All ranking was by words alone."
            return None
        return partial(embedder.embed, progress=partial(self.progress, "Embedding"))

    def rng(self, *keys: int) -> np.random.Generator:
        """Return a random generator that depends on the seed and the keys alone."""
        return np.random.default_rng([self.seed, *keys])

    def track(self, task: str, items: Sequence[T]) -> Iterator[T]:
        """Yield the items, and report progress before each."""
        for done, item in enumerate(items):
            self.progress(task, done, len(items))
            yield item
