# Written by stubs.py from the registry.
"""Fill-ins. Put each listed number or word into the grid once."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    size: str | int | Iterable[object] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    kind: Literal["numbers", "words"] | None = None,
    words: str | os.PathLike[str] | Iterable[object] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        size: The size, from 5x5 to 25x25. By default 9x9.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        kind: What the list holds. One of numbers, words. By default numbers.
        words: A word list in place of the standard one: a word, or WORD;score, on each line.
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
    kind: Literal["numbers", "words"] | None = None,
    words: str | os.PathLike[str] | Iterable[object] | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        size: The size, from 5x5 to 25x25. By default 9x9.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        kind: What the list holds. One of numbers, words. By default numbers.
        words: A word list in place of the standard one: a word, or WORD;score, on each line.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        .4.
        .#.
        ...
    
        247 258 713 863
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
