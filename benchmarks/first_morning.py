"""Time a new reader's first morning, from an empty data folder to the first list of stories.

The week is gzipped JSON Lines with `feed`, `title`, `link`, `published` and `html`. It is served on
loopback, shifted to end now. Each checkout imports its feeds, fetches them, imports five stars and
runs its command. The language model must have been downloaded. Nothing else is requested.
"""

import argparse
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from datetime import UTC, datetime
from email.utils import format_datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from xml.sax.saxutils import escape


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def read_week(path, days):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        # Hosts are moved under .example, so that nothing can follow a link.
        rows = [json.loads(re.sub(r"(https?://[\w.-]+)", r"\1.example", x)) for x in lines]
    times = [datetime.fromisoformat(row["published"]) for row in rows]
    kept = [(r, t) for r, t in zip(rows, times, strict=True) if (t - times[0]).days < days]
    shift = datetime.now(UTC) - kept[-1][1]
    return [row | {"at": at + shift} for row, at in kept]


def write_files(rows, subject, folder, origin):
    """Write the feeds, their list, and stars for the first five headlines with the subject."""
    feeds = defaultdict(str)
    for row in reversed(rows):
        fields = {"title": row["title"], "link": row["link"], "description": row["html"]}
        fields["pubDate"] = format_datetime(row["at"])
        tags = "".join(f"<{tag}>{escape(text)}</{tag}>" for tag, text in fields.items())
        feeds[row["feed"]] += f"<item>{tags}</item>"
    for number, (name, items) in enumerate(feeds.items()):
        feed = f'<rss version="2.0"><channel><title>{escape(name)}</title>{items}</channel></rss>'
        (folder / f"{number}.xml").write_text(feed, encoding="utf-8")
    outlines = "".join(f'<outline xmlUrl="{origin}/{n}.xml"/>' for n in range(len(feeds)))
    (folder / "feeds.opml").write_text(f'<opml version="2.0"><body>{outlines}</body></opml>')
    stars = [
        {"title": x["title"], "published": x["at"].timestamp(), "alternate": [{"href": x["link"]}]}
        for x in rows
        if subject in x["title"]
    ]
    (folder / "stars.json").write_text(json.dumps({"items": stars[:5]}))


def seconds_to_first_list(checkout, command, files):
    sources = (str(checkout / part) for part in ("core", "dashboard", "sample_feeds"))
    steps = ["import", "feeds.opml"], ["refresh"], ["import-starred", "stars.json"], [command]
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"NEWSIEVE_HOME": home, "PYTHONPATH": os.pathsep.join(sources)}
        total = 0.0
        for step in steps:
            began, words = time.perf_counter(), [sys.executable, "-m", "newsieve_dashboard", *step]
            printed = subprocess.check_output(words, env=env, cwd=files)
            total += (took := time.perf_counter() - began)
            print(f"{checkout}: {step[0]} {took:.1f} s", flush=True)
    assert printed.count(b"\n") > 5, "there are stories"
    return total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("week", type=Path)
    parser.add_argument("--beside", type=Path, help="a checkout of 0.1.0, which runs `articles`")
    parser.add_argument("--days", type=int, default=7, help="serve only the first days")
    parser.add_argument("--subject", default="Ukraine", help="a word of the starred headlines")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        origin = f"http://127.0.0.1:{server.server_port}"
        write_files(read_week(args.week, args.days), args.subject, Path(folder), origin)
        ours = seconds_to_first_list(Path(__file__).resolve().parents[1], "today", folder)
        print(f"To the first edition: {ours:.1f} s")
        if args.beside:
            theirs = seconds_to_first_list(args.beside.resolve(), "articles", folder)
            print(f"0.1.0: {theirs:.1f} s, which is {theirs / ours:.1f} times as long (at least 5)")


if __name__ == "__main__":
    main()
