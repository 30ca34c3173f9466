"""The choice of the embedding model."""

from typing import NamedTuple

import streamlit as st

from newsieve.base.settings import DEFAULT_MODEL, MULTILINGUAL_MODEL
from newsieve.errors import NewsieveError
from newsieve.sieve import Sieve
from newsieve_dashboard.ui import safe_text
from newsieve_dashboard.ui.context import PageContext

WIDTH = 520
POLL_SECONDS = 2


class Choice(NamedTuple):
    label: str
    caption: str


ANOTHER = Choice("Another model", "A sentence embedding model in ONNX format.")
CHOICES = {
    DEFAULT_MODEL: Choice("English", "A 24 MB download. Other languages go by their words."),
    MULTILINGUAL_MODEL: Choice(
        "Multilingual",
        "A 127 MB download. Ticks in one of 50 languages find the subject in the others.",
    ),
    None: Choice("Words alone", "No download, and worse picks from a few ticks."),
}


def show(context: PageContext) -> None:
    sieve = context.sieve
    model = sieve.preferences().model
    st.subheader("Language model", anchor=False)
    st.caption("It compares articles by meaning. It is downloaded once, and runs on this computer.")
    status = st.container(width=WIDTH)
    models = {choice: name for name, choice in CHOICES.items()}
    options = [*models, ANOTHER]
    chosen = st.radio(
        "Language model",
        options,
        options.index(CHOICES.get(model, ANOTHER)),
        format_func=lambda choice: choice.label,
        captions=[choice.caption for choice in options],
        label_visibility="collapsed",
        # Without a key, saving makes a new widget, and the next choice goes to the old one.
        key="model-choice",
    )
    with st.form("language-model", border=False, width=WIDTH):
        name = _ask_name(model) if chosen == ANOTHER else models[chosen]
        if st.form_submit_button("Use this choice"):
            with safe_text.errors_shown():
                _use(sieve, name)
    with status:
        _in_use(sieve)


@st.fragment(run_every=POLL_SECONDS)
def _in_use(sieve: Sieve) -> None:
    """Say what ranks the news now, which is not the chosen model while that cannot be had."""
    model, job = sieve.preferences().model, sieve.jobs.learning
    name = CHOICES[model].label if model in CHOICES else model
    if job.notice:
        safe_text.notice(f"Chosen: {name}. {job.notice}", "warning")
    else:
        doing = f" {job.activity.task}…" if job.activity else ""
        safe_text.notice(f"In use: {name}.{doing}")


def _ask_name(model: str | None) -> str:
    label = "Its name on the Hugging Face hub, or its folder on this computer"
    name = st.text_input(label, "" if model in CHOICES else model, key="model-name")
    return (name or "").strip()


def _use(sieve: Sieve, model: str | None) -> None:
    if model == "":
        raise NewsieveError("Give the model's name or its folder.")
    if model is None:
        sieve.prefer(use_embeddings=False)
    else:
        sieve.prefer(use_embeddings=True, embedding_model=None if model == DEFAULT_MODEL else model)
    st.toast("Language model saved.")
