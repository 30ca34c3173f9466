"""Other processes on the test's store: the real commands, and writers that get killed."""

import gc
import itertools
import json
import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from newsieve.store import database
from newsieve.store.labels import Kind
from sieves import Sieve

COMMAND = (sys.executable, "-m", "newsieve_dashboard")
PATIENCE_SECONDS = 120
PRELOADED = [
    "pytest",
    "huggingface_hub.file_download",
    "streamlit.web.server.starlette.starlette_server",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.auto",
    "PIL.Image",
    "anyio._backends._asyncio",
    "streamlit.material_icon_names",
    "streamlit.web.bootstrap",
    "newsieve.collect.feeds.parse",
    "newsieve.inspection.inspector",
    "newsieve.selection.ranker",
    "newsieve_dashboard.cli",
    "newsieve_dashboard.server.serve",
]


def newsieve(*words, status=0, **options):
    """Run a command with no terminal, as cron does. ``options`` are those of a new process."""
    words = list(map(str, words))
    if options:
        streams = {"stdin": subprocess.DEVNULL, "capture_output": True, "encoding": "utf-8"}
        done = subprocess.run([*COMMAND, *words], **streams, **options)
    else:
        done = _run_forked(words)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def _run_forked(words):
    with TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        process = start(run_command, words, dict(os.environ), outputs)
        process.join()
        texts = [output.read_text("utf-8") for output in outputs]
    return subprocess.CompletedProcess(words, process.exitcode, *texts)


def records(*words):
    return [json.loads(line) for line in newsieve(*words, "--format", "jsonl").stdout.splitlines()]


def until(condition):
    """Wait for what another thread or process is bringing about, and return it."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def start(work, *arguments):
    """Run one of the functions below in a new process. Imports are paid for only once."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    process = context.Process(target=work, args=arguments, daemon=True)
    process.start()
    return process


def run_command(words, environment, outputs=(), prelude=""):
    """Run the command, after some Python code that may change what it finds."""
    # A collection would otherwise go through, and so copy, all that was loaded before the fork.
    gc.freeze()
    for descriptor, output in enumerate(outputs, start=1):
        os.dup2(os.open(output, os.O_WRONLY | os.O_CREAT), descriptor)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = words
    exec(prelude, {})
    runpy.run_module("newsieve_dashboard", run_name="__main__", alter_sys=True)


def run_until_a_copy_is_named(words, environment):
    os.replace = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
    run_command(words, environment)


def _die_at_statement(fatal):
    """Die by SIGKILL as SQL statement number ``fatal`` starts. Return the counter."""
    numbers, connect = itertools.count(1), database.connect

    def watch(statement):
        # FTS5 runs one such statement of its own for each article that it indexes.
        if "search_docsize" not in statement and next(numbers) == fatal:
            os.kill(os.getpid(), signal.SIGKILL)

    def watched(*arguments):
        connection = connect(*arguments)
        connection.set_trace_callback(watch)
        return connection

    database.connect = watched
    return numbers


def open_until_statement(path, fatal):
    _die_at_statement(fatal)
    database.Database(path)


def refresh_until_statement(path, fatal, counted):
    numbers = _die_at_statement(fatal)
    Sieve(path).refresh(force=True)
    counted.send(next(numbers))


def tick_each(path, articles, acknowledged):
    sieve = Sieve(path)
    interest = sieve.interest().id
    for article in articles:
        sieve.store.labels.set(interest, [article], Kind.TICK, sieve.clock())
        acknowledged.send(article)


def subscribe_and_refresh(path, addresses):
    sieve = Sieve(path)
    assert not any(result.cause for result in sieve.collector.add(addresses))
    assert not any(result.cause for result in sieve.refresh(force=True))
