"""Find an embedding model's files: in a folder, in the hub's local cache, or on the hub."""

import io
import os
from collections.abc import Callable
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from newsieve.base.errors import ModelError

# Gets how much is done, and how much there is.
Counting = Callable[[int, int], None]

TOKENIZER = "tokenizer.json"
# The layouts that ONNX exports use, the smallest file first. "avx2" names the processor that
# a file's number format is fastest on: its operators are ONNX's own, which Arm has too.
NETWORKS = (
    *("onnx/model_quantized.onnx", "onnx/model_quint8_avx2.onnx", "onnx/model.onnx"),
    *("model_quantized.onnx", "model.onnx"),
)


@dataclass(frozen=True)
class ModelFiles:
    tokenizer: Path
    network: Path


def find_model(name: str, progress: Counting | None = None) -> ModelFiles:
    """Return the files of a folder or hub model. Only a model that is not here is downloaded."""
    folder = _folder(name)
    files = _from_folder(folder) if folder else _from_hub(name, progress)
    if files is None:
        raise ModelError(
            f"The embedding model {name} needs the files {TOKENIZER} and onnx/model.onnx, "
            "and does not have both."
        )
    return files


def model_version(name: str) -> str:
    """Return a hub name as it is, and a folder's path with the times when its files changed."""
    folder = _folder(name)
    if folder is None:
        return name
    files = _from_folder(folder)
    times = [str(path.stat().st_mtime_ns) for path in astuple(files)] if files else []
    return f"{folder}@{','.join(times)}"


def _folder(name: str) -> Path | None:
    # Unlike Path's methods, these do not raise for an unknown user or a name that is too long.
    path = os.path.expanduser(name)  # noqa: PTH111
    return Path(path).resolve() if os.path.isdir(path) else None  # noqa: PTH112


def _from_folder(folder: Path) -> ModelFiles | None:
    return _first_complete(lambda file: folder / file if os.path.isfile(folder / file) else None)  # noqa: PTH113


def _first_complete(locate: Callable[[str], Path | None]) -> ModelFiles | None:
    tokenizer = locate(TOKENIZER)
    if tokenizer is None:
        return None
    network = next(filter(None, map(locate, NETWORKS)), None)
    return ModelFiles(tokenizer, network) if network else None


def _from_hub(name: str, progress: Counting | None) -> ModelFiles | None:
    import huggingface_hub as hub
    from huggingface_hub import constants, errors

    constants.HF_HUB_DISABLE_TELEMETRY = True

    def cached(file: str) -> Path | None:
        path = hub.try_to_load_from_cache(name, file)
        return Path(path) if isinstance(path, str) else None

    def download(file: str) -> Path | None:
        # The tokenizer is small, and a bar that fills twice would mislead.
        bar = _bar_class(None if file == TOKENIZER else progress)
        try:
            return Path(hub.hf_hub_download(name, file, tqdm_class=bar))
        except errors.RemoteEntryNotFoundError:
            return None

    try:
        return _first_complete(cached) or _first_complete(download)
    except (errors.HFValidationError, errors.RepositoryNotFoundError) as error:
        raise ModelError(
            f"The embedding model {name} is neither a folder nor a public model on the hub."
        ) from error
    except errors.LocalEntryNotFoundError as error:
        raise ModelError(
            f"The embedding model {name} could not be downloaded: "
            "the hub cannot be reached, or refused the request."
        ) from error
    # The hub client lets through the errors of whichever transport it used.
    except Exception as error:
        raise ModelError(f"The embedding model {name} could not be downloaded: {error}") from error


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
