import subprocess
import sys

import pytest

import compend
from compend import catalog
from compend.cli.main import run
from compend.errors import UsageError
from compend.models.store import shipped_model
from compend.similarity import jaccard

TEXT = "The ferry sank near the harbour. Divers found the ferry. Insurers refused every claim."


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("textrank", ["top", "cosine"]),
        ("divrank", ["divrank", "vsm"]),
        ("snmf+lsa", ["snmf", "lsa"]),
        ("wordnet", ["relevance", "wordnet"]),
        ("vote:lead,jaccard", ["vote"]),
    ],
)
def test_what_a_name_stands_for(name, parts):
    assert catalog.parts_of(name) == parts


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("best", "unknown method 'best'; choose one of .*lexrank"),
        ("top+words", "unknown similarity 'words'; choose one of vsm"),
        ("vsm+top", "unknown selector 'vsm'"),
        ("vote:", "needs its members"),
        ("vote:lead,best", "unknown method 'best'"),
        ("vote:lead,vote", "cannot have vote as a member"),
        ("vote:domain", "cannot have domain as a member"),
        ("vote:" * 2000 + "lead", "as a member"),
        ("vote:textrank,top+cosine", "are one method"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_name_is_explained(name, message):
    with pytest.raises(UsageError, match=message):
        catalog.build(name, {})


def test_tuned_pairs_and_path_options_exist():
    for pair, options in catalog.TUNED.items():
        assert catalog.check_options(options) == options
        assert {key.partition(".")[0] for key in options} <= set(catalog.parts_of(pair))
    free_text = {
        f"{part}.{key}"
        for part in catalog.PARTS
        for key, parameter in catalog.parameters_of(catalog._load(part)).items()
        if parameter.annotation is str
    }
    assert free_text == catalog.PATH_OPTIONS


@pytest.mark.parametrize(
    ("method", "given", "unused"),
    [
        ("vote:lead,jaccard", {"options": {"jaccard.cap": 9, "vote.fusion": "none"}}, False),
        ("vote:lead,jaccard", {"options": {"cosine.rarest": 0}}, True),
        ("vote:lead,sif", {"models": ["vectors"]}, False),
        ("vote:lead,jaccard", {"models": ["vectors"]}, True),
        ("infersent", {"models": ["vectors"]}, True),
        (
            "domain",
            {"models": ["router", "profile-news"], "options": {"vote.fusion": "none"}},
            False,
        ),
        ("vote", {"models": ["router"]}, True),
        ("lead", {"models": ["profile-news"]}, True),
    ],
)
def test_only_what_is_unused_is_warned_of(method, given, unused):
    models = [shipped_model(name).path for name in given.get("models", ())]
    summary = compend.summarize(TEXT, method=method, **given | {"models": models})
    assert ["does not use" in warning for warning in summary.warnings] == [True] * unused


def test_members_share_a_similarity(monkeypatch):
    calls, real = [], jaccard.pairwise
    monkeypatch.setattr(jaccard, "pairwise", lambda *given: calls.append(1) or real(*given))
    compend.summarize(TEXT, method="vote:jaccard,cluster+jaccard,top+jaccard")
    assert len(calls) == 1


def test_the_listing_has_every_part_and_its_options(capsys):
    assert run(["methods"]) == 0
    listing = capsys.readouterr().out
    for part in catalog.PARTS.keys() - catalog.UNLISTED.keys():
        assert f"\n  {part} " in listing
        assert all(f"{part}.{key}=" in listing for key in catalog.defaults(part))
    assert "encoder." not in listing


def test_the_listing_imports_no_optional_library():
    heavy = {"gensim", "onnxruntime", "torch", "nltk", "simplemma", "scipy.optimize", "rapidfuzz"}
    code = (
        "import sys; from compend.cli.main import run; run(['methods']); "
        f"assert not {heavy} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)
