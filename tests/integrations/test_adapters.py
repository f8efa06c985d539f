"""Both adapters against the real libraries."""

import asyncio
import subprocess
import sys

import pytest

from compend import integrations

PASSAGES = [
    "The museum opens at nine on weekdays and at ten on Sundays. "
    "Its café on the roof serves soup and cake until four.",
    "",
    "A family ticket to the museum costs thirty euros at the door. "
    "The east wing holds a large collection of Roman coins.",
    "The car park behind the library closes at midnight in winter.",
]
PRICE = "A family ticket to the museum costs thirty euros at the door."
QUESTION = "What does a family ticket cost?"


def through_langchain(texts, query, **fields):
    document = pytest.importorskip("langchain_core.documents").Document
    given = [document(text, id=str(n), metadata={"place": n}) for n, text in enumerate(texts)]
    kept = integrations.CompendCompressor(**fields).compress_documents(given, query)
    assert [each.page_content for each in given] == texts
    assert all(each.id == str(each.metadata["place"]) for each in kept)
    return {each.metadata["place"]: each.page_content for each in kept}


def through_llamaindex(texts, query, **fields):
    schema = pytest.importorskip("llama_index.core.schema")
    given = [
        schema.NodeWithScore(
            node=schema.TextNode(text=text, id_=str(n), metadata={"place": n}), score=n / 10
        )
        for n, text in enumerate(texts)
    ]
    kept = integrations.CompendPostprocessor(**fields).postprocess_nodes(given, query_str=query)
    assert [each.text for each in given] == texts
    for each in kept:
        assert (each.node_id, each.score) == (str(each.metadata["place"]), int(each.node_id) / 10)
    return {each.metadata["place"]: each.text for each in kept}


@pytest.fixture(params=[through_langchain, through_llamaindex])
def shrink(request):
    return request.param


def test_the_answer_is_kept_with_its_metadata(shrink):
    assert shrink(PASSAGES, QUESTION, words=13) == {2: PRICE}


def test_passages_keep_their_order_and_that_of_their_sentences(shrink):
    kept = shrink(PASSAGES, "", words=500, method="random")
    assert list(kept.items()) == [(place, PASSAGES[place]) for place in (0, 2, 3)]


@pytest.mark.filterwarnings("ignore:no whole sentence fits")
@pytest.mark.parametrize("tokens", [30, 70, 140, 200])
@pytest.mark.parametrize(
    "count", [len, lambda text: len(text) + 50 * text.count(". ")], ids=["additive", "not additive"]
)
def test_the_callers_tokens_are_kept_to_joined_or_apart(shrink, tokens, count):
    kept = shrink(PASSAGES, QUESTION, tokens=tokens, count=count).values()
    assert 0 < sum(map(count, kept)) <= tokens
    assert count(" ".join(kept)) <= tokens


@pytest.mark.parametrize("texts", [[], [""], [" \n", "---"]])
def test_nothing_retrieved_gives_nothing(shrink, texts):
    assert shrink(texts, QUESTION) == {}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"tokens": 9}, "go together"), ({"method": "x"}, "unknown method"), ({"word": 9}, "word")],
)
def test_bad_fields_fail_before_any_retrieval(shrink, fields, cause):
    with pytest.raises(ValueError, match=cause):
        shrink([], QUESTION, **fields)


def test_langchain_can_await_the_compressor():
    document = pytest.importorskip("langchain_core.documents").Document
    compressor = integrations.CompendCompressor(words=13)
    kept = asyncio.run(compressor.acompress_documents(list(map(document, PASSAGES)), QUESTION))
    assert [each.page_content for each in kept] == [PRICE]


def test_a_query_engine_gets_the_shrunken_nodes():
    core = pytest.importorskip("llama_index.core")
    nodes = [core.schema.TextNode(text=text) for text in PASSAGES]
    engine = core.SummaryIndex(nodes).as_query_engine(
        llm=core.llms.MockLLM(), node_postprocessors=[integrations.CompendPostprocessor(words=13)]
    )
    prompt = str(engine.query(QUESTION))  # this model answers with its prompt
    assert PRICE in prompt and "Roman coins" not in prompt


@pytest.mark.parametrize(
    ("name", "package", "extra"),
    [
        ("CompendCompressor", "langchain_core", "langchain"),
        ("CompendPostprocessor", "llama_index", "llamaindex"),
    ],
)
def test_a_missing_framework_names_its_extra(name, package, extra):
    code = f"import sys; sys.modules['{package}'] = None; from compend.integrations import {name}"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f'pip install ".[{extra}]"' in result.stderr.splitlines()[-1]
