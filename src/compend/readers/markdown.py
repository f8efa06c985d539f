"""Markdown: the prose, without markup or blocks of code."""

import re

from markdown_it import MarkdownIt

from compend.readers.dates import iso_date
from compend.readers.limits import MARKUP_SIZE, NESTING
from compend.readers.markup import drop, first_text, paragraphs, parse_html
from compend.readers.source import Source
from compend.types import Document

_FRONT_MATTER = re.compile(
    r"\s*+(---|\+\+\+) *\n(?=[\w-]+ *[:=])(.{0,20000}?)\n(?:\1|\.\.\.) *$", re.DOTALL | re.MULTILINE
)
_FIELD = re.compile(r"^(title|date) *+[:=](.*)", re.MULTILINE)
# Footnote marks, task boxes and the labels of alerts, which CommonMark takes for text.
_EXTENSIONS = re.compile(r"\[\^[\w-]{1,50}\]:?|(?<=[-*+] )\[[ xX]\] |(?<=> )\[![A-Z]{3,9}\]")


def read(source: Source) -> list[Document]:
    text, fields = source.text, {}
    MARKUP_SIZE.check(source.name, len(text))
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        fields = {key: value.strip(" \"'") for key, value in _FIELD.findall(front[2])}
    # The parser drops what lies past its depth, so that is set where parse_html refuses.
    parser = MarkdownIt("commonmark", {"maxNesting": NESTING.maximum})
    parser.enable(["table", "strikethrough"])
    # Inside a line, depth only multiplies the time that a run of brackets takes.
    parser.core.ruler.before("inline", "shallow", lambda _: parser.options.update(maxNesting=5))
    root = parse_html(source, parser.render(_EXTENSIONS.sub("", text)))
    drop(root, "//pre | //s")
    title = fields.get("title") or first_text(root, "//h1")
    return [Document(source.id, paragraphs(root), title, iso_date(fields.get("date")))]
