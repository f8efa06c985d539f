"""compend methods"""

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
            if defaults := catalog.defaults(name):
                lines.append(" " * 15 + _settings({f"{name}.{k}": v for k, v in defaults.items()}))
        return lines

    lines = [f"Presets (the default is {catalog.DEFAULT})", *describe(catalog.METHODS)]
    lines += [f"  {name:<11}The same as {parts}" for name, parts in catalog.ALIASES.items()]
    lines += ["", "Selectors: --method SELECTOR+SIMILARITY", *describe(catalog.SELECTORS)]
    lines += ["", "Similarities: one alone means relevance+SIMILARITY"]
    lines += describe(catalog.SIMILARITIES)
    if catalog.TUNED:
        lines += ["", "Pairs with defaults of their own"]
        lines += [f"  {pair}: {_settings(options)}" for pair, options in catalog.TUNED.items()]
    emit("\n".join(lines))


def _settings(options: Mapping[str, object]) -> str:
    return "  ".join(f"{key}={value}" for key, value in options.items())
