# Written by stubs.py from the registry.
"""Alphametics. Letter sums, such as SEND + MORE = MONEY."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    words: str | os.PathLike[str] | Iterable[object] | None = None,
    topic: Literal["planets", "colours", "animals", "birds", "fruit", "food", "trees", "weather", "countries", "elements", "music", "school", "sea", "greek"] | None = None,
    doubly_true: Literal["english", "french", "german", "spanish", "italian"] | None = None,
    phrase: str | int | Iterable[object] | None = None,
    total: str | int | Iterable[object] | None = None,
    addends: str | int | Iterable[object] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    age: int | None = None,
    base: int | None = None,
    leading_zeros: bool | None = None,
    no_single_zero: bool | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        words: Your own words, up to 500,000: one to a line, with commas, or a table with a `word` column.
        topic: A built-in list (without it, any, or everyday words). One of planets, colours, animals, birds, fruit, food, trees, weather, countries, elements, music, school, sea, greek.
        doubly_true: Use number words that also add up. They may repeat. One of english, french, german, spanish, italian.
        phrase: Words that must all be addends.
        total: The word that must be the total.
        addends: How many words are added, up to 50, as in 3 or 2-4 (without it 2-5, or 2-12 if doubly true).
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        base: The base, if not 10.
        leading_zeros: Let a word start with 0.
        no_single_zero: Forbid 0 to a word of one letter.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    words: str | os.PathLike[str] | Iterable[object] | None = None,
    topic: Literal["planets", "colours", "animals", "birds", "fruit", "food", "trees", "weather", "countries", "elements", "music", "school", "sea", "greek"] | None = None,
    doubly_true: Literal["english", "french", "german", "spanish", "italian"] | None = None,
    phrase: str | int | Iterable[object] | None = None,
    total: str | int | Iterable[object] | None = None,
    addends: str | int | Iterable[object] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    age: int | None = None,
    base: int | None = None,
    leading_zeros: bool | None = None,
    no_single_zero: bool | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        words: Your own words, up to 500,000: one to a line, with commas, or a table with a `word` column.
        topic: A built-in list (without it, any, or everyday words). One of planets, colours, animals, birds, fruit, food, trees, weather, countries, elements, music, school, sea, greek.
        doubly_true: Use number words that also add up. They may repeat. One of english, french, german, spanish, italian.
        phrase: Words that must all be addends.
        total: The word that must be the total.
        addends: How many words are added, up to 50, as in 3 or 2-4 (without it 2-5, or 2-12 if doubly true).
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        base: The base, if not 10.
        leading_zeros: Let a word start with 0.
        no_single_zero: Forbid 0 to a word of one letter.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
    *,
    base: int | None = None,
    leading_zeros: bool | None = None,
    no_single_zero: bool | None = None,
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        TO + GO = OUT

    Args:
        base: The base, if not 10.
        leading_zeros: Let a word start with 0.
        no_single_zero: Forbid 0 to a word of one letter.
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
