"""Run a sentence-embedding network with ONNX Runtime."""

import os
from collections.abc import Callable, Sequence
from typing import Any
from unicodedata import east_asian_width

import numpy as np
import regex
from numpy.typing import NDArray

from newsieve.errors import ModelError
from newsieve.learning.embedding.model_files import ModelFiles

# The default model was trained on this many tokens. With 56 it is 1.8 times as fast, but finds
# fewer of real readers' picks outside their favourite feed.
MAX_TOKENS = 128
# A text in a language that the model hardly knows is spelled out in many tokens, and its vector
# has little weight in a cosine. The text is cut in proportion to that weight, down to this. It
# saves a fifth of the time on a real week, and ranks no worse.
FEWEST_TOKENS = 16
# Far more than MAX_TOKENS can cover; it only spares the tokenizer the rest of a long article.
MAX_CHARACTERS = 2_000
# Part of the cache's key: raise it when new vectors cannot be compared with the stored ones.
RECIPE = 3

# Letters per token at which a model is taken to know none, and all, of a text's language. The
# default model has about 4.4 on English, under 3 on German and Spanish, and 1 on Russian.
UNKNOWN_LANGUAGE, KNOWN_LANGUAGE = 2.0, 3.5
# A Chinese character or a Korean syllable says about as much as this many letters.
LETTERS_PER_WIDE = 3
# Above zero, which stands for a text that has no embedding yet.
LEAST_FAMILIARITY = 0.01
UNKNOWN_TOKENS = ("[UNK]", "<unk>")
OWN_POOLING = "sentence_embedding"

Vectors = NDArray[np.float32]
# By the names that sentence-transformers gives them. A vector's length does not matter here.
POOLINGS: dict[str, Callable[[Vectors], Vectors]] = {
    "cls": lambda tokens: tokens[0],
    "lasttoken": lambda tokens: tokens[-1],
    "max": lambda tokens: tokens.max(axis=0),
    "mean": lambda tokens: tokens.mean(axis=0),
    "mean_sqrt_len_tokens": lambda tokens: tokens.mean(axis=0) * len(tokens) ** 0.5,
    "weightedmean": lambda tokens: np.average(tokens, 0, np.arange(1, len(tokens) + 1)),
    # Our own. The mean mostly reflects names, which tell one story from another. The closing token
    # reflects the general subject, which is what an interest is about.
    "mean_and_last": lambda tokens: _unit(tokens.mean(axis=0)) + _unit(tokens[-1]),
}


def import_runtime() -> Any:
    """Return the ``onnxruntime`` module, which some systems lack, or raise ``ModelError``."""
    # Official builds report to Microsoft unless this is set before they are loaded.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        import onnxruntime
    except ImportError as error:
        raise ModelError(
            "Embedding models need the package onnxruntime, which is not installed or does not "
            f"work on this system ({error})."
        ) from error
    onnxruntime.disable_telemetry_events()
    return onnxruntime


class OnnxModel:
    """Turns one text into a vector whose length, at most 1, says how far to trust it.

    Texts are never batched. A quantised network scales its activations over the whole batch, so
    a text's vector would depend on its neighbours; that is not worth saving a third of the time.
    Threads may share a network.
    """

    def __init__(self, files: ModelFiles) -> None:
        if unknown := set(files.usage.poolings) - POOLINGS.keys():
            raise ModelError(f"{files.network} asks for an unknown pooling, {min(unknown)}.")
        onnxruntime = import_runtime()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        try:
            from tokenizers import Tokenizer, Truncation

            tokenizer = Tokenizer.from_file(files.tokenizer)
            tokenizer.padding = None
            tokenizer.truncation = Truncation(MAX_TOKENS)
            self._tokenizer = tokenizer.compile()
            self._unknown = {self._tokenizer.token_to_id(token) for token in UNKNOWN_TOKENS}
            self._session = onnxruntime.InferenceSession(
                files.network, options, providers=["CPUExecutionProvider"]
            )
        # ONNX Runtime's errors share no base class but Exception.
        except Exception as error:
            raise ModelError(f"{files.network} could not be loaded: {error}") from error
        self._inputs = {given.name for given in self._session.get_inputs()}
        outputs = [given.name for given in self._session.get_outputs()]
        self._output = OWN_POOLING if OWN_POOLING in outputs else outputs[0]
        self._path, self._usage = files.network, files.usage
        # ONNX Runtime checks a network's inputs only when it runs.
        self.vector_bytes = self("A first text.").nbytes

    def __call__(self, text: str) -> NDArray[np.float16]:
        clean = text[:MAX_CHARACTERS].encode("utf-8", "replace").decode()
        familiarity = self.familiarity(clean)
        tokens = self._tokenizer.encode(self._usage.prefix + clean).ids or [0]
        limit = max(FEWEST_TOKENS, round((2 * familiarity) ** 2 * MAX_TOKENS))
        ids = np.array([tokens[:-1][: limit - 1] + tokens[-1:]], np.int64)
        offered = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        feed = {name: value for name, value in offered.items() if name in self._inputs}
        try:
            (output,) = self._session.run([self._output], feed)
            # One row per token, or a single row from a network that pools by itself.
            rows = np.asarray_chkfinite(output, np.float32).reshape(-1, output.shape[-1])
        except Exception as error:
            reason = " ".join(str(error).split()).rstrip(".")
            raise ModelError(f"{self._path} could not embed a text: {reason}.") from error
        # Zeros would pass for a text that is still to be embedded.
        vector = pool(rows if rows.any() else np.ones_like(rows), self._usage.poolings)
        return (vector * familiarity).astype(np.float16)

    def familiarity(self, text: str) -> float:
        """Return how well the model knows the text's language, up to 1.

        A tokenizer takes the words of its own languages whole, and spells out or drops the rest.
        The vectors of such texts are worse than none.
        """
        words = regex.findall(r"[\p{L}\p{M}]+", text[:MAX_CHARACTERS])
        ids = self._tokenizer.encode(" ".join(words), add_special_tokens=False, truncation=None).ids
        if not ids:
            return LEAST_FAMILIARITY
        letters = sum(LETTERS_PER_WIDE if east_asian_width(c) == "W" else 1 for c in "".join(words))
        known_share = sum(token not in self._unknown for token in ids) / len(ids)
        rate = letters / len(ids) * known_share
        return float(np.interp(rate, (UNKNOWN_LANGUAGE, KNOWN_LANGUAGE), (LEAST_FAMILIARITY, 1)))


def pool(tokens: Vectors, poolings: Sequence[str]) -> Vectors:
    """Return the tokens' vectors as one of unit length. Several poolings are joined end to end."""
    return _unit(np.concatenate([POOLINGS[name](tokens) for name in poolings]))


def _unit(vector: Vectors) -> Vectors:
    return vector / np.float32(np.linalg.norm(vector) or 1)
