"""The address to give a feed reader."""

from urllib.parse import urlencode, urljoin

import streamlit as st

from newsieve.exchange.access import Access
from newsieve.store.interests import Interest
from newsieve_dashboard.server.paths import ATOM, TODAY_ATOM


def atom_address(interest: Interest | None = None) -> str:
    """Return the address of an interest's Atom feed, or else of Today's, with its token."""
    path, query = (ATOM, {"id": interest.uid.hex}) if interest else (TODAY_ATOM, {})
    query["token"] = Access().credentials().atom_token
    return urljoin(st.context.url or "", f"{path}?{urlencode(query)}")
