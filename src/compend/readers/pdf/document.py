"""Opening a PDF, and saying why one cannot be read."""

import re
import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress

import pypdfium2 as pdfium

from compend.readers.decoding import one_line
from compend.readers.limits import MEGABYTE, UNPACKED_SIZE
from compend.readers.pdf.lines import read_lines
from compend.readers.pdf.margins import without_margins
from compend.readers.pdf.prose import join_lines
from compend.readers.source import Source
from compend.types import Document

_PDFIUM = threading.Lock()  # PDFium may not be entered by two threads, even for two files.
_LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
_STREAM = re.compile(rb"(?<!end)stream\r?\n")
_FEWEST_WORDS = 10  # A scanner's stamp on a page of pictures is not its text.
_PAGES_SHOWN = 10


def read(source: Source) -> list[Document]:
    _check_unpacked_size(source)
    pages, scanned = [], []
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(source.data)) as pdf:
            for index in range(len(pdf)):
                with closing(pdf[index]) as page:
                    pages.append(read_lines(page, index))
                    words = sum(len(line.text.split()) for line in pages[-1])
                    if words < _FEWEST_WORDS and _is_picture(page):
                        scanned.append(str(index + 1))
            title = pdf.get_metadata_value("Title")
    except UnicodeError:
        title = ""
    except pdfium.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise source.error("is locked with a password; save a copy without one") from None
        raise source.damaged("a PDF") from None
    if len(scanned) == len(pages):
        raise source.error("is scanned: it has pictures and no text; run OCR on it first")
    if scanned:
        listed = ", ".join(scanned[:_PAGES_SHOWN]) + (", …" if len(scanned) > _PAGES_SHOWN else "")
        source.warn(f"{source.name}: left out scanned pages ({listed}); run OCR to have them read")
    text, starts = join_lines(without_margins(pages))
    return [Document(source.id, text, one_line(title) or None, pages=starts)]


def _is_picture(page: pdfium.PdfPage) -> bool:
    """Whether images cover much of the page. A logo on a title page does not."""
    area = 0.0
    for image in page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_IMAGE]):
        left, bottom, right, top = image.get_bounds()
        area += (right - left) * (top - bottom)
    width, height = page.get_size()
    return area > 0.3 * width * height or (area > 0 and not page.get_textpage().count_chars())


def _check_unpacked_size(source: Source) -> None:
    """PDFium unpacks a stream whole, however large. Images are never unpacked here."""
    data, size = source.data, 0
    starts = [stream.end() for stream in _STREAM.finditer(data)]
    for start, end in zip(starts, [*starts[1:], len(data)], strict=False):
        dictionary = data[max(0, start - 500) : start].rpartition(b"obj")[2]
        if b"/Image" in dictionary or b"/EmbeddedFile" in dictionary:
            continue
        blocks: Iterable[bytes] = [data[start:end]]
        for _ in range(dictionary.count(b"/Fl")):
            blocks = _inflate(blocks)
        with suppress(zlib.error):
            for block in blocks if b"/Fl" in dictionary else ():
                size += len(block)
                UNPACKED_SIZE.check(source.name, size)


def _inflate(blocks: Iterable[bytes]) -> Iterator[bytes]:
    inflater = zlib.decompressobj()
    for block in blocks:
        while block and not inflater.eof:
            yield inflater.decompress(block, MEGABYTE)
            block = inflater.unconsumed_tail
