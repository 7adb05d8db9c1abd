# Written by stubs.py from the registry.
"""Krypto. Reach a target card with all of five cards."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from . import Answer, Puzzle

def generate(
    *,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    deal: Literal["possible", "fair"] | None = None,
    variant: Literal["classic", "possible", "cards", "operators", "closest", "prime", "multiple", "every-operator"] | None = None,
    deck: str | os.PathLike[str] | Iterable[object] | None = None,
    cards: int | None = None,
    large: int | None = None,
    target: str | int | Iterable[object] | None = None,
    use: str | int | Iterable[object] | None = None,
    ops: str | int | Iterable[object] | None = None,
    require: str | int | Iterable[object] | None = None,
    largest: int | None = None,
    fractions: bool | None = None,
    negatives: bool | None = None,
    powers: bool | None = None,
    roots: bool | None = None,
    no_fractions: bool | None = None,
    no_negatives: bool | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Puzzle:
    r"""A new puzzle.

    Args:
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        deal: Only targets that can be made, or whatever the shuffle gives. One of possible, fair. By default possible.
        variant: Another question: is it possible, guess the cards, guess the operators, closest wins, or points for a rule. One of classic, possible, cards, operators, closest, prime, multiple, every-operator. By default classic.
        deck: countdown, 56, 52, primary, fractions, negatives, playing, or your own, as in "1-10x3 25 1/2".
        cards: How many cards in a hand. By default 5.
        large: How many of them are over 10.
        target: The number to reach.
        use: How many of the cards a solution uses.
        ops: The operators allowed, as in "+-*".
        require: Operators that must appear.
        largest: The largest value on the way.
        fractions: Allow fractions on the way.
        negatives: Allow negative numbers on the way.
        powers: Allow powers.
        roots: Allow square roots (never two in a row), and irrational values.
        no_fractions: Forbid fractions on the way.
        no_negatives: Forbid negative numbers on the way.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def generate_many(
    count: int | None = None,
    *,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    deal: Literal["possible", "fair"] | None = None,
    variant: Literal["classic", "possible", "cards", "operators", "closest", "prime", "multiple", "every-operator"] | None = None,
    deck: str | os.PathLike[str] | Iterable[object] | None = None,
    cards: int | None = None,
    large: int | None = None,
    target: str | int | Iterable[object] | None = None,
    use: str | int | Iterable[object] | None = None,
    ops: str | int | Iterable[object] | None = None,
    require: str | int | Iterable[object] | None = None,
    largest: int | None = None,
    fractions: bool | None = None,
    negatives: bool | None = None,
    powers: bool | None = None,
    roots: bool | None = None,
    no_fractions: bool | None = None,
    no_negatives: bool | None = None,
    age: int | None = None,
    seed: object = None,
    split: Literal["train", "test"] | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    r"""Different puzzles, one at a time: `count` of them, or all that there are.

    Args:
        grade: The grade to make (without it, any grade, reported). One of easy, medium, hard, expert.
        deal: Only targets that can be made, or whatever the shuffle gives. One of possible, fair. By default possible.
        variant: Another question: is it possible, guess the cards, guess the operators, closest wins, or points for a rule. One of classic, possible, cards, operators, closest, prime, multiple, every-operator. By default classic.
        deck: countdown, 56, 52, primary, fractions, negatives, playing, or your own, as in "1-10x3 25 1/2".
        cards: How many cards in a hand. By default 5.
        large: How many of them are over 10.
        target: The number to reach.
        use: How many of the cards a solution uses.
        ops: The operators allowed, as in "+-*".
        require: Operators that must appear.
        largest: The largest value on the way.
        fractions: Allow fractions on the way.
        negatives: Allow negative numbers on the way.
        powers: Allow powers.
        roots: Allow square roots (never two in a row), and irrational values.
        no_fractions: Forbid fractions on the way.
        no_negatives: Forbid negative numbers on the way.
        age: Choose the size, numbers and grade for pupils of this age, from 7 to 16.
        seed: Any number or text fixes the puzzles. Without one, they are new each time.
        split: Give only the puzzles of the set "train" or "test", which share none.
        timeout: The most seconds for each puzzle, 60 by default.
    """

def parse(
    text: str | os.PathLike[str] | Iterable[object],
    *,
    target: str | int | Iterable[object] | None = None,
    use: str | int | Iterable[object] | None = None,
    ops: str | int | Iterable[object] | None = None,
    require: str | int | Iterable[object] | None = None,
    largest: int | None = None,
    fractions: bool | None = None,
    negatives: bool | None = None,
    powers: bool | None = None,
    roots: bool | None = None,
    no_fractions: bool | None = None,
    no_negatives: bool | None = None,
) -> Puzzle:
    r"""A puzzle from its text, its code, or a `Path` to it, as in:

        2 1 2 2 3 = 24

    Args:
        target: The number to reach.
        use: How many of the cards a solution uses.
        ops: The operators allowed, as in "+-*".
        require: Operators that must appear.
        largest: The largest value on the way.
        fractions: Allow fractions on the way.
        negatives: Allow negative numbers on the way.
        powers: Allow powers.
        roots: Allow square roots (never two in a row), and irrational values.
        no_fractions: Forbid fractions on the way.
        no_negatives: Forbid negative numbers on the way.
    """

def ask(
    verb: str,
    *,
    timeout: float | None = None,
    **options: object,
) -> Answer:
    r"""The answer of a verb that takes no puzzle.

    census: Solve every hand of a deck for every target, and count.
        deck: countdown, 56, 52, primary, fractions, negatives, playing, or your own, as in "1-10x3 25 1/2".
        cards: How many cards in a hand.
        large: How many of them are over 10.
        targets: The targets: 100-999, -5..5, one whole number, or `deck` for one more card.
        target: One whole number as the only target.
        use: How many of the cards a solution uses.
        ops: The operators allowed, as in "+-*".
        require: Operators that must appear.
        largest: The largest value on the way.
        fractions: Allow fractions on the way.
        negatives: Allow negative numbers on the way.
        powers: Allow powers.
        roots: Allow square roots (never two in a row), and irrational values.
        no_fractions: Forbid fractions on the way.
        no_negatives: Forbid negative numbers on the way.
    """
