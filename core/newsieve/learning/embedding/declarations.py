"""How a model wants to be used, as the files that come with it say."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from newsieve.errors import ModelError

# The first two are written by sentence-transformers.
POOLING, PROMPTS, CARD = "1_Pooling/config.json", "config_sentence_transformers.json", "README.md"
DECLARATIONS = POOLING, PROMPTS, CARD

# Older files have a flag for each pooling, and newer ones give its name.
_POOLING_FLAGS = {
    "pooling_mode_cls_token": "cls",
    "pooling_mode_max_tokens": "max",
    "pooling_mode_mean_tokens": "mean",
    "pooling_mode_mean_sqrt_len_tokens": "mean_sqrt_len_tokens",
    "pooling_mode_weightedmean_tokens": "weightedmean",
    "pooling_mode_lasttoken": "lasttoken",
}
# The prompts that suit comparing articles with each other, best first.
_TASKS = ("classification", "clustering", "sts", "document", "query", "passage")
# The e5 models name their prefix only on their cards.
_QUOTED_PREFIX = re.compile(rb"""["'`](query: )["'`]""")


@dataclass(frozen=True)
class Usage:
    """What goes before each text, and how its tokens' vectors become one."""

    poolings: tuple[str, ...]
    prefix: str = ""


def declared_usage(locate: Callable[[str], Path | None]) -> Usage:
    """Return what a model's files declare. The default is the plain mean, with no prefix."""
    return Usage(_poolings(_read(locate(POOLING))), _prefix(locate))


def _poolings(config: dict[str, Any]) -> tuple[str, ...]:
    names = config.get("pooling_mode") or [n for f, n in _POOLING_FLAGS.items() if config.get(f)]
    return tuple(map(str, names if isinstance(names, list) else [names])) or ("mean",)


def _prefix(locate: Callable[[str], Path | None]) -> str:
    config = _read(locate(PROMPTS))
    given = config.get("prompts")
    prompts = {k.lower(): v for k, v in given.items()} if isinstance(given, dict) else {}
    if any(prompts.values()):
        tasks = (str(config.get("default_prompt_name")).lower(), *_TASKS)
        return next((str(prompts[task] or "") for task in tasks if task in prompts), "")
    card = locate(CARD)
    quoted = card and _QUOTED_PREFIX.search(card.read_bytes())
    return quoted[1].decode() if quoted else ""


def _read(path: Path | None) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes())) if path else {}
    except (ValueError, TypeError) as error:
        raise ModelError(f"{path} could not be read: {error}") from error
