import pickle

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.metrics import roc_auc_score
from sklearn.utils.estimator_checks import parametrize_with_checks

from newsieve import InterestFilter
from newsieve.learning.embedding.embedder import Embedder
from newsieve.learning.features.extraction import extract
from newsieve.learning.features.space import FeatureSpace
from newsieve.selection.reasons import word_weights
from newsieve.text.document import Document
from tiny_model import SUBJECTS, write_model

both_modes = pytest.mark.parametrize("mode", ["tuned", "paper"])
LATIN, CYRILLIC = "abcdefghiklmnoprstuv", "абвгдежзиклмнопрстуф"
HAN = [chr(code) for code in range(0x4E00, 0x4E00 + 500)]
TOPIC = np.arange(300) % 10
TICKS = (np.arange(300) < 50) & (TOPIC == 0)


def news(seed, letters=LATIN, length=6, space=" ", endings=("",)):
    """Ten topics in an invented language: four words of the topic and four of any."""
    lexicon = ["".join(w) for w in np.random.default_rng(0).choice([*letters], (200, length))]
    rng = np.random.default_rng(seed)
    return [
        space.join(
            lexicon[word] + rng.choice(endings)
            for word in [*topic * 20 + rng.choice(20, 4), *rng.choice(200, 4)]
        )
        for topic in TOPIC
    ]


TEXTS, NEXT = news(1), news(2)


def features(texts, embed=None):
    return extract([Document(text=text) for text in texts], embed)


def rows(f, texts):
    return f.space_.transform(features(texts))


def words_alone(mode="tuned"):
    return InterestFilter(mode, embedding_model=None)


@pytest.fixture
def model(tmp_path):
    return write_model(tmp_path / "model")


@pytest.fixture(scope="module")
def fitted():
    return words_alone().fit(TEXTS, TICKS)


def test_five_ticks_pick_their_topic_today_and_tomorrow(fitted):
    for texts in (TEXTS, NEXT):
        picked = fitted.predict(texts) == 1
        assert np.array_equal(picked, fitted.decision_function(texts) > 0)
        assert picked[TOPIC == 0].mean() > 0.7
        assert picked[TOPIC != 0].mean() < 0.05


@pytest.mark.parametrize(
    "language",
    [
        {"letters": HAN, "length": 2, "space": ""},
        {"letters": CYRILLIC, "endings": [a + b for a in CYRILLIC for b in CYRILLIC]},
    ],
    ids=["without spaces", "inflected"],
)
def test_languages_that_the_model_does_not_know(model, language):
    f = InterestFilter(embedding_model=model).fit(news(1, **language), TICKS)
    assert roc_auc_score(TOPIC == 0, f.decision_function(news(2, **language))) > 0.95


def test_meaning_finds_a_text_that_shares_no_word_with_any(model):
    texts = [f"{subject[n % 2]} {subject[2]}" for n in range(4) for subject in SUBJECTS]
    f = InterestFilter(embedding_model=model).fit(texts, np.arange(12) == 0)
    assert f.uses_meaning
    orbit, profit, referee = f.decision_function([subject[3] for subject in SUBJECTS])
    assert orbit > max(profit, referee) + 0.3


def test_texts_not_yet_embedded_are_ranked_by_their_words(model):
    texts = [f"{subject[n % 4]} {subject[n // 4]}" for n in range(12) for subject in SUBJECTS]
    f = InterestFilter(embedding_model=model).fit(texts, np.isin(np.arange(36), (0, 3, 6)))
    batch = features([" ".join(s) for s in SUBJECTS], Embedder(model).cached)
    assert not batch.embedded.any()
    assert f.predict(batch).tolist() == [1, 0, 0]


def test_without_the_model_it_warns_and_goes_on_with_words(fitted):
    with pytest.warns(UserWarning, match="could not be downloaded.*words alone"):
        f = InterestFilter().fit(TEXTS, TICKS)
    assert not f.uses_meaning
    assert np.array_equal(f.decision_function(NEXT), fitted.decision_function(NEXT))


@pytest.mark.filterwarnings("error")
def test_the_paper_mode_needs_no_model():
    assert not InterestFilter("paper").fit(TEXTS, TICKS).uses_meaning


def test_extracted_features_copies_and_refits_score_alike(fitted):
    expected, window = fitted.decision_function(NEXT), features(TEXTS)
    for other in (
        clone(fitted).fit(window, TICKS),
        clone(fitted).fit(FeatureSpace.fit_transform(window), TICKS),
        pickle.loads(pickle.dumps(fitted)),
    ):
        assert other.decision_function(features(NEXT)) == pytest.approx(expected, abs=1e-4)


