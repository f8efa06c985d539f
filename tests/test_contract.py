"""What every method in the catalog promises."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import compend
from compend import catalog
from compend.errors import UnavailableError

WORDS = """
    the a of and it she was is in on said river bridge council flood engineers rebuilt closed
    opened budget million schools 2031 4.5 U.S. café Zürich well-known don't officials Monday
""".split()  # noqa: SIM905

sentences = st.builds(
    lambda opening, words, gap, ending: opening + gap.join(words).capitalize() + ending,
    st.sampled_from(["", "", "", "However, ", '"', "OSTER (Wire) -- "]),
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=22),
    st.sampled_from([" ", " ", " ", "  ", "\n", "\r\n", "\t", "\xa0"]),
    st.sampled_from([".", ".", "?", "", " (all of it).", ", officials said Tuesday.", '."']),
)


@st.composite
def documents(draw):
    """Documents that draw on one stock of sentences, so that they repeat each other."""
    stock = st.sampled_from(draw(st.lists(sentences, min_size=1, max_size=12)))
    document = st.builds(
        str.join, st.sampled_from([" ", "\n\n", "  \r\n"]), st.lists(stock, min_size=1, max_size=7)
    )
    return draw(st.lists(document, min_size=1, max_size=4)) + draw(st.sampled_from([[], [" "]]))


def lumpy_tokens(text):
    """A tokenizer that counts a joined text higher than the sum of its sentences."""
    return len(text) // 4 + 3 * text.count(". ")


budgets = st.one_of(
    st.fixed_dictionaries({"words": st.integers(1, 80)}),
    st.fixed_dictionaries({"sentences": st.integers(1, 9)}),
    st.fixed_dictionaries({"bytes": st.integers(2, 400)}),
    st.fixed_dictionaries({"ratio": st.floats(0.01, 1)}),
    st.fixed_dictionaries({"tokens": st.integers(1, 90), "count": st.just(lumpy_tokens)}),
)
extras = st.fixed_dictionaries(
    {
        "trim": st.booleans(),
        "cut_last": st.booleans(),
        "query": st.sampled_from([None, None, "flood bridge", "zebra"]),
    }
)


def letters(text):
    return "".join(character if character.isalnum() else " " for character in text.lower()).split()


def check_contract(method, texts, budget, extra, language="en"):
    arguments = {"method": method, "language": language, "scores": True, **budget, **extra}
    summary = compend.summarize(texts, **arguments)
    assert summary == compend.summarize(texts, **arguments)
    assert summary.text.strip()
    assert summary.text == " ".join(sentence.text for sentence in summary.sentences)
    assert sorted(s.rank for s in summary.sentences) == [*range(1, len(summary.sentences) + 1)]
    assert all(0 <= entry.score <= 1 for entry in (*summary.sentences, *summary.scores))

    for sentence in summary.sentences:
        source = texts[int(sentence.document)]
        bounds = [sentence.start, *(at for cut in sentence.cuts for at in cut), sentence.end]
        assert bounds == sorted(bounds)
        kept = "".join(source[a:b] for a, b in zip(bounds[::2], bounds[1::2], strict=True))
        kept = " ".join(kept.split())
        assert sentence.text in (kept, kept[0].upper() + kept[1:] if sentence.cuts else kept)
        assert extra["trim"] or not sentence.cuts
        assert sentence.document not in sentence.support

    said = [tuple(letters(sentence.text)) for sentence in summary.sentences]
    assert len(set(said)) == len(said)

    words = len(summary.text.split())
    if "sentences" in budget:
        distinct = {
            tuple(letters(texts[int(entry.document)][entry.start : entry.end]))
            for entry in summary.scores
        }
        assert len(said) == min(budget["sentences"], len(distinct))
    elif "ratio" in budget:
        assert words <= max(1, budget["ratio"] * sum(len(text.split()) for text in texts) + 1e-6)
    elif "bytes" in budget:
        assert len(summary.text.encode()) <= budget["bytes"]
    elif "tokens" in budget:
        assert lumpy_tokens(summary.text) <= budget["tokens"]
    else:
        assert words <= budget["words"]


@pytest.mark.parametrize("method", [*catalog.names(), "vote:lead,jaccard,divselect+vsm"])
def test_every_method_keeps_the_contract(method):
    try:
        compend.summarize("The bridge was closed. It opened again.", method=method)
    except UnavailableError as error:
        pytest.skip(str(error))

    @settings(max_examples=12 if "+" in method else 200 if method == catalog.DEFAULT else 50)
    @given(documents(), budgets, extras)
    def check(texts, budget, extra):
        check_contract(method, texts, budget, extra)

    check()


@pytest.mark.parametrize("method", [catalog.DEFAULT, "divselect+vsm", "lead"])
@settings(max_examples=80)
@given(st.lists(st.text(max_size=200), max_size=3), st.integers(1, 30))
def test_any_text_with_a_word_gives_a_summary(method, texts, words):
    texts = [*texts, "Word"]
    summary = compend.summarize(texts, method=method, words=words, language="en")
    assert 1 <= len(summary.text.split()) <= words
    for sentence in summary.sentences:
        source = texts[int(sentence.document)][sentence.start : sentence.end]
        assert " ".join(source.split()) == sentence.text
