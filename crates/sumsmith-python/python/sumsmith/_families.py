"""A module for each family of the registry."""

import itertools
import json
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from . import _native
from ._answers import Answer
from ._describing import Described, docstrings, generate_options, module_name
from ._errors import BadInput, Impossible
from ._options import FILE_OPTIONS, as_text, pairs
from ._puzzle import Puzzle

CATALOGUE: dict[str, Any] = json.loads(_native.catalogue())
_IS_TEST = {None: None, "train": False, "test": True}


def _stream(family: str, seed: object, split: str | None, options: dict[str, object]) -> _native.Puzzles:
    if split not in _IS_TEST:
        raise BadInput(f'`split` must be "train" or "test", not {split!r}')
    return _native.stream(family, pairs(options), None if seed is None else str(seed), _IS_TEST[split])


def _taken(stream: _native.Puzzles, count: int | None, timeout: float | None) -> Iterator[Puzzle]:
    for index in itertools.count() if count is None else range(count):
        try:
            core = stream.take(timeout)
        except Impossible:
            if count is None and index > 0:
                return
            raise
        yield Puzzle(core, stream.seed)


def _module(family: Described) -> ModuleType:
    name, docs = family["name"], docstrings(family)

    def generate(
        *, seed: object = None, split: str | None = None, timeout: float | None = None, **options: object
    ) -> Puzzle:
        stream = _stream(name, seed, split, options)
        return Puzzle(stream.take(timeout), stream.seed)

    def generate_many(
        count: int | None = None,
        *,
        seed: object = None,
        split: str | None = None,
        timeout: float | None = None,
        **options: object,
    ) -> Iterator[Puzzle]:
        return _taken(_stream(name, seed, split, options), count, timeout)

    def parse(text: object, **options: object) -> Puzzle:
        source = as_text(text), pairs(options)
        return Puzzle(_native.parse(name, *source), source=source)

    def ask(verb: str, *, timeout: float | None = None, **options: object) -> Answer:
        return Answer(_native.query(name, verb, pairs(options), timeout))

    module = ModuleType(f"sumsmith.{module_name(family)}", docs[""])
    for function in (generate, generate_many, parse, ask):
        # Under its module's name a function can be pickled, and so be sent to another process.
        function.__module__, function.__qualname__ = module.__name__, function.__name__
        function.__doc__ = docs[function.__name__]
        setattr(module, function.__name__, function)
    options = [*generate_options(family), *family["puzzle_options"]]
    FILE_OPTIONS.update(it["name"] for it in options if it["kind"]["type"] == "file")
    return module


#: Each family's module, by the name that the command and a code give it.
families: dict[str, ModuleType] = {it["name"]: _module(it) for it in CATALOGUE["families"]}
