"""Creating, importing and managing interests, in two dialogs that the sidebar opens."""

from functools import partial

import streamlit as st

from newsieve.base.limits import MAX_BYTES, MEGABYTE
from newsieve.store.interests import LONGEST_NAME, Interest
from newsieve.store.labels import Kind
from newsieve_dashboard import wording
from newsieve_dashboard.ui import dialogs, navigation, safe_text
from newsieve_dashboard.ui.context import PageContext


def show_buttons(context: PageContext) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        button = partial(st.button, width="stretch", on_click=dialogs.open)
        button("New interest", icon=":material/add:", args=(context, _new))
        if not context.combined:
            button("Manage", icon=":material/edit:", args=(context, _manage))


def _finish(message: str) -> None:
    dialogs.close()
    safe_text.notice_later(message)
    st.rerun()


def _start_reading(interest: Interest) -> None:
    dialogs.close()
    navigation.go_to("Read", interest=str(interest.id))


@st.dialog("New interest", on_dismiss=dialogs.close)
def _new(context: PageContext) -> None:
    sieve = context.sieve
    with st.form("new_interest", border=False):
        name = st.text_input("Name", max_chars=LONGEST_NAME, placeholder="Space")
        sentence = st.text_input(
            "Describe it, if you like",
            placeholder="Rocket launches, telescopes and discoveries about planets",
            help="The sentence counts as a first tick. Without one, you start by ticking articles.",
        )
        if st.form_submit_button("Create", type="primary"):
            with safe_text.errors_shown():
                _start_reading(sieve.create_interest(name, sentence))
    if context.active.in_demo:
        st.caption("The demo does not last. To import an interest, choose Use my own feeds first.")
    elif file := st.file_uploader(
        "Or import one that Newsieve exported", type="json", max_upload_size=MAX_BYTES // MEGABYTE
    ):
        with safe_text.errors_shown(), st.spinner("Importing"):
            imported = sieve.import_interest(file.getvalue())
            labelled = wording.count(imported.labels, "labelled article")
            safe_text.notice_later(f"Imported “{imported.interest.name}”, with {labelled}.")
            for feed in imported.unknown_feeds:
                safe_text.notice_later(
                    f"Left out the rule for {feed}: it is not one of your feeds.", "warning"
                )
            if misdated := imported.misdated:
                where = f"{wording.count(len(misdated), 'article')}, such as “{misdated[0]}”"
                safe_text.notice_later(f"Ignored an impossible date on {where}.", "warning")
            _start_reading(imported.interest)


@st.dialog("Manage this interest", on_dismiss=dialogs.close)
def _manage(context: PageContext) -> None:
    general, retiring = st.tabs(["Name and file", "Retire ticks"])
    with general:
        _rename(context)
        st.download_button(
            "Export with its ticked texts",
            partial(context.sieve.exports.interest, context.interest),
            "interest.json",
            "application/json",
            icon=":material/download:",
            on_click="ignore",
        )
        if len(context.interests) > 1:
            _delete(context)
    with retiring:
        _retire_ticks(context)


def _rename(context: PageContext) -> None:
    with st.form("rename_interest", border=False):
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            name = st.text_input("Name", context.interest.name, max_chars=LONGEST_NAME)
            asked = st.form_submit_button("Rename")
        if asked:
            with safe_text.errors_shown():
                context.sieve.edit_interest(context.interest.id, name=name)
                _finish(f"Renamed to “{name.strip()}”.")


def _delete(context: PageContext) -> None:
    with st.expander("Delete this interest"):
        st.write("Its ticks, rules and settings go for good. The articles stay.")
        if st.button("Delete for good", icon=":material/delete:"):
            with safe_text.errors_shown(), st.spinner("Deleting"):
                context.sieve.delete_interest(context.interest.id)
                dialogs.close()
                safe_text.notice_later(f"Deleted “{context.interest.name}”.")
                navigation.go_to("Read")


def _offer_to_retire(context: PageContext, label: str, articles: list[int]) -> None:
    if st.button(label, disabled=not articles):
        context.sieve.label(context.interest.id, articles, Kind.RETIRED)
        _finish(f"Retired {wording.count(len(articles), 'tick')}.")


def _retire_ticks(context: PageContext) -> None:
    st.caption("A retired tick stays under Ticked, but the filter stops learning from it.")
    found = enumerate(context.sieve.inspector.tick_topics(context.ranking), 1)
    topics = {f"{n}. {name} ({wording.count(len(ids), 'tick')})": ids for n, (name, ids) in found}
    if name := st.selectbox("By topic", topics, index=None, placeholder="Choose a topic"):
        with st.container(height=140 if len(topics[name]) > 5 else "content"):
            articles = context.sieve.articles(topics[name]).values()
            safe_text.caption("\n".join(f"• {article.title}" for article in articles))
        _offer_to_retire(context, "Retire this topic", topics[name])
    labels = context.ranking.feedback.labels
    if day := st.date_input("Or all ticks made before", None):
        ticks = [label for label in labels if label.kind is Kind.TICK]
        old = [tick.article for tick in ticks if tick.time.astimezone().date() < day]
        _offer_to_retire(context, f"Retire {wording.count(len(old), 'tick')}", old)
    retired = [label.article for label in labels if label.kind is Kind.RETIRED]
    counted = wording.count(len(retired), "retired tick")
    if retired and st.button(f"Bring back {counted}", icon=":material/undo:"):
        context.sieve.label(context.interest.id, retired, Kind.TICK)
        _finish(f"Brought back {counted}.")
