# Written by stubs.py from the registry.
"""Number pyramids. Fill a wall in which each brick is the sum, or product, of the two under it."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    rows: int | None = None,
    operation: Literal["sum", "product"] | None = None,
    largest: int | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        rows: How many rows (without it 4, or 3 of products).
        operation: What two bricks make. One of sum, product. By default sum.
        largest: The most that the top may be (without it, 100 for four rows of sums).
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    rows: int | None = None,
    operation: Literal["sum", "product"] | None = None,
    largest: int | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        rows: How many rows (without it 4, or 3 of products).
        operation: What two bricks make. One of sum, product. By default sum.
        largest: The most that the top may be (without it, 100 for four rows of sums).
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

        sum
            _
          12  _
         5  _  9
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
