"""DUC and TAC data as NIST lays it out: SGML documents in docs/, human summaries in models/."""

import datetime
import html
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from compend.errors import InputError
from compend.readers.decoding import clean, decode, one_line
from compend.readers.source import Source
from compend.readers.streams import AnyPath, files_under, name_of, read_whole
from compend.types import Cluster, Document

_TAG = re.compile(r"<[/!]?[A-Za-z-][^<>]*>")
_PARAGRAPH = re.compile(r"</?P>|\n(?=\t| {2,}\S)", re.IGNORECASE)
_ID_ATTRIBUTE = re.compile(r'<DOC\s[^<>]{0,200}?\bid="([^"<>]+)"', re.IGNORECASE)
_ENTITY = re.compile(r"&[A-Z]{2,4};")
# d30001t, d061j and D0901A-A; their summaries are D30001.M.100.T.A and D0901-A.M.100.A.C.
_TOPIC = re.compile(r"d0*(\d+)[a-z]*(-[ab])?(?:\.|$)", re.IGNORECASE)
_DATES_IN_IDS = [
    re.compile(r"[A-Z_]+(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)\."),
    re.compile(r"(?:AP|WSJ)(?P<year>\d\d)(?P<month>\d\d)(?P<day>\d\d)-"),
    re.compile(r"LA(?P<month>\d\d)(?P<day>\d\d)(?P<year>\d\d)-"),
]
_DATE_IN_TAG = re.compile(r"(?P<year>\d{4}|\d\d)-?(?P<month>\d\d)-?(?P<day>\d\d)\b")


def read(source: Source) -> list[Document]:
    """A file's articles. The file's name is the id of an only article, as for any other file."""
    articles = _articles(source.text, source.id)
    if len(articles) == 1:
        return [replace(articles[0], id=source.id)]
    return [replace(article, id=f"{source.id}#{article.id}") for article in articles]


def read_folder(folder: AnyPath) -> Iterator[Cluster]:
    """A cluster for each topic's folder at any depth, with its summaries from models/."""
    root = Path(folder)
    if root.name == "docs" and (root.parent / "models").is_dir():
        root = root.parent
    topics: dict[Path, list[str]] = defaultdict(list)
    models: dict[tuple[str, str] | None, list[str]] = defaultdict(list)
    for file in files_under(root, _raise):
        path = Path(file)
        if "models" in path.relative_to(root).parts[:-1]:
            models[_topic(path.name)].append(file)
        elif _topic(path.parent.name) or path.parent.parent.name == "docs":
            topics[path.parent].append(file)
    if not topics:
        raise InputError(
            f"{name_of(folder)}: is a folder without NIST's docs/TOPIC/ folders; "
            "name a JSON Lines file of clusters instead"
        )
    for topic, files in topics.items():
        summaries = models[_topic(topic.name)] if _topic(topic.name) else []
        # DUC 2002 to 2004 keep summaries of single documents (.P.) beside those of the topic.
        summaries = [file for file in summaries if ".P." not in Path(file).name]
        yield Cluster(
            name_of(topic.name),
            tuple(each for file in files for each in _articles(_text(file), Path(file).name)),
            tuple(_plain(_text(file)) for file in summaries),
        )


def _raise(error: InputError) -> NoReturn:
    raise error


def _text(file: str) -> str:
    return clean(decode(name_of(file), read_whole(file)))


def _topic(name: str) -> tuple[str, str] | None:
    match = _TOPIC.match(name)
    return (match[1], (match[2] or "").upper()) if match else None


def _articles(sgml: str, fallback_id: str) -> list[Document]:
    articles = re.split(r"(?i)(?=<DOC[\s>])", sgml)[1:]
    return [_article(each, fallback_id) for each in articles] or [Document(fallback_id, sgml)]


def _article(sgml: str, fallback_id: str) -> Document:
    attribute = _ID_ATTRIBUTE.match(sgml)
    name = attribute[1] if attribute else _first(sgml, "DOCNO") or fallback_id
    # The Wall Street Journal and the Mercury News keep their opening outside <TEXT>.
    parts = [part for tag in ("LP", "LEADPARA", "TEXT") for part in _contents(sgml, tag)]
    paragraphs = (_plain(each) for part in parts for each in _PARAGRAPH.split(part))
    return Document(
        name,
        "\n\n".join(filter(None, paragraphs)),
        _first(sgml, "HEADLINE", "HEAD", "HL", "TI"),
        _date(name, _first(sgml, "DATE_TIME", "DATE", "PUBDATE", "DD") or ""),
    )


def _contents(sgml: str, tag: str) -> list[str]:
    """What each such element holds; one that is never closed runs to the next or the end."""
    pieces = re.split(rf"(?i)<{tag}(?:\s[^<>]*)?>", sgml)[1:]
    return [re.split(rf"(?i)</{tag}>", piece, maxsplit=1)[0] for piece in pieces]


def _first(sgml: str, *tags: str) -> str | None:
    return next((_plain(content) for tag in tags for content in _contents(sgml, tag)), None)


def _plain(sgml: str) -> str:
    text = _ENTITY.sub(lambda entity: "&" * (entity[0] == "&AMP;"), _TAG.sub(" ", sgml))
    return one_line(html.unescape(text))


def _date(name: str, dateline: str) -> str | None:
    matches = [*(pattern.match(name) for pattern in _DATES_IN_IDS), _DATE_IN_TAG.match(dateline)]
    for match in filter(None, matches):
        year = int(match["year"]) + (1900 if len(match["year"]) == 2 else 0)
        try:
            return datetime.date(year, int(match["month"]), int(match["day"])).isoformat()
        except ValueError:
            continue
    return None
