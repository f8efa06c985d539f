"""A summary beside its sources: the HTML that the report and the page share."""

from collections import Counter
from collections.abc import Sequence

from compend.render.abridgement import choose_exhibits
from compend.render.citations import place_of, support_of
from compend.render.markup import counted, direction, escape, isolated
from compend.render.sources import SHADES, Anchors, source_html
from compend.text.words import count_words
from compend.types import Document, Sentence, Summary

ROOM = 500_000
"""The characters of source text in one view. A browser grows slow on many more."""
MOST_BARS = 8


def view_html(
    documents: Sequence[Document], summary: Summary, prefix: str, room: int = ROOM
) -> str:
    """The view of a summary that has `scores`. Its ids start with `prefix`."""
    exhibits = choose_exhibits(documents, summary, room)
    anchors = Anchors(
        prefix,
        {exhibit.document.id: number for number, exhibit in enumerate(exhibits, 1)},
        {(each.document, each.start): number for number, each in enumerate(summary.sentences, 1)},
    )
    lowest = min((each.score for each in summary.scores or ()), default=0)
    warnings = "".join(f"<li>{escape(warning)}</li>" for warning in summary.warnings)
    sentences = "".join(_sentence(each, anchors, summary.language) for each in summary.sentences)
    sources = "".join(source_html(each, anchors, summary.language, lowest) for each in exhibits)
    if len(exhibits) < len(documents):
        sources += (
            f'<p class="gap">{counted(len(documents) - len(exhibits), "more document")} not shown:'
            " those above are the ones cited, and the best of the rest by score</p>"
        )
    return (
        '<section class="view"><div class="panes"><div class="findings">'
        f'<header><h3>Summary</h3><p class="facts">{_facts(documents, summary)}</p></header>'
        + (f'<ul class="warnings" aria-label="Warnings">{warnings}</ul>' if warnings else "")
        + f'<ol class="summary" dir="{direction(summary.text)}">{sentences}</ol>'
        f"{_chart([exhibit.document.id for exhibit in exhibits], summary, anchors)}</div>"
        f'<div class="evidence"><header><h3>Sources</h3>{_legend(summary)}</header>'
        f'<div class="sources" tabindex="0" role="group" aria-label="Sources">{sources}</div>'
        "</div></div></section>"
    )


def _facts(documents: Sequence[Document], summary: Summary) -> str:
    words = sum(count_words(document.text) for document in documents)
    domain = f" ({summary.domain})" if summary.domain else ""
    return (
        f"{count_words(summary.text):,} of {counted(words, 'word')}"
        f" · {counted(len(documents), 'document')} · {escape(summary.method + domain)}"
    )


def _sentence(sentence: Sentence, anchors: Anchors, language: str) -> str:
    def link(name: str) -> str:
        return f'<a class="supporter" href="#{anchors.document(name)}">{isolated(name)}</a>'

    support = f"<span>Also in {support_of(sentence, link)}</span>" if sentence.support else ""
    return (
        f'<li id="{anchors.in_summary(sentence)}" data-number="{anchors.number(sentence)}"'
        f' tabindex="-1"><a class="sentence" href="#{anchors.in_source(sentence)}"'
        f' lang="{escape(language)}" dir="{direction(sentence.text)}">{escape(sentence.text)}</a>'
        f'<p class="cite" dir="ltr"><span><b>{isolated(sentence.document)}</b>,'
        f" {place_of(sentence)}</span> {support}</p></li>"
    )


def _chart(names: Sequence[str], summary: Summary, anchors: Anchors) -> str:
    """A bar for the words that each document gave."""
    if len(names) == 1:
        return ""
    words: Counter[str] = Counter()
    for sentence in summary.sentences:
        words[sentence.document] += count_words(sentence.text)
    ranked = sorted(names, key=lambda name: -words[name])
    rows = [
        f'<tr><th scope="row"><a href="#{anchors.document(name)}">{isolated(name)}</a></th>'
        f'<td><svg aria-hidden="true"><rect width="{words[name] / (words[ranked[0]] or 1):.0%}"'
        f' height="100%" rx="2"/></svg></td><td>{words[name]:,}</td></tr>'
        for name in ranked[:MOST_BARS]
    ]
    if rest := [words[name] for name in ranked[MOST_BARS:] if words[name]]:
        others = counted(len(rest), "other document")
        rows.append(f'<tr><th scope="row">{others}</th><td></td><td>{sum(rest):,}</td></tr>')
    return (
        f'<table class="chart"><caption>Words from each document</caption>{"".join(rows)}</table>'
    )


def _legend(summary: Summary) -> str:
    swatches = "".join(f'<i class="s{shade}"></i>' for shade in range(SHADES))
    trimmed = " <del>trimmed</del>" if any(each.cuts for each in summary.sentences) else ""
    return (
        f'<p class="legend"><span>Score: low {swatches} high</span>'
        f' <span class="chosen">in the summary</span>{trimmed}</p>'
    )
