"""Creating, importing and managing interests, in two dialogs that the sidebar opens."""

from datetime import date
from functools import partial

import streamlit as st

from newsieve.base.limits import MAX_BYTES, MEGABYTE
from newsieve.store.interests import LONGEST_NAME, Interest
from newsieve.store.labels import Kind
from newsieve_dashboard import wording
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.context import PageContext

BUTTONS = (("New", "New interest", ":material/add:"), ("Manage", "Manage", ":material/edit:"))


def show_buttons(context: PageContext) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for name, label, icon in BUTTONS[: 1 if context.combined else 2]:
            opening = partial(state.session().open_dialog, name, context.interest.id)
            st.button(label, icon=icon, width="stretch", on_click=opening)


def show_dialog(context: PageContext) -> None:
    # Another tab may have deleted the interest, and the dialog must not pass to the next one.
    name, interest = state.session().interest_dialog or ("", None)
    if interest == context.interest.id:
        {"New": _new, "Manage": _manage}[name](context)
    else:
        _close()


def _close() -> None:
    state.session().interest_dialog = None


def _finish(message: str) -> None:
    _close()
    safe_text.notice_later(message)
    st.rerun()


def _start_reading(interest: Interest) -> None:
    _close()
    navigation.go_to("Read", interest=str(interest.id))


@st.dialog("New interest", on_dismiss=_close)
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
        with safe_text.errors_shown():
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


@st.dialog("Manage this interest", on_dismiss=_close)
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
        _delete(context)
    with retiring:
        st.caption("A retired tick stays under Ticked, but the filter stops learning from it.")
        _retire_by_topic(context)
        _retire_by_date(context)
        _restore(context)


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
    if len(context.interests) < 2:
        return
    with st.expander("Delete this interest"):
        st.write("Its ticks, rules and settings go for good. The articles stay.")
        if st.button("Delete for good", icon=":material/delete:"):
            with safe_text.errors_shown():
                context.sieve.delete_interest(context.interest.id)
                _close()
                safe_text.notice_later(f"Deleted “{context.interest.name}”.")
                navigation.go_to("Read")


def _retire(context: PageContext, articles: list[int]) -> None:
    context.sieve.label(context.interest.id, articles, Kind.RETIRED)
    _finish(f"Retired {wording.count(len(articles), 'tick')}.")


def _retire_by_topic(context: PageContext) -> None:
    topics = {
        f"{number}. {', '.join(topic.words) or topic.articles[0].title} "
        f"({wording.count(len(topic.articles), 'tick')})": topic.articles
        for number, topic in enumerate(
            context.sieve.inspector.tick_topics(context.ranking), start=1
        )
    }
    if name := st.selectbox("By topic", topics, index=None, placeholder="Choose a topic"):
        with st.container(height=140 if len(topics[name]) > 5 else "content", gap=None):
            for article in topics[name]:
                safe_text.caption(f"• {article.title}")
        if st.button("Retire this topic"):
            _retire(context, [article.id for article in topics[name]])


def _retire_by_date(context: PageContext) -> None:
    day = st.date_input("Or all ticks made before", None)
    if isinstance(day, date):
        labels = context.ranking.feedback.labels
        old = [
            x.article for x in labels if x.kind is Kind.TICK and x.time.astimezone().date() < day
        ]
        if st.button(f"Retire {wording.count(len(old), 'tick')}", disabled=not old):
            _retire(context, old)


def _restore(context: PageContext) -> None:
    retired = [x.article for x in context.ranking.feedback.labels if x.kind is Kind.RETIRED]
    ticks = wording.count(len(retired), "retired tick")
    if retired and st.button(f"Bring back {ticks}", icon=":material/undo:"):
        context.sieve.label(context.interest.id, retired, Kind.TICK)
        _finish(f"Brought back {ticks}.")
