"""Writes the families' type stubs into a folder, from the registry of the installed package."""

import json
import sys
import textwrap
from pathlib import Path

from sumsmith._describing import Described, argument, docstrings, generate_options, module_name
from sumsmith._families import CATALOGUE

HEAD = "# Written by stubs.py from the registry.\n"
IMPORTS = """
import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle
"""
BATCH = [
    "seed: object = None",
    'split: Literal["train", "test"] | None = None',
    "timeout: float | None = None",
]
TYPES = {"flag": "bool", "number": "int", "text": "str | int | Iterable[object]"}


def parameter(option: Described) -> str:
    kind = option["kind"]
    written = TYPES.get(kind["type"], "str | os.PathLike[str] | Iterable[object]")
    if kind["type"] == "choice":
        numbers = [int(value) for value in kind["values"] if value.isdigit()]
        written = f"Literal{json.dumps(kind['values'] + numbers)}"
    return f"{argument(option)}: {written} | None = None"


def function(name: str, parameters: list[str], gives: str, doc: str) -> str:
    listed = "".join(f"    {it},\n" for it in parameters)
    body = textwrap.indent(f'r"""{doc}\n"""', "    ")
    return f"\ndef {name}(\n{listed}) -> {gives}:\n{body}\n"


def stub(family: Described) -> str:
    docs = docstrings(family)
    options = ["*", *map(parameter, generate_options(family)), *BATCH]
    rules = [*map(parameter, family["puzzle_options"])]
    functions = [
        ("generate", options, "Puzzle"),
        ("generate_many", ["count: int | None = None", *options], "Iterator[Puzzle]"),
        ("parse", ["text: str | os.PathLike[str] | Iterable[object]", *(rules and ["*", *rules])], "Puzzle"),
        ("ask", ["verb: str", "*", "timeout: float | None = None", "**options: object"], "Answer"),
    ]
    body = "".join(function(name, parameters, gives, docs[name]) for name, parameters, gives in functions)
    return f'{HEAD}"""{docs[""]}"""\n{IMPORTS}{body}'


def main(folder: Path) -> None:
    names = [module_name(family) for family in CATALOGUE["families"]]
    for name, family in zip(names, CATALOGUE["families"], strict=True):
        (folder / f"{name}.pyi").write_text(stub(family), encoding="utf-8")
    imports = "".join(f"from . import {name} as {name}\n" for name in names)
    (folder / "_modules.pyi").write_text(f"{HEAD}{imports}\n__all__ = {json.dumps(names)}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
