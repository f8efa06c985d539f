"""How often routing finds the domain, and what `domain` scores beside `vote` and `coverage`.

python benchmarks/papers_domains.py [--clusters N]
"""

from collections import Counter

from papers_shared import Data, default, difference, figures, run, score

from compend.evaluation.tables import markdown_table
from compend.job import Job, Selection

SETS = {
    "duc2004": ("news", 100),
    "duc2002": ("news", 200),
    "duc2006-query": ("news", 250),
    "multinews": ("news", 250),
    "opinosis": ("reviews", 25),
    "scitldr": ("science", 30),
    "qmsum": ("meetings", 100),
}
"""Each test set's domain, and its usual length in words."""


def report(data: Data) -> list[str]:
    routes: Counter[str | None] = Counter()
    domain = default("domain")

    def counted(job: Job) -> Selection:
        selection = domain(job)
        routes[selection.domain] += 1
        return selection

    methods = {"domain": counted, "vote": default("vote"), "coverage": default("coverage")}
    rows = [["Set", "Domain", "Routed there", "Elsewhere", *methods, "domain − vote"]]
    right = total = 0
    for name, (kind, words) in SETS.items():
        clusters = data.read(f"test/{name}")
        routes.clear()
        found = score(clusters, methods, "f", ["rouge-2"], cut_last=False, words=words)
        there = routes.pop(kind, 0)
        right, total = right + there, total + len(clusters)
        elsewhere = ", ".join(f"{count} {other}" for other, count in routes.items())
        cells = [figures(scores)[0] for scores in found.values()]
        lead = difference(found["domain"], found["vote"])
        rows.append([name, kind, f"{there} of {len(clusters)}", elsewhere, *cells, *lead])
    return [
        markdown_table(rows, labels=4),
        f"Routing is right for {right} of {total} clusters ({right / total:.1%}).",
    ]


if __name__ == "__main__":
    run(report, __doc__)
