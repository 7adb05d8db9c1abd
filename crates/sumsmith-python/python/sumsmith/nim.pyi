# Written by stubs.py from the registry.
"""Nim. Take-away games: who wins, and with which move."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    game: str | int | Iterable[object] | None = None,
    misere: bool | None = None,
    heaps: int | None = None,
    largest: int | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        game: One game, such as nim, take:4, subtract:1,3,4, kayles or grundy (without it, any).
        misere: The player who makes the last move loses.
        heaps: How many heaps (without it, 1 to 5).
        largest: The most matches in a heap (without it, 12 to 40, to suit the game).
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    game: str | int | Iterable[object] | None = None,
    misere: bool | None = None,
    heaps: int | None = None,
    largest: int | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        game: One game, such as nim, take:4, subtract:1,3,4, kayles or grundy (without it, any).
        misere: The player who makes the last move loses.
        heaps: How many heaps (without it, 1 to 5).
        largest: The most matches in a heap (without it, 12 to 40, to suit the game).
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
    *,
    game: str | int | Iterable[object] | None = None,
    misere: bool | None = None,
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        nim 3 4 5

    Args:
        game: The rule: nim (the default), subtract:1,3,4, take:4, octal:0.77, kayles or grundy.
        misere: The player who makes the last move loses.
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.

    values: List or plot the Grundy value of each heap.
        game: The rule: nim (the default), subtract:1,3,4, take:4, octal:0.77, kayles or grundy.
        upto: The largest heap. By default 39.
        method: `brute` runs the plain textbook search, and says how much it tried. One of fast, brute. By default fast.

    period: Find where the Grundy values start to repeat, and prove that they always will.
        game: The rule: nim (the default), subtract:1,3,4, take:4, octal:0.77, kayles or grundy.
        upto: The largest heap. By default 5000000.
    """
