"""The headlines and summaries here are model-written."""

import numpy as np
import pytest

from newsieve.text.boilerplate import Boilerplate
from newsieve.text.document import Document

NEWS = [
    Document("Harbour dredging starts", "Barges will clear silt until spring."),
    Document("Bees return to the orchard", "Growers count twice as many hives."),
    Document("Library opens on Sundays", "Volunteers will staff the front desk."),
    Document("Tram line delayed", "A flooded cutting holds up the works."),
    Document("Choir wins abroad", "Judges praised its quiet second piece."),
    Document("Bakery changes hands", "An apprentice takes over the ovens."),
    Document("Comet seen at dawn", "Observers need only binoculars."),
    Document("Bridge toll dropped", "Drivers cross for nothing from May."),
    Document("Otters spotted upstream", "Cleaner water has brought back fish."),
    Document("School gets a roof garden", "Pupils plan beans and sunflowers."),
]
NAMES = ["ash", "birch", "cedar", "elm", "fir", "hazel", "larch", "oak", "pine", "yew"]


def stripped(items):
    stock = Boilerplate.learn(items)
    return [(clean.title, clean.text) for clean in map(stock.strip, items)]


def plain(items):
    return [(item.title, item.text) for item in items]


@pytest.mark.parametrize(
    "frame",
    [
        "{text}\nsubmitted by {name} [link] [comments]",
        "Article URL: https://{name}.example/{n}\nPoints: {n}\n# Comments: {n}\n{text}",
        "{text}\nThe post {title} appeared first on Valley News.",
        "{text} The post {title} appeared first on Valley News.",
        "arXiv:2401.{n} Announce Type: new Abstract: {text}",
        "{text}\n\nOur sponsor sells socks.\nUse the code WARM{n} at https://socks.example\n",
        "{text}\nArtykuł {title} pochodzi z serwisu Dolina.",
        "{text}（来源：山谷日报）",
    ],
)
def test_a_first_fetch_of_ten_items_is_enough(frame):
    items = [
        Document(each.title, frame.format(title=each.title, text=each.text, name=name, n=7 * n))
        for n, (each, name) in enumerate(zip(NEWS, NAMES, strict=True))
    ]
    assert stripped(items) == plain(NEWS)


def test_a_name_after_every_headline_goes_and_a_subject_before_every_one_stays():
    assert stripped([Document(f"{x.title} | Valley News", x.text) for x in NEWS]) == plain(NEWS)
    series = [Document(f"Election: {x.title}", x.text) for x in NEWS]
    assert stripped(series) == plain(series)


def test_a_summary_that_repeats_once_stays():
    items = [*NEWS, Document("Dredging is under way", NEWS[0].text)]
    assert stripped(items) == plain(items)


def test_copies_of_one_item_do_not_make_its_text_stock():
    items = [*NEWS, *[NEWS[0]] * 5]
    assert stripped(items) == plain(items)


def test_a_feed_of_nothing_but_stock_text_keeps_its_headlines():
    items = [Document(each.title, "Comments") for each in NEWS]
    assert stripped(items) == [(each.title, "") for each in NEWS]


def test_a_wallets_address_goes_from_a_feeds_only_item_and_a_long_word_stays():
    text = "The Donaudampfschifffahrtsgesellschaft buys 2 A380s."
    item = Document("Ferries", f"{text}\n{'x7Kq' * 9}")
    assert stripped([item]) == [("Ferries", text)]


def test_a_link_lends_the_words_that_are_its_own():
    items = [
        Document(name, link=f"https://valley.example/news/{name}-felled-{name}") for name in NAMES
    ]
    assert Boilerplate.learn(items).strip(items[0]).link_words == "ash ash"


@pytest.mark.parametrize("seed", range(5))
def test_no_headline_is_emptied_and_no_word_is_made_up(seed):
    rng = np.random.default_rng(seed)
    tokens = [*NAMES[:3], "|", "-", ":", "\n", "12", "山", "https://a.example"]

    def text(most):
        return " ".join(rng.choice(tokens, rng.integers(most)))

    items = [Document("oak " + text(4).replace("\n", ""), text(12)) for _ in range(30)]
    for item, (title, summary) in zip(items, stripped(items), strict=True):
        assert title.startswith("oak")
        assert set(summary.split()) <= set(item.text.split())
