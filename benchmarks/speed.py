"""Time and peak memory beside sumy and summa, on the same text in one run, as Markdown.

    python benchmarks/speed.py [SECTION ...] [--largest N]

Every figure comes from a fresh process, with one thread in all but the cold start.
Runs on Linux and macOS.
"""

import argparse
import json
import os
import platform
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

from peers import PEERS
from speed_trial import FLOOR

from compend.evaluation.tables import markdown_table

ROOT = Path(__file__).resolve().parents[1]
SECTIONS = ("cold", "duc", "growth", "budget", "methods")
SIZES = (1_000, 10_000, 100_000, 1_000_000)
LEXRANK = "sumy LexRank"
HEADING = ["Wall", "CPU", "Peak memory"]
ONE_THREAD = {f"{name}_NUM_THREADS": "1" for name in ("OMP", "OPENBLAS", "MKL")}


@dataclass(frozen=True)
class Cost:
    wall: float = 0
    cpu: float = 0
    megabytes: float = 0
    failure: str | None = None

    def cells(self) -> list[str]:
        if self.failure:
            return [self.failure, "", ""]
        return [duration(self.wall), duration(self.cpu), f"{self.megabytes:,.0f} MB"]

    def speed_against(self, peer: "Cost") -> str:
        if self.failure or peer.failure:
            return ""
        return f"{peer.wall / self.wall:,.1f}× ({peer.cpu / self.cpu:,.1f}×)"

    def growth_from(self, smaller: "Cost") -> str:
        if self.failure or smaller.failure:
            return ""
        return f"{self.wall / smaller.wall:.1f}×, {self.megabytes / smaller.megabytes:.1f}×"


def duration(seconds: float) -> str:
    return f"{1000 * seconds:.3g} ms" if seconds < 0.9995 else f"{seconds:,.2f} s"


def run(command: Sequence[str], **environment: str) -> tuple[Cost, str]:
    """What a whole process cost, and what it printed.

    A child's peak memory starts at its parent's, so this script keeps NumPy and the text out.
    """
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdout=output, stderr=errors, env=os.environ | environment
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode == -signal.SIGALRM:
            return Cost(failure="out of time"), ""
        if process.returncode:
            print(errors.read(), file=sys.stderr)
            return Cost(failure=f"failed ({process.returncode})"), ""
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
        return Cost(wall, usage.ru_utime + usage.ru_stime, megabytes), output.read()


def trial(*request: object) -> tuple[Cost, str]:
    script = str(Path(__file__).with_name("speed_trial.py"))
    return run([sys.executable, script, json.dumps(request, default=str)], **ONE_THREAD)


