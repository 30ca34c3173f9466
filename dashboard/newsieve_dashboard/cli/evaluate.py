"""The commands that every published figure comes from."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from newsieve.base.settings import DEFAULT_MODEL
from newsieve.errors import NewsieveError
from newsieve_dashboard.cli.terminal import progress_bar

if TYPE_CHECKING:
    from newsieve.evaluation.report import Result
    from newsieve.evaluation.run import Run

app = Typer(
    help="Measure the ranking on a labelled stream, or run the papers' experiments.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Out = Annotated[Path, Option(metavar="FOLDER", help="Where tables and charts are written.")]
Seed = Annotated[int, Option(min=0, metavar="N", help="Decides every random draw.")]
Model = Annotated[str, Option(metavar="NAME", help="The embedding model: a hub name or a folder.")]
Parts = Annotated[bool, Option("--parts", help="Show what each part adds, instead.")]
Episodes = Annotated[int, Option(min=1, metavar="N", help="Interests drawn in each stretch.")]
Week = Annotated[Path, Argument(help="JSON Lines with feed, title, link, published and html.")]
Subjects = Annotated[Path, Argument(help="JSON: the rows of the file on each subject.")]
_STREAM = "JSON Lines with title, text and labels, oldest first."
DEFAULT_OUT = Path("evaluation")


@app.command()
def lelc(
    file: Annotated[Path | None, Argument(help="20 Newsgroups; else it is downloaded.")] = None,
    steps: Annotated[int, Option(min=1, metavar="N", help="Per family. The paper took 100.")] = 10,
    tuned: Annotated[bool, Option("--tuned", help="Run the tuned mode, instead.")] = False,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Compare LELC with S-EM, Roc-SVM and PEBL, as its paper does."""
    from newsieve.evaluation.lelc_paper import reproduce_lelc, walk_tuned

    _present(partial(walk_tuned if tuned else reproduce_lelc, file, steps), out, model, seed)


@app.command()
def density(seed: Seed = 0, out: Out = DEFAULT_OUT) -> None:
    """Run the density paper's experiments on generated points."""
    from newsieve.evaluation.density_paper import reproduce_density

    _present(reproduce_density, out, None, seed)


@app.command()
def ticks(
    files: Annotated[list[Path], Argument(help=_STREAM)],
    episodes: Episodes = 20,
    parts: Parts = False,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Rank a stream from a few ticks on its labels."""
    from newsieve.evaluation.few_ticks import rank_with_few_ticks

    _present(partial(rank_with_few_ticks, files, episodes, parts), out, model, seed)


@app.command()
def sliders(
    files: Annotated[list[Path], Argument(help=_STREAM)],
    episodes: Episodes = 20,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Show what k, alpha and beta each do to the first picks."""
    from newsieve.evaluation.sliders import move_sliders

    _present(partial(move_sliders, files, episodes), out, model, seed)


@app.command()
def readers(
    file: Annotated[Path, Argument(help="JSON Lines of dated items, labelled by who picked them.")],
    since: Annotated[
        datetime | None,
        Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The first day to rank."),
    ] = None,
    parts: Parts = False,
    model: Model = DEFAULT_MODEL,
    out: Out = DEFAULT_OUT,
) -> None:
    """Rank real readers' later picks from their earlier ones."""
    from newsieve.evaluation.real_readers import rank_for_readers

    _present(partial(rank_for_readers, file, since.date() if since else None, parts), out, model)


@app.command()
def replay(
    file: Annotated[Path, Argument(help=_STREAM)],
    runs: Annotated[int, Option(min=1, metavar="N", help="Stretches, each with its topics.")] = 5,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Replay a stream day by day to simulated readers, who tick what they are shown."""
    from newsieve.evaluation.replay import replay_stream

    _present(partial(replay_stream, file, runs), out, model, seed)


@app.command()
def edition(
    file: Week,
    events: Annotated[Path, Argument(help="JSON: each beat's ticks and events, as links.")],
    subjects: Subjects,
    model: Model = DEFAULT_MODEL,
    out: Out = DEFAULT_OUT,
) -> None:
    """Show how many of the events that editors chose are in the morning editions."""
    from newsieve.evaluation.edition import measure_editions

    _present(partial(measure_editions, file, events, subjects), out, model)


@app.command()
def mornings(
    file: Week,
    subjects: Subjects,
    runs: Annotated[int, Option(min=1, metavar="N", help="Readers of each subject.")] = 3,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Show what opened stories and three questions a morning add to the ticks."""
    from newsieve.evaluation.mornings import follow_subjects

    _present(partial(follow_subjects, file, subjects, runs), out, model, seed)


@app.command()
def tune(
    names: Annotated[list[str] | None, Argument(help="Tuned values; all by default.")] = None,
    mornings: Annotated[tuple[Path, Path] | None, Option(help="That command's two files.")] = None,
    ticks: Annotated[list[Path] | None, Option(help="A file of that command.")] = None,
    readers: Annotated[Path | None, Option(help="The file of that command.")] = None,
    search: Annotated[bool, Option("--search", help="Look for better values.")] = False,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    out: Out = DEFAULT_OUT,
) -> None:
    """Show what each tuned value gains on the given corpora, or tune them."""
    from newsieve.evaluation.tune import Corpora, try_values

    corpora = Corpora(mornings, ticks, readers)
    _present(partial(try_values, corpora, names or [], search), out, model, seed)


def _present(
    experiment: Callable[["Run"], list["Result"]], out: Path, model: str | None, seed: int = 0
) -> None:
    from newsieve.evaluation.report import Table
    from newsieve.evaluation.run import Run
    from newsieve.exchange.formats import plain_table
    from newsieve_dashboard.cli.report_files import write

    # The folder is made first and the tables are printed first, so a bad disk wastes no long run.
    with _writing_to(out):
        out.mkdir(parents=True, exist_ok=True)
    with progress_bar() as progress:
        results = experiment(run := Run(model, seed, progress))
    for place, table in enumerate(results):
        if isinstance(table, Table):
            table = results[place] = replace(table, note=f"{table.note} {run.notice}".strip())
            header, *rows = table.cells()
            print(table.title, plain_table(header, rows) + table.note, sep="\n")
    with _writing_to(out):
        names = [write(result, out).name for result in results]
    print(f"Written to {out}: {', '.join(names)}")


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NewsieveError(f"Cannot write to {folder}: {error.strerror}.") from error
