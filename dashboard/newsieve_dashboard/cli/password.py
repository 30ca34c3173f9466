"""Setting, changing and removing the password."""

import sys
from getpass import getpass
from typing import Annotated

import typer

from newsieve.base.errors import NewsieveError


def password(
    remove: Annotated[bool, typer.Option("--remove", help="Remove the password.")] = False,
) -> None:
    """Set or change the password. With no terminal, read it from standard input."""
    from newsieve.exchange.access import Access

    if remove:
        Access().remove_password()
        print("There is no password now.")
    else:
        Access().set_password(_ask())
        print("The password is set. Every browser and app has to sign in with it.")


def _ask() -> str:
    if sys.stdin.isatty():
        typed = getpass("New password: ")
        if typed != getpass("Repeat it: "):
            raise NewsieveError("The two passwords differ. Nothing was changed.")
        return typed
    line = sys.stdin.buffer.readline().decode("utf-8-sig", "surrogateescape").rstrip("\r\n")
    if not line:
        raise NewsieveError("Standard input held no password. To remove it, add --remove.")
    return line
