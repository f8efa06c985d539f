"""Word documents."""

import io
import zipfile
from xml.etree import ElementTree

import mammoth

from compend.readers.decoding import one_line
from compend.readers.limits import MARKUP_SIZE
from compend.readers.markup import drop, paragraphs, parse_html
from compend.readers.office import office_archive
from compend.readers.source import Source
from compend.types import Document

_PROPERTIES = "docProps/core.xml"
_TITLE = "{http://purl.org/dc/elements/1.1/}title"
_CONTENTS_LINES = "p[style-name^='toc '] => !\np[style-name^='Contents '] => !"
_NOTE_MARKS = "//a[starts-with(@href, '#footnote-') or starts-with(@href, '#endnote-')]"


def read(source: Source) -> list[Document]:
    with office_archive(source, "a Word document") as archive:
        xml = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        MARKUP_SIZE.check(source.name, sum(part.file_size for part in xml))
        markup = mammoth.convert_to_html(
            io.BytesIO(source.data),
            style_map=_CONTENTS_LINES,
            include_embedded_style_map=False,
            external_file_access=False,
            convert_image=lambda image: [],
        ).value
        title = _title(archive)
    root = parse_html(source, markup)
    drop(root, _NOTE_MARKS)
    return [Document(source.id, paragraphs(root), title)]


def _title(archive: zipfile.ZipFile) -> str | None:
    if _PROPERTIES not in archive.namelist():
        return None
    return one_line(ElementTree.fromstring(archive.read(_PROPERTIES)).findtext(_TITLE, "")) or None
