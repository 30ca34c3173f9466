from pathlib import Path

from processes import newsieve

FILES = Path(__file__).parents[1] / "collect" / "feeds" / "stars"


def test_stars_are_imported_once_and_a_wrong_file_is_named(tmp_path):
    done = newsieve("import-starred", FILES / "freshrss.json", "--interest", "Town")
    assert done.stdout == "Ticked 2 stars for the new interest “Town”.\n"
    assert done.stderr == "Left out as not starred: 1.\n"
    done = newsieve("import-starred", FILES / "bookmarks.html", "--interest", "town")
    assert done.stdout.startswith("Nothing new")
    (empty := tmp_path / "starred.json").touch()
    done = newsieve("import-starred", empty, status=1)
    assert done.stderr == f"{empty}: the file is empty. Nothing was imported.\n"
