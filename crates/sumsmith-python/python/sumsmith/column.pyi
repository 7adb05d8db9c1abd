# Written by stubs.py from the registry.
"""Column arithmetic. The four operations in columns, fractions, number bonds and tables."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    operation: Literal["add", "subtract", "multiply", "divide", "long-divide", "fractions", "bonds", "tables", "mixed"] | None = None,
    mix: str | int | Iterable[object] | None = None,
    largest: int | None = None,
    digits: int | None = None,
    carries: Literal["none", "one", "some", "all"] | None = None,
    remainders: Literal["none", "all"] | None = None,
    tables: str | int | Iterable[object] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    addends: int | None = None,
    multiplier_digits: int | None = None,
    decimals: int | None = None,
    missing: int | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        operation: What to practise. One of add, subtract, multiply, divide, long-divide, fractions, bonds, tables, mixed. By default add.
        mix: The operations of a mixed batch, as in add,subtract,tables (without it, the first four).
        largest: The largest number in a problem or its answer.
        digits: The digits in each number (without it 3, or 4 in a long division).
        carries: Which columns carry, or in a subtraction exchange (without it, any). One of none, one, some, all.
        remainders: Which divisions have a remainder (without it, some). One of none, all.
        tables: The times tables, or the divisors, as in 3,4,8.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        addends: The numbers in a sum. By default 2.
        multiplier_digits: The digits in the multiplier (without it, by the grade).
        decimals: How many of the digits follow the point. By default 0.
        missing: Give the result, and hide this many digits. By default 0.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    operation: Literal["add", "subtract", "multiply", "divide", "long-divide", "fractions", "bonds", "tables", "mixed"] | None = None,
    mix: str | int | Iterable[object] | None = None,
    largest: int | None = None,
    digits: int | None = None,
    carries: Literal["none", "one", "some", "all"] | None = None,
    remainders: Literal["none", "all"] | None = None,
    tables: str | int | Iterable[object] | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    addends: int | None = None,
    multiplier_digits: int | None = None,
    decimals: int | None = None,
    missing: int | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        operation: What to practise. One of add, subtract, multiply, divide, long-divide, fractions, bonds, tables, mixed. By default add.
        mix: The operations of a mixed batch, as in add,subtract,tables (without it, the first four).
        largest: The largest number in a problem or its answer.
        digits: The digits in each number (without it 3, or 4 in a long division).
        carries: Which columns carry, or in a subtraction exchange (without it, any). One of none, one, some, all.
        remainders: Which divisions have a remainder (without it, some). One of none, all.
        tables: The times tables, or the divisors, as in 3,4,8.
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        addends: The numbers in a sum. By default 2.
        multiplier_digits: The digits in the multiplier (without it, by the grade).
        decimals: How many of the digits follow the point. By default 0.
        missing: Give the result, and hide this many digits. By default 0.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        5,702 + 6,439
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.
    """
