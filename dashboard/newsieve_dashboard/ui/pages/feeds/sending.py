"""The settings of where the edition and the alerts are sent, and when."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from newsieve.exchange.sending import Destination
from newsieve.sieve import Sieve
from newsieve_dashboard import wording
from newsieve_dashboard.ui import safe_text, state
from newsieve_dashboard.ui.context import PageContext

USUAL_QUIET_HOURS = (22, 7)
STATUS_SECONDS = 5
EXAMPLES = {
    "Mail to yourself": "mailtos://example.org?user=me@example.org&pass=PASSWORD&smtp=SERVER",
    "ntfy": "ntfys://SECRET-TOPIC",
    "Telegram": "tgram://BOT-TOKEN/CHAT-ID",
    "A webhook": "jsons://example.org/PATH",
}


def show(context: PageContext) -> None:
    # Never the demo's, whose news is made up.
    sieve = context.active.own
    with st.container(width=640), safe_text.errors_shown():
        st.caption(
            "Newsieve can send you each morning's edition, and an alert when one of your watches "
            "finds something new. It does so while it runs, and in `newsieve refresh`."
        )
        destinations = sieve.sender.destinations()
        for destination in destinations:
            _destination(sieve, destination)
        _adding(sieve, len(destinations))
        _hours(sieve)


def _destination(sieve: Sieve, destination: Destination) -> None:
    with st.container(border=True, gap="xsmall"):
        st.markdown(f"**{destination.name}**")
        with st.container(horizontal=True):
            for name, label in (("edition", "The edition"), ("alerts", "Alerts from watches")):
                on = getattr(destination, name)
                change = partial(sieve.sender.choose, destination, **{name: not on})
                st.checkbox(label, on, f"{name}-{destination.id}-{on}", on_change=change)
        with st.container(horizontal=True):
            is_tested = st.button("Send a test", key=f"test-{destination.id}")
            with st.popover("Remove"):
                st.write("This forgets the address, and whatever waits to be sent there.")
                key, remove = f"remove-{destination.id}", sieve.sender.remove
                st.button("Remove it", key, type="primary", on_click=remove, args=(destination,))
        if is_tested:
            with st.spinner("Sending"):
                sieve.sender.send_test(destination)
            sieve.jobs.sending.wake()
        _status(sieve, destination)


@st.fragment(run_every=STATUS_SECONDS)
def _status(sieve: Sieve, destination: Destination) -> None:
    status = sieve.sender.status(destination)
    waiting = f" Waiting to be sent: {wording.count(status.waiting, 'story', 'stories')}."
    waiting = waiting if status.waiting else ""
    if status.tried is None:
        safe_text.caption(f"Nothing has been sent yet.{waiting}")
    elif status.cause:
        when = wording.age(status.tried, sieve.clock())
        safe_text.notice(f"Sending failed {when}: {status.cause}.{waiting}", "error")
    else:
        safe_text.notice(f"Sent {wording.age(status.tried, sieve.clock())}.{waiting}", "success")


def _adding(sieve: Sieve, present: int) -> None:
    # A new key empties the field, and a refused address stays there to be put right.
    with st.form(f"destination-{present}", border=False):
        label = "Another address" if present else "Address to send to"
        address = st.text_input(label, key=f"address-{present}", autocomplete="off")
        if st.form_submit_button("Add address", type="secondary" if present else "primary"):
            with safe_text.errors_shown():
                sieve.sender.add(address)
                sieve.jobs.sending.wake()
                st.rerun()
    with st.expander("How to write an address", expanded=not present):
        for service, example in EXAMPLES.items():
            st.caption(service)
            st.code(example, None, wrap_lines=True)
        st.caption(
            "Any address of [Apprise](https://github.com/caronc/apprise#supported-notifications) "
            "will do. In a password, write & as %26 and # as %23. The address is not shown again, "
            "and is in no backup. That service gets your headlines and your watches' words."
        )


def _hours(sieve: Sieve) -> None:
    st.subheader("When", anchor=False)
    preferences = sieve.preferences()
    hour, quiet = preferences.edition_hour, preferences.quiet_hours
    _hour("The edition at", hour, lambda chosen: sieve.prefer(edition_hour=chosen))
    change = partial(sieve.prefer, quiet_hours=None if quiet else USUAL_QUIET_HOURS)
    st.toggle("Quiet hours", bool(quiet), f"quiet-{bool(quiet)}", on_change=change)
    if quiet:
        with st.container(horizontal=True):
            _hour("From", quiet[0], lambda chosen: sieve.prefer(quiet_hours=(chosen, quiet[1])))
            _hour("Until", quiet[1], lambda chosen: sieve.prefer(quiet_hours=(quiet[0], chosen)))
        also = ", and so does the edition" if preferences.is_quiet(hour) else ""
        st.caption(f"Alerts wait until {quiet[1]:02}:00{also}.")
    safe_text.caption(
        f"By this computer's clock, on which it is {sieve.clock().astimezone():%H:%M}."
    )


def _hour(label: str, hour: int, save: Callable[[int], None]) -> None:
    saving = state.saving(f"{label}-{hour}", save)
    st.selectbox(label, range(24), hour, "{:02}:00".format, width=140, **saving)