def test_a_filter_with_a_model_can_be_pickled(model):
    f = InterestFilter(embedding_model=model).fit(["comet orbit", "bank", "goal"], [1, 0, 0])
    copy = pickle.loads(pickle.dumps(f))
    assert copy.decision_function(["planet"]) == f.decision_function(["planet"])


def test_a_score_does_not_depend_on_the_other_texts(fitted):
    alone = fitted.decision_function(NEXT[7:8])
    assert alone == pytest.approx(fitted.decision_function(NEXT)[7:8], abs=1e-4)


def test_in_the_paper_mode_the_words_add_up_to_the_score():
    f = words_alone("paper").fit(["comet orbit", "comet tail", "bank", "shares"], [1, 1, 0, 0])
    texts = ["The Comet's orbit is unheard-of"]
    (words,) = word_weights(f, f.lelc_.classifier_.coef, rows(f, texts), texts)
    assert list(words) == ["orbit", "comet", "unheard"]
    assert words["unheard"] == 0
    score = sum(words.values()) + f.decision_function([""])
    assert score == pytest.approx(f.decision_function(texts))


def test_the_words_that_counted_are_the_topics(fitted):
    of_topic = {word for text in NEXT[::10] for word in text.split()[:4]}
    text = f"{NEXT[0]} {NEXT[1]}"
    of_nothing, words = word_weights(
        fitted, fitted.lelc_.classifier_.coef, rows(fitted, ["", text]), ["", text]
    )
    assert len(of_topic & set(list(words)[:2])) == 2
    assert of_nothing == {}


def test_each_tick_is_most_like_itself(fitted):
    similarity = fitted.lelc_.similarity_to_ticks(rows(fitted, np.array(TEXTS)[TICKS]))
    assert np.diag(similarity) == pytest.approx(np.ones(5), abs=1e-4)
    assert similarity.argmax(axis=1).tolist() == [0, 1, 2, 3, 4]


def test_alpha_holds_the_picks_to_the_ticks(fitted):
    def nearness(alpha):
        scores = (
            InterestFilter(alpha=alpha, embedding_model=None)
            .fit(TEXTS, TICKS)
            .decision_function(NEXT)
        )
        first = np.array(NEXT)[np.argsort(-scores)[:10]]
        return fitted.lelc_.similarity_to_ticks(rows(fitted, first)).max(axis=1).mean()

    assert nearness(2) < nearness(32)


def test_new_texts_have_a_density_and_a_cluster(fitted):
    density = fitted.lelc_.density_.score_samples(fitted.lelc_.project(rows(fitted, NEXT)))
    assert roc_auc_score(TOPIC == 0, density) > 0.95
    nearest = fitted.lelc_.nearest_cluster(rows(fitted, NEXT[::10]))
    origins = [fitted.lelc_.trace_.clusters[c].origin for c in nearest]
    assert origins.count("N'") > 25


def test_an_empty_or_unheard_of_text_is_no_pick(fitted):
    assert fitted.predict(["", "the", "zzzzzz"]).tolist() == [0, 0, 0]
    assert fitted.predict([]).tolist() == []


@both_modes
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("texts", "y"),
    [
        (["comet"], [1]),
        (["comet", "bank"], [1, 0]),
        (["", "", ""], [1, 0, 0]),
        (["", "comet", "bank"], [1, 0, 0]),
        (["comet orbit"] * 60, [1] * 5 + [0] * 55),
        (["comet orbit " * 9_000, "\ud800\x00", "🙂"], [1, 0, 0]),
    ],
    ids=["only a tick", "two", "all empty", "empty tick", "identical", "long and odd"],
)
def test_degenerate_windows_give_finite_scores(model, mode, texts, y):
    f = InterestFilter(mode, embedding_model=model).fit(texts, y)
    assert np.isfinite(f.decision_function([*texts, "", "market"])).all()
    assert np.isfinite(f.lelc_.held_out_scores()).all()


@pytest.mark.parametrize(
    ("texts", "y", "cause"),
    [
        ("comet", [1], "list of strings"),
        (["comet", None], [1, 0], "item 1 is NoneType"),
        ([], [], "no texts"),
        (["comet", "bank"], [1], "one value per row"),
        (["comet", "bank"], [0, 0], "at least one tick"),
    ],
)
def test_bad_input_names_its_cause(texts, y, cause):
    with pytest.raises(ValueError, match=cause):
        words_alone().fit(texts, y)


def test_scoring_needs_a_fit():
    with pytest.raises(NotFittedError):
        words_alone().predict(["comet"])


@parametrize_with_checks([words_alone()])
def test_scikit_learns_common_checks(estimator, check):
    check(estimator)
