# Written by stubs.py from the registry.
"""Magic squares. Squares whose rows, columns and diagonals have one total."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    order: int | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    numbers: str | int | Iterable[object] | None = None,
    total: str | int | Iterable[object] | None = None,
    semi_magic: bool | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        order: The cells to a side. By default 4.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        numbers: The numbers to use, as a list or as in "-4 to 4" or "1/2 to 9/2 by 1/2" (without it, from 1).
        total: The total of a line, where there are more numbers than cells.
        semi_magic: The diagonals need not add up.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    order: int | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    numbers: str | int | Iterable[object] | None = None,
    total: str | int | Iterable[object] | None = None,
    semi_magic: bool | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        order: The cells to a side. By default 4.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        numbers: The numbers to use, as a list or as in "-4 to 4" or "1/2 to 9/2 by 1/2" (without it, from 1).
        total: The total of a line, where there are more numbers than cells.
        semi_magic: The diagonals need not add up.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
    *,
    order: int | None = None,
    numbers: str | int | Iterable[object] | None = None,
    total: str | int | Iterable[object] | None = None,
    semi_magic: bool | None = None,
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        4 3 .
        . 5 .
        . . .

    Args:
        order: An empty square with N cells to a side, in place of a puzzle.
        numbers: The numbers to use, as a list or as in "-4 to 4" or "1/2 to 9/2 by 1/2" (without it, from 1).
        total: The total of a line, where there are more numbers than cells.
        semi_magic: The diagonals need not add up.
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.

    make: Make a full magic square of any order, and say how.
        order: The cells to a side (at most 100 in a picture). By default 3.
        start: The first number, if not 1.
        step: What is added each time, if not 1.
        total: What each line must add up to.
    """
