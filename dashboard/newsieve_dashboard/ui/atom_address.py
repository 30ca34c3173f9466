"""The address to give a feed reader."""

from urllib.parse import urlencode, urljoin

import streamlit as st

from newsieve.exchange.access import Access
from newsieve.store.interests import Interest
from newsieve_dashboard.server.paths import ATOM


def atom_address(interest: Interest) -> str:
    """Return the address of an interest's Atom feed, with its token."""
    query = {"id": interest.uid.hex, "token": Access().credentials().atom_token}
    return urljoin(st.context.url or "", f"{ATOM}?{urlencode(query)}")
