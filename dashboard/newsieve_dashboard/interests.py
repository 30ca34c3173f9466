"""Creating, importing and managing interests, in two dialogs that the sidebar opens."""

from datetime import date
from functools import partial

import streamlit as st

from newsieve.export.interest_file import export_interest, import_interest
from newsieve.reading.tick_topics import tick_topics
from newsieve.store.interests import LONGEST_NAME, Interest
from newsieve.store.labels import Kind
from newsieve_dashboard import literal, navigation, wording
from newsieve_dashboard.scene import Scene, choose_interest

# The open dialog is remembered, since the background may rerun the page at any time.
_DIALOG = "dialog"


def show_buttons(scene: Scene) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for label, icon in (("New", ":material/add:"), ("Manage", ":material/edit:")):
            st.button(
                label, icon=icon, width="stretch", on_click=_open, args=(label, scene.interest.id)
            )


def show_dialog(scene: Scene) -> None:
    # Another tab may have deleted the interest, and the dialog must not pass to the next one.
    name, interest = st.session_state.get(_DIALOG, (None, None))
    if interest == scene.interest.id:
        {"New": _new, "Manage": _manage}[name](scene)


def _open(dialog: str, interest: int) -> None:
    st.session_state[_DIALOG] = dialog, interest


def _close() -> None:
    st.session_state.pop(_DIALOG, None)


def _finish(message: str) -> None:
    _close()
    literal.notice_later(message)
    st.rerun()


def _start_reading(interest: Interest) -> None:
    _close()
    choose_interest(interest.id)
    st.session_state.update(view=None, last_view="Picks", search="", combined=False)
    navigation.go_to("Read")


@st.dialog("New interest", on_dismiss=_close)
def _new(scene: Scene) -> None:
    sieve = scene.sieve
    with st.form("new_interest", border=False):
        name = st.text_input("Name", max_chars=LONGEST_NAME, placeholder="Space")
        sentence = st.text_input(
            "Describe it, if you like",
            placeholder="Rocket launches, telescopes and discoveries about planets",
            help="The sentence counts as a first tick. Without one, you start by ticking articles.",
        )
        if st.form_submit_button("Create", type="primary"):
            with literal.errors_shown():
                interest = sieve.interests.create(name)
                if sentence.strip():
                    sieve.describe(interest, sentence)
                _start_reading(interest)
    if scene.desk.in_demo:
        st.caption("The demo does not last. To import an interest, choose Use my own feeds first.")
    elif file := st.file_uploader("Or import one that Newsieve exported", type="json"):
        with literal.errors_shown():
            arrival = import_interest(sieve, file.getvalue())
            labelled = wording.count(arrival.labels, "labelled article")
            literal.notice_later(f"Imported “{arrival.interest.name}”, with {labelled}.")
            for feed in arrival.unknown_feeds:
                literal.notice_later(
                    f"Left out the rule for {feed}: it is not one of your feeds.", "warning"
                )
            _start_reading(arrival.interest)


@st.dialog("Manage this interest", on_dismiss=_close)
def _manage(scene: Scene) -> None:
    general, retiring = st.tabs(["Name and file", "Retire ticks"])
    with general:
        _rename(scene)
        data = partial(export_interest, scene.sieve, scene.interest)
        st.download_button(
            "Export with its ticked texts",
            data,
            "interest.json",
            "application/json",
            icon=":material/download:",
            on_click="ignore",
        )
        _delete(scene)
    with retiring:
        st.caption("A retired tick stays under Ticked, but the filter stops learning from it.")
        _retire_by_topic(scene)
        _retire_by_date(scene)
        _restore(scene)


def _rename(scene: Scene) -> None:
    with st.form("rename_interest", border=False):
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            name = st.text_input("Name", scene.interest.name, max_chars=LONGEST_NAME)
            asked = st.form_submit_button("Rename")
        if asked:
            with literal.errors_shown():
                scene.sieve.interests.rename(scene.interest.id, name)
                _finish(f"Renamed to “{name.strip()}”.")


def _delete(scene: Scene) -> None:
    if len(scene.interests) < 2:
        return
    with st.expander("Delete this interest"):
        st.write("Its ticks, rules and settings go for good. The articles stay.")
        if st.button("Delete for good", icon=":material/delete:"):
            with literal.errors_shown():
                scene.sieve.delete_interest(scene.interest.id)
                _finish(f"Deleted “{scene.interest.name}”.")


def _retire(scene: Scene, articles: list[int]) -> None:
    scene.sieve.labels.retire(scene.interest.id, articles)
    _finish(f"Retired {wording.count(len(articles), 'tick')}.")


def _retire_by_topic(scene: Scene) -> None:
    topics = {
        f"{number}. {', '.join(topic.words) or topic.articles[0].title} "
        f"({wording.count(len(topic.articles), 'tick')})": topic.articles
        for number, topic in enumerate(tick_topics(scene.sieve, scene.ranking), start=1)
    }
    if name := st.selectbox("By topic", topics, index=None, placeholder="Choose a topic"):
        with st.container(height=140 if len(topics[name]) > 5 else "content", gap=None):
            for article in topics[name]:
                literal.caption(f"• {article.title}")
        if st.button("Retire this topic"):
            _retire(scene, [article.id for article in topics[name]])


def _retire_by_date(scene: Scene) -> None:
    day = st.date_input("Or all ticks made before", None)
    if isinstance(day, date):
        labels = scene.ranking.evidence.labels
        old = [
            x.article for x in labels if x.kind is Kind.TICK and x.time.astimezone().date() < day
        ]
        if st.button(f"Retire {wording.count(len(old), 'tick')}", disabled=not old):
            _retire(scene, old)


def _restore(scene: Scene) -> None:
    retired = [x.article for x in scene.ranking.evidence.labels if x.kind is Kind.RETIRED]
    ticks = wording.count(len(retired), "retired tick")
    if retired and st.button(f"Bring back {ticks}", icon=":material/undo:"):
        scene.sieve.labels.retire(scene.interest.id, retired, retired=False)
        _finish(f"Brought back {ticks}.")
