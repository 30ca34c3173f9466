"""Where messages go. An address is a secret, so it has a file of its own, which no backup holds."""

import secrets
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from newsieve.base.files import replacing
from newsieve.errors import StoreError


class Destination(BaseModel, frozen=True):
    """An Apprise address, with a name that is safe to show, and what is sent there."""

    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    name: str
    address: str = Field(repr=False)
    edition: bool = True
    alerts: bool = True


_LIST = TypeAdapter(list[Destination])


def read_destinations(path: Path) -> list[Destination]:
    try:
        return _LIST.validate_json(path.read_bytes())
    except FileNotFoundError:
        return []
    except (OSError, ValidationError):
        # Pydantic's error would quote the addresses.
        raise StoreError(
            f"{path} cannot be read, so nothing is sent. Delete it, and add its addresses again."
        ) from None


def write_destinations(path: Path, destinations: Iterable[Destination]) -> None:
    try:
        with replacing(path) as draft:
            draft.write_bytes(_LIST.dump_json(list(destinations), indent=2))
    except OSError as error:
        raise StoreError(f"Cannot change {path}: {error.strerror}.") from error
