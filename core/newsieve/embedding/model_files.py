"""Find an embedding model's files: in a folder, in the hub's local cache, or on the hub."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from newsieve.errors import ModelError

# Gets how much is done, and how much there is.
Counting = Callable[[int, int], None]

TOKENIZER = "tokenizer.json"
# The layouts that ONNX exports use, the smallest file first.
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
    folder = Path(name).expanduser()
    if folder.is_dir():
        files = _first_complete(lambda file: folder / file if (folder / file).is_file() else None)
    else:
        files = _from_hub(name, progress)
    if files is None:
        raise ModelError(
            f"The embedding model {name} needs the files {TOKENIZER} and onnx/model.onnx, "
            "and does not have both."
        )
    return files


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
