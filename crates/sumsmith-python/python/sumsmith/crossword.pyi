# Written by stubs.py from the registry.
"""Crosswords. Fill a setter's grid with words, or build a crossword from words and clues."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    style: Literal["criss-cross", "american", "british"] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    topic: Literal["maths", "science", "nature"] | None = None,
    hybrid: bool | None = None,
    clues: str | os.PathLike[str] | Iterable[object] | None = None,
    size: str | int | Iterable[object] | None = None,
    theme: str | int | Iterable[object] | None = None,
    words: str | os.PathLike[str] | Iterable[object] | None = None,
    min_score: int | None = None,
    age: int | None = None,
    dictionary: str | os.PathLike[str] | Iterable[object] | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        style: A classroom criss-cross, or a symmetric grid filled from a word list. One of criss-cross, american, british. By default criss-cross.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        topic: The built-in words of a criss-cross. One of maths, science, nature.
        hybrid: Mix in sums, and answers with both digits and letters, as 24HOURS.
        clues: Your own list: an answer and its clue on each line.
        size: The size, or for a criss-cross the most that it may take.
        theme: Answers that must go in, between commas: WORD, or 17A=WORD to choose its entry.
        words: A word list in place of the standard one: a word, or WORD;score, on each line.
        min_score: Use no word that scores less: 50 and up is common.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        dictionary: Other clues: WordNet's folder, a list of words and definitions, or `none` for no installed one.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    style: Literal["criss-cross", "american", "british"] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    topic: Literal["maths", "science", "nature"] | None = None,
    hybrid: bool | None = None,
    clues: str | os.PathLike[str] | Iterable[object] | None = None,
    size: str | int | Iterable[object] | None = None,
    theme: str | int | Iterable[object] | None = None,
    words: str | os.PathLike[str] | Iterable[object] | None = None,
    min_score: int | None = None,
    age: int | None = None,
    dictionary: str | os.PathLike[str] | Iterable[object] | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        style: A classroom criss-cross, or a symmetric grid filled from a word list. One of criss-cross, american, british. By default criss-cross.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        topic: The built-in words of a criss-cross. One of maths, science, nature.
        hybrid: Mix in sums, and answers with both digits and letters, as 24HOURS.
        clues: Your own list: an answer and its clue on each line.
        size: The size, or for a criss-cross the most that it may take.
        theme: Answers that must go in, between commas: WORD, or 17A=WORD to choose its entry.
        words: A word list in place of the standard one: a word, or WORD;score, on each line.
        min_score: Use no word that scores less: 50 and up is common.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        dictionary: Other clues: WordNet's folder, a list of words and definitions, or `none` for no installed one.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        S U M
        I # E
        X # A
        # # N
    
        Across
        1. What you get by adding
    
        Down
        1. Half a dozen
        2. The total divided by how many values there are
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
