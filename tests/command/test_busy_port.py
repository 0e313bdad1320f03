"""The local server when its port is taken. Every port here is one that the test has opened."""

import socket

import pytest

from nobrakes.console import SetupError
from nobrakes.site import server
from tests.serving import serving

SITE = {"index.html": b"this build"}


@pytest.fixture
def opened(monkeypatch):
    """The addresses that a browser is sent to. A server that starts stops at once."""
    addresses = []
    monkeypatch.setattr(server.webbrowser, "open", addresses.append)
    monkeypatch.setattr(server, "_run", lambda listener, **_: listener.server_close())
    return addresses


def port_of(address):
    return int(address.rpartition(":")[2])


@pytest.mark.parametrize("is_named", [False, True])
def test_a_running_copy_is_opened_and_no_second_one_starts(opened, monkeypatch, capsys, is_named):
    with serving(SITE) as address:
        monkeypatch.setattr(server, "USUAL_PORTS", [port_of(address), 0])
        server.serve(SITE, port_of(address) if is_named else None, open_browser=True)
    assert opened == [f"{address}/"]
    assert capsys.readouterr() == (f"No Brakes is already running at {address}/\n", "")


@pytest.mark.parametrize(
    ("there", "screen"),
    [({"index.html": b"this build, but older"}, ""), ({}, ""), (SITE, "#/lab/recorded")],
)
def test_moving_to_another_port_says_where_the_saves_are(
    opened, monkeypatch, capsys, there, screen
):
    with serving(there) as address:
        monkeypatch.setattr(server, "USUAL_PORTS", [port_of(address), 0])
        server.serve(SITE, None, open_browser=True, screen=screen)
    assert f"Your usual saves are safe at {address}/" in capsys.readouterr().err
    assert not opened


@pytest.mark.usefixtures("opened")
def test_a_named_port_that_never_answers_is_refused(monkeypatch):
    monkeypatch.setattr(server, "SECONDS_TO_ANSWER", 0.05)
    with socket.create_server((server.LOOPBACK, 0)) as silent:
        port = silent.getsockname()[1]
        with pytest.raises(SetupError, match=f"port {port}"):
            server.serve(SITE, port, open_browser=False)
