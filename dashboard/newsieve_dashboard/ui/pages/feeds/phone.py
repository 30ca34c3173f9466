"""The settings for other devices: the password, and the addresses to give a reader app."""

from urllib.parse import urljoin

import streamlit as st

from newsieve.exchange.access import Access
from newsieve.store.interests import Interest
from newsieve_dashboard.server.paths import PASSWORD
from newsieve_dashboard.ui import safe_text
from newsieve_dashboard.ui.atom_address import atom_address


def show(interest: Interest) -> None:
    st.subheader("Password and phone", anchor=False)
    access = Access()
    if access.credentials().key:
        st.caption(
            "With a password, reader apps can sync your picks, and `newsieve --host 0.0.0.0` "
            "lets your other devices in."
        )
        _link("Set a password")
    else:
        st.caption(
            "In a reader app, add a FreshRSS or Google Reader account with your password, any "
            "user name, and the address at which that device opens Newsieve. Here it is:"
        )
        st.code(urljoin(st.context.url or "", "/").removesuffix("/"), None, wrap_lines=True)
        _link("Change or remove the password")
    with st.container(horizontal=True), safe_text.errors_shown():
        everywhere = "Every browser, this one too, every reader app and the Atom addresses"
        if st.button("Sign out everywhere", help=everywhere):
            access.sign_out_everywhere()
        if st.button("Revoke the Atom addresses"):
            access.renew_atom_token()
            st.toast("The old Atom addresses no longer work.")
    st.caption("Today, as an Atom feed. Whoever has the address can read it, and your picks:")
    st.code(atom_address(), None, wrap_lines=True)
    safe_text.caption(f"All the picks of “{interest.name}”:")
    st.code(atom_address(interest), None, wrap_lines=True)


def _link(text: str) -> None:
    # Streamlit's own links open a second tab.
    st.html(f'<a href="{PASSWORD}" style="color: inherit; font-weight: 600">{text}</a>')
