"""A small static server for localhost. It compresses, as real hosts do."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from checkers import data
from checkers.site.toolchain import DIST, PACKAGE

DEFAULT_PORT = 8000
INSTALLED_SITE = PACKAGE / "dist"

_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}


@lru_cache(maxsize=128)
def _compressed(path: Path, _modified: int) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


def packaged_copy(file: Path) -> Path:
    """Where the package has a data file of the site. A wheel holds the endgames only there."""
    return data.FOLDER / file.parent.name / (file.stem.rpartition("-")[0] + file.suffix)


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def translate_path(self, path: str) -> str:
        file = super().translate_path(path)
        left_out = Path(file).parent.parent == INSTALLED_SITE and not Path(file).exists()
        return str(packaged_copy(Path(file))) if left_out else file

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if self.path.split("?")[0].endswith("/"):
            path /= "index.html"
        accepted = "gzip" in self.headers.get("Accept-Encoding", "")
        if not (accepted and path.suffix in _TYPES and path.is_file()):
            return super().send_head()
        modified = path.stat().st_mtime_ns
        if self.headers.get("If-None-Match") == f'"{modified}"':
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
            return None
        body = _compressed(path, modified)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES[path.suffix])
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{modified}"')
        self.end_headers()
        return BytesIO(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser drops its connections whenever a page closes.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _listen(
    folder: Path, port: int, handler: type[SimpleHTTPRequestHandler] = Handler
) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))


@contextmanager
def background_server(
    folder: Path, handler: type[SimpleHTTPRequestHandler] = Handler
) -> Iterator[str]:
    """Serves a folder on a free port, and gives its address."""
    with _listen(folder, 0, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


def serve(port: int | None) -> int:
    folder = INSTALLED_SITE if INSTALLED_SITE.is_dir() else DIST
    if not (folder / "index.html").exists():
        raise ValueError("The site is not built yet. Run `python3 build.py` first.")
    try:
        server = _listen(folder, DEFAULT_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise ValueError(f"Port {port} cannot be used: {error}") from None
        server = _listen(folder, 0)
    with server, suppress(KeyboardInterrupt):
        print(
            f"Checkers is at http://localhost:{server.server_port}/ (Ctrl+C stops it)", flush=True
        )
        server.serve_forever()
    return 0
