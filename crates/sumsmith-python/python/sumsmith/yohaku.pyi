# Written by stubs.py from the registry.
"""Yohaku. Fill a square to make the sum or product of each row and column."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    size: str | int | Iterable[object] | None = None,
    operation: Literal["sum", "product"] | None = None,
    numbers: str | int | Iterable[object] | None = None,
    marked: str | int | Iterable[object] | None = None,
    missing_total: bool | None = None,
    open: bool | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        size: The grid, from 2x2 to 5x5. By default 3x3.
        operation: What the totals are (without it, either). One of sum, product.
        numbers: As in "all of 1 to 9", "consecutive odd", "different primes" or "multiples of 0.1".
        marked: As in "centre: prime" or "corners: sum".
        missing_total: Leave out one total.
        open: Make puzzles that have several solutions, with no grade.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    size: str | int | Iterable[object] | None = None,
    operation: Literal["sum", "product"] | None = None,
    numbers: str | int | Iterable[object] | None = None,
    marked: str | int | Iterable[object] | None = None,
    missing_total: bool | None = None,
    open: bool | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        size: The grid, from 2x2 to 5x5. By default 3x3.
        operation: What the totals are (without it, either). One of sum, product.
        numbers: As in "all of 1 to 9", "consecutive odd", "different primes" or "multiples of 0.1".
        marked: As in "centre: prime" or "corners: sum".
        missing_total: Leave out one total.
        open: Make puzzles that have several solutions, with no grade.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        _ _ _ 60
        _ _ _ 14
        _ _ _ 432
        40 48 189 x
        use all of 1 to 9
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
