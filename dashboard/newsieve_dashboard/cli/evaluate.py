"""Running the papers' experiments and the stream replay."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from newsieve.errors import NewsieveError
from newsieve.progress import Progress
from newsieve_dashboard.cli.terminal import progress_bar

if TYPE_CHECKING:
    from newsieve.evaluation.report import Result

app = typer.Typer(
    help="Run the papers' experiments, or replay a labelled stream.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Out = Annotated[Path, typer.Option(metavar="FOLDER", help="Where tables and charts are written.")]
Seed = Annotated[int, typer.Option(min=0, metavar="N", help="Decides every random draw.")]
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
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Compare LELC with S-EM, Roc-SVM and PEBL, as its paper does."""
    from newsieve.evaluation.corpus import download_newsgroups, read_documents
    from newsieve.evaluation.lelc_paper import reproduce_lelc

    documents = read_documents(file) if file else download_newsgroups()
    _present(lambda progress: reproduce_lelc(documents, steps, seed, progress), out)


@app.command()
def density(seed: Seed = 0, out: Out = DEFAULT_OUT) -> None:
    """Run the density paper's experiments on generated points."""
    from newsieve.evaluation.density_paper import reproduce_density

    _present(lambda progress: reproduce_density(seed, progress), out)


@app.command()
def replay(
    file: Annotated[
        Path, typer.Argument(help="JSON Lines with title, text and labels, oldest first.")
    ],
    runs: Annotated[
        int, typer.Option(min=1, metavar="N", help="Stretches to replay, each with its own topics.")
    ] = 5,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Replay a stream to simulated readers who change their minds."""
    from newsieve.evaluation.closed_loop import replay_stream
    from newsieve.evaluation.corpus import read_documents

    stream = read_documents(file)
    _present(lambda progress: replay_stream(stream, runs, seed, progress), out)


def _present(experiment: Callable[[Progress], Sequence["Result"]], out: Path) -> None:
    from newsieve.evaluation.report import Table
    from newsieve.export.formats import plain_table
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
