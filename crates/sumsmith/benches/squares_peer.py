"""Prints the CPU seconds that CP-SAT takes for every solution of each puzzle, without modelling.

Usage: squares_peer.py square|yohaku|magic|count PUZZLE...
"""

import itertools
import json
import operator
import sys
import time
from fractions import Fraction

from ortools.sat.python import cp_model

SIGNS = {"+": operator.add, "-": operator.sub, "x": operator.mul, "/": Fraction}
Grid = list[list[cp_model.IntVar]]


class Counter(cp_model.CpSolverSolutionCallback):
    found: int = 0

    def on_solution_callback(self) -> None:
        self.found += 1


def grid(model: cp_model.CpModel, rows: list[list[str]]) -> tuple[Grid, Grid]:
    """The rows, and the rows and columns, of a square of 1 to n² once each."""
    most = len(rows) ** 2
    ends = [[(int(it), int(it)) if it.isdigit() else (1, most) for it in row] for row in rows]
    cells = [[model.new_int_var(low, high, "") for low, high in row] for row in ends]
    model.add_all_different(itertools.chain(*cells))
    return cells, cells + [list(column) for column in zip(*cells)]


def makes(numbers: tuple[int, ...], signs: list[str]) -> Fraction | int:
    value: Fraction | int = numbers[0]
    for sign, number in zip(signs, numbers[1:]):
        value = SIGNS[sign](value, number)
    return value


def build(kind: str, text: str) -> cp_model.CpModel:
    model = cp_model.CpModel()
    rows = [line.split() for line in text.splitlines() if line and not line[0].isalpha() or line[:2] == "x "]
    if kind == "square":
        _, lines = grid(model, [row[:-2:2] for row in rows[::2]])
        signs = [row[1:-2:2] for row in rows[::2]] + [list(it) for it in zip(*rows[1:-1:2])]
        results = [row[-1] for row in rows[::2]] + rows[-1]
        for line, its, result in zip(lines, signs, results):
            every = itertools.permutations(range(1, len(line) ** 2 + 1), len(line))
            model.add_allowed_assignments(line, [it for it in every if makes(it, its) == int(result)])
    elif kind == "yohaku":
        _, lines = grid(model, [row[:-1] for row in rows[:-1]])
        for line, total in zip(lines, [row[-1] for row in rows[:-1]] + rows[-1][:-1]):
            if rows[-1][-1] == "+":
                model.add(sum(line) == int(total))
            else:
                model.add_multiplication_equality(int(total), line)
    else:
        cells, lines = grid(model, rows)
        side = len(cells)
        lines += [[cells[at][at] for at in range(side)], [cells[at][-1 - at] for at in range(side)]]
        for line in lines:
            model.add(sum(line) == side * (side**2 + 1) // 2)
        if kind == "count":
            for corner in cells[0][-1], cells[-1][0], cells[-1][-1]:
                model.add(cells[0][0] < corner)
            model.add(cells[0][-1] < cells[-1][0])
    return model


def seconds(kind: str, text: str) -> float:
    model, solver, counter = build(kind, text), cp_model.CpSolver(), Counter()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    start = time.process_time()
    solver.solve(model, counter)
    taken = time.process_time() - start
    assert counter.found == (880 if kind == "count" else 1), text
    return taken


print(json.dumps([seconds(sys.argv[1], text) for text in sys.argv[2:]]))
