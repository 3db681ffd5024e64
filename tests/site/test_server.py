import gzip
import socket
from urllib.request import Request, urlopen

import pytest

from checkers.site import server


def test_it_compresses_only_for_those_who_ask(tmp_path):
    (tmp_path / "index.html").write_text("hello" * 100)
    with server.background_server(tmp_path) as address:
        plain = urlopen(address).read()
        packed = urlopen(Request(address, headers={"Accept-Encoding": "gzip"})).read()
    assert gzip.decompress(packed) == plain == b"hello" * 100


def test_a_missing_site_and_a_busy_port_are_named(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "INSTALLED_SITE", tmp_path)
    with pytest.raises(ValueError, match="not built"):
        server.serve(None)
    (tmp_path / "index.html").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(ValueError, match="Port"):
        server.serve(taken.getsockname()[1])
