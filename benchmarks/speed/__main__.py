import argparse
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import (
    collecting,
    dashboard,
    edition,
    embedding,
    heavy,
    learning,
    moments,
    resources,
    syncing,
)
from benchmarks.speed.measure import read_corpus

from newsieve.base.home import data_home
from newsieve.learning.embedding.cache import CACHE_FILE

PARTS = {
    "learning": learning.measure,
    "embedding": embedding.measure,
    "collecting": collecting.measure,
    "heavy": heavy.measure,
    "dashboard": dashboard.measure,
    "moments": moments.measure,
    "syncing": syncing.measure,
    "edition": edition.measure,
    "resources": resources.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Print each speed figure beside its yardstick.")
    parser.add_argument("corpus", type=Path, help="gzipped JSON Lines: 40,000 titles and texts")
    parser.add_argument("--only", choices=PARTS, action="append")
    arguments = parser.parse_args()
    corpus, cache = read_corpus(arguments.corpus), data_home() / CACHE_FILE
    with TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ["NEWSIEVE_HOME"] = folder
        # Embeddings that are already on this computer save the run some minutes.
        if cache.exists():
            with (
                closing(sqlite3.connect(cache)) as source,
                closing(sqlite3.connect(home / CACHE_FILE)) as target,
            ):
                source.backup(target)
        for name in arguments.only or PARTS:
            for figure in PARTS[name](corpus, home):
                print(figure, flush=True)


main()
