"""A family's docstrings and types, from what the registry says of it."""

from collections.abc import Mapping
from typing import Any, TypeAlias

Described: TypeAlias = Mapping[str, Any]

#: These choose how the command prints, or list without end.
_NOT_HERE = {"format", "all"}
_BATCH = """
    seed: Any number or text fixes the puzzles. Without one, they are new each time.
    split: Give only the puzzles of the set "train" or "test", which share none.
    timeout: The most seconds for each puzzle, 60 by default."""


def module_name(family: Described) -> str:
    return "twenty_four" if family["name"] == "24" else str(family["name"])


def generate_options(family: Described) -> list[Described]:
    verb = next(verb for verb in family["verbs"] if verb["name"] == "generate")
    return [option for option in verb["options"] if option["name"] not in _NOT_HERE]


def argument(option: Described) -> str:
    return str(option["name"]).replace("-", "_")


def _lines(options: list[Described]) -> str:
    lines = []
    for option in options:
        kind, words = option["kind"], option["help"].replace("--", "")
        choices = f" One of {', '.join(kind['values'])}." if kind["type"] == "choice" else ""
        default = f" By default {option['default']}." if option["default"] else ""
        lines.append(f"\n    {argument(option)}: {words}.{choices}{default}")
    return "".join(lines)


def docstrings(family: Described) -> dict[str, str]:
    """That of the module, under "", and of each of its functions."""
    options = _lines(generate_options(family)) + _BATCH
    rules = _lines(family["puzzle_options"])
    example = "\n".join(f"    {line}" for line in family["example"].splitlines())
    queries = [verb for verb in family["verbs"] if verb["action"] == "query"]
    return {
        "": f"{family['title']}. {family['about']}.",
        "generate": f"A new puzzle.\n\nArgs:{options}",
        "generate_many": "Different puzzles, one at a time: `count` of them, or all that there are."
        f"\n\nArgs:{options}",
        "parse": f"A puzzle from its text, its code, or a `Path` to it, as in:\n\n{example}"
        + (f"\n\nArgs:{rules}" if rules else ""),
        "ask": "The answer of a verb that takes no puzzle."
        + "".join(f"\n\n{verb['name']}: {verb['about']}.{_lines(verb['options'])}" for verb in queries),
    }
