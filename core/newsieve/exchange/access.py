"""The password, and the secrets that let browsers, reader apps and feed readers in."""

import hashlib
import hmac
import secrets
import unicodedata
from collections.abc import Mapping
from datetime import timedelta
from typing import Annotated, Self

from itsdangerous import BadData, TimestampSigner
from pydantic import BaseModel, Field, TypeAdapter, model_validator

from newsieve.base.files import locked
from newsieve.base.home import data_home
from newsieve.errors import NewsieveError
from newsieve.exchange.secret_file import SecretFile
from newsieve.store.database import plain_errors

ACCESS_FILE = "access.json"
SHORTEST, LONGEST = 8, 200
SESSION_LENGTH = timedelta(days=90)
# scrypt's n, r and p. Each try takes 32 MB, which a small server can spare.
COST = (2**15, 8, 3)

# An empty secret would match a request that gives none.
_Secret = Annotated[str, Field(pattern="^[0-9a-f]{48}$", repr=False)]


def _secret() -> str:
    return secrets.token_hex(24)


def _new_secrets() -> dict[str, str]:
    return {name: _secret() for name in ("session_key", "api_token", "atom_token")}


def _hash(password: str, salt: str, cost: tuple[int, int, int]) -> str:
    # Keyboards differ in how they compose an accented letter.
    typed = unicodedata.normalize("NFKC", password).encode(errors="replace")
    n, r, p = cost
    return hashlib.scrypt(typed, salt=salt.encode(), n=n, r=r, p=p, maxmem=2**27).hex()


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Credentials(BaseModel, frozen=True):
    """A random secret each for browsers, reader apps and Atom, and any password's hash."""

    session_key: _Secret
    api_token: _Secret
    atom_token: _Secret
    scrypt: str | None = Field(None, min_length=1, repr=False)
    salt: str = ""
    cost: tuple[int, int, int] = COST

    @model_validator(mode="after")
    def _has_hash_with_salt(self) -> Self:
        if bool(self.scrypt) != bool(self.salt):
            raise ValueError("half of a password's hash is missing")
        return self

    @property
    def key(self) -> str | None:
        """What signs a browser in while there is no password."""
        digest = hmac.digest(self.session_key.encode(), b"key", "sha256")
        return None if self.scrypt else digest[:24].hex()

    def has_key(self, key: str) -> bool:
        return self.key is not None and _same(key, self.key)

    def has_password(self, password: str) -> bool:
        """Return whether this is the password. It is slow on purpose."""
        return self.scrypt is not None and _same(_hash(password, self.salt, self.cost), self.scrypt)

    def has_api_token(self, token: str) -> bool:
        return _same(token, self.api_token)

    def has_atom_token(self, token: str) -> bool:
        return _same(token, self.atom_token)

    def has_session(self, cookie: str) -> bool:
        try:
            self._signer().unsign(cookie, int(SESSION_LENGTH.total_seconds()))
        except BadData:
            return False
        return True

    def new_session(self) -> str:
        """Return the value of a cookie that signs a browser in."""
        return self._signer().sign("owner").decode()

    def _signer(self) -> TimestampSigner:
        return TimestampSigner(self.session_key, digest_method=hashlib.sha256)


_CREDENTIALS = TypeAdapter(Credentials)


class Access:
    """The data folder's credentials. Each use reads the file, so a change holds at once."""

    def __init__(self) -> None:
        advice = "Run `newsieve password`, or `newsieve password --remove` to do without one."
        message = f"{ACCESS_FILE} in the data folder cannot be read. {advice}"
        self._file = SecretFile(data_home() / ACCESS_FILE, _CREDENTIALS, message)

    def credentials(self) -> Credentials:
        """Return the credentials. The first use makes them, with no password."""
        return self._file.read() or self._change({})

    def set_password(self, password: str) -> Credentials:
        """Set or change the password, which ends every session and token."""
        if not SHORTEST <= len(password) <= LONGEST:
            raise NewsieveError(f"A password needs {SHORTEST} to {LONGEST} characters.")
        if any(unicodedata.category(each) in ("Cc", "Cs") for each in password):
            raise NewsieveError("A password must be UTF-8 text without control characters.")
        salt = _secret()
        hashed = {"scrypt": _hash(password, salt, COST), "salt": salt, "cost": COST}
        return self._change(hashed, anew=True)

    def remove_password(self) -> Credentials:
        """Go back to a key, which ends every session and token."""
        return self._change({}, anew=True)

    def sign_out_everywhere(self) -> None:
        """End every session and token, and change the key. A password stays."""
        self._change(_new_secrets())

    def renew_atom_token(self) -> None:
        self._change({"atom_token": _secret()})

    def _change(self, values: Mapping[str, object], *, anew: bool = False) -> Credentials:
        """Change the stored credentials, or new ones. Processes take turns, so none is undone."""
        path = self._file.path
        with plain_errors(path), locked(path.with_suffix(".lock")):
            old = None if anew else self._file.read()
            credentials = old or Credentials.model_validate(_new_secrets())
            return self._file.write(credentials.model_copy(update=values))
