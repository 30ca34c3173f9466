"""The LELC paper's stream: an interest that gains or loses one newsgroup at each step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from newsieve.learning.pu.rows import Indices, Mask

TEST_SHARE = 0.3
# The paper's Table 1.
FAMILIES = {
    "Computer": (
        "comp.graphics",
        "comp.os.ms-windows.misc",
        "comp.sys.ibm.pc.hardware",
        "comp.sys.mac.hardware",
        "comp.windows.x",
    ),
    "Recreation": ("rec.autos", "rec.motorcycles", "rec.sport.baseball", "rec.sport.hockey"),
    "Science": ("sci.crypt", "sci.electronics", "sci.med", "sci.space"),
    "Talk": (
        "talk.politics.guns",
        "talk.politics.mideast",
        "talk.politics.misc",
        "talk.religion.misc",
    ),
}


@dataclass(frozen=True, eq=False)
class Sample:
    """One step's training and test documents, each followed by the masks that go with them."""

    train: Indices
    ticked: Mask
    previous: Mask
    wanted: Mask
    test: Indices
    truth: Mask


@dataclass(frozen=True, eq=False)
class Step:
    """The groups that were wanted, those that now are, and those of the family that sit out."""

    old: Sequence[str]
    new: Sequence[str]
    absent: Sequence[str]
    seed: int

    def sample(self, groups: NDArray[np.str_], s: int) -> Sample:
        """Deal the documents as section 5.1 does, with ``s`` ticks for each wanted group.

        A group that has just been added gives ticks and test documents, and nothing to U.
        """
        rng = np.random.default_rng(self.seed)
        ticks, unlabeled, test = [], [], []
        for group in np.setdiff1d(groups, self.absent):
            members = rng.permutation(np.flatnonzero(groups == group))
            held, rest = np.split(members, [int(TEST_SHARE * len(members))])
            test.append(held)
            if group in self.new:
                ticks.append(rest[:s])
            if group in self.old:
                unlabeled.append(rest[s:])
            elif group not in self.new:
                unlabeled.append(rest)
        train, tested = np.concatenate([*ticks, *unlabeled]), np.concatenate(test)
        ticked = np.arange(len(train)) < sum(map(len, ticks))
        return Sample(
            train=train,
            ticked=ticked,
            previous=np.isin(groups[train], self.old) & ~ticked,
            wanted=np.isin(groups[train], self.new),
            test=tested,
            truth=np.isin(groups[tested], self.new),
        )


def walk(family: Sequence[str], steps: int, rng: np.random.Generator) -> Iterator[Step]:
    """Add or remove a group with equal chances. The walk starts with two, and never has none."""
    old = rng.choice(family, 2, replace=False).tolist()
    for _ in range(steps):
        others = [group for group in family if group not in old]
        if len(old) == 1 or (others and rng.random() < 0.5):
            new = [*old, str(rng.choice(others))]
        else:
            new = rng.permutation(old)[1:].tolist()
        yield Step(old, new, [x for x in others if x not in new], int(rng.integers(2**31)))
        old = new
