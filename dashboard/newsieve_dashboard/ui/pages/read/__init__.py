"""The Read page: what is new that I care about?"""

import streamlit as st

from newsieve_dashboard.ui import navigation
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.read import controls, listing, today

WIDTH = 900


def show(context: PageContext) -> None:
    centred = st.container(horizontal_alignment="center")
    with centred.container(width=WIDTH, gap="xsmall", key="read"):
        if not context.sieve.has_articles():
            _welcome(context)
            return
        controls.show_views()
        (today if context.address.is_edition else listing).show(context)


def _welcome(context: PageContext) -> None:
    st.title("Nothing to read yet")
    if context.sieve.feeds():
        st.write("Articles appear here as your feeds are fetched.")
        navigation.link_to("Feeds", "See how your feeds are doing")
    else:
        st.write("Add some feeds, tick a few articles that you like, and Newsieve finds more.")
        navigation.link_to("Feeds", "Add feeds, or import an OPML list")
