"""The command, and the guards of a running server."""

import gzip
import json
import os
import signal
import socket
import sys
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest

from compend.cli.main import run

pytest.importorskip("fastapi_offline", reason="needs the 'web' extra")

BODY = {"documents": ["The bakery opens at six."]}
TOKEN = {"Authorization": "Bearer open-sesame"}


@pytest.fixture(scope="module")
def hub():
    """A stand-in for the model hub, which notes what it is asked for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_error(404)

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked = []
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def guarded(serving, connect, hub, tmp_path_factory):
    environment = {
        "COMPEND_TOKEN": "open-sesame",
        "HF_HUB_CACHE": str(tmp_path_factory.mktemp("cache")),
        "HF_HUB_OFFLINE": "0",
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
    }
    with serving("--max-mb", "1", **environment) as (url, _), connect(url) as client:
        yield client


def test_the_default_is_loopback(url):
    assert urlsplit(url).hostname == "127.0.0.1"


@pytest.mark.parametrize("path", ["/v1/summarize", "/v1/summarize/files", "/page/view/first"])
@pytest.mark.parametrize("header", [b"", b"Bearer wrong", b"open-sesame", b"Bearer \xe9"])
def test_work_needs_the_token(guarded, path, header):
    response = guarded.post(path, json=BODY, headers={"Authorization": header})
    assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_the_token_lets_work_in_under_any_name_and_health_needs_none(guarded):
    response = guarded.post("/v1/summarize", json=BODY, headers=TOKEN | {"Host": "office.example"})
    assert response.json()["text"] == "The bakery opens at six."
    assert guarded.get("/health").json() == {"status": "ok"}


def test_beyond_loopback_a_token_is_made_up(monkeypatch, capsys):
    served = []
    monkeypatch.delenv("COMPEND_TOKEN", raising=False)
    monkeypatch.setattr("compend.web.gate.is_loopback", lambda host: False)
    monkeypatch.setattr("compend.web.app.create_app", lambda limits, token, local: token)
    monkeypatch.setattr("compend.web.server.run", lambda token, listener: served.append(token))
    assert run(["serve", "--port=0"]) == run(["serve", "--port=0", "--no-token"]) == 0
    assert len(served[0]) == 32 and served[1] is None
    assert f"/#token={served[0]} " in capsys.readouterr().err


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "localhost.example"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_other_sites_cannot_use_a_local_server(client, headers, status):
    assert client.post("/v1/summarize", json=BODY, headers=headers).status_code == status


@pytest.mark.parametrize("declared", [True, False])
def test_a_large_body_is_refused_whether_or_not_it_declares_its_size(guarded, declared):
    body = b" " * 1_000_001
    response = guarded.post(
        "/v1/summarize", content=body if declared else iter([body]), headers=TOKEN
    )
    assert response.status_code == 413
    assert "larger than 1 MB" in response.json()["detail"]


def test_a_small_file_that_unpacks_to_a_large_one_is_refused(guarded):
    files = {"files": ("log.txt.gz", gzip.compress(b"Again. " * 1_000_000))}
    response = guarded.post("/v1/summarize/files", files=files, headers=TOKEN)
    assert response.status_code == 422
    assert "unpacks to more than 5 MB" in response.json()["detail"]


def test_no_request_downloads_a_model(guarded, hub):
    pytest.importorskip("onnxruntime", reason="needs the 'minilm' extra")
    response = guarded.post("/v1/summarize", json=BODY | {"method": "minilm"}, headers=TOKEN)
    assert response.status_code == 422
    assert "downloads nothing" in response.json()["detail"]
    assert hub.asked == []


def test_a_port_in_use_is_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert run(["serve", f"--port={port}"]) == 1
    line = f"compend: error: port {port} is in use; choose another with --port\n"
    assert capsys.readouterr().err == line


def test_a_missing_extra_is_one_line(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert run(["serve"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert 'pip install ".[web]"' in line


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_an_interrupt_during_work_stops_the_server_without_a_traceback(serving, connect):
    text = " ".join(f"Crate {n} holds {n % 97} jars of plum jam." for n in range(100_000))
    body = json.dumps({"documents": [text], "sentences": 50_000})
    with serving() as (url, process), connect(url) as client:
        unanswered = HTTPConnection(urlsplit(url).netloc)
        unanswered.request("POST", "/v1/summarize", body, {"Content-Type": "application/json"})
        assert client.post("/v1/summarize", json=BODY).status_code == 200
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does: the workers get it too
        # asyncio may log one line about a worker that the signal caught while it started.
        log = process.stderr.read()
        assert "Traceback" not in log, log
        assert process.wait() in (0, 130)
        unanswered.close()
