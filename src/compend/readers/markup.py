"""HTML to paragraphs. Word, Markdown and e-mail go through it as well as web pages."""

import re
from typing import Any

from lxml import etree, html

from compend.readers.decoding import clean, one_line, superscript
from compend.readers.limits import MARKUP_SIZE, NESTING
from compend.readers.source import Source

Element = Any

# HTML's own, and the names that trafilatura gives them.
_BLOCKS = frozenset({
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details",
    "div", "dl", "dt", "figcaption", "figure", "footer", "h1", "h2", "h3", "h4", "h5", "h6",
    "header", "hr", "li", "main", "ol", "p", "pre", "section", "summary", "table", "td", "th",
    "tr", "ul", "cell", "head", "item", "list", "quote", "row",
})  # fmt: skip
_NOT_TEXT = ("script", "style", "template", "noscript", "svg", "rt", "rp")
_LINE, _PARAGRAPH = "\x01", "\x02"
_BREAK = re.compile(rf"{_PARAGRAPH}|{_LINE}\s*+{_LINE}")


def parse_html(source: Source, markup: str) -> Element:
    """The tree of a page or a fragment, without scripts, styles and comments."""
    MARKUP_SIZE.check(source.name, len(markup))
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    # Browsers read on after these closing tags, and lxml does not.
    markup = re.sub(r"(?i)</(?:body|html)\s*>", "", markup)
    root = etree.fromstring(markup.encode("utf-8", "replace") + b"<p></p>", parser)
    if root is None:
        return html.Element("html")
    depth, deepest = 0, NESTING.maximum
    for event, _ in etree.iterwalk(root, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > deepest:
            raise NESTING.error(source.name)
    if any("depth" in fault.message for fault in parser.error_log):
        raise RecursionError  # lxml stopped short, at a limit of its own.
    etree.strip_elements(root, *_NOT_TEXT, with_tail=False)
    for raised in root.iter("sup"):
        if re.fullmatch("[-−0-9]+", raised.text or ""):
            raised.text = superscript(raised.text)
    return root


def drop(root: Element, xpath: str) -> None:
    """Empty the elements that `xpath` finds, and keep the text that follows each."""
    for element in root.xpath(xpath):
        element.clear(keep_tail=True)


def paragraphs(root: Element) -> str:
    """The text under `root`, with a blank line between blocks, cells and list items."""
    pieces = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if element.tag in _BLOCKS:
            pieces.append(_PARAGRAPH)
        if event == "end":
            pieces.append(clean(element.tail or ""))
        elif element.tag in ("br", "lb"):
            pieces.append(_LINE)
        elif element.tag != "title":
            pieces.append(clean(element.text or ""))
    blocks = (
        "\n".join(filter(None, (" ".join(line.split()) for line in block.split(_LINE))))
        for block in _BREAK.split("".join(pieces))
    )
    return "\n\n".join(filter(None, blocks))


def first_text(root: Element, xpath: str) -> str | None:
    return one_line(root.xpath(f"string({xpath})")) or None
