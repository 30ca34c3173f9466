import json

import pytest
from markdown_it import MarkdownIt
from typer.testing import CliRunner

from newsieve.errors import NewsieveError
from newsieve.evaluation.report import Table
from newsieve.evaluation.scenario import WINDOWS
from newsieve.evaluation.walk import FAMILIES
from newsieve_dashboard.cli import app
from newsieve_dashboard.cli.report_files import markdown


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
    assert [row[1] for row in rows(tmp_path / "replay-summary.md")] == ["Newsieve", "Plain SVM"]
    assert len(rows(tmp_path / "replay-windows.md")) == WINDOWS - 1
    assert sorted(row[0] for row in rows(tmp_path / "replay-readers.md")) == ["a", "b"]


def test_an_output_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(NewsieveError, match=r"Cannot write to .*taken"):
        evaluate("density", "--out", tmp_path / "taken")


def test_a_label_stays_text_in_a_table():
    table = Table("t", "Title", ["Topic"], [["<b>a|b</b>\n*c* [d](e)"]])
    html = MarkdownIt().enable("table").render(markdown(table))
    assert "<td>&lt;b&gt;a|b&lt;/b&gt; *c* [d](e)</td>" in html
