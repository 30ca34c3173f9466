import numpy as np
import pytest

from newsieve.evaluation.corpus import Document


@pytest.fixture(scope="session")
def invent():
    """Make a document for each label, of made-up words that are mostly the label's own."""

    def documents(labels):
        rng, names = np.random.default_rng(0), sorted(set(labels))

        def words(label, count):
            stem = "w" + "".join(chr(97 + int(digit)) for digit in f"{names.index(label):02}")
            own = [stem + chr(97 + n) for n in rng.choice(26, count, replace=False)]
            return " ".join([*own, *(f"any{chr(97 + n)}" for n in rng.choice(26, 2))])

        return [Document(words(x, 5), words(x, 8), labels=frozenset([x])) for x in labels]

    return documents
