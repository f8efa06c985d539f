from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from compend import Document, summarize
from compend.render.report import as_report
from compend.render.view import view_html
from compend.types import Cluster

HOSTILE = "\"'></script></style><script>alert(1)</script><!--"


def view_of(documents, room=100_000, **choices):
    summary = summarize(documents, scores=True, language="en", **choices)
    return summary, html.fromstring(view_html(documents, summary, "v", room))


def texts(tree, path):
    return [element.text_content() for element in tree.xpath(path)]


def assert_links_lead_somewhere(tree):
    ids = tree.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert {link.removeprefix("#") for link in tree.xpath("//@href")} <= set(ids)


WORDS = ["Owls", "hunt.", "🦉", "𝒜x", "a&b", "<i>", "é", "Mice hide.", "\n\n", "猫。"]


@given(
    st.lists(st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join), min_size=1, max_size=3),
    st.integers(1, 30),
    st.booleans(),
    st.sampled_from([20, 100_000]),
)
def test_marks_hold_exactly_the_quoted_characters(bodies, words, cut_last, room):
    documents = [Document(str(n), f"Bats 🦇 fly. {body}") for n, body in enumerate(bodies)]
    summary, tree = view_of(documents, room, words=words, cut_last=cut_last)
    for number, each in enumerate(summary.sentences, 1):
        quoted = documents[int(each.document)].text[each.start : each.end]
        assert texts(tree, f"//mark[@id='v-m{number}']") == [quoted]
    if room > 20:
        assert texts(tree, "//div[@class='text']") == [each.text for each in documents]
    assert_links_lead_somewhere(tree)


def test_cuts_pages_shades_and_bars():
    text = "Owls (mostly) hunt at night. Mice hide. Bats fly."
    documents = [Document("a", text, pages=(0, 29)), Document("b", "Trains run.")]
    summary = summarize(documents, method="lead", sentences=1, scores=True)
    summary = replace(
        summary,
        sentences=(replace(summary.sentences[0], text="Owls hunt at night.", cuts=((5, 14),)),),
        scores=[replace(s, score=v) for s, v in zip(summary.scores, (1, 1, 0.6, 0.2), strict=True)],
    )
    tree = html.fromstring(view_html(documents, summary, "v"))
    assert texts(tree, "//mark/del") == ["(mostly) "]
    assert texts(tree, "//hr[@data-page='2']/following-sibling::span[1]") == ["Mice hide."]
    assert tree.xpath("//div[@class='text']/span/@class") == ["s4", "s2", "s0"]
    assert texts(tree, "//tr") == ["a4", "b0"]
    assert tree.xpath("//rect/@width") == ["100%", "0%"]


@pytest.mark.parametrize("end", [".", ""], ids=["sentences", "no punctuation"])
def test_a_long_document_is_abridged_and_a_short_one_beside_it_is_not(end):
    long = " ".join(f"Crate {n} holds {n % 97} jars of plum jam{end}" for n in range(10_000))
    documents = [Document("long", long), Document("short", "Owls hunt. Mice hide.")]
    summary, tree = view_of(documents, 20_000, method="random")
    assert len(tree.text_content()) < 25_000
    assert len(tree.xpath("//mark")) == len(summary.sentences)
    abridged, whole = tree.find_class("text")
    assert whole.text_content() == documents[1].text

    gaps = [gap.text for gap in abridged.find_class("gap")]
    left_out = sum(int(gap.split()[0].replace(",", "")) for gap in gaps)
    assert len(abridged.text_content()) - len("".join(gaps)) + left_out == len(long)


def test_a_report_of_several_summaries_keeps_users_text_as_text():
    clusters = [
        Cluster(
            name,
            (Document(name, f"Owls say {HOSTILE} \ud800 daily.", HOSTILE, HOSTILE),),
            query=HOSTILE,
        )
        for name in (HOSTILE, "b")
    ]
    results = [
        (each, replace(summarize(each.documents, scores=True), warnings=(HOSTILE,)))
        for each in clusters
    ]
    tree = html.fromstring(as_report(results, named=True).encode())
    assert texts(tree, "//h2") == texts(tree, "//nav//a") == [HOSTILE, "b"]
    assert texts(tree, "//ul[@class='warnings']") == [HOSTILE] * 2
    assert texts(tree, "//p[@class='question']") == [f"Question: {HOSTILE}"] * 2
    assert len(tree.xpath("//script")) == len(tree.xpath("//style")) == 1
    assert not tree.xpath("//@src | //link | //comment()")
    assert_links_lead_somewhere(tree)
