"""A JSON file of secrets. It lies beside the store, so that no backup holds them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from newsieve.base.files import replacing
from newsieve.errors import StoreError
from newsieve.store.database import plain_errors

T = TypeVar("T")


@dataclass(frozen=True)
class SecretFile(Generic[T]):
    """Its ``content`` is validated, and ``if_unreadable`` is the error's message if that fails."""

    path: Path
    content: TypeAdapter[T]
    if_unreadable: str

    def read(self) -> T | None:
        """Return the content, or None if there is no file yet."""
        try:
            return self.content.validate_json(self.path.read_bytes())
        except FileNotFoundError:
            return None
        except (OSError, ValidationError):
            # Pydantic's error would quote the secrets.
            raise StoreError(self.if_unreadable) from None

    def write(self, content: T) -> T:
        with plain_errors(self.path), replacing(self.path) as draft:
            draft.write_bytes(self.content.dump_json(content, indent=2))
        return content
