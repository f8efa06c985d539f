import pytest

from compend.evaluation.stemming import porter, stem


@pytest.mark.parametrize(
    "pair",
    """caresses:caress ponies:poni feed:feed agreed:agre plastered:plaster sing:sing hopping:hop
    falling:fall filing:file happy:happi sky:sky relational:relat hopefulness:hope
    electrical:electr adoption:adopt probate:probat rate:rate cease:ceas controll:control
    generalizations:gener oscillators:oscil""".split(),  # noqa: SIM905
)
def test_porter_gives_the_stems_of_his_paper(pair):
    word, expected = pair.split(":")
    assert porter(word) == expected


def test_step_4_strips_suffixes_in_turn():
    # Stock Porter stops at "environment" and "profession".
    assert porter("environmental") == porter("environment") == "environ"
    assert porter("professional") == "profess"


def test_irregular_forms_come_first_and_short_tokens_stay():
    assert [stem(word) for word in ("geese", "went", "was", "ran")] == ["goose", "go", "was", "ran"]


def test_table_agrees_with_that_of_rouge(shared):
    lines = (shared / "data/rouge/wordnet-2.0-exceptions.txt").read_text().splitlines()
    table = {form: base for form, base in map(str.split, lines) if form.isalnum() and len(form) > 3}
    assert len(table) > 5000
    assert {form: stem(form) for form in table} == table
