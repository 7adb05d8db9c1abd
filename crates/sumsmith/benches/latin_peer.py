"""Reads a job as JSON, has the peers judge its puzzles, and prints a peer's CPU seconds a puzzle.

`solve` times CP-SAT, with the building of its model. `generate` times a generator of Tatham's, and
has both CP-SAT and that program solve the puzzles. Any disagreement is a failure.
"""

import itertools
import json
import math
import resource
import subprocess
import sys
import time
from dataclasses import dataclass, field

from ortools.sat.python import cp_model


@dataclass
class Puzzle:
    side: int
    givens: list[int]
    cages: list[tuple[list[int], str, int]] = field(default_factory=list)
    signs: list[tuple[int, int]] = field(default_factory=list)


def read(family: str, text: str) -> Puzzle:
    rows = [line.split() for line in text.splitlines()]
    if family == "sudoku":
        return Puzzle(9, [int(it) for it in text.replace(".", "0")])
    if family == "futoshiki":
        side = len(rows[1])
        puzzle = Puzzle(side, [int(it.replace(".", "0")) for row in rows[::2] for it in row[::2]])
        for at, row in enumerate(rows):
            for column, sign in enumerate(row if at % 2 else row[1::2]):
                one = at // 2 * side + column
                other = one + (side if at % 2 else 1)
                if sign != "-":
                    puzzle.signs.append((one, other) if sign in "<^" else (other, one))
        return puzzle
    side = len(rows[0])
    names, puzzle = list(itertools.chain(*rows[:side])), Puzzle(side, [0] * side**2)
    for name, clue in rows[side:]:
        cells = [cell for cell, own in enumerate(names) if own == name]
        puzzle.cages.append((cells, clue.lstrip("0123456789") or "+", int(clue.rstrip("+-*/"))))
    return puzzle


class Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, cells: list[cp_model.IntVar]) -> None:
        super().__init__()
        self.cells = cells
        self.found: list[list[int]] = []

    def on_solution_callback(self) -> None:
        self.found.append([self.value(cell) for cell in self.cells])


def solutions(family: str, puzzle: Puzzle) -> list[list[int]]:
    model, side = cp_model.CpModel(), puzzle.side
    cells = [model.new_int_var(it or 1, it or side, "") for it in puzzle.givens]
    for at in range(side):
        model.add_all_different(cells[at * side : (at + 1) * side])
        model.add_all_different(cells[at::side])
        if family in ("sudoku", "killer"):
            box = [cell for cell in range(81) if cell // 27 * 3 + cell % 9 // 3 == at]
            model.add_all_different([cells[cell] for cell in box])
    for less, more in puzzle.signs:
        model.add(cells[less] < cells[more])
    for places, sign, target in puzzle.cages:
        own = [cells[place] for place in places]
        if family == "killer":
            model.add_all_different(own)
        if sign == "+":
            model.add(sum(own) == target)
        elif sign == "*":
            model.add_multiplication_equality(target, own)
        else:
            pairs = itertools.product(range(1, side + 1), repeat=2)
            made = [it for it in pairs if max(it) == (min(it) + target if sign == "-" else min(it) * target)]
            model.add_allowed_assignments(own, made)
    solver, collector = cp_model.CpSolver(), Collector(cells)
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.solve(model, collector)
    return collector.found


def game_id(family: str, puzzle: Puzzle) -> str:
    side = puzzle.side
    if family == "futoshiki":
        ways = {-side: "U", 1: "R", side: "D", -1: "L"}
        flags = [
            [ways[less - more] for less, more in puzzle.signs if more == cell] for cell in range(side**2)
        ]
        return f"{side}:" + "".join(f"{given}{''.join(own)}," for given, own in zip(puzzle.givens, flags))

    def runs(numbers: list[int]) -> str:
        return "".join(f"{it}_" if it else "a" for it in numbers).rstrip("_")

    if family == "sudoku":
        return f"3x3:{runs(puzzle.givens)}"
    owner = {cell: cage[0][0] for cage in puzzle.cages for cell in cage[0]}
    lines = [range(at * side, (at + 1) * side) for at in range(side)]
    lines += [range(at, side**2, side) for at in range(side)]
    joins = "".join(".|"[owner[a] != owner[b]] for line in lines for a, b in itertools.pairwise(line))
    walls = "".join("_abcdefghijklmnopqrstuvwx"[len(run)] for run in joins.split("|"))
    if family == "killer":
        sums = {cells[0]: target for cells, _, target in puzzle.cages}
        return f"3x3k:zzzc,{walls},{runs([sums.get(cell, 0) for cell in range(81)])}"
    return f"{side}:{walls}," + "".join(
        f"{'asmd'['+-*/'.index(sign)]}{target}" for _, sign, target in puzzle.cages
    )


def generating(program: str, parameters: str) -> float:
    """Doubles the batch until it takes long enough to time."""
    for count in (8 << doublings for doublings in itertools.count()):
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        subprocess.run(
            [program, "--generate", str(count), f"{parameters}#1"], check=True, capture_output=True
        )
        seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        if seconds > 0.7:
            return seconds / count
    return math.nan


def main() -> None:
    job, start = json.load(sys.stdin), time.process_time()
    puzzles = [read(job["family"], case["puzzle"]) for case in job["cases"]]
    for puzzle, case in zip(puzzles, job["cases"]):
        key = [int(it) for it in case["solution"].split()]
        assert solutions(job["family"], puzzle) == [key], case["puzzle"]
    if job["job"] == "solve":
        print((time.process_time() - start) / len(puzzles))
        return
    # Solo and Keen print no key for a puzzle with several solutions. For Unequal, only CP-SAT tells.
    program = f"/usr/games/sgt-{job['program']}"
    ids = "".join(game_id(job["family"], puzzle) + "\n" for puzzle in puzzles)
    command = [program, "--print", "1x1", "--with-solutions"]
    subprocess.run(command, input=ids, text=True, stdout=subprocess.DEVNULL, check=True)
    print(generating(program, job["parameters"]))


main()
