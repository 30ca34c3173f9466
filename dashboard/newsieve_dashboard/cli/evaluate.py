"""The commands that every published figure comes from."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from newsieve.base.progress import Progress
from newsieve.base.settings import DEFAULT_MODEL
from newsieve.errors import NewsieveError
from newsieve_dashboard.cli.terminal import progress_bar

if TYPE_CHECKING:
    from newsieve.evaluation.report import Result

app = typer.Typer(
    help="Measure the ranking on a labelled stream, or run the papers' experiments.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Out = Annotated[Path, typer.Option(metavar="FOLDER", help="Where tables and charts are written.")]
Seed = Annotated[int, typer.Option(min=0, metavar="N", help="Decides every random draw.")]
Model = Annotated[
    str, typer.Option(metavar="NAME", help="The embedding model, as a hub name or a folder.")
]
Parts = Annotated[bool, typer.Option("--parts", help="Show what each part adds, instead.")]
Streams = Annotated[
    list[Path], typer.Argument(help="JSON Lines with title, text and labels, oldest first.")
]
Episodes = Annotated[
    int, typer.Option(min=1, metavar="N", help="Interests drawn in each stretch of a file.")
]
DEFAULT_OUT = Path("evaluation")


@app.command()
def lelc(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="20 Newsgroups as JSON Lines. Without it, scikit-learn fetches a copy."
        ),
    ] = None,
    steps: Annotated[
        int, typer.Option(min=1, metavar="N", help="Steps in each family. The paper took 100.")
    ] = 10,
    tuned: Annotated[bool, typer.Option("--tuned", help="Run the tuned mode, instead.")] = False,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Compare LELC with S-EM, Roc-SVM and PEBL, as its paper does."""
    from newsieve.evaluation.corpus import download_newsgroups, read_documents
    from newsieve.evaluation.lelc_paper import reproduce_lelc, walk_tuned

    documents = read_documents(file) if file else download_newsgroups()
    if tuned:
        _present(partial(walk_tuned, documents, steps, seed, model), out)
    else:
        _present(partial(reproduce_lelc, documents, steps, seed), out)


@app.command()
def density(seed: Seed = 0, out: Out = DEFAULT_OUT) -> None:
    """Run the density paper's experiments on generated points."""
    from newsieve.evaluation.density_paper import reproduce_density

    _present(lambda progress: reproduce_density(seed, progress), out)


@app.command()
def ticks(
    files: Streams,
    episodes: Episodes = 20,
    parts: Parts = False,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Rank a stream from a few ticks on its labels."""
    from newsieve.evaluation.corpus import read_documents
    from newsieve.evaluation.few_ticks import rank_with_few_ticks

    streams = {str(file): read_documents(file) for file in files}
    _present(partial(rank_with_few_ticks, streams, episodes, seed, model, parts), out)


@app.command()
def sliders(
    files: Streams,
    episodes: Episodes = 20,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Show what k, alpha and beta each do to the first picks."""
    from newsieve.evaluation.corpus import read_documents
    from newsieve.evaluation.steering import move_sliders

    streams = {str(file): read_documents(file) for file in files}
    _present(partial(move_sliders, streams, episodes, seed, model), out)


@app.command()
def readers(
    file: Annotated[
        Path, typer.Argument(help="JSON Lines of dated items, labelled by who picked them.")
    ],
    since: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The first day to rank."),
    ] = None,
    parts: Parts = False,
    model: Model = DEFAULT_MODEL,
    out: Out = DEFAULT_OUT,
) -> None:
    """Rank real readers' later picks from their earlier ones."""
    from newsieve.evaluation.corpus import read_feed_items
    from newsieve.evaluation.real_readers import rank_for_readers

    items, first = read_feed_items(file), since.date() if since else None
    _present(partial(rank_for_readers, items, first, model, parts), out)


