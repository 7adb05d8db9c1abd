# Written by stubs.py from the registry.
"""Arithmetic squares. Place the numbers so that every row and column makes its result."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    size: Literal["3x3", "4x4", "3", "4", 3, 4] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    ops: str | int | Iterable[object] | None = None,
    precedence: bool | None = None,
    missing: Literal["numbers", "operators"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        size: The size. One of 3x3, 4x4, 3, 4. By default 3x3.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        ops: The operators to use. By default +-x/.
        precedence: Multiply and divide first, and not from left to right.
        missing: What is to be found. One of numbers, operators. By default numbers.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    size: Literal["3x3", "4x4", "3", "4", 3, 4] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    ops: str | int | Iterable[object] | None = None,
    precedence: bool | None = None,
    missing: Literal["numbers", "operators"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        size: The size. One of 3x3, 4x4, 3, 4. By default 3x3.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        ops: The operators to use. By default +-x/.
        precedence: Multiply and divide first, and not from left to right.
        missing: What is to be found. One of numbers, operators. By default numbers.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
    *,
    precedence: bool | None = None,
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        5 + _ x 6 = 78
        x   +   +
        _ - 2 x _ = 45
        +   /   x
        _ x _ - 3 = 1
        39  10  45

    Args:
        precedence: Multiply and divide first, and not from left to right.
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
