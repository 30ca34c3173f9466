"""Downloads from a hub on loopback. The client reads its address on import, hence a process."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from newsieve.base.settings import DEFAULT_MODEL
from newsieve.errors import ModelError
from newsieve.learning.embedding.declarations import POOLING
from newsieve.learning.embedding.model_files import find_model
from tiny_model import write_model

SCRIPT = """
import json, sys
from newsieve.errors import ModelError
from newsieve.learning.embedding.model_files import find_model
from newsieve.learning.embedding.onnx_model import OnnxModel

for name in sys.argv[1:]:
    steps = []
    try:
        files = find_model(name, lambda *s: steps.append(s))
        OnnxModel(files)
        print(json.dumps([files.network.name, *files.usage.poolings, steps]))
    except ModelError as error:
        print(json.dumps(str(error)))
"""
PREFIX = "/maker/tiny/resolve/"


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        self.server.requests.append((self.path, self.headers))
        file = self.server.folder / self.path.partition("/resolve/main/")[2]
        found = self.path.startswith((PREFIX, f"/{DEFAULT_MODEL}/")) and file.is_file()
        body = file.read_bytes() if found else b""
        self.send_response(200 if found else 403 if "refused" in self.path else 404)
        if not found and "refused" not in self.path and not self.server.is_mirror:
            missing = "RepoNotFound" if "/other/" in self.path else "EntryNotFound"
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
        server.folder, server.requests, server.is_mirror = tmp_path / "served", [], False
        write_model(server.folder)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def find(hub, *names, **settings):
    env = {k: v for k, v in os.environ.items() if not k.startswith("HF_")} | {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(hub.folder.with_name("hub")),
        "no_proxy": "127.0.0.1",
        **settings,
    }
    output = subprocess.check_output([sys.executable, "-c", SCRIPT, *names], env=env)
    return [json.loads(line) for line in output.splitlines()]


def test_a_model_is_downloaded_once_with_progress_and_nothing_else_is_sent(hub):
    size = (hub.folder / "onnx" / "model.onnx").stat().st_size
    assert find(hub, "maker/tiny") == [["model.onnx", "mean", [[size, size]]]]
    assert all(path.startswith(PREFIX) for path, _ in hub.requests)
    assert not any("agent/" in headers["User-Agent"] for _, headers in hub.requests)
    hub.requests.clear()
    assert find(hub, "maker/tiny") == [["model.onnx", "mean", []]]
    assert hub.requests == []


def test_the_readers_token_is_not_sent_for_our_own_models(hub):
    assert find(hub, DEFAULT_MODEL, HF_TOKEN="hf_made_up")[0][:2] == ["model.onnx", "mean_and_last"]
    assert not any("Authorization" in headers for _, headers in hub.requests)


def test_a_mirror_gives_a_models_weights_and_declarations_which_then_work_offline(hub):
    hub.is_mirror = True
    write_model(hub.folder, "onnx/model_quint8_avx2.onnx", weights="tiny.onnx_data")
    (hub.folder / POOLING).parent.mkdir()
    (hub.folder / POOLING).write_text('{"pooling_mode_cls_token": true}')
    for settings in ({}, {"HF_HUB_OFFLINE": "1"}):
        assert find(hub, "maker/tiny", **settings)[0][:2] == ["model_quint8_avx2.onnx", "cls"]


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
