"""Getting in: the password, or the address with its key."""

import sys
from getpass import getpass
from typing import Annotated

import typer

from newsieve.errors import NewsieveError


def password(
    remove: Annotated[bool, typer.Option("--remove", help="Remove the password.")] = False,
) -> None:
    """Set or change the password. With no terminal, read it from standard input."""
    from newsieve.exchange.access import Access

    if remove:
        Access().remove_password()
        print("There is no password now. `newsieve address` prints the address that lets you in.")
    else:
        Access().set_password(_ask())
        print("The password is set. Every browser and app has to sign in with it.")


def address(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The dashboard's port.")] = 8501,
) -> None:
    """Print the dashboard's address. While there is no password, its key signs a browser in."""
    from newsieve.exchange.access import Access
    from newsieve_dashboard.server.hosts import Hosts

    print(Hosts().url(port, Access().credentials().key))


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
