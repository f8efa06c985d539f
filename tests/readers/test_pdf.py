import bisect
import io
import zlib

import pypdfium2 as pdfium
import pytest

from compend.errors import InputError
from compend.readers.pdf.direction import as_read


def text(words, y, x=72, size=11, matrix="1 0 0 1"):
    return f"BT /F {size} Tf {matrix} {x} {792 - y} Tm ({words}) Tj ET\n"


def column(*lines, y=100, x=72):
    return "".join(text(line, y + 14 * index, x) for index, line in enumerate(lines))


def pdf(*pages):
    """A file whose pages draw these operators in Helvetica, where \\256 is the fi ligature."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 612 792]>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for page in pages:
        packed = zlib.compress(page.encode())
        objects += [
            b"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents %d 0 R>>"
            % (len(objects) + 2),
            b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (len(packed), packed),
        ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>"


def test_each_sentence_has_its_page(fixtures, read):
    (document,) = read("a.pdf", (fixtures / "writer-columns.pdf").read_bytes())
    starts = ["The dome itself", "than the committee", "Twenty-six", "Membership"]
    pages = [bisect.bisect(document.pages, document.text.index(start)) for start in starts]
    assert pages == [1, 2, 2, 3]


def test_a_sentence_runs_past_footer_header_footnote_and_a_blank_page(read):
    def page(number, body):
        return text("Comet survey, spring", 50) + body + text(f"- {number} -", 750, 300)

    first = column(
        "The survey began in March and covered all the",
        "northern sky that can be seen from the hill in",
    )
    note = text("Clouds excepted.", 700, size=8)
    file = pdf(
        page(1, first + note),
        page(2, column("April. It found one comet.")),
        "",
        page(4, column("The end.")),
    )
    (document,) = read("a.pdf", file)
    assert document.text.split("\n\n") == [
        "Clouds excepted.",
        "The survey began in March and covered all the northern sky that can be seen from the "
        "hill in April. It found one comet.",
        "The end.",
    ]
    end = document.text.index("The end")
    assert document.pages == (0, document.text.index("April"), end, end)


def test_sentences_that_differ_by_a_number_are_not_a_header(blocks):
    lines = [f"On night {number} the sky was clear." for number in range(3)]
    rest = ["We saw Mars.", "We saw Venus.", "We saw Saturn."]
    pages = (text(line, 60) + text(other, 300) for line, other in zip(lines, rest, strict=True))
    assert " ".join(blocks("a.pdf", pdf(*pages))).count("On night") == 3


def test_columns_drawn_a_row_at_a_time(blocks):
    left = [
        "The comet rose over the hill",
        "and stayed in view until the",
        "moon came up behind the old",
    ]
    right = [
        "dome at about half past two.",
        "Nobody went home before it",
        "had faded into the dawn sky.",
    ]
    rows = (
        column(a, y=y) + column(b, y=y, x=320)
        for y, a, b in zip((100, 114, 128), left, right, strict=True)
    )
    assert " ".join(blocks("a.pdf", pdf("".join(rows)))) == " ".join(left + right)


def test_cells_and_headings_stand_apart(blocks):
    rows = [("Planet", "Known moons"), ("Mars", "Two small ones")]
    table = "".join(
        text(a, y) + text(b, y, 250) for y, (a, b) in zip((216, 230), rows, strict=True)
    )
    page = text("Moons", 200, size=16) + table + text("Index . . . . . . . . . . 12", 300)
    assert blocks("a.pdf", pdf(page)) == ["Moons", *rows[0], *rows[1]]


@pytest.mark.parametrize(
    ("end", "start", "joined"),
    [
        ("tele-", "scope", "telescope"),
        ("over-", "night", "overnight"),
        ("well-", "known", "well-known"),
        ("snow-", "covered", "snow-covered"),
        ("mid-", "March", "mid-March"),
        ("40-", "inch", "40-inch"),
        ("sun-", "and moonlight", "sun- and moonlight"),
        ("re-", "cover or re-cover", "re-cover or re-cover"),
    ],
)
def test_hyphens_at_a_lines_end(blocks, end, start, joined):
    page = column(f"It was said that they had the {end}", f"{start} for all of us.")
    assert blocks("a.pdf", pdf(page)) == [f"It was said that they had the {joined} for all of us."]


def test_ligatures_note_marks_and_watermarks(blocks):
    line = "BT /F 11 Tf 72 600 Td (The \\256rst comet faded.) Tj /F 7 Tf 4 Ts (12) Tj"
    line += " /F 11 Tf 0 Ts ( It was small.) Tj ET\n"
    stamp = text("DRAFT", 500, 200, 60, matrix="0.7 0.7 -0.7 0.7")
    assert blocks("a.pdf", pdf(line + stamp)) == ["The first comet faded. It was small."]


def test_a_page_on_its_side(blocks):
    lines = [(200, "The comet rose over the"), (214, "hill at dusk.")]
    page = "".join(text(words, 700, x, matrix="0 1 -1 0") for x, words in lines)
    assert blocks("a.pdf", pdf(page)) == ["The comet rose over the hill at dusk."]


@pytest.mark.parametrize("kind", ["locked", "scanned"])
def test_a_file_that_cannot_be_read_is_named_as_such(fixtures, read, kind):
    with pytest.raises(InputError, match=f"a.pdf: is {kind}"):
        read("a.pdf", (fixtures / f"{kind}.pdf").read_bytes())


def test_scanned_pages_among_others_are_a_warning(fixtures, read, warned):
    mixed = pdfium.PdfDocument(pdf(column("Mars is red.")))
    mixed.import_pages(pdfium.PdfDocument(fixtures / "scanned.pdf"))
    mixed.save(file := io.BytesIO())
    assert read("a.pdf", file.getvalue())[0].text == "Mars is red."
    assert "scanned pages (2)" in warned[0]


def test_a_stream_that_unpacks_past_the_limit(read, monkeypatch):
    file = pdf(column("Mars is red.") + " " * 2_000_000)
    assert read("a.pdf", file)
    monkeypatch.setenv("COMPEND_MAX_UNPACKED_MB", "1")
    with pytest.raises(InputError, match="COMPEND_MAX_UNPACKED_MB"):
        read("a.pdf", file)


def test_a_power_is_not_run_into_its_number(blocks):
    line = "BT /F 11 Tf 72 600 Td (It weighs 10) Tj /F 7 Tf 4 Ts (12) Tj"
    assert blocks("a.pdf", pdf(f"{line} /F 11 Tf 0 Ts ( tons.) Tj ET")) == ["It weighs 10¹² tons."]


@pytest.mark.parametrize(
    ("given", "across", "expected"),
    [
        ("رمق", [1, 2, 3], "قمر"),
        ("قمر.", [4, 3, 2, 1], "قمر."),
        ("هالل", [3, 2, 2, 1], "هلال"),
        ("ה31-", [4, 1, 2, 3], "ה-31"),
        (".2026", [1, 2, 3, 4, 5], "2026."),
    ],
)
def test_right_to_left_words_are_put_in_the_order_of_reading(given, across, expected):
    assert as_read(given, across) == expected
