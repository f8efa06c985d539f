import io
import json

import openpyxl
import pytest

from compend.errors import InputError

A, B, C = "The dome was cold, but we stayed.", "We saw the rings of Saturn.", "Clouds hid the sky."
QUESTION = "What did you think of your visit to the observatory?"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("name", ["reviews.csv", "calc.xlsx", "calc-cp1252.csv", "calc-utf16.tsv"])
def test_a_table_saved_by_a_spreadsheet(fixtures, read, name):
    documents = read(name, (fixtures / name).read_bytes())
    assert [(each.id, each.row) for each in documents] == [(f"{name}#{n}", n) for n in (2, 3, 5, 6)]
    assert [each.text for each in documents[2:]] == [
        'Clouds hid the sky, so the "evening tour" was only a lecture.',
        "The café’s soup was excellent and cost only €4.",
    ]


LAYOUTS = {
    "title": (f"Visitors, spring\n\nid;text\n1;{A}\n;\n2;{B}", [4, 6]),
    "notes": (f"Exported;today\nid;stars;text\n1;2;{A}\n2;4;{B}\nTotal;6;", [3, 4]),
    "no header": (f"1|{A}\n2|{B}", [1, 2]),
    "no header, no figures": (f"Ana\t{A}\nTom\t{B}", [1, 2]),
    "one column": (f"Comment\n{A}\n{B}", [2, 3]),
    "one column, quoted": (f'Comment\n"{A}"\n{B}', [2, 3]),
    "one column, no header": (f"{A}\n{B}", [1, 2]),
    "one column, title": (f"Visitors in spring\n\nComment\n{A}\n{B}", [4, 5]),
    "one column, question": (f"{QUESTION}\n{A}\n{B}", [2, 3]),
    "question": (f'Name,"{QUESTION}"\nAna,"{A}"\nTom,{B}', [2, 3]),
    "request": (f'Stars,"Tell us, in your own words, how it went."\n1,"{A}"\n2,{B}', [2, 3]),
    "unnamed index": (f',text\n0,"{A}"\n1,{B}', [2, 3]),
    "hint": (f"sep=~\nid~text\n1~{A}\n2~{B}", [2, 3]),
    "padding": (f'id , text\n1 , "{A}" \n2 , {B}', [2, 3]),
    "header again": (f"id;text\n1;{A}\nid;text\n2;{B}", [2, 4]),
    "sparse": (f"id;stars;text\n1;2;\n2;2;\n3;2;\n4;1;{A}\n5;5;{B}", [5, 6]),
}


@pytest.mark.parametrize(("content", "rows"), LAYOUTS.values(), ids=LAYOUTS)
def test_layouts(read, content, rows):
    assert [(each.row, each.text) for each in read("a.csv", content)] == [
        (rows[0], A),
        (rows[1], B),
    ]


def test_quotation_marks(read):
    assert read("a.tsv", f'id\ttext\n1\t"Wow" is what we said.\n2\t{B}')[0].text.startswith('"Wow"')
    assert read("a.csv", 'id,text\n1,"We all said \\"wow\\"."')[0].text == 'We all said "wow".'
    assert read("a.csv", f'id,text\n1,"{B}\n{C}"\n2,{C}')[1].row == 3


def test_a_column_that_repeats_is_not_the_prose(read):
    rows = "".join(f"Neither agree nor disagree at all;{text}\n" for text in (A, B, C))
    assert [each.text for each in read("a.csv", f"Rating;Why\n{rows}")] == [A, B, C]


@pytest.mark.parametrize(
    ("name", "column"), [("a.csv", " disliked"), ("a.csv", "2"), ("-", "Disliked")]
)
def test_a_column_by_name_or_number(read, name, column):
    documents = read(name, f"Liked;Disliked\n{B};{C}", text_column=column)
    assert [each.text for each in documents] == [C]


@pytest.mark.parametrize(
    ("content", "column", "cause"),
    [
        (
            f"id;Liked;Disliked\n1;{B};{C}",
            None,
            'several columns of prose.*"Liked", "Disliked" with',
        ),
        ("id;name\n1;Ana", None, 'no column of prose.*"id", "name"'),
        (f"id;text\n1;{B}", "body", 'no column \'body\'.*"id", "text"'),
        (f"text;text\n{B};{C}", "text", "--text-column 1 or 2"),
        (f"id,text\n1,{B}\n2,{A}", None, "row 3 has more cells"),
        (f'id,text\n1,"{B}\n2,{C}', None, "row 2 has a quotation mark"),
        ("id,text\n", None, "no rows"),
    ],
)
def test_what_is_unclear_is_refused(read, content, column, cause):
    with pytest.raises(InputError, match=cause):
        read("a.csv", content, text_column=column)


def test_sheets(read):
    def table(text):
        return [["id", "Comment"], [1, text], [2, "#N/A"]]

    cover = [["This workbook holds the answers of this year's visitors."]]
    one = workbook(About=cover, May=table(A), hidden=table(C))
    assert [(each.id, each.text) for each in read("a.xlsx", one)] == [("a.xlsx#2", A)]
    two = workbook(May=table(A), June=table(B))
    assert [each.id for each in read("a.xlsx", two)] == ["a.xlsx#May!2", "a.xlsx#June!2"]


def test_json_records(read):
    records = [
        {"id": 1, "review": {"body": A}},
        {"review": {"body": None}},
        {"Review": {"Body": B}},
    ]
    for content in ("\n".join(map(json.dumps, records)), json.dumps(records, indent=2)):
        for column in (None, "review.body"):
            documents = read("a.jsonl", content, text_column=column)
            assert [(each.row, each.text) for each in documents] == [(1, A), (3, B)]
    with pytest.raises(InputError, match=r"a\.jsonl, line 2: is not valid JSON"):
        read("a.jsonl", '{"text": "a"}\n{"text": ')
