import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tfradannot.corpora.download import fetch
from tfradannot.errors import TfradannotError

CONTENT = b"an archive"
CHECKSUM = hashlib.sha256(CONTENT).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        if self.path == "/hangs-up":
            return
        self.send_response(200 if self.path == "/file" else 404)
        self.end_headers()
        self.wfile.write(CONTENT)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("TFRADANNOT_CACHE", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = 0, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_file_is_downloaded_once_and_again_only_if_damaged(server, tmp_path):
    for _ in range(2):
        path = fetch(f"{server.url}/file", CHECKSUM, "corpus.tgz")
    assert (path, path.read_bytes(), server.requests) == (tmp_path / "corpus.tgz", CONTENT, 1)
    path.write_bytes(b"damaged")
    assert fetch(f"{server.url}/file", CHECKSUM, "corpus.tgz").read_bytes() == CONTENT


def test_a_wrong_checksum_leaves_nothing(server, tmp_path):
    with pytest.raises(TfradannotError, match="checksum"):
        fetch(f"{server.url}/file", "0" * 64, "corpus.tgz")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("path", ["missing", "hangs-up"])
def test_a_failed_download_says_how_to_pass_a_local_file(server, path):
    with pytest.raises(TfradannotError, match=r"Could not download.*--data PATH"):
        fetch(f"{server.url}/{path}", CHECKSUM, "corpus.tgz")
