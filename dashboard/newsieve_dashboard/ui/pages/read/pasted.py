"""An address in the search box: the reader says whether it means one article or its site."""

import streamlit as st

from newsieve.base.addresses import redact
from newsieve.selection.items import ListItem
from newsieve_dashboard.ui import navigation, safe_text, state
from newsieve_dashboard.ui.components import article_list
from newsieve_dashboard.ui.context import PageContext
from newsieve_dashboard.ui.pages.feeds import adding


def show(context: PageContext, address: str) -> None:
    sieve, brought = context.sieve, state.session().read.brought_in
    fetch = brought.get(redact(address))
    if fetch and not fetch.done():
        safe_text.notice("Fetching the article… A slow site can take half a minute.")
        navigation.rerun_when(fetch.done)
    elif fetch and not fetch.exception():
        article = fetch.result()
        article_list.show(
            sieve,
            context.rankings,
            address,
            lambda _: [ListItem(article.id, article.story, context.interest.id)],
            bar=article_list.Bar("Brought in", lambda _: "save or tick it to keep it"),
            name_interests=context.combined,
        )
    else:
        if fetch:
            safe_text.notice(str(fetch.exception()), "error")
        _ask(context, address)


def _ask(context: PageContext, address: str) -> None:
    with st.container(border=True):
        st.text(redact(address))
        if context.active.in_demo:
            st.caption("The demo does not last. Choose Use my own feeds to bring in an article.")
            return
        st.caption("Nothing is requested until you choose.")
        with st.container(horizontal=True, gap="xsmall"):
            if st.button("Read this article", type="primary"):
                adding.bring_in(context, address)
                st.rerun()
            if st.button("Follow its site"):
                adding.add_from_elsewhere(context, address)
