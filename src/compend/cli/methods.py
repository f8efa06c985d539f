"""compend methods"""

import textwrap
from collections.abc import Mapping

from compend.cli.output import emit


def methods() -> None:
    """List the methods, their parts, and the parameters that --set can change."""
    from compend import catalog

    def describe(table: dict[str, catalog.Part]) -> list[str]:
        lines = []
        for name, part in table.items():
            needs = f" (needs {part.needs})" if part.needs else ""
            lines.append(f"  {name:<11}{part.about}{needs}")
            options = {f"{name}.{key}": value for key, value in catalog.defaults(name).items()}
            lines += _wrap(_settings(options))
        return lines

    lines = [f"Presets (the default is {catalog.DEFAULT})", *describe(catalog.METHODS)]
    lines += [f"  {name:<11}The same as {parts}" for name, parts in catalog.ALIASES.items()]
    lines += ["", "Selectors: --method SELECTOR+SIMILARITY", *describe(catalog.SELECTORS)]
    lines += ["", "Similarities: one alone means relevance+SIMILARITY"]
    lines += describe(catalog.SIMILARITIES)
    lines += ["", "Pairs with defaults of their own"]
    tuned = [pair for pair in catalog.names() if pair in catalog.TUNED]
    lines += [f"  {pair}: {_settings(catalog.TUNED[pair])}" for pair in tuned]
    emit("\n".join(lines))


def _wrap(text: str) -> list[str]:
    return [" " * 15 + line for line in textwrap.wrap(text, 80, break_on_hyphens=False)]


def _settings(options: Mapping[str, object]) -> str:
    return "  ".join(f"{key}={value}" for key, value in options.items())
