"""The password, and the tokens that stand in for it.

They have a file of their own, so a backup holds none and a restore brings no old one back.
"""

import hashlib
import secrets
import tempfile
import unicodedata
from datetime import timedelta
from pathlib import Path

from itsdangerous import BadData, TimestampSigner
from pydantic import BaseModel, Field, ValidationError

from newsieve.base.errors import NewsieveError, StoreError
from newsieve.base.home import data_home

ACCESS_FILE = "access.json"
SHORTEST, LONGEST = 8, 200
SESSION_LENGTH = timedelta(days=90)
# scrypt's n, r and p. Each try takes 32 MB, which a small server can spare.
COST = (2**15, 8, 3)


def _secret() -> str:
    return secrets.token_hex(24)


def _hash(password: str, salt: str, cost: tuple[int, int, int]) -> str:
    # Keyboards differ in how they compose an accented letter.
    typed = unicodedata.normalize("NFKC", password).encode(errors="replace")
    n, r, p = cost
    return hashlib.scrypt(typed, salt=salt.encode(), n=n, r=r, p=p, maxmem=2**27).hex()


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Credentials(BaseModel, frozen=True):
    """A password's hash, with a random secret each for browsers, reader apps and Atom."""

    scrypt: str = Field(repr=False)
    salt: str
    cost: tuple[int, int, int]
    session_key: str = Field(default_factory=_secret, repr=False)
    api_token: str = Field(default_factory=_secret, repr=False)
    atom_token: str = Field(default_factory=_secret, repr=False)

    def has_password(self, password: str) -> bool:
        """Return whether this is the password. It is slow on purpose."""
        return _same(_hash(password, self.salt, self.cost), self.scrypt)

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


class Access:
    """The data folder's credentials. Each use reads the file, so a change holds at once."""

    def __init__(self) -> None:
        self._path = data_home() / ACCESS_FILE

    def credentials(self) -> Credentials | None:
        """Return the credentials, or None if no password is set."""
        try:
            return Credentials.model_validate_json(self._path.read_bytes())
        except FileNotFoundError:
            return None
        except (OSError, ValidationError):
            # Pydantic's error would quote the secrets.
            raise StoreError(
                f"{ACCESS_FILE} in the data folder cannot be read. Run `newsieve password`."
            ) from None

    def set_password(self, password: str) -> Credentials:
        """Set or change the password, which ends every session and token."""
        if not SHORTEST <= len(password) <= LONGEST:
            raise NewsieveError(f"A password needs {SHORTEST} to {LONGEST} characters.")
        if any(unicodedata.category(each) in ("Cc", "Cs") for each in password):
            raise NewsieveError("A password must be UTF-8 text without control characters.")
        salt = _secret()
        credentials = Credentials(scrypt=_hash(password, salt, COST), salt=salt, cost=COST)
        self._write(credentials)
        return credentials

    def remove_password(self) -> None:
        self._write(None)

    def end_sessions(self) -> None:
        """Sign every browser out."""
        self._renew("session_key")

    def renew_atom_token(self) -> None:
        self._renew("atom_token")

    def _renew(self, secret: str) -> None:
        if credentials := self.credentials():
            self._write(credentials.model_copy(update={secret: _secret()}))

    def _write(self, credentials: Credentials | None) -> None:
        try:
            if credentials is None:
                self._path.unlink(missing_ok=True)
                return
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._path.parent) as folder:
                draft = Path(folder) / ACCESS_FILE
                draft.touch(mode=0o600)
                draft.write_text(credentials.model_dump_json(), encoding="utf-8")
                draft.replace(self._path)
        except OSError as error:
            raise StoreError(f"Cannot change {self._path}: {error.strerror}.") from error
