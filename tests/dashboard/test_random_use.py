"""Hundreds of random keys, with reloads and arrivals, over a slow line, against a simple model."""

from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from playwright.sync_api import expect

from browser import open_interest, settle
from news import deliver, entry, sample_week_ending_now, tick_topic
from sieves import Sieve

STEPS = 65
WEIGHTS = {"j": 30, "k": 10, "x": 12, "n": 6, "m": 8, "s": 8, "w": 3, "u": 16, "arrival": 2}
WORDS = ["wind", "solar", "turbine", "grid", "battery", "power", "panel", "offshore", "coal"]
# Messages keep their order, but bunch up, so that newer data overtakes what is being drawn.
SLOW_LINE = """
let seed = 1;
const late = (longest) => {
    let queue = Promise.resolve();
    return (act) => {
        seed = (seed * 16807) % 2147483647;
        const due = new Promise((resolve) => setTimeout(resolve, seed % longest));
        queue = Promise.all([queue, due]).then(act);
    };
};
const { addEventListener: listen, send } = WebSocket.prototype;
const [down, up] = [late(500), late(200)];
WebSocket.prototype.addEventListener = function (name, listener) {
    listen.call(this, name, name === "message" ? (event) => down(() => listener(event)) : listener);
};
WebSocket.prototype.send = function (message) {
    const copy = message.slice();
    up(() => send.call(this, copy));
};
"""
CARDS = """(cards) => cards.map((card) => ({
    id: Number(card.dataset.id),
    isCurrent: card.matches(".current"),
    marks: [
        card.dataset.label, card.matches(".read"), !!card.querySelector(".save[aria-pressed=true]"),
    ],
}))"""


@dataclass(frozen=True)
class Marks:
    label: str = ""
    read: bool = False
    saved: bool = False

    def after(self, key):
        if label := {"x": "tick", "n": "rejection"}.get(key):
            return replace(self, label="" if self.label == label else label)
        return replace(self, read=self.read != (key == "m"), saved=self.saved != (key == "s"))


class Reader:
    """Presses keys, and keeps the model: each story's marks, and the cards that it has passed."""

    def __init__(self, page, sieve):
        self.page, self.sieve = page, sieve
        self.marks = defaultdict(Marks, self.stored())
        self.history = []
        self.begin()

    def begin(self):
        expect(self.page.locator(".card").first).to_be_visible()
        settle(self.page)
        self.passed, self.at, self.inherited = [], None, len(self.history)
        self.check_cards()

    def press(self, key):
        if key == "u" and not self.history:
            return
        self.page.keyboard.press(key)
        if key == "u":
            story, self.marks[story] = self.history.pop()
            # The tab cannot preview_revision the undoing of what an earlier page did.
            if len(self.history) < self.inherited:
                self.inherited -= 1
                settle(self.page)
        elif key in "xnms" and self.at is not None:
            story = self.passed[self.at]
            self.history.append((story, self.marks[story]))
            self.marks[story] = self.marks[story].after(key)
        self.check_cards({"j": 1, "k": -1}.get(key, 0))

    def check_cards(self, step=0):
        cards = self.page.locator(".card").evaluate_all(CARDS)
        articles = self.sieve.articles(card["id"] for card in cards)
        stories = [articles[card["id"]].story for card in cards]
        assert len(set(stories)) == len(stories)
        assert stories[: len(self.passed)] == self.passed
        assert [Marks(*card["marks"]) for card in cards] == [self.marks[each] for each in stories]
        current = [index for index, card in enumerate(cards) if card["isCurrent"]]
        if self.at is not None:
            self.at = min(max(self.at + step, 0), len(cards) - 1)
        elif step:
            (self.at,) = current
        assert current == ([] if self.at is None else [self.at])
        self.passed = stories[: max([len(self.passed), *(index + 1 for index in current)])]
        return stories

    def check_store(self):
        settle(self.page)
        self.check_cards()
        assert self.stored() == {story: m for story, m in self.marks.items() if m != Marks()}

    def stored(self):
        store = self.sieve.store
        labels = {label.story: label.kind.value for label in store.labels.of(1)}
        read = set(store.labels.read_stories(each.story for each in store.articles.all()))
        saved = {each.story for each in self.sieve.articles(store.saved.all()).values()}
        return {
            story: Marks(labels.get(story, ""), story in read, story in saved)
            for story in {*labels, *read, *saved}
        }

    def wander(self, random):
        for step in random.choices(list(WEIGHTS), WEIGHTS.values(), k=STEPS):
            if step == "arrival":
                words = [*random.sample(WORDS, 5), *(f"q{random.getrandbits(32):x}" for _ in "abc")]
                deliver(self.sieve, [entry(" ".join(words), self.sieve.clock(), " ".join(words))])
            else:
                self.press(step)
            self.page.wait_for_timeout(random.choice((0, 0, 0, 30, 150)))
        # These are still on their way if the page is left now.
        for key in "jxs":
            self.press(key)


def test_the_cards_and_the_store_follow_the_model(serve, page):
    random = Random(22)
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        for topic in ("energy", "football"):
            tick_topic(sieve, sieve.interest(), topic)
        # The first delivery pauses its feed, which is an action that the model does not know.
        deliver(sieve, [])
        page.add_init_script(SLOW_LINE)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(serve().url)
        reader = Reader(page, sieve)
        edition = reader.check_cards()
        for key in "jxjxjsjxjmjxjsjx" + "u" * 8:
            reader.press(key)
            page.wait_for_timeout(random.randint(120, 300))
        reader.check_store()
        assert reader.check_cards() == edition

        for leave in (page.reload, partial(open_interest, page, "My news"), page.reload):
            reader.wander(random)
            leave()
            reader.begin()
        reader.wander(random)
        reader.check_store()
