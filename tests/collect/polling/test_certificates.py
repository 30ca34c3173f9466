import socket
import ssl
import sys
from datetime import UTC, datetime

import pytest
import trustme

from loopback import Site, item, rss
from newsieve.collect.net.model import Source
from newsieve.collect.polling.outcome import Fetched
from newsieve.collect.polling.poll import poll

NOW = datetime(2026, 1, 1, tzinfo=UTC)
FEED = rss(item("Bridge reopens"))

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It relies on OpenSSL's checks.")


@pytest.fixture
def authority(monkeypatch, site):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    return trustme.CA()


@pytest.fixture
def trusted(authority, monkeypatch, tmp_path):
    authority.cert_pem.write_to_path(tmp_path / "home.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "home.pem"))
    return authority


def fetch(certificate):
    with Site(certificate) as site:
        [outcome] = poll([Source(site.serve("/", FEED))], NOW)
    return outcome


@on_linux
def test_an_authority_in_the_systems_store_is_trusted_and_no_other(authority, monkeypatch):
    certificate = authority.issue_cert("127.0.0.1")
    assert "does not trust the authority" in fetch(certificate).cause

    # A test may not add to the real store, so this stands in for OpenSSL's loading of it.
    monkeypatch.setattr(
        ssl.SSLContext, "set_default_verify_paths", lambda self: authority.configure_trust(self)
    )
    assert isinstance(fetch(certificate), Fetched)


def test_an_authority_may_be_named_in_the_environment(trusted):
    assert isinstance(fetch(trusted.issue_cert("127.0.0.1")), Fetched)


def test_a_missing_file_of_authorities_is_named(authority, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "missing.pem"))
    assert "SSL_CERT_FILE" in fetch(authority.issue_cert("127.0.0.1")).cause


@on_linux
def test_a_trusted_authoritys_faulty_certificate_is_refused_with_its_fault(trusted):
    assert "another site" in fetch(trusted.issue_cert("other.example")).cause
    expired = trusted.issue_cert("127.0.0.1", not_after=datetime(2020, 1, 1, tzinfo=UTC))
    assert "out of date" in fetch(expired).cause


def test_a_proxy_that_is_reached_by_https_is_trusted_likewise(trusted, site, monkeypatch):
    with Site(trusted.issue_cert("127.0.0.1")) as proxy:
        proxy.serve(f"{site.origin}/feed", FEED)
        monkeypatch.setenv("http_proxy", proxy.origin)
        [outcome] = poll([Source(f"{site.origin}/feed")], NOW)
    assert isinstance(outcome, Fetched)


def test_a_site_that_never_finishes_its_handshake_holds_up_no_other(trusted):
    certificate = trusted.issue_cert("127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as mute, Site(certificate) as site:
        held = []

        def redirect_once_the_other_is_stuck(handler):
            held.append(mute.accept()[0])
            held[0].recv(1)
            handler.answer(302, headers={"Location": site.serve("/feed", FEED)})

        with Site() as plain:
            good = plain.route("/", redirect_once_the_other_is_stuck)
            stuck = f"https://127.0.0.1:{mute.getsockname()[1]}/"
            first = next(poll([Source(stuck), Source(good)], NOW))
        held[0].close()
    assert isinstance(first, Fetched)
