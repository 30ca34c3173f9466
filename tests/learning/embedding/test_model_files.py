"""Downloads from a hub on loopback. The client reads its address on import, hence a process."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from newsieve.base.errors import ModelError
from newsieve.learning.embedding.model_files import find_model
from tiny_model import write_model

SCRIPT = """
import json, sys
from newsieve.base.errors import ModelError
from newsieve.learning.embedding.model_files import find_model

for name in sys.argv[1:]:
    steps = []
    try:
        print(json.dumps([find_model(name, lambda *s: steps.append(s)).network.name, steps]))
    except ModelError as error:
        print(json.dumps(str(error)))
"""
PREFIX = "/maker/tiny/resolve/"


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        self.server.requests.append((self.path, self.headers))
        file = self.server.folder / self.path.removeprefix(PREFIX).partition("/")[2]
        found = self.path.startswith(PREFIX) and file.is_file()
        body = file.read_bytes() if found else b""
        self.send_response(200 if found else 403 if "refused" in self.path else 404)
        if not found and "refused" not in self.path:
            missing = "EntryNotFound" if self.path.startswith(PREFIX) else "RepoNotFound"
            self.send_header("X-Error-Code", missing)
        self.send_header("X-Repo-Commit", "1" * 40)
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.folder, server.requests = tmp_path / "served", []
        write_model(server.folder)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def find(hub, *names):
    env = {k: v for k, v in os.environ.items() if not k.startswith("HF_")} | {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(hub.folder.with_name("hub")),
        "no_proxy": "127.0.0.1",
    }
    output = subprocess.check_output([sys.executable, "-c", SCRIPT, *names], env=env)
    return [json.loads(line) for line in output.splitlines()]


def test_a_model_is_downloaded_once_with_progress_and_nothing_else_is_sent(hub):
    size = (hub.folder / "onnx" / "model.onnx").stat().st_size
    assert find(hub, "maker/tiny") == [["model.onnx", [[size, size]]]]
    assert all(path.startswith(PREFIX) for path, _ in hub.requests)
    assert not any("agent/" in headers["User-Agent"] for _, headers in hub.requests)
    hub.requests.clear()
    assert find(hub, "maker/tiny") == [["model.onnx", []]]
    assert hub.requests == []


def test_each_failure_names_its_cause(hub):
    (hub.folder / "onnx" / "model.onnx").unlink()
    unknown, path, refused, bare = find(
        hub, "maker/other", "/no/such/folder", "maker/refused", "maker/tiny"
    )
    assert "neither a folder nor a public model" in unknown
    assert "neither a folder nor a public model" in path
    assert "could not be downloaded" in refused
    assert "onnx/model.onnx" in bare


def test_offline_says_that_the_hub_cannot_be_reached():
    with pytest.raises(ModelError, match="hub cannot be reached"):
        find_model("maker/tiny")
