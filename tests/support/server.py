"""Build the site, and serve it as GitHub Pages would."""

import gzip
import mimetypes
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from _engine import ROOT

SUB_PATH = "/seemingly-impossible/"
PUBLISHED = f"https://example.org{SUB_PATH}"
REPOSITORY = "https://github.com/example/seemingly-impossible"


def build(
    site: Path, root: Path = ROOT, site_url: str = PUBLISHED
) -> subprocess.CompletedProcess[str]:
    """A strict build, as if for publishing. It fails on any fault, and prints them all."""
    paths = os.pathsep.join(map(str, (root, root / "docs")))
    return subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", site],
        cwd=root,
        env={**os.environ, "SITE_URL": site_url, "REPO_URL": REPOSITORY, "PYTHONPATH": paths},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


@cache
def zipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


@contextmanager
def serve(site, bits_per_second=None, intercept=lambda _: None):
    """Serve a built site on this machine, gzipped and under a sub-path. Yields its address.

    `intercept` may give a page of HTML to send in place of a file.
    """
    link = threading.Lock()  # all connections share the one rate

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            address = unquote(urlsplit(self.path).path)
            path = site / address.removeprefix(SUB_PATH).lstrip("/")
            path = path / "index.html" if path.is_dir() else path
            found = address.startswith(SUB_PATH) and path.is_file()
            path = path if found else site / "404.html"
            other = intercept(path)
            zip_it = "gzip" in self.headers.get("Accept-Encoding", "") and not other
            body = zipped(path) if zip_it else other or path.read_bytes()
            kind = "text/html" if other else mimetypes.guess_type(path)[0]
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Encoding", "gzip" if zip_it else "identity")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            if bits_per_second:
                with link:
                    time.sleep(len(body) * 8 / bits_per_second)
            self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

        def handle_error(self, request: Any, client_address: Any) -> None:
            if not isinstance(sys.exception(), ConnectionError):  # a closed tab hangs up
                super().handle_error(request, client_address)

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
