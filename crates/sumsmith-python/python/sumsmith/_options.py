"""Python's values as the engine reads them."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

#: The options that hold a file, whose list has an item on each line. The registry fills it.
FILE_OPTIONS: set[str] = set()


def as_text(value: object, between: str = " ") -> str:
    """A value as it would be typed. A path stands for its file, and a list of lists for rows."""
    if isinstance(value, str):
        return value
    if isinstance(value, os.PathLike):
        return Path(value).read_text(encoding="utf-8-sig")
    if isinstance(value, Mapping):
        return json.dumps(dict(value))
    if isinstance(value, Iterable):
        # A set has no order of its own, and a seed must always give the same puzzles.
        items = sorted(value) if isinstance(value, set | frozenset) else list(value)
        has_rows = any(isinstance(it, Iterable) and not isinstance(it, str) for it in items)
        return ("\n" if has_rows else between).join(map(as_text, items))
    return "." if value is None else str(value)


def pairs(options: Mapping[str, object]) -> list[tuple[str, str]]:
    """The options that have a value."""
    return [
        (name, as_text(value, "\n" if name in FILE_OPTIONS else " "))
        for name, value in options.items()
        if value is not None
    ]
