import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from compend import catalog

TEXTS = ["The bakery opens at six. Its rye bread sells out by noon.", "Rye bread sells out early."]


@pytest.mark.parametrize(
    ("choices", "flags"),
    [
        ({}, []),
        (
            {"words": 40, "query": "What will it cost?"},
            ["--words=40", "--query=What will it cost?"],
        ),
        ({"sentences": 2, "method": "lexrank"}, ["--sentences=2", "--method=lexrank"]),
        ({"bytes": 300, "cut_last": True}, ["--bytes=300", "--cut-last"]),
        ({"ratio": 0.2, "trim": True, "scores": True}, ["--ratio=0.2", "--trim", "--scores"]),
        (
            {"method": "random", "options": {"random.seed": 7000}, "language": "de"},
            ["--method=random", "--set=random.seed=7000", "--language=de"],
        ),
    ],
)
def test_both_routes_answer_with_the_commands_json(
    client, command, examples, monkeypatch, choices, flags
):
    monkeypatch.chdir(examples)
    paths = sorted(examples.glob("*.txt"))
    expected = command(*(path.name for path in paths), "--format=json", *flags).rstrip("\n")

    documents = [{"id": path.name, "text": path.read_text("utf-8")} for path in paths]
    assert client.post("/v1/summarize", json={"documents": documents, **choices}).text == expected

    form = {key: json.dumps(each) if key == "options" else each for key, each in choices.items()}
    files = [("files", (path.name, path.read_bytes())) for path in paths]
    assert client.post("/v1/summarize/files", files=files, data=form).text == expected


def test_documents_without_ids_are_numbered(client):
    documents = ["Owls hunt mice at night.", {"text": "Trains run hourly."}]
    documents.append({"id": 7, "text": "Bees make honey in June.", "author": "ignored"})
    body = {"documents": documents, "sentences": 3}
    sentences = client.post("/v1/summarize", json=body).json()["sentences"]
    assert {sentence["document"] for sentence in sentences} == {"0", "1", "7"}


def test_a_path_is_only_text(client, tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("The key is under the mat.")
    assert client.post("/v1/summarize", json={"documents": [str(path)]}).json()["text"] == str(path)
    upload = client.post("/v1/summarize/files", files={"files": (str(path), b"Nothing is here.")})
    assert upload.json()["text"] == "Nothing is here."


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"documents": []}, "documents"),
        ({"documents": [" "]}, "no words"),
        ({"documents": [{"id": "a"}]}, "documents.0.text"),
        ({"documents": [{"id": "a", "text": "One."}] * 2}, "the id 'a'"),
        ({"words": 0}, "words"),
        ({"words": True}, "words"),
        ({"words": 5, "sentences": 2}, "one budget"),
        ({"method": "nonesuch"}, "lexrank"),
        ({"language": "elvish"}, "unknown language"),
        ({"models": ["model.safetensors"]}, "models"),
        ({"vectors": "vectors.txt"}, "vectors"),
        ({"options": {"wordnet.folder": "."}}, "may not set wordnet.folder"),
        ({"options": {" MiniLM . Model": "a/b"}}, "may not set minilm.model"),
        ({"options": {"jaccard.cap": "2e4"}}, "jaccard.cap to at most"),
        ({"options": {"pv.epochs": 1000}}, "pv.epochs to at most 200"),
    ],
)
def test_a_bad_request_gets_one_line_with_its_cause(client, fields, cause):
    response = client.post("/v1/summarize", json={"documents": TEXTS, **fields})
    assert response.status_code == 422
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "kind", "cause"),
    [
        (b'{"documents": [', "application/json", "not JSON"),
        (b'{"documents": ["a"]}', "text/plain", "Content-Type"),
        (b'{"documents": ["a"], "ratio": NaN}', "application/json", "ratio"),
        (b'{"documents": ["a"], "\\ud800": 1}', "application/json", "/docs"),
        (b"[" * 100_000, "application/json", "pars"),
    ],
    ids=["cut short", "wrong type", "NaN", "half a character", "deep"],
)
def test_a_body_that_cannot_be_parsed_is_the_clients_fault(client, body, kind, cause):
    response = client.post("/v1/summarize", content=body, headers={"Content-Type": kind})
    assert response.status_code in (400, 422)
    assert cause in response.json()["detail"]


def test_methods_are_the_catalogs_and_their_defaults_are_accepted(client):
    listed = client.get("/v1/methods").json()
    assert listed["default"] == catalog.DEFAULT
    assert [method["name"] for method in listed["methods"]] == catalog.names()
    assert not catalog.PATH_OPTIONS & set(listed["options"])
    body = {"documents": TEXTS, "options": listed["options"]}
    assert client.post("/v1/summarize", json=body).status_code == 200


def test_a_bad_file_among_good_ones_is_a_warning(client, fixtures):
    locked = ("files", ("locked.pdf", (fixtures / "locked.pdf").read_bytes()))
    alone = client.post("/v1/summarize/files", files=[locked])
    assert alone.status_code == 422
    assert alone.json()["detail"].startswith("locked.pdf: ")

    twins = [("files", ("a.txt", text.encode())) for text in ("Owls hunt.", "Trains run.")]
    summary = client.post("/v1/summarize/files", files=[locked, *twins], data={"sentences": 2})
    assert f"skipped {alone.json()['detail']}" in summary.json()["warnings"]
    assert len({sentence["document"] for sentence in summary.json()["sentences"]}) == 2


def test_32_clients_at_once_each_get_their_own_answer(url, connect, command, fixtures, monkeypatch):
    monkeypatch.chdir(fixtures)
    names = ["writer.pdf", "chromium.pdf", "writer-columns.pdf", "writer.docx", "reviews.csv"]
    jobs = [([names[n % 3], names[3 + n % 2]], 20 + 4 * n) for n in range(32)]
    expected = [
        json.loads(command(*files, f"--words={words}", "--format=json")) for files, words in jobs
    ]
    start = Barrier(len(jobs))

    def ask(job):
        files = [("files", (name, (fixtures / name).read_bytes())) for name in job[0]]
        with connect(url) as client:
            start.wait()
            return client.post("/v1/summarize/files", files=files, data={"words": job[1]}).json()

    with ThreadPoolExecutor(len(jobs)) as pool:
        assert list(pool.map(ask, jobs)) == expected
    assert len({summary["text"] for summary in expected}) > 8
