# Written by stubs.py from the registry.
"""Sudoku. Fill each row, column and box with each number once."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    size: str | int | Iterable[object] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    symmetry: Literal["rotational", "mirror", "diagonal", "none"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        size: The cells to a side: 4, 6, 8, 9, 12 or 16. By default 9.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        symmetry: How the givens lie. One of rotational, mirror, diagonal, none. By default rotational.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    size: str | int | Iterable[object] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    symmetry: Literal["rotational", "mirror", "diagonal", "none"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        size: The cells to a side: 4, 6, 8, 9, 12 or 16. By default 9.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        symmetry: How the givens lie. One of rotational, mirror, diagonal, none. By default rotational.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        5 . . 4 2 3
        . . . 5 6 .
        . 5 . . . 4
        3 . . . 1 .
        . 3 5 . . .
        1 6 4 . . 2
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