def median(costs: Sequence[Cost]) -> Cost:
    return sorted(costs, key=lambda cost: cost.wall)[len(costs) // 2]


class Benchmark:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder
        self.sizes = [size for size in SIZES if size <= options.largest]
        cost, names = trial("prepare", options.data, folder, self.sizes, options.clusters)
        if cost.failure:
            sys.exit(f"{options.data}: the data sets cannot be read; give --data")
        self.names = json.loads(names)
        self.default = self.names[0]
        self.measured: dict[tuple[str, object, int], Cost] = {}
        self.curves: dict[str, dict[int, Cost]] = {}

    def cold(self) -> Iterator[str]:
        examples, joined = ROOT / "examples", self.folder / "examples.txt"
        texts = [path.read_text("utf-8") for path in sorted(examples.rglob("*.txt"))]
        joined.write_text("\n\n".join(texts), "utf-8")
        programs = Path(sys.executable).parent
        sumy = [str(programs / "sumy"), "lex-rank", "--length=4", f"--file={joined}"]
        commands = {
            "compend summarize": [str(programs / "compend"), "summarize", str(examples)],
            "sumy lex-rank": sumy,
        }
        # In turns. The first round only compiles the bytecode that `pip install` would have.
        compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(self.folder / "pyc")}
        rounds = [[run(each, **compiled)[0] for each in commands.values()] for _ in range(8)][1:]
        costs = dict(zip(commands, map(median, zip(*rounds, strict=True)), strict=True))
        yield f"### The whole command, on the {len(texts)} reports in examples/"
        yield self.against(costs, "sumy lex-rank")

    def duc(self) -> Iterator[str]:
        names = [self.default, "divselect+vsm", "divselect+cnnlm", "wordnet", FLOOR, *PEERS]
        yield f"### One DUC 2004 cluster, mean of {self.options.clusters}"
        yield self.against({name: self.measure(name, "duc") for name in names}, LEXRANK)

    def growth(self) -> Iterator[str]:
        names = [self.default, "divselect+vsm", FLOOR, *PEERS]
        curves = {name: self.curve(name, self.sizes) for name in names}
        rows = [["System", "Sentences", *HEADING, "Growth: time, memory", "Against LexRank (CPU)"]]
        for name, curve in curves.items():
            costs = list(curve.values())
            steps = ["", *(larger.growth_from(smaller) for smaller, larger in pairwise(costs))]
            for (size, cost), step in zip(curve.items(), steps, strict=True):
                peer = curves[LEXRANK].get(size, Cost(failure="not run"))
                rows.append([name, f"{size:,}", *cost.cells(), step, cost.speed_against(peer)])
        yield "### Growth with the input"
        yield markdown_table(rows)
        self.curves = curves

    def budget(self) -> Iterator[str]:
        size = min(10_000, self.sizes[-1])
        rows = [["Method", "100 words", "2,000 words", "Ratio (CPU)"]]
        for name in dict.fromkeys([self.default, "divselect+vsm"]):
            short, long = (self.measure(name, size, words) for words in (100, 2000))
            rows.append([name, short.cells()[0], long.cells()[0], short.speed_against(long)])
        yield f"### A long summary of {size:,} sentences"
        yield markdown_table(rows)

    def methods(self) -> Iterator[str]:
        sizes = [size for size in self.sizes if size <= 100_000]
        rows = [["Method", *(f"{size:,} sentences: wall, CPU, memory" for size in sizes)]]
        for name in self.options.method or self.names:
            curve = self.curve(name, sizes, repeats=1)
            cells = [", ".join(filter(None, cost.cells())) for cost in curve.values()]
            rows.append([name, *cells, *[""] * (len(sizes) - len(cells))])
        yield "### Each method"
        yield markdown_table(rows)

    def curve(self, name: str, sizes: Sequence[int], repeats: int = 3) -> dict[int, Cost]:
        """The cost at each size, up to the first that fails."""
        curve = {}
        for size in sizes:
            curve[size] = self.measure(name, size, repeats=repeats)
            if curve[size].failure:
                break
        return curve

    def measure(self, name: str, workload: object, words: int = 100, repeats: int = 3) -> Cost:
        """The median of `repeats` runs, or of fewer once they have taken ten seconds."""
        if (name, workload, words) in self.measured:
            return self.measured[name, workload, words]
        print(f"{name}, {workload}", file=sys.stderr)
        seconds = self.options.peer_seconds if name in PEERS else self.options.seconds
        costs: list[Cost] = []
        start = time.perf_counter()
        while len(costs) < repeats and time.perf_counter() - start < 10:
            cost, timing = trial("measure", name, self.folder / str(workload), words, seconds)
            if cost.failure:
                costs = [Cost(failure=f"over {seconds} s") if "time" in cost.failure else cost]
                break
            costs.append(replace(cost, **json.loads(timing)))
        return self.measured.setdefault((name, workload, words), median(costs))

    @staticmethod
    def against(costs: dict[str, Cost], peer: str) -> str:
        rows = [[name, *own.cells(), own.speed_against(costs[peer])] for name, own in costs.items()]
        return markdown_table([["System", *HEADING, f"Speed against {peer} (CPU)"], *rows])


def plot(curves: dict[str, dict[int, Cost]], path: Path) -> None:
    import matplotlib
    from matplotlib.figure import Figure

    matplotlib.rcParams.update({"svg.hashsalt": "compend", "svg.fonttype": "none"})
    figure = Figure(figsize=(10, 4.2), layout="constrained")
    panels = figure.subplots(1, 2)
    measures = (("wall", "Seconds"), ("megabytes", "Peak memory, MB"))
    for axes, (field, label) in zip(panels, measures, strict=True):
        for name, curve in curves.items():
            points = {size: getattr(c, field) for size, c in curve.items() if not c.failure}
            style = "x--" if name in PEERS else ".:" if name == FLOOR else "o-"
            axes.loglog(list(points), list(points.values()), style, label=name)
        axes.set(xlabel="Sentences", ylabel=label)
        axes.grid(alpha=0.3)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right center")
    figure.suptitle("A line ends at the last size that finished within the time limit")
    figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)


def machine() -> str:
    packages = ", ".join(f"{name} {version(name)}" for name in ("compend", "sumy", "summa"))
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load average "
        f"{os.getloadavg()[0]:.1f} at the start; Python {platform.python_version()}, {packages}."
    )


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; default: all")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data")
    parser.add_argument("--largest", type=int, choices=SIZES, default=SIZES[-1], help="sentences")
    parser.add_argument("--clusters", type=int, default=50, help="of DUC 2004")
    parser.add_argument("--method", action="append", help="for the section 'methods'; repeatable")
    parser.add_argument("--peer-seconds", type=int, default=60, help="a peer's limit for one input")
    parser.add_argument("--seconds", type=int, default=600, help="Compend's limit for one input")
    parser.add_argument("--plot", type=Path, default=ROOT / "docs/images/growth.svg")
    options = parser.parse_args(arguments)
    sections = options.sections or SECTIONS
    if unknown := set(sections) - set(SECTIONS):
        parser.error(f"unknown section {unknown.pop()!r}; choose from {', '.join(SECTIONS)}")
    needs = {"growth": SIZES[-1], "methods": 100_000, "budget": 10_000}
    options.largest = min(options.largest, max(needs.get(name, SIZES[0]) for name in sections))

    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(options, Path(folder))
        for section in sections:
            for block in getattr(benchmark, section)():
                print(f"\n{block}", flush=True)
    if benchmark.curves:
        plot(benchmark.curves, options.plot)


if __name__ == "__main__":
    main(sys.argv[1:])
