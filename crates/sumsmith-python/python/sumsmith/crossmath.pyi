# Written by stubs.py from the registry.
"""Crossmath. Complete equations that cross like the words of a crossword."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    size: str | int | Iterable[object] | None = None,
    ops: str | int | Iterable[object] | None = None,
    largest: int | None = None,
    numbers: Literal["bank", "free"] | None = None,
    long: bool | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        size: The squares to a side: 5, 7, 9, 11, 13 or 15. By default 9.
        ops: The signs to use. By default +-x/.
        largest: The largest number. By default 50.
        numbers: Whether the missing numbers are listed under the grid (without it, when hard or expert). One of bank, free.
        long: Give some equations three numbers before the equals sign.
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
    ops: str | int | Iterable[object] | None = None,
    largest: int | None = None,
    numbers: Literal["bank", "free"] | None = None,
    long: bool | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        size: The squares to a side: 5, 7, 9, 11, 13 or 15. By default 9.
        ops: The signs to use. By default +-x/.
        largest: The largest number. By default 50.
        numbers: Whether the missing numbers are listed under the grid (without it, when hard or expert). One of bank, free.
        long: Give some equations three numbers before the equals sign.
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

        4 x 3 = _
        + . . . -
        5 . . . 7
        = . . . =
        _ - _ = _
        numbers: 1 to 50
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
