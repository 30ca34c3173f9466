"""The ``newsieve`` command. Each command imports what it needs, so that help is instant."""

import io
import os
import sys
from typing import Annotated

import typer

from newsieve.errors import NewsieveError
from newsieve_dashboard.cli import articles, evaluate, feeds, imports, password, research, store
from newsieve_dashboard.cli.terminal import warn

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("add")(feeds.add)
app.command("import")(imports.import_list)
app.command("import-starred")(imports.import_starred)
app.command("refresh")(feeds.refresh)
app.command("feeds")(feeds.list_feeds)
app.command("today")(articles.today)
app.command("articles")(articles.list_articles)
app.command("tick")(articles.tick)
app.command("search")(research.search)
app.command("watch")(research.watch)
app.command("save")(research.save)
app.command("backup")(store.backup)
app.command("restore")(store.restore)
app.command("address")(password.address)
app.command("password")(password.password)
app.add_typer(evaluate.app, name="evaluate")


@app.callback(invoke_without_command=True)
def dashboard(
    context: typer.Context,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The dashboard's port.")] = 8501,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Listen on another address. Needs a password.")
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Answer to this name too. Needs a password."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    demo: Annotated[bool, typer.Option("--demo", help="Show the fictional sample feeds.")] = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A private news filter. With no command, start the dashboard and the background refresh."""
    if version:
        from importlib import metadata

        print(f"Newsieve {metadata.version('newsieve')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from newsieve_dashboard.server.hosts import Hosts
        from newsieve_dashboard.server.serve import serve

        serve(Hosts.parse(host, allow_host or []), port, open_browser=not no_browser, demo=demo)
    elif demo:
        raise typer.BadParameter(
            "it starts the dashboard, and takes no command.", param_hint="--demo"
        )


def main() -> None:
    # Exports are UTF-8 with their own line endings, whatever the console's habits.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    try:
        try:
            app(prog_name="newsieve")
        finally:
            sys.stdout.flush()
    except NewsieveError as error:
        warn(str(error))
        sys.exit(1)
    except OSError as error:
        # Python would try again at exit, and print a traceback then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            warn(f"Cannot use {error.filename or 'the output'}: {error.strerror}.")
        sys.exit(1)
