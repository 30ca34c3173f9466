"""A real reader app, on a terminal, against the real server."""

import os
import select
import shutil
import subprocess
from contextlib import closing

import pytest

from devices import PASSWORD
from news import sample_week_ending_now, tick_topic
from processes import until
from sieves import Sieve, picks

# The FreshRSS mode is too new for Debian 12. The special feeds would be asked of feedhq.org.
CONFIG = f"""
urls-source "feedhq"
feedhq-url "{{url}}"
feedhq-login "anyone"
feedhq-password "{PASSWORD}"
feedhq-show-special-feeds no
feedhq-min-items 1000
feedhq-flag-star "s"
"""


@pytest.fixture
def newsboat():
    if not shutil.which("newsboat"):
        refuse = pytest.fail if os.environ.get("NEWSIEVE_REQUIRE_NEWSBOAT") else pytest.skip
        refuse("This test needs Newsboat.")
    return "newsboat"


def test_newsboat_lists_the_picks_reads_one_and_stars_it(newsboat, expose, tmp_path):
    with closing(Sieve()) as sieve:
        sieve.prefer(use_embeddings=False)
        sample_week_ending_now(sieve)
        interest = sieve.interest()
        ticks = tick_topic(sieve, interest, "energy")
        (tmp_path / "config").write_text(CONFIG.format(url=expose().url), encoding="utf-8")
        command = [newsboat, "-C", tmp_path / "config"]
        environment = {"HOME": str(tmp_path), "TERM": "xterm", "LANG": "C.UTF-8"}
        environment["PATH"] = os.environ["PATH"]

        def unread():
            words = [*command, "-x", "reload", "print-unread"]
            printed = subprocess.check_output(words, env=environment, timeout=60)
            return int(printed.split()[0])

        before = picks(sieve, sieve.rank(interest))
        listed = len(before) + len(sieve.today().lines)
        assert unread() == listed > len(before) > 5
        sieve.mark(list(before), read=True)
        assert unread() == 0
        sieve.mark(list(before), read=False)
        assert unread() == listed

        terminal, other_end = os.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), other_end)
        process, screen = subprocess.Popen(command, env=environment, **streams), bytearray()

        def shows(text):
            while select.select([terminal], [], [], 0)[0]:
                screen.extend(os.read(terminal, 10_000))
            return text.encode() in screen

        try:
            until(lambda: shows("My news"))
            # Open Today, and its first article. Leaving that marks it read.
            os.write(terminal, b"\n\nq")
            until(lambda: shows("Author:"))
            (opened,) = until(lambda: before.keys() - picks(sieve, sieve.rank(interest)).keys())
            until(lambda: shows(sieve.articles([opened])[opened].title[:30]))
            # Edit its flags, and add the star.
            os.write(terminal, b"\x05s\n")
            until(lambda: set(sieve.feedback(interest).ticks) == {*ticks, opened})
        finally:
            process.kill()
            process.wait()
            os.close(terminal)
            os.close(other_end)
        assert picks(sieve, sieve.rank(interest)).keys() - before.keys()