@app.command()
def replay(
    file: Annotated[
        Path, typer.Argument(help="JSON Lines with title, text and labels, oldest first.")
    ],
    runs: Annotated[
        int, typer.Option(min=1, metavar="N", help="Stretches to replay, each with its own topics.")
    ] = 5,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Replay a stream day by day to simulated readers, who tick what they are shown."""
    from newsieve.evaluation.closed_loop import replay_stream
    from newsieve.evaluation.corpus import read_documents

    stream = read_documents(file)
    _present(partial(replay_stream, stream, runs, seed, model), out)


@app.command()
def edition(
    file: Annotated[
        Path, typer.Argument(help="JSON Lines with feed, title, link, published and html.")
    ],
    events: Annotated[Path, typer.Argument(help="JSON: each beat's ticks and events, as links.")],
    subjects: Annotated[Path, typer.Argument(help="JSON: the rows of the file on each beat.")],
    model: Model = DEFAULT_MODEL,
    out: Out = DEFAULT_OUT,
) -> None:
    """Show how many of the events that editors chose are in the morning editions."""
    from newsieve.evaluation.edition import measure_editions

    _present(partial(measure_editions, file, events, subjects, model), out)


@app.command()
def mornings(
    file: Annotated[
        Path, typer.Argument(help="JSON Lines with feed, title, link, published and html.")
    ],
    subjects: Annotated[Path, typer.Argument(help="JSON: the rows of the file on each subject.")],
    runs: Annotated[int, typer.Option(min=1, metavar="N", help="Readers of each subject.")] = 3,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Show what opened stories and three questions a morning add to the ticks."""
    from newsieve.evaluation.mornings import follow_subjects

    _present(partial(follow_subjects, file, subjects, runs, seed, model), out)


@app.command()
def tune(
    names: Annotated[list[str] | None, typer.Argument(help="Tuned values; all by default.")] = None,
    mornings: Annotated[
        tuple[Path, Path] | None, typer.Option(help="The two files of that command.")
    ] = None,
    ticks: Annotated[list[Path] | None, typer.Option(help="A file of that command.")] = None,
    readers: Annotated[Path | None, typer.Option(help="The file of that command.")] = None,
    search: Annotated[bool, typer.Option("--search", help="Look for better values.")] = False,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Show what each tuned value gains on the given corpora, or tune them."""
    from newsieve.evaluation import corpus
    from newsieve.evaluation import tune as tuner
    from newsieve.evaluation.episodes import Embeddings
    from newsieve.evaluation.mornings import Days

    def run(progress: Progress) -> Sequence["Result"]:
        embeddings, benchmarks = Embeddings.load(model, progress), []
        if mornings:
            benchmarks.append(tuner.on_mornings(Days.read(*mornings, embeddings), seed))
        if ticks:
            streams = {str(file): corpus.read_documents(file) for file in ticks}
            benchmarks.append(tuner.on_ticks(streams, embeddings, seed))
        if readers:
            benchmarks.append(tuner.on_readers(corpus.read_feed_items(readers), embeddings))
        return tuner.tune(benchmarks, names or [], search, progress)

    _present(run, out)


def _present(experiment: Callable[[Progress], Sequence["Result"]], out: Path) -> None:
    from newsieve.evaluation.report import Table
    from newsieve.exchange.formats import plain_table
    from newsieve_dashboard.cli.report_files import write

    # The folder is made first and the tables are printed first, so a bad disk wastes no long run.
    with _writing_to(out):
        out.mkdir(parents=True, exist_ok=True)
    with progress_bar() as progress:
        results = experiment(progress)
    for table in (each for each in results if isinstance(each, Table)):
        print(table.title, plain_table(table.header, table.rows) + table.note, sep="\n")
    with _writing_to(out):
        names = [write(result, out).name for result in results]
    print(f"Written to {out}: {', '.join(names)}")


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NewsieveError(f"Cannot write to {folder}: {error.strerror}.") from error
