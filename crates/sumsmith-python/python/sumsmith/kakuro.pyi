# Written by stubs.py from the registry.
"""Kakuro. Cross sums: fill each run with different digits that add up to its clue."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    size: str | int | Iterable[object] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    shape: str | os.PathLike[str] | Iterable[object] | None = None,
    mask: str | os.PathLike[str] | Iterable[object] | None = None,
    base: int | None = None,
    method: Literal["fast", "brute", "sets", "crossings"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        size: The playing area, from 2x2 to 100x100. By default 10x14.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        shape: An outline to fill: arrow, circle, cross, diamond, egg, fish, heart, hexagon, house, moon, ring, star, tree, text:LETTERS, or a picture that is dark on light.
        mask: Your own layout: rows of . for white and X for black.
        base: Use the digits from 1 to B-1, with A, B… after 9.
        method: The slow ways report their attempts: a random fill, one-combination clues where they fit, or clue pairs that force their crossing. One of fast, brute, sets, crossings. By default fast.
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
    shape: str | os.PathLike[str] | Iterable[object] | None = None,
    mask: str | os.PathLike[str] | Iterable[object] | None = None,
    base: int | None = None,
    method: Literal["fast", "brute", "sets", "crossings"] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        size: The playing area, from 2x2 to 100x100. By default 10x14.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        shape: An outline to fill: arrow, circle, cross, diamond, egg, fish, heart, hexagon, house, moon, ring, star, tree, text:LETTERS, or a picture that is dark on light.
        mask: Your own layout: rows of . for white and X for black.
        base: Use the digits from 1 to B-1, with A, B… after 9.
        method: The slow ways report their attempts: a random fill, one-combination clues where they fit, or clue pairs that force their crossing. One of fast, brute, sets, crossings. By default fast.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
    *,
    base: int | None = None,
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        X 4\ 19\ X
        \4 . . 11\
        \20 . . .
        X \10 . .

    Args:
        base: Use the digits from 1 to B-1, with A, B… after 9.
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.

    combos: List the digits that make each clue.
        sum: Only this sum.
        length: Only this many cells (without it, two or more).
        with: Only combinations that have all these digits.
        without: Only combinations that have none of these.
        single: Only clues that have one combination.
        crossings: List the pairs of clues that leave one digit where they cross.
        base: Use the digits from 1 to B-1, with A, B… after 9.

    census: Count the puzzles with one solution that a mask has, or estimate them.
        size: A block of white cells. By default 2x2.
        cut_corners: How many of the block's corners are black; two are opposite. One of 0, 1, 2, 4. By default 0.
        mask: Your own layout: rows of . for white and X for black.
        base: Use the digits from 1 to B-1, with A, B… after 9.
        samples: The fillings that an estimate follows. By default 200000.
        estimate: Estimate even where an exact count is possible.
    """
