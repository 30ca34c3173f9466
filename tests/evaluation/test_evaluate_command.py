import json
from dataclasses import replace

import pandas as pd
import pytest
from markdown_it import MarkdownIt
from typer.testing import CliRunner

from newsieve.errors import NewsieveError
from newsieve.evaluation.parts import FEED_PARTS, PARTS
from newsieve.evaluation.report import Table
from newsieve.evaluation.scenario import WINDOWS
from newsieve.evaluation.walk import FAMILIES
from newsieve.learning.pu.tuning import TUNED
from newsieve_dashboard.cli import app
from newsieve_dashboard.cli.report_files import markdown
from tiny_model import SUBJECTS, write_model


def evaluate(*arguments):
    result = CliRunner().invoke(app, ["evaluate", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def saved(documents, path):
    records = ({"title": d.title, "text": d.text, "labels": [*d.labels]} for d in documents)
    path.write_text("\n".join(map(json.dumps, records)))
    return path


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.strip("| ").split(" | ") for line in lines if line.startswith("| ")][1:]


def test_lelc_writes_every_table_and_chart(invent, tmp_path):
    groups = [group for family in FAMILIES.values() for group in family]
    file = saved(invent(groups * 110), tmp_path / "groups.jsonl")
    printed = evaluate("lelc", file, "--steps", 1, "--out", tmp_path).stdout
    name, *_, lelc = rows(tmp_path / "table-2.md")[-1]
    assert name == "Average" and lelc.endswith("(83.1)") and lelc in printed
    assert float(lelc.split()[0]) > 90
    assert [len(rows(tmp_path / f"table-{n}.md")) for n in (3, 4)] == [4, 5]
    assert [row[0] for row in rows(tmp_path / "s-sweep.md")] == ["30", "50", "70"]
    assert len(rows(tmp_path / "k-sweep.md")) == 10
    assert {p.stem for p in tmp_path.glob("*.html")} == {"k-sweep", "s-sweep", "training-time"}


def test_lelc_takes_the_same_walk_with_the_tuned_mode(invent, tmp_path):
    groups = [group for family in FAMILIES.values() for group in family]
    file = saved(invent(groups * 110), tmp_path / "groups.jsonl")
    printed = evaluate("lelc", file, "--tuned", "--steps", 1, "--out", tmp_path).stdout
    figures = dict(rows(tmp_path / "tuned.md"))
    assert list(figures) == [*FAMILIES, "Average"] and "words alone" in printed
    ours, published = figures["Average"].split()
    assert float(ours) > 90 and published == "(83.1)"


def test_lelc_refuses_another_corpus(invent, tmp_path):
    with pytest.raises(NewsieveError, match=r"0 documents have the label comp\.graphics"):
        evaluate("lelc", saved(invent(["sport"]), tmp_path / "news.jsonl"), "--out", tmp_path)


def test_density_separates_the_classes_until_there_are_too_many_features(tmp_path):
    evaluate("density", "--out", tmp_path)
    assert all(float(row[-1]) > 0.95 for row in rows(tmp_path / "density-1.md"))
    auc = {row[0]: float(row[-1]) for row in rows(tmp_path / "density-2.md")}
    assert auc["1,000"] < 0.8 and auc["1,000 reduced to 10"] > 0.95
    assert float(rows(tmp_path / "density-3.md")[-1][1]) > 2
    assert "<script src=" not in (tmp_path / "density-1.html").read_text(encoding="utf-8")


def test_replay_reports_both_filters_and_says_when_it_has_no_model(invent, tmp_path):
    file = saved(invent([*"ab" * 10, *"z" * 80] * WINDOWS), tmp_path / "stream.jsonl")
    assert "words alone" in evaluate("replay", file, "--runs", 1, "--out", tmp_path).stdout
    assert [row[1] for row in rows(tmp_path / "replay-summary.md")] == ["Newsieve", "Word SVM"]
    assert len(rows(tmp_path / "replay-picks.md")) == WINDOWS - 1
    assert len(rows(tmp_path / "replay-windows.md")) == WINDOWS - 1


def test_ticks_compares_three_methods_on_the_same_episodes(invent, tmp_path):
    labels = [*"abc" * 25, *"z" * 175] * 2
    documents = invent(labels)
    # The tiny model knows one subject for each topic, so each method has something to go by.
    known = dict(zip("abc", SUBJECTS, strict=True)) | {"z": ["other"]}
    documents = [
        replace(d, title=f"{known[x][0]} {d.title}") for d, x in zip(documents, labels, strict=True)
    ]
    file, model = saved(documents, tmp_path / "news.jsonl"), write_model(tmp_path / "model")
    other = saved(documents[::-1], tmp_path / "other.jsonl")
    printed = evaluate("ticks", file, other, "--episodes", 1, "--model", model, "--out", tmp_path)
    assert "2 episodes" in printed.stdout and "words alone" not in printed.stdout
    five = {row[1]: float(row[2]) for row in rows(tmp_path / "ticks.md") if row[0] == "5 ticks"}
    assert list(five) == ["Newsieve", "Logistic regression", "Word SVM"]
    assert min(five.values()) > 90

    evaluate("ticks", file, "--episodes", 2, "--parts", "--model", model, "--out", tmp_path)
    gains = {part: cells for part, *cells in rows(tmp_path / "ticks-parts.md")}
    assert list(gains) == [*PARTS, "Old labels"]
    assert gains["Old labels"][0].endswith("+0.0 ± 0.0")


def test_sliders_measures_each_one_against_its_default(invent, tmp_path):
    file = saved(invent([*"abc" * 25, *"z" * 175] * 2), tmp_path / "news.jsonl")
    evaluate("sliders", file, "--episodes", 1, "--out", tmp_path)
    for name, default in (("k", "30"), ("alpha", "16"), ("beta", "4")):
        new = {row[0]: float(row[2]) for row in rows(tmp_path / f"sliders-{name}.md")}
        assert len(new) == 5 and new[default] == 0
    nearness = [float(row[1]) for row in rows(tmp_path / "sliders-alpha.md")]
    assert nearness[0] < nearness[-1]


def test_ticks_names_the_file_that_has_too_few_topics(invent, tmp_path):
    with pytest.raises(NewsieveError, match=r"one\.jsonl needs 3 labels"):
        evaluate("ticks", saved(invent(["sport"]), tmp_path / "one.jsonl"), "--out", tmp_path)


def test_readers_ranks_from_a_date_and_says_when_it_has_no_model(feed_items, tmp_path):
    file = tmp_path / "readers.jsonl"
    records = (vars(x) | {"labels": [*x.labels], "published": x.day} for x in feed_items)
    file.write_text("\n".join(json.dumps(record, default=str) for record in records))
    printed = evaluate("readers", file, "--since", "2025-01-25", "--out", tmp_path).stdout
    assert "from 2025-01-25 to 2025-02-14" in printed and "words alone" in printed
    means = {row[2]: float(row[3]) for row in rows(tmp_path / "readers.md") if row[0] == "Mean"}
    assert list(means) == ["Newsieve", "Word SVM"] and means["Newsieve"] > 80

    evaluate("tune", "source_weight", "--readers", file, "--search", "--out", tmp_path)
    assert float(rows(tmp_path / "tune.md")[-1][-1]) > 80

    evaluate("readers", file, "--parts", "--out", tmp_path)
    assert [row[0] for row in rows(tmp_path / "readers-parts.md")] == [*FEED_PARTS, *PARTS]
    with pytest.raises(NewsieveError, match="runs from 2025-01-01 to 2025-02-14"):
        evaluate("readers", file, "--since", "2025-01-26", "--out", tmp_path)


def test_readers_says_so_of_a_stream_with_no_reader(feed_items, tmp_path):
    records = ({"title": x.title, "labels": [], "published": str(x.day)} for x in feed_items)
    (file := tmp_path / "readers.jsonl").write_text("\n".join(map(json.dumps, records)))
    with pytest.raises(NewsieveError, match="No label marks 10 picks"):
        evaluate("readers", file, "--out", tmp_path)


def test_an_output_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(NewsieveError, match=r"Cannot write to .*taken"):
        evaluate("density", "--out", tmp_path / "taken")


def test_a_label_stays_text_in_a_table():
    table = Table("t", "Title", pd.DataFrame({"Topic": ["<b>a|b</b>\n*c* [d](e)"]}))
    html = MarkdownIt().enable("table").render(markdown(table))
    assert "<td>&lt;b&gt;a|b&lt;/b&gt; *c* [d](e)</td>" in html


def test_mornings_follows_each_kind_of_reader_and_tune_measures_on_them(invent, tmp_path):
    labels = [*"aabcdefghi" * 10] * 3
    items = (
        {"feed": "xy"[n % 2], "title": f"{d.title} {n}", "html": d.text, "link": f"//a.example/{n}"}
        | {"published": f"2025-01-0{1 + n // 100}T10:00:00Z"}
        for n, d in enumerate(invent(labels))
    )
    files = tmp_path / "days.jsonl", tmp_path / "subjects.json"
    files[0].write_text("\n".join(map(json.dumps, items)))
    files[1].write_text(json.dumps({"a": [n for n, x in enumerate(labels) if x == "a"]}))
    evaluate("mornings", *files, "--runs", 1, "--out", tmp_path)
    table = rows(tmp_path / "mornings.md")
    assert len(table) == 6 and all(float(row[3]) > 90 for row in table)

    evaluate("tune", "yes", "topics", "--mornings", *files, "--out", tmp_path)
    assert [row[0] for row in rows(tmp_path / "tune.md")] == ["yes", "topics", "All"]
    assert [float(row[2]) for row in rows(tmp_path / "tune.md")[:2]] == [0, TUNED.topics // 2]
    with pytest.raises(NewsieveError, match="No tuned value is called colour"):
        evaluate("tune", "colour", "--out", tmp_path)
