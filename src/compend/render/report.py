"""Summaries as one HTML file that needs nothing else."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from compend.render.markup import isolated
from compend.render.view import ROOM, view_html
from compend.types import Cluster, Summary

ASSETS = Path(__file__).with_name("assets")
WHOLE_ROOM = 4 * ROOM
"""The characters of source text that the views of one file share."""


def as_report(results: Sequence[tuple[Cluster, Summary]], named: bool) -> str:
    """A view of each summary, under its cluster's query, and its id if `named`."""
    style, script = ((ASSETS / name).read_text("utf-8") for name in ("view.css", "view.js"))
    room = min(ROOM, WHOLE_ROOM // len(results))
    views = [
        (f'<h2 id="v{number}">{isolated(cluster.id)}</h2>' if named else "")
        + (f'<p class="question">Question: {isolated(cluster.query)}</p>' if cluster.query else "")
        + view_html(cluster.documents, summary, f"v{number}", room)
        for number, (cluster, summary) in enumerate(results, 1)
    ]
    # Should a user's text ever get past the escaping, the browser will not run or load it.
    policy = f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}"
    return "\n".join(
        [
            "<!doctype html>",
            '<html lang="en"><head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>Compend report</title><style>{style}</style></head>",
            '<body><main class="report"><header><h1>Compend report</h1>',
            "<p>Every sentence is quoted from a source. Select one to see it there.</p></header>",
            _contents(results) if named and len(results) > 1 else "",
            *views,
            f"</main><script>{script}</script></body></html>",
        ]
    )


def _contents(results: Sequence[tuple[Cluster, Summary]]) -> str:
    links = "".join(
        f'<li><a href="#v{number}">{isolated(cluster.id)}</a></li>'
        for number, (cluster, _) in enumerate(results, 1)
    )
    return f'<nav aria-label="Contents"><ol>{links}</ol></nav>'


def _digest(code: str) -> str:
    return f"'sha256-{b64encode(sha256(code.encode()).digest()).decode()}'"
