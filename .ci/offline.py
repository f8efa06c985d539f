"""Summarize a folder with every method of a plain install, failing on any use of the network."""

import sys


def refuse_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        raise SystemExit(f"the network was used: {event} {arguments}")


sys.addaudithook(refuse_network)

from compend import catalog  # noqa: E402
from compend.cli.main import run  # noqa: E402

assert "site-packages" in catalog.__file__, catalog.__file__
plain = [name for name, part in catalog.SIMILARITIES.items() if not part.needs]
for method in (*catalog.presets(), *plain):
    for form in ("text", "html") if method == catalog.DEFAULT else ("text",):
        options = ["--method", method, "--format", form, "--output", "summary"]
        assert run(["summarize", sys.argv[1], *options]) == 0, method
        with open("summary", encoding="utf-8") as summary:
            assert len(summary.read().split()) > 50, method
