"""Make the table of irregular forms that ROUGE looks up before it stems.

    python scripts/make_irregular_forms.py /usr/share/wordnet

The folder holds WordNet 3.0, as Debian's wordnet-base installs it.
"""

import argparse
import re
from itertools import takewhile
from pathlib import Path

TABLE = Path(__file__).parents[1] / "src/compend/evaluation/irregular_forms.txt"


def irregular_forms(wordnet: Path) -> dict[str, str]:
    """Each form's first base form. Later lines and files win, as in ROUGE's own table."""
    forms = {}
    for part_of_speech in ("adj", "adv", "noun", "verb"):
        for line in (wordnet / f"{part_of_speech}.exc").read_text("ascii").splitlines():
            form, base, *_ = line.split()
            # ROUGE never looks up a short token, nor one with punctuation in it.
            if re.fullmatch("[a-z0-9]{4,}", form):
                forms[form] = base
    return forms


def licence_notice(wordnet: Path) -> list[str]:
    """The numbered lines at the head of each of WordNet's data files."""
    lines = (wordnet / "data.adv").read_text("ascii").splitlines()
    return [" ".join(line.split()[1:]) for line in takewhile(lambda x: x.startswith(" "), lines)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("wordnet", type=Path)
    wordnet = parser.parse_args().wordnet
    head = ["Made from WordNet 3.0 by scripts/make_irregular_forms.py.", ""]
    lines = [f"# {line}".rstrip() for line in head + licence_notice(wordnet)]
    lines += [f"{form} {base}" for form, base in sorted(irregular_forms(wordnet).items())]
    TABLE.write_text("\n".join(lines) + "\n", "ascii", newline="\n")


if __name__ == "__main__":
    main()
