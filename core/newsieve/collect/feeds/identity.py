"""Which entries of a feed have been seen before.

No single field can be believed: GUIDs and links go missing, are shared, change and are reused;
headlines are edited and dates are bumped. So entries are paired with known articles by a series
of rules, the surest first, and each article is paired at most once.
"""

import re
import struct
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple, Self
from zlib import crc32

from newsieve.collect.feeds.model import Entry

# Under a day, so that a daily bulletin is never taken for yesterday's.
SAME_NEWS_SECONDS = 12 * 3600

_DAY = 24 * 3600
_PACKED = struct.Struct(">5Qq16s")
_SKETCH_BITS = 128
_ADDRESS_NOISE = re.compile(r"^https?://(?:www\.)?|/+(?=$|[?#])", re.I)
_WORD = re.compile(r"[\u2e80-\ud7ff]|\w+")


class Fingerprint(NamedTuple):
    """Digests of an entry, from which its text cannot be rebuilt. 0 means that it had none."""

    whole: int
    guid: int
    link: int
    title: int
    text: int
    published: int
    words: int
    """One bit for each word of the headline, to tell an edit from another headline."""

    def pack(self) -> bytes:
        """64 bytes. Stores keep them for ever, so neither layout nor digests may change."""
        return _PACKED.pack(*self[:-1], self.words.to_bytes(_SKETCH_BITS // 8))

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        *numbers, sketch = _PACKED.unpack(packed)
        return cls._make([*numbers, int.from_bytes(sketch)])


class Match(NamedTuple):
    """An entry, and the key of the known article that it is, if any."""

    entry: Entry
    fingerprint: Fingerprint
    known_id: int | None


def fingerprint(entry: Entry) -> Fingerprint:
    published = int(entry.published.timestamp()) if entry.published else 0
    guid, link, title = entry.guid or "", entry.link or "", entry.title.casefold()
    bits = {1 << crc32(word.encode()) % _SKETCH_BITS for word in _WORD.findall(title)}
    text = _digest(entry.text)
    return Fingerprint(
        whole=_digest(f"{guid}\0{link}\0{entry.title}\0{text}\0{published}"),
        guid=_digest(_ADDRESS_NOISE.sub("", guid)),
        link=_digest(_ADDRESS_NOISE.sub("", link)),
        title=_digest(title),
        text=text,
        published=published,
        words=sum(bits),
    )


def match(entries: Sequence[Entry], known: Mapping[int, bytes]) -> list[Match]:
    """Pair a document's entries with the packed fingerprints of all that its feed has shown.

    Repeats are dropped.
    """
    distinct = _without_repeats(entries)
    marks = [mark for _, mark in distinct]
    pairing = _Pairing(marks, _related(marks, known), single_item=len(marks) == len(known) == 1)
    pairing.run()
    return [Match(entry, mark, pairing.pairs.get(at)) for at, (entry, mark) in enumerate(distinct)]


def _related(marks: Sequence[Fingerprint], known: Mapping[int, bytes]) -> dict[int, Fingerprint]:
    """Return the known articles that share a GUID, link, headline or text. No other can match."""
    digests = {digest for m in marks for digest in (m.guid, m.link, m.title, m.text) if digest}
    return {
        key: Fingerprint.unpack(packed)
        for key, packed in known.items()
        if not digests.isdisjoint(_PACKED.unpack(packed)[1:5])
    }


def _digest(text: str) -> int:
    data = text.encode(errors="surrogatepass")
    return int.from_bytes(blake2b(data, digest_size=8).digest()) if data else 0


def _without_repeats(entries: Sequence[Entry]) -> list[tuple[Entry, Fingerprint]]:
    seen: set[Hashable] = set()
    distinct = []
    for entry in entries:
        mark = fingerprint(entry)
        keys: set[Hashable] = {("content", mark.link or mark.guid, *_content(mark))}
        if mark.guid and mark.published:
            keys.add(("identifier", mark.guid, mark.link, mark.title, mark.published))
        if seen.isdisjoint(keys):
            distinct.append((entry, mark))
        seen |= keys
    return distinct


def _content(mark: Fingerprint) -> tuple[int, int, int]:
    return mark.title, mark.text, mark.published


def _alike(new: Fingerprint, old: Fingerprint) -> bool:
    """Return whether half of the words of the shorter headline are in the other."""
    common = (new.words & old.words).bit_count()
    fewest = min(new.words.bit_count(), old.words.bit_count())
    return new.title == old.title or 2 * common >= fewest > 0


def _close(new: Fingerprint, old: Fingerprint) -> bool:
    undated = not (new.published and old.published)
    return undated or abs(new.published - old.published) < SAME_NEWS_SECONDS


def _same_text(new: Fingerprint, old: Fingerprint) -> bool:
    return new.text == old.text != 0


def _same_time(new: Fingerprint, old: Fingerprint) -> bool:
    """Return whether both give the same time of day. A day alone is shared by many articles."""
    return new.published == old.published and new.published % _DAY != 0


def _reissued(new: Fingerprint, old: Fingerprint) -> bool:
    """Return whether an article that has left the feed is back, as happens in search feeds."""
    return bool(old.published) and _close(new, old)


class _Identifiers:
    """Which of a feed's GUIDs, or links, belong to one article and stay the same between polls."""

    def __init__(self, current: list[int], past: list[int]) -> None:
        counts = [*Counter(current).items(), *Counter(past).items()]
        self._shared = {0} | {identifier for identifier, count in counts if count > 1}
        self.lasting = set(current).intersection(past) - self._shared

    def own(self, identifier: int) -> int:
        """Return the identifier if it belongs to one article, and otherwise 0."""
        return 0 if identifier in self._shared else identifier

    def tell_apart(self, new: int, old: int) -> bool:
        """Return whether they name two articles. They can only in a feed whose identifiers last."""
        return bool(new and old and new != old and self.lasting)


class _Pairing:
    """One document against one feed's history.

    In doubt an entry counts as new, since a duplicate is later folded into its story, while a wrong
    match overwrites an article.
    """

    def __init__(
        self, marks: list[Fingerprint], known: Mapping[int, Fingerprint], *, single_item: bool
    ) -> None:
        self.pairs: dict[int, int] = {}
        self._marks = marks
        self._known = known
        self._waiting = dict(enumerate(marks))
        self._free = dict(sorted(known.items()))
        self._guids = _Identifiers([m.guid for m in marks], [m.guid for m in known.values()])
        self._links = _Identifiers([m.link for m in marks], [m.link for m in known.values()])
        # A feed that has only ever shown one item gives no sign of which identifiers are shared.
        self._single_item = single_item
        # Some feeds stamp every item with the time of the request.
        self._all_stamped_alike = len(marks) > 1 and len({m.published for m in marks}) == 1

    def run(self) -> None:
        self._pair(lambda m: m.whole)
        self._pair(lambda m: (m.link, *_content(m)), self._renamed)
        if not self._guids_are_positions():
            self._pair(lambda m: self._guids.own(m.guid), self._guid_holds)
        self._pair(lambda m: self._links.own(m.link), self._link_holds)
        self._pair(lambda m: m.published and (m.link, m.title, m.published), self._compatible)
        self._pair(_content, self._moved)
        self._pair(lambda m: m.published and m.text and (m.link, m.text, m.published), self._edited)
        self._pair(lambda m: (m.link, m.title, m.text), self._redated)
        self._pair(lambda m: m.published and m.text and (m.title, m.text), _reissued)

    def _pair(
        self,
        key: Callable[[Fingerprint], Hashable],
        accept: Callable[[Fingerprint, Fingerprint], bool] = lambda _new, _old: True,
    ) -> None:
        """Pair each waiting entry with the newest free article of equal key, unless that is 0."""
        if not self._waiting or not self._free:
            return
        candidates = defaultdict(list)
        for known_id, old in self._free.items():
            candidates[key(old)].append(known_id)
        for position, new in list(self._waiting.items()):
            ids = candidates.get(value) if (value := key(new)) else None
            if ids and accept(new, self._free[ids[-1]]):
                self.pairs[position] = ids.pop()
                del self._waiting[position], self._free[self.pairs[position]]

    def _guids_are_positions(self) -> bool:
        """Return whether an unchanged article has turned up under the GUID that another one had."""
        moved = (at for at, i in self.pairs.items() if self._marks[at].guid != self._known[i].guid)
        return any(self._marks[at].guid in self._guids.lasting for at in moved)

    def _compatible(self, new: Fingerprint, old: Fingerprint) -> bool:
        return not self._guids.tell_apart(new.guid, old.guid)

    def _renamed(self, new: Fingerprint, old: Fingerprint) -> bool:
        return bool(new.published or self._links.own(new.link)) or self._compatible(new, old)

    def _guid_holds(self, new: Fingerprint, old: Fingerprint) -> bool:
        if new.link != old.link:
            edited = _alike(new, old) and (_close(new, old) or _same_text(new, old))
            return edited or _same_time(new, old)
        if self._links.own(new.link) and not self._single_item and _close(new, old):
            return True
        if _alike(new, old) or _same_time(new, old):
            return True
        related = bool(new.words & old.words) and _close(new, old)
        return related or _same_text(new, old)

    def _link_holds(self, new: Fingerprint, old: Fingerprint) -> bool:
        same_time, same_text = _same_time(new, old), _same_text(new, old)
        if new.title == old.title:
            return same_text or _close(new, old)
        if not self._compatible(new, old):
            return same_text and (same_time or (_alike(new, old) and _close(new, old)))
        if self._single_item:
            undated = not new.published and not old.published
            alike = _alike(new, old)
            return (same_time and (alike or same_text)) or (alike and same_text and undated)
        return same_time or same_text or (_alike(new, old) and _close(new, old))

    def _moved(self, new: Fingerprint, old: Fingerprint) -> bool:
        if new.published and new.text:
            return True
        apart = self._links.tell_apart(new.link, old.link) or not self._compatible(new, old)
        return not apart and (bool(new.published) or not self._single_item)

    def _edited(self, new: Fingerprint, old: Fingerprint) -> bool:
        return _alike(new, old) and self._compatible(new, old)

    def _redated(self, new: Fingerprint, old: Fingerprint) -> bool:
        return (self._all_stamped_alike or _close(new, old)) and self._compatible(new, old)
