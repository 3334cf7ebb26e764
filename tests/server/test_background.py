import socket

import pytest

from kugiri.client import Client, health
from kugiri.errors import KugiriError
from kugiri.protocol import Refusal
from kugiri.server.app import AlreadyRunning
from kugiri.server.background import Background
from kugiri.settings import Settings


def test_it_pauses_resumes_stops_and_starts_again_on_its_port():
    with Background(Settings(port=0)) as daemon, Client(daemon.port) as client:
        daemon.paused = True
        with pytest.raises(Refusal) as caught:
            client.analyze("あ")
        assert caught.value.code == "paused"
        daemon.paused = False
        assert client.analyze("あ").formatted == "あ"
        daemon.stop()
        with pytest.raises(KugiriError, match="1001"):
            client.analyze("あ")
    with Background(Settings(port=daemon.port)):
        assert health(daemon.port)


def test_a_busy_port_says_that_kugiri_has_it(daemon):
    with pytest.raises(AlreadyRunning, match="already running") as caught:
        Background(Settings(port=daemon.port))
    assert caught.value.url == daemon.url


def test_a_busy_port_says_that_another_program_has_it():
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(KugiriError, match="another program"):
        Background(Settings(port=other.getsockname()[1]))


def test_with_no_daemon_the_client_says_how_to_start_one():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        assert health(port) is None
        with pytest.raises(KugiriError, match="kugiri serve"):
            Client(port)
