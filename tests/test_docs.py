"""The docs' examples run, and their links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from compend.cli.main import run

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    """The commands that need no file but the bundled examples."""
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    parsed = (shlex.split(line, comments=True) for line in lines if line.startswith("compend "))
    return [
        words[1:]
        for words in parsed
        if words[1:3] == ["summarize", "examples"]
        and not {"--model", "--profile", "--vectors"} & {*words}
    ]


@pytest.fixture
def checkout(tmp_path, monkeypatch, examples):
    shutil.copytree(examples, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["README.md", "docs/library.md"])
def test_python_examples_run(checkout, capsys, name):
    namespace = {}
    for block in blocks(ROOT / name, "python"):
        exec(block, namespace)
    assert "landslide" in capsys.readouterr().out


def test_integration_examples_run():
    pytest.importorskip("langchain_core", reason="needs the langchain extra")
    pytest.importorskip("llama_index.core", reason="needs the llamaindex extra")
    examples = blocks(ROOT / "docs/integrations.md", "python")
    assert all("assert" in block for block in examples)
    for block in examples:
        exec(block, {})


@pytest.mark.parametrize("arguments", [a for page in PAGES for a in commands(page)], ids=" ".join)
def test_commands_run(checkout, arguments):
    assert run(arguments) == 0


def test_the_readme_shows_the_real_summary(checkout, capsys):
    run(["summarize", "examples"])
    assert blocks(ROOT / "README.md", "text")[0].split() == capsys.readouterr().out.split()


@each_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
