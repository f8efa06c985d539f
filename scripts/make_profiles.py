"""Fit the shipped profiles. Run it again whenever the router or a member changes.

python scripts/make_profiles.py TRAIN_FOLDER
"""

import argparse
import sys
from pathlib import Path

from compend.cli.main import run
from compend.models.store import WEIGHTS

NEWS = ("duc2001", "duc2003", "tac2009", "tac2010")
CREDITS = {
    **{name: f"{name[:3].upper()} {name[3:]} (NIST)" for name in NEWS},
    "opinosis": "Opinosis (Ganesan et al. 2010; Apache 2.0)",
    "scitldr": "SciTLDR (Cachola et al. 2020; Apache 2.0)",
    "qmsum": "QMSum (Zhong et al. 2021; MIT)",
}
PROFILES = {
    "vote": ((*NEWS, "opinosis", "qmsum"), "coverage,divselect+vsm,snmf"),
    "news": (NEWS, "coverage,divselect+sif,tfidf"),
    "reviews": (("opinosis",), "coverage,snmf,sif"),
    "science": (("scitldr",), "coverage,textrank,snmf"),
    "meetings": (("qmsum",), "coverage,divselect+vsm,tfidf"),
}
"""Each profile's training sets, and the three or more members whose vote did best on them.

Those of plain `vote` are chosen from the methods that work in every language.
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for name, (sets, members) in PROFILES.items():
        command = ["train", "domain", *(str(folder / f"{each}.jsonl.gz") for each in sets)]
        command += ["--name", name, "--member", members, "--licence", "MIT"]
        command += ["--credit", ", ".join(CREDITS[each] for each in sets)]
        if status := run([*command, "--output", str(WEIGHTS / f"profile-{name}.safetensors")]):
            sys.exit(status)


if __name__ == "__main__":
    main()
