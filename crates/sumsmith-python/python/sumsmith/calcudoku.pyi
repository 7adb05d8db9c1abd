# Written by stubs.py from the registry.
"""Calcudoku. Fill a Latin square so that each cage makes its clue."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    size: str | int | Iterable[object] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    ops: str | int | Iterable[object] | None = None,
    hidden: bool | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        size: The cells to a side, from 3 to 9. By default 6.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        ops: The operations to use. By default +-x/.
        hidden: Leave the signs out of the clues.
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
    ops: str | int | Iterable[object] | None = None,
    hidden: bool | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        size: The cells to a side, from 3 to 9. By default 6.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        ops: The operations to use. By default +-x/.
        hidden: Leave the signs out of the clues.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        A A A B
        C C B B
        D E F F
        D E E E
        A 9+
        B 5+
        C 2/
        D 3/
        E 32*
        F 1-
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
