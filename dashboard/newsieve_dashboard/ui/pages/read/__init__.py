"""The Read page: what is new that I care about?"""

import re

import streamlit as st

from newsieve_dashboard.ui import navigation, safe_text
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import controls, listing, pasted, thread, today

WIDTH = 900

_THREAD = re.compile("thread:([0-9]{1,18})")
_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)


def show(context: PageContext) -> None:
    centred = st.container(horizontal_alignment="center")
    with centred.container(width=WIDTH, gap="xsmall", key="read"):
        typed = context.address.search
        if not (context.sieve.has_articles() or _ADDRESS.fullmatch(typed)):
            _welcome(context)
            return
        controls.show_views()
        if opened := _THREAD.fullmatch(typed):
            with safe_text.errors_shown():
                thread.show(context, int(opened[1]))
        elif _ADDRESS.fullmatch(typed):
            pasted.show(context, typed)
        else:
            (today if context.address.is_edition else listing).show(context)


def _welcome(context: PageContext) -> None:
    st.title("Nothing to read yet")
    if context.sieve.feeds():
        st.write("Articles appear here as your feeds are fetched.")
        navigation.link_to("Feeds", "See how your feeds are doing")
    else:
        st.write("Add some feeds, tick a few articles that you like, and Newsieve finds more.")
        navigation.link_to("Feeds", "Add feeds, or import an OPML list")
