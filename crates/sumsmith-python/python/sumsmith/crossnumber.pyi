# Written by stubs.py from the registry.
"""Crossnumbers. Fill a crossword with digits, from clues about numbers."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    size: str | int | Iterable[object] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    topic: Literal["tables", "squares", "digits", "mixed"] | None = None,
    level: Literal["primary", "secondary", "contest"] | None = None,
    grid: str | os.PathLike[str] | Iterable[object] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        size: The size, from 3x3 to 15x15. By default 7x7.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        topic: What the clues are about: times tables, squares and primes, digits, or everything. One of tables, squares, digits, mixed. By default mixed.
        level: The school level (without it, primary for tables, and otherwise secondary). One of primary, secondary, contest.
        grid: Your own grid to write clues for, with all, some or none of its digits.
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
    topic: Literal["tables", "squares", "digits", "mixed"] | None = None,
    level: Literal["primary", "secondary", "contest"] | None = None,
    grid: str | os.PathLike[str] | Iterable[object] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        size: The size, from 3x3 to 15x15. By default 7x7.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        topic: What the clues are about: times tables, squares and primes, digits, or everything. One of tables, squares, digits, mixed. By default mixed.
        level: The school level (without it, primary for tables, and otherwise secondary). One of primary, secondary, contest.
        grid: Your own grid to write clues for, with all, some or none of its digits.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        ...
        .#.
        ...
    
        1A: A cube
        3A: 1 Down plus 360
        1D: A square
        2D: A palindrome with digit sum 14
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
