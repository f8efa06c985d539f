"""Web pages: the article, without menus and banners."""

import re
import warnings

from lxml import etree

from compend.readers.dates import iso_date
from compend.readers.markup import Element, drop, first_text, paragraphs, parse_html
from compend.readers.source import Source
from compend.types import Document

_FURNITURE = """//*[self::nav or self::aside or self::footer or self::button or self::select
    or self::dialog or @role="navigation" or @role="banner" or @role="contentinfo"
    or @role="dialog" or @id="menu" or @class="menu" or @hidden or self::pre[code]
    or (self::div and (@title="header" or @title="footer"))
    or (self::sup and (.//a or parent::a))]"""
_PUBLISHED = """(//meta[@property="article:published_time" or @itemprop="datePublished"
    or @name="date" or @name="DC.date"]/@content | //article//time/@datetime)[1]"""
_INLINE = ("b", "strong", "i", "em", "u", "mark", "q", "cite", "abbr", "code", "sub", "sup", "font")
_SHORTEST_ARTICLE = 50  # characters
_SITE_PARTS = re.compile(
    r"nav|menu|banner|cookie|consent|sidebar|foot|head|comment|share|social|related|promo"
    r"|advert|newsletter|subscri|content|article|post",
    re.IGNORECASE,
)

# Importing trafilatura warns of a proxy library that only its downloads would use.
warnings.filterwarnings("ignore", module="urllib3.contrib.socks")


def read(source: Source) -> list[Document]:
    root = parse_html(source, source.text)
    title = first_text(root, "//title") or first_text(root, "//h1")
    date = iso_date(first_text(root, _PUBLISHED))
    is_site = _is_from_a_site(root)
    drop(root, _FURNITURE)
    return [Document(source.id, paragraphs(_article(root) if is_site else root), title, date)]


def _article(root: Element) -> Element:
    from trafilatura import bare_extraction
    from trafilatura.settings import Extractor

    # Its fallbacks put spaces round these, and take the whole page for an article that is short.
    etree.strip_tags(root, *_INLINE)
    options = Extractor(comments=False)
    options.min_extracted_size = _SHORTEST_ARTICLE
    return getattr(bare_extraction(root, options=options), "body", root)


def _is_from_a_site(root: Element) -> bool:
    """Whether there is anything to pick the article out from. A saved document is read whole."""
    return bool(
        root.xpath("//nav | //header | //footer | //aside | //main | //article | //form")
        or len(root.xpath("//*[self::li or self::div or self::td]/a[@href]")) > 1
        or any(map(_SITE_PARTS.search, root.xpath("//body//*/@*[name()='class' or name()='id']")))
    )
