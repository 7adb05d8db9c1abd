"""Prints the CPU seconds that CP-SAT takes to prove each generated crossnumber unique.

Usage: crossnumber_peer.py PUZZLE...

The clues are read here on their own, so this also checks that they mean what they say. One about
a single entry becomes that entry's domain, and none of the modelling is timed.
"""

import functools
import json
import math
import re
import sys
import time
from collections.abc import Callable

from ortools.sat.python import cp_model

ENTRY = re.compile(r"(\d+) (A|D)(?:cross|own)")


def digits(number: int) -> list[int]:
    return [int(it) for it in str(number)]


def is_prime(number: int) -> bool:
    return number > 1 and all(number % it for it in range(2, math.isqrt(number) + 1))


def is_power(number: int, degree: int) -> bool:
    return number >= 0 and round(number ** (1 / degree)) ** degree == number


def is_semiprime(number: int) -> bool:
    least = next((it for it in range(2, math.isqrt(number) + 1) if number % it == 0), number)
    return is_prime(number // least)


# Tests of the value, given the clue's numbers.
ALONE: dict[str, Callable[..., bool]] = {
    "a square": lambda v: is_power(v, 2),
    "a perfect square": lambda v: is_power(v, 2),
    "a cube": lambda v: is_power(v, 3),
    "a prime": is_prime,
    "a prime number": is_prime,
    "a triangular number": lambda v: is_power(8 * v + 1, 2),
    "a fibonacci number": lambda v: is_power(5 * v * v + 4, 2) or is_power(5 * v * v - 4, 2),
    "a palindrome": lambda v: digits(v) == digits(v)[::-1],
    "a power of #": lambda v, k: k ** round(math.log(v, k)) == v,
    "a multiple of #": lambda v, k: v % k == 0,
    "divisible by #": lambda v, k: v % k == 0,
    "a factor of #": lambda v, k: k % v == 0,
    "leaves remainder # when divided by #": lambda v, rest, k: v % k == rest,
    "its digits add up to #": lambda v, k: sum(digits(v)) == k,
    "the sum of its digits is #": lambda v, k: sum(digits(v)) == k,
    "the product of its digits is #": lambda v, k: math.prod(digits(v)) == k,
    "each of its digits is larger than the one before": lambda v: digits(v) == sorted(set(digits(v))),
    "each of its digits is smaller than the one before": lambda v: digits(v)[::-1] == sorted(set(digits(v))),
    "its digits are all odd": lambda v: all(it % 2 for it in digits(v)),
    "its digits are all even": lambda v: not any(it % 2 for it in digits(v)),
    "the product of two primes": is_semiprime,
    "n^# + n + # for some whole number n": lambda v, _, k: is_power(4 * (v - k) + 1, 2),
    "the next prime after #": lambda v, k: v == next(filter(is_prime, range(k + 1, 2 * k + 1))),
    "# squared": lambda v, a: v == a * a,
    "# cubed": lambda v, a: v == a**3,
    "# squared, plus #": lambda v, a, b: v == a * a + b,
    "# squared, minus #": lambda v, a, b: v == a * a - b,
    "# × #": lambda v, a, b: v == a * b,
    "# × #, plus #": lambda v, a, b, c: v == a * b + c,
    "# ÷ #": lambda v, a, b: v * b == a,
    "# minus #": lambda v, a, b: v == a - b,
    "#% of #": lambda v, a, b: 100 * v == a * b,
}

# Linear equations in the value, the clue's entries and its numbers.
LINEAR: dict[str, Callable[..., cp_model.BoundedLinearExpression]] = {
    "the same as @": lambda v, a: v == a,
    "twice @": lambda v, a: v == 2 * a,
    "half of @": lambda v, a: 2 * v == a,
    "# times @": lambda v, a, k: v == k * a,
    "@ divided by #": lambda v, a, k: k * v == a,
    "# times @, plus #": lambda v, a, k, c: v == k * a + c,
    "@ plus #": lambda v, a, k: v == a + k,
    "@ minus #": lambda v, a, k: v == a - k,
    "# more than @": lambda v, a, k: v == a + k,
    "# less than @": lambda v, a, k: v == a - k,
    "the sum of @ and @": lambda v, a, b: v == a + b,
    "the mean of @ and @": lambda v, a, b: 2 * v == a + b,
}


def split(clue: str) -> tuple[str, list[int]]:
    return re.sub(r"\d+", "#", clue).lower(), [int(it) for it in re.findall(r"\d+", clue)]


def test_of(clue: str) -> Callable[[int], bool]:
    clue = clue.replace("Twice", "2 times")
    form, numbers = split(clue)
    if form in ALONE:
        return lambda v: ALONE[form](v, *numbers)
    if match := re.fullmatch(r"(.*) with digit sum (\d+)", clue):
        first = test_of(match[1])
        return lambda v: sum(digits(v)) == int(match[2]) and first(v)
    _, how, rest = re.split(r" (more|less|times) (?:than )?", clue)
    inner, k = test_of(rest), numbers[0]
    if how == "times":
        return lambda v: v % k == 0 and inner(v // k)
    return lambda v: inner(v - k if how == "more" else v + k)


@functools.cache
def domain(clue: str, length: int) -> cp_model.Domain:
    values = filter(test_of(clue), range(10 ** (length - 1), 10**length))
    return cp_model.Domain.from_values(list(values))


def entries_of(rows: list[str]) -> dict[str, list[tuple[int, int]]]:
    white = [(y, x) for y, row in enumerate(rows) for x, it in enumerate(row) if it != "#"]
    entries, number = {}, 1
    for y, x in white:
        for letter, down, across in ("A", 0, 1), ("D", 1, 0):
            run = [(y, x)]
            while (following := (run[-1][0] + down, run[-1][1] + across)) in white:
                run.append(following)
            if len(run) > 1 and (y - down, x - across) not in white:
                entries[f"{number}{letter}"] = run
        number += f"{number}A" in entries or f"{number}D" in entries
    return entries


def number_of(cells: list[cp_model.IntVar]) -> cp_model.LinearExpr:
    return cp_model.LinearExpr.weighted_sum(cells[::-1], [10**it for it in range(len(cells))])


def link(
    model: cp_model.CpModel,
    clue: str,
    values: list[cp_model.IntVar],
    cells: list[list[cp_model.IntVar]],
) -> None:
    """Adds a clue that names other entries. Its own entry comes first in each list."""
    form, numbers = split(clue)
    own, other, last = values[0], values[1], values[-1]
    spare = functools.partial(model.new_int_var, 0, 99_999, "")
    match form:
        case "a multiple of @":
            model.add_multiplication_equality(own, [other, spare()])
        case "a factor of @":
            model.add_multiplication_equality(other, [own, spare()])
        case "the product of @ and @" | "the square of @":
            model.add_multiplication_equality(own, [other, last])
        case "the square root of @":
            model.add_multiplication_equality(other, [own, own])
        case "the difference between @ and @":
            model.add_abs_equality(own, other - last)
        case "the remainder when @ is divided by @":
            model.add_modulo_equality(own, other, last)
        case "@ reversed":
            model.add(own == number_of(cells[1][::-1]))
        case "the sum of the digits of @":
            model.add(own == sum(cells[1]))
        case "the product of the digits of @":
            model.add_multiplication_equality(own, cells[1])
        case "has the same digit sum as @":
            model.add(sum(cells[0]) == sum(cells[1]))
        case "a multiple of the digit sum of @":
            model.add(sum(cells[1]) == (total := spare()))
            model.add_multiplication_equality(own, [total, spare()])
        case "a square plus @":
            model.add_multiplication_equality(own - other, [spare()] * 2)
        case "the digits of @ in a different order":
            weights, tallies = [6**it for it in range(10)], []
            for its in cells:
                tallies.append([model.new_int_var(1, weights[-1], "") for _ in its])
                for cell, weight in zip(its, tallies[-1]):
                    model.add_element(cell, weights, weight)
            model.add(sum(tallies[0]) == sum(tallies[1]))
            model.add(own != other)
        case _:
            model.add(LINEAR[form](*values, *numbers))


def build(text: str) -> cp_model.CpModel:
    rows, clue_lines = (part.splitlines() for part in text.split("\n\n"))
    model, entries = cp_model.CpModel(), entries_of(rows)
    digit_at = {it: model.new_int_var(0, 9, "") for it in sorted(set().union(*entries.values()))}
    cells = {name: [digit_at[it] for it in run] for name, run in entries.items()}
    clues, values = dict(line.split(": ") for line in clue_lines), {}
    for name, its in cells.items():
        whole = cp_model.Domain(10 ** (len(its) - 1), 10 ** len(its) - 1)
        allowed = whole if ENTRY.search(clues[name]) else domain(clues[name], len(its))
        values[name] = model.new_int_var_from_domain(allowed, name)
        model.add(values[name] == number_of(its))
    for name, clue in clues.items():
        if named := ["".join(it) for it in ENTRY.findall(clue)]:
            names = [name, *named]
            link(model, ENTRY.sub("@", clue), [values[it] for it in names], [cells[it] for it in names])
    return model


class Counter(cp_model.CpSolverSolutionCallback):
    found: int = 0

    def on_solution_callback(self) -> None:
        self.found += 1


def seconds(text: str) -> float:
    model, solver, counter = build(text), cp_model.CpSolver(), Counter()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    start = time.process_time()
    solver.solve(model, counter)
    taken = time.process_time() - start
    assert counter.found == 1, text
    return taken


print(json.dumps([seconds(text) for text in sys.argv[1:]]))
