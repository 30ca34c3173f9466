import gzip
from types import SimpleNamespace
from urllib.error import URLError

import pytest

from newsieve.errors import NewsieveError
from newsieve.evaluation import corpus
from newsieve.evaluation.corpus import (
    Document,
    download_newsgroups,
    read_documents,
    read_feed_items,
)
from newsieve.evaluation.lelc_paper import count_words

GOOD = '{"title": "Café\u2028open", "text": null, "labels": ["food"], "published": null}'


def read(tmp_path, data):
    path = tmp_path / "stream.jsonl"
    path.write_bytes(data)
    return read_documents(path)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_it_reads_files_as_tools_write_them(tmp_path, pack, encoding, newline):
    data = pack(newline.join([GOOD, "", GOOD]).encode(encoding))
    assert read(tmp_path, data) == [Document("Café\u2028open", "", labels=frozenset({"food"}))] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"title": "a"', "not JSON"),
        (b"[1]", "one JSON object"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"title": "a"}', '"labels" must be a list'),
        (b'{"title": "a", "labels": "sport"}', '"labels" must be a list'),
        (b'{"headline": "a", "labels": []}', '"title" or "text" is needed'),
        (b'{"text": 7, "labels": []}', '"text" must be a string'),
        (b'{"text": "caf\xe9", "labels": []}', "not UTF-8"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_line_is_named(tmp_path, line, cause):
    with pytest.raises(NewsieveError, match=f"stream.jsonl, line 3: .*{cause}"):
        read(tmp_path, GOOD.encode() + b"\n\n" + line)


def test_feed_items_come_oldest_first_and_are_sampled_unless_they_say_not(tmp_path):
    (path := tmp_path / "items.jsonl").write_text(
        '{"title": "b", "labels": [], "published": "2025-01-02T08:00:00Z", "sampled": false}\n'
        '{"title": "a", "labels": [], "published": "2025-01-01", "feed": "Wire", "link": null}'
    )
    items = [(x.day.day, x.feed, x.link, x.sampled) for x in read_feed_items(path)]
    assert items == [(1, "Wire", "", True), (2, "", "", False)]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('"published": "31/05/2023"', '"published" must start with a date'),
        ('"feed": "Wire"', '"published" must start with a date'),
        ('"published": "2023-05-31", "sampled": "no"', '"sampled" must be true or false'),
    ],
)
def test_only_feed_items_need_their_own_fields_to_be_sound(tmp_path, fields, cause):
    assert read(tmp_path, f'{{"title": "a", "labels": [], {fields}}}'.encode())
    with pytest.raises(NewsieveError, match=f"line 1: {cause}"):
        read_feed_items(tmp_path / "stream.jsonl")


def test_a_bad_file_is_named(tmp_path):
    with pytest.raises(NewsieveError, match="absent: No such file"):
        read_documents(tmp_path / "absent")
    with pytest.raises(NewsieveError, match="holds no documents"):
        read(tmp_path, b"")
    with pytest.raises(NewsieveError, match="damaged or cut short"):
        read(tmp_path, gzip.compress(GOOD.encode())[:-9])


def test_half_a_surrogate_pair_is_replaced(tmp_path):
    assert read(tmp_path, rb'{"text": "a\ud83d", "labels": []}')[0].text == "a?"


def test_the_loader_is_asked_for_every_post_without_headers(monkeypatch):
    def fetch(*, subset, remove, shuffle):
        assert (subset, remove) == ("all", ("headers",))
        return SimpleNamespace(data=["orbit"], target=[1], target_names=["sci.med", "sci.space"])

    monkeypatch.setattr(corpus, "fetch_20newsgroups", fetch)
    assert download_newsgroups() == [Document("", "orbit", labels=frozenset({"sci.space"}))]


def test_a_failed_download_suggests_a_file(monkeypatch):
    def fetch(**_):
        raise URLError("no network")

    monkeypatch.setattr(corpus, "fetch_20newsgroups", fetch)
    with pytest.raises(NewsieveError, match=r"no network.*JSON Lines"):
        download_newsgroups()


def test_documents_without_words_cannot_be_counted():
    with pytest.raises(NewsieveError, match="no words"):
        count_words([Document("", "?!", labels=frozenset())])
