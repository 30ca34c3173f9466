"""Find an embedding model's files: in a folder, in the hub's local cache, or on the hub."""

import io
import mmap
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from newsieve.base.settings import DEFAULT_MODEL, MULTILINGUAL_MODEL
from newsieve.errors import ModelError
from newsieve.learning.embedding.declarations import DECLARATIONS, Usage, declared_usage

# Gets how much is done, and how much there is.
Counting = Callable[[int, int], None]

TOKENIZER = "tokenizer.json"
# The layouts that ONNX exports use, the smallest file first. "avx2" names the processor that
# a file's number format is fastest on: its operators are ONNX's own, which Arm has too.
NETWORKS = (
    *("onnx/model_quantized.onnx", "onnx/model_quint8_avx2.onnx", "onnx/model.onnx"),
    *("model_quantized.onnx", "model.onnx"),
)
# The models that Newsieve offers. They are public, and rank best with a pooling of our own.
OFFERED = (DEFAULT_MODEL, MULTILINGUAL_MODEL)
OFFERED_USAGE = Usage(("mean_and_last",))
# The entry by which a network names a file of weights beside it, as onnx.proto encodes it.
_WEIGHTS_ENTRY = re.compile(rb"\x0a\x08location\x12([\x01-\x7f])")


@dataclass(frozen=True)
class ModelFiles:
    tokenizer: Path
    network: Path
    usage: Usage


def find_model(name: str, progress: Counting | None = None) -> ModelFiles:
    """Return the files of a folder or hub model. Only what is not here is downloaded."""
    folder = _folder(name)
    locate = partial(_in_folder, folder) if folder else partial(_on_hub, name, progress)
    try:
        if tokenizer := locate(TOKENIZER):
            # Before the network, so that an interrupted download never leaves it without them.
            usage = OFFERED_USAGE if name in OFFERED else declared_usage(locate)
            for file in NETWORKS:
                if network := locate(file):
                    for weights in _weights_beside(network):
                        if not locate(Path(file).with_name(weights).as_posix()):
                            raise ModelError(f"The embedding model {name} lacks {weights}.")
                    return ModelFiles(tokenizer, network, usage)
    except OSError as error:
        raise ModelError(f"The embedding model {name} could not be read: {error}") from error
    raise ModelError(
        f"The embedding model {name} needs the files {TOKENIZER} and onnx/model.onnx, "
        "and does not have both."
    )


def model_version(name: str) -> str:
    """Return what tells a model's vectors from any other's, without loading it."""
    folder = _folder(name)
    if folder is None:
        return name if name in OFFERED else f"{name}@declared"
    files = (_in_folder(folder, file) for file in (TOKENIZER, *NETWORKS, *DECLARATIONS))
    return f"{folder}@{','.join(str(path.stat().st_mtime_ns) if path else '' for path in files)}"


def _folder(name: str) -> Path | None:
    # Unlike Path's methods, these do not raise for an unknown user or a name that is too long.
    path = os.path.expanduser(name)  # noqa: PTH111
    return Path(path).resolve() if os.path.isdir(path) else None  # noqa: PTH112


def _in_folder(folder: Path, file: str) -> Path | None:
    return folder / file if os.path.isfile(folder / file) else None  # noqa: PTH113


def _weights_beside(network: Path) -> set[str]:
    """Return the names of the files in which a large network keeps its weights."""
    if not network.stat().st_size:
        return set()
    with network.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        spans = [(at.end(), at.end() + ord(at[1])) for at in _WEIGHTS_ENTRY.finditer(data)]
        names = {data[start:end].decode(errors="replace") for start, end in spans}
    return {name for name in names if re.fullmatch(r"\w[\w.-]*", name)}


def _on_hub(name: str, progress: Counting | None, file: str) -> Path | None:
    """Return a file of a hub model, downloaded if need be, or None if it has no such file."""
    from huggingface_hub import constants, errors, hf_hub_download, try_to_load_from_cache

    constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        if isinstance(cached := try_to_load_from_cache(name, file), str):
            return Path(cached)
        has_network = any(isinstance(try_to_load_from_cache(name, x), str) for x in NETWORKS)
        # The cache also remembers which files the hub does not have.
        if has_network and (cached is not None or file in NETWORKS):
            return None
        # The other files are small, and a bar that fills again and again would mislead.
        bar = _bar_class(None if file in (TOKENIZER, *DECLARATIONS) else progress)
        token = False if name in OFFERED else None
        return Path(hf_hub_download(name, file, token=token, tqdm_class=bar))
    except errors.RemoteEntryNotFoundError:
        return None
    except (errors.HFValidationError, errors.RepositoryNotFoundError):
        cause = "is neither a folder nor a public model on the hub."
    except errors.LocalEntryNotFoundError as error:
        # A mirror answers with a bare 404, which the client takes for a failure to connect.
        status = getattr(getattr(error.__cause__, "response", None), "status_code", None)
        # A model that is already here works offline, with the files that it has.
        if status == 404 or (has_network and file in DECLARATIONS):
            return None
        cause = "could not be downloaded: the hub cannot be reached, or refused the request."
    # The hub client lets through the errors of whichever transport it used.
    except Exception as error:
        cause = f"could not be downloaded: {error}"
    raise ModelError(f"The embedding model {name} {cause}")


def _bar_class(progress: Counting | None) -> Any:
    """Return a silent tqdm that calls ``progress``: the hub client reports in no other way."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"file": io.StringIO(), "disable": False})

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            if progress and self.total:
                progress(int(self.n), int(self.total))

    return Bar
