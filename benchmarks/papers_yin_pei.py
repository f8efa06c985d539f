"""Tables 2, 3 and 4 of Yin & Pei 2015 under its protocol, as Markdown.

    python benchmarks/papers_yin_pei.py [--clusters N]

F with the last sentence cut: DUC 2002 at 200 words, DUC 2004 at 665 bytes. Needs the 'pv' extra.
"""

from papers_shared import Data, default, difference, figures, published, run, score

from compend.evaluation.tables import markdown_table
from compend.job import Job, Method, Selection

BEST = "divselect+cnnlm"
TABLE_2 = {
    "random": (38.469, 11.705, 18.007),
    "lead": (39.860, 16.042, 20.315),
    "lexrank": (47.366, 23.105, 25.839),
    "snmf": (48.783, 24.929, 27.103),
    "divrank": (48.825, 25.361, 27.644),
    BEST: (51.013, 26.972, 29.431),
}
TABLE_3 = {
    "random": (31.857, 6.269, 11.780),
    "lead": (33.182, 6.348, 10.582),
    "lexrank": (38.071, 8.319, 13.032),
    "snmf": (38.325, 9.217, 13.316),
    "divrank": (38.851, 9.555, 13.827),
    BEST: (40.907, 10.723, 14.969),
}
TABLE_4 = {
    "divselect+vsm": (48.666, 38.319),
    "divselect+lsa": (48.921, 38.857),
    "divselect+lcs": (48.936, 38.903),
    "divselect+pv": (50.478, 39.720),
    BEST: (51.013, 40.907),
}
SETTINGS = {"paper's": published, "defaults": default}
NO_SETTINGS = ("random", "lead")


def remembered(method: Method) -> Method:
    """DUC 2002 is scored twice, so a selection is kept for the same documents."""
    kept: dict[tuple, Selection] = {}

    def select(job: Job) -> Selection:
        key = (job.budget, *job.corpus.documents)
        if key not in kept:
            kept[key] = method(job)
        return kept[key]

    return select


def report(data: Data) -> list[str]:
    methods = {
        (name, settings): remembered(build(name))
        for name in TABLE_2 | TABLE_4
        for settings, build in SETTINGS.items()
        if name not in NO_SETTINGS or build is published
    }
    abstracts = score(data.read("test/duc2002"), methods, "f", words=200)
    extracts = score(data.read("test/duc2002-extracts"), methods, "f", words=200)
    duc2004 = score(data.read("test/duc2004"), methods, "f", bytes=665)

    def table(paper: dict, heading: list[str], cells) -> str:
        rows = [
            [
                name,
                settings,
                " / ".join(f"{value:.2f}" for value in reported),
                *cells(name, settings),
            ]
            for name, reported in paper.items()
            for settings in SETTINGS
            if (name, settings) in methods
        ]
        return markdown_table([["Method", "Settings", *heading], *rows], labels=2)

    metrics = ["Paper: R-1 / R-2 / SU4", "R-1", "R-2", "SU4"]
    sets = ["Paper: 2002 / 2004", "2002 abstracts", "2002 extracts", "2004", "2004 R-2"]
    leads = [
        [name, settings, *difference(duc2004[BEST, settings], duc2004[name, settings])[:2]]
        for name in ("divrank", "divselect+vsm")
        for settings in SETTINGS
    ]
    return [
        "### Table 2: DUC 2002, against the abstracts",
        table(TABLE_2, metrics, lambda *row: figures(abstracts[row])),
        "### Table 2: DUC 2002, against the extracts",
        table(TABLE_2, metrics, lambda *row: figures(extracts[row])),
        "### Table 3: DUC 2004",
        table(TABLE_3, metrics, lambda *row: figures(duc2004[row])),
        "### Table 4: ROUGE-1 of DivSelect with each similarity",
        table(
            TABLE_4,
            sets,
            lambda *row: [
                figures(abstracts[row])[0],
                figures(extracts[row])[0],
                *figures(duc2004[row])[:2],
            ],
        ),
        f"### The lead of {BEST} on DUC 2004",
        markdown_table([["Over", "Settings of both", "R-1", "R-2"], *leads], labels=2),
    ]


if __name__ == "__main__":
    run(report, __doc__)
