import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from compend import Sentence, Summary
from compend.render.markdown import as_markdown, escape

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"\\`*_{}[]()<>#+-.!|~&=:$ \n\t1aé", "&amp;", "&#35;", "1.", "2)", "---", "<b>", "](x)"]


def summary_of(*sentences):
    return Summary(text="", method="lead", language="en", warnings=(), sentences=sentences)


def sentence(text, document, **more):
    return Sentence(text=text, document=document, start=3, end=9, rank=1, score=1, **more)


def test_each_sentence_cites_its_place_and_support():
    summary = summary_of(
        sentence("Owls hunt.", "night_birds.pdf", page=2, support=tuple("abcde")),
        sentence("Mice hide.", "t.csv#4", row=4),
    )
    assert as_markdown(summary, "Birds").splitlines() == [
        *("## Birds", "", "Owls hunt. [1] Mice hide. [2]", "", "**Sources**", ""),
        "1. night_birds.pdf, page 2, characters 3–9; also in a, b, c and 2 more",
        "2. t.csv#4, row 4, characters 3–9",
    ]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join).filter(str.strip))
def test_any_text_is_parsed_back_as_that_text(text):
    rendered = PARSER.render(as_markdown(summary_of(sentence(text, text)), text))
    assert re.findall(r"<(\w+)", rendered) == ["h2", "p", "p", "strong", "ol", "li"]
    line = " ".join(text.split())
    assert f"<h2>{line}</h2>\n<p>{line} [1]</p>" in html.unescape(rendered)


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("see https://a.example or www.a.example", r"see https\://a.example or www\.a.example"),
        ("3.5% of R&D (net) - up!", "3.5% of R&D (net) - up!"),
        ("red\x1b[31m", "red\ufffd\\[31m"),
    ],
)
def test_addresses_are_not_linked_and_plain_prose_is_left_alone(text, escaped):
    assert escape(text) == escaped
