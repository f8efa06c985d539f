import json

import pytest

from compend.cli.main import run

OPENING = "Bees returned to the old orchard early this spring."
ANSWER = "The beekeeper sold forty jars of honey at the market."
CLUSTERS = [
    {"id": "bees", "documents": [{"text": f"{OPENING} {ANSWER}"}], "references": [ANSWER]},
    {"id": "owls", "documents": [{"text": "Owls nest in barns."}], "references": ["owls hunt"]},
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("clusters", CLUSTERS)
    write("mine", [{"id": "owls", "text": "owls sleep"}, {"id": "bees", "text": ANSWER}])


def write(name, records):
    with open(name, "w", encoding="utf-8") as file:
        file.writelines(f"{json.dumps(record)}\n" for record in records)


@pytest.fixture
def evaluate(capsys):
    def command(arguments):
        status = run(["evaluate", "clusters", *arguments.split()])
        return status, *capsys.readouterr()

    return command


@pytest.fixture
def scored(evaluate):
    def command(arguments):
        status, out, errors = evaluate(f"{arguments} --format json")
        assert status == 0, errors
        return json.loads(out)

    return command


def test_summaries_get_plain_means_and_no_limit(scored):
    result = scored("--summaries mine --per-cluster")
    (system,) = result["systems"]
    assert "limit:none" in result["signature"]
    assert system["name"] == "mine"
    assert system["scores"]["rouge-1"] == {"recall": 0.75, "precision": 0.75, "f": 0.75}
    assert system["intervals"]["rouge-1"]["f"] == [0.5, 1]
    each = {cluster["id"]: cluster["scores"]["rouge-2"]["f"] for cluster in system["clusters"]}
    assert each == {"bees": 1, "owls": 0}
    assert scored("--summaries mine --words 1")["systems"][0]["scores"]["rouge-1"]["f"] == 1


def test_the_first_system_typed_is_the_baseline(scored):
    result = scored("--method lead --method oracle --summaries mine --words 10")
    lead, oracle, mine = result["systems"]
    assert [lead["name"], oracle["name"], mine["name"]] == ["lead", "oracle", "mine"]
    assert lead["scores"]["rouge-1"]["recall"] == pytest.approx((1 / 10 + 1 / 2) / 2)
    assert oracle["scores"]["rouge-1"]["recall"] == 0.75
    assert "p_values" not in lead
    assert oracle["p_values"]["rouge-1"]["recall"] == 1  # They differ on one cluster only.
    assert scored("--summaries mine --method lead")["systems"][0]["name"] == "mine"


def test_signature_names_the_settings(scored):
    write("clusters", [{**CLUSTERS[0], "query": "honey"}])
    fields = set(scored("--method lead --no-query --cut-last")["signature"].split("|"))
    assert {"limit:100-words", "tokens:rouge-1.5.5", "query:none", "cut-last:yes"} <= fields


def test_references_alone_are_enough_in_any_script(scored):
    write("clusters", [{"id": 7, "references": ["мост снова открыт сегодня"]}])
    write("mine", [{"id": 7, "text": "Мост открыт"}])
    result = scored("--summaries mine")
    assert result["systems"][0]["scores"]["rouge-1"]["recall"] == 0.5
    assert "tokens:unicode" in result["signature"]


def test_tables_show_the_figures_and_keep_ids_as_text(evaluate):
    write("clusters", [{**CLUSTERS[1], "id": "a|<b>\u202e"}])
    _, text, _ = evaluate("--method lead --per-cluster")
    _, markdown, _ = evaluate("--method lead --per-cluster --format markdown")
    assert "ROUGE-1 lead 50.00 (50.0-50.0) 25.00 33.33 (33.3-33.3)" in " ".join(text.split())
    assert "| a\\|\\<b>  | lead | 50.00 | 33.33 |" in markdown
    assert "\u202e" not in text


def test_extra_ids_are_passed_over_with_a_warning(evaluate):
    write("clusters", CLUSTERS[:1])
    status, _, errors = evaluate("--summaries mine")
    assert status == 0
    assert "match no cluster ('owls')" in errors


@pytest.mark.parametrize(
    ("name", "records", "message"),
    [
        (
            "mine",
            [{"id": "bees", "text": "x"}],
            "mine: has no summary for 1 of 2 clusters ('owls')",
        ),
        ("mine", [{"id": "bees", "text": "x"}] * 2, "mine, line 2: repeats the id 'bees'"),
        ("mine", [{"id": "bees", "summary": "x"}], 'mine, line 1: has no "text"'),
        ("mine", [{"id": "bees", "error": "x"}], "failed in its batch"),
        ("mine", [{"text": "x"}], 'has no "id"'),
        ("clusters", [{**CLUSTERS[0], "references": [" "]}], 'no "references" in 1 of 1'),
        ("clusters", [CLUSTERS[0]] * 2, "share an id ('bees')"),
        ("clusters", [{**CLUSTERS[0], "language": "elvish"}], "line 1: unknown language"),
        ("clusters", [{**CLUSTERS[0], "documents": [""]}, CLUSTERS[1]], "cluster 'bees'"),
    ],
)
def test_bad_input_gets_one_line(evaluate, name, records, message):
    write(name, records)
    status, out, errors = evaluate("--summaries mine --method lead")
    assert (status, out, errors.count("\n")) == (1, "", 1)
    assert message in errors


@pytest.mark.parametrize(
    "arguments",
    [
        "--method nonesuch",
        "--method lead --method lead",
        "--method lead --words 5 --bytes 5",
        "--summaries mine --words 0",
        "--summaries mine --words 5 --bytes 5",
        "--summaries mine --sentences 2",
    ],
)
def test_bad_usage_gets_one_line(evaluate, arguments):
    status, out, errors = evaluate(arguments)
    assert (status, out, errors.count("\n")) == (2, "", 1)
