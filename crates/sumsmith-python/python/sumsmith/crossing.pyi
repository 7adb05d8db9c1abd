# Written by stubs.py from the registry.
"""Crossings. Rivers, bridges and jugs: couples, missionaries, wolf, bridge, weights, jugs, or your own."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    kind: Literal["bridge", "weights", "jugs"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        kind: The kind (without it, any). One of bridge, weights, jugs.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    kind: Literal["bridge", "weights", "jugs"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        kind: The kind (without it, any). One of bridge, weights, jugs.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
    *,
    n: int | None = None,
    boat: int | None = None,
    island: bool | None = None,
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        wolf

    Args:
        n: How many couples, or missionaries.
        boat: How many the boat holds.
        island: With an island to stop at.
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
