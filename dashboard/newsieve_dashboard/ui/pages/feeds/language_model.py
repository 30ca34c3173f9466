"""The choice of the embedding model."""

import streamlit as st

from newsieve.base.settings import DEFAULT_MODEL, MULTILINGUAL_MODEL
from newsieve.errors import NewsieveError
from newsieve.sieve import Sieve
from newsieve_dashboard.ui import safe_text

POLL_SECONDS = 2
ANOTHER = "Another model"
MODELS = {"English": DEFAULT_MODEL, "Multilingual": MULTILINGUAL_MODEL, "Words alone": None}
CAPTIONS = (
    "A 24 MB download. Other languages go by their words.",
    "A 127 MB download. Ticks in one of 50 languages find the subject in the others.",
    "No download, and worse picks from a few ticks.",
    "A sentence embedding model in ONNX format.",
)
_LABELS = {model: label for label, model in MODELS.items()}


def show(sieve: Sieve) -> None:
    model, options = sieve.preferences().model, [*MODELS, ANOTHER]
    st.subheader("Language model", anchor=False)
    st.caption("It compares articles by meaning. It is downloaded once, and runs on this computer.")
    status = st.container()
    chosen = st.radio(
        "Language model",
        options,
        options.index(_LABELS.get(model, ANOTHER)),
        captions=CAPTIONS,
        label_visibility="collapsed",
        # Without a key, saving makes a new widget, and the next choice goes to the old one.
        key="model-choice",
    )
    with st.form("language-model", border=False), safe_text.errors_shown():
        name = MODELS.get(chosen)
        if chosen == ANOTHER:
            label = "Its name on the Hugging Face hub, or its folder on this computer"
            name = st.text_input(label, "" if model in _LABELS else model, key="model-name") or ""
        if st.form_submit_button("Use this choice"):
            _use(sieve, name and name.strip())
    with status:
        _in_use(sieve)


@st.fragment(run_every=POLL_SECONDS)
def _in_use(sieve: Sieve) -> None:
    """Say which model is in use, or why the chosen one is not."""
    model, job = sieve.preferences().model, sieve.jobs.learning
    name = _LABELS.get(model, model)
    if job.notice:
        safe_text.notice(f"Chosen: {name}. {job.notice}", "warning")
    else:
        doing = f" {job.activity.task}…" if job.activity else ""
        safe_text.notice(f"In use: {name}.{doing}")


def _use(sieve: Sieve, model: str | None) -> None:
    if model == "":
        raise NewsieveError("Give the model's name or its folder.")
    if model is None:
        sieve.prefer(use_embeddings=False)
    else:
        sieve.prefer(use_embeddings=True, embedding_model=None if model == DEFAULT_MODEL else model)
    st.toast("Language model saved.")
