"""A real Nostr relay on loopback, and a build of the site that knows no other."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from checkers.site.assembly import build_site
from checkers.site.server import background_server

_SERVE = """
from nostr_relay import storage, web
from sqlalchemy import create_engine
storage.get_metadata().create_all(create_engine("sqlite:///relay.sqlite3"))
web.run_with_uvicorn("config.yaml")
"""


class Relay:
    """It loses all that it has whenever it is stopped."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.address = f"ws://127.0.0.1:{self._port}"
        self._process = None

    def start(self):
        self._folder = TemporaryDirectory()
        config = {
            "storage": {
                "sqlalchemy.url": "sqlite+aiosqlite:///relay.sqlite3",
                "validators": ["nostr_relay.validators.is_signed"],
            },
            "gunicorn": {"bind": f"127.0.0.1:{self._port}", "loglevel": "error"},
            "logging": {"version": 1},
        }
        Path(self._folder.name, "config.yaml").write_text(json.dumps(config))
        command = [sys.executable, "-c", _SERVE]
        self._process = subprocess.Popen(command, cwd=self._folder.name)

    def wait(self):
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self._port)) == 0:
                    return
            assert self._process.poll() is None, "The relay did not start."
            time.sleep(0.05)

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._folder.cleanup()
            self._process = None


@contextmanager
def live_site():
    """Gives the site's address and its working relay. Its other relay never answers."""
    relay = Relay()
    relay.start()
    try:
        with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as silent:
            hanging = f"ws://127.0.0.1:{silent.getsockname()[1]}"
            # In this order, since Firefox calls one address at a time.
            build_site(Path(folder), relays=[relay.address, hanging])
            relay.wait()
            with background_server(Path(folder)) as address:
                yield address, relay
    finally:
        relay.stop()
