"""Sumsmith beside reasoning-gym, from Python, in CPU time on one core.

Each side makes an item with its question and answer, at its own defaults unless options are shown.
"""

import time
from collections.abc import Callable, Iterable

import reasoning_gym
import sumsmith
import sumsmith.gym

#: Their data set, how many of it to time, our family, and our options.
ROWS: list[tuple[str, int, str, dict[str, object]]] = [
    ("countdown", 60, "countdown", {}),
    ("puzzle24", 200, "24", {}),
    ("sudoku", 60, "sudoku", {}),
    ("sudoku", 60, "sudoku", {"grade": "easy"}),
    ("futoshiki", 40, "futoshiki", {}),
    ("cryptarithm", 200, "alphametic", {}),
]


def seconds_each(items: Iterable[object]) -> float:
    start = time.process_time()
    count = sum(1 for _ in items)
    return (time.process_time() - start) / count


def repeated(call: Callable[[], object]) -> float:
    return seconds_each(call() for _ in range(50_000))


def main() -> None:
    sumsmith.gym.register()
    print("| data set | theirs, ms | ours, ms | ours is faster by |\n|---|--:|--:|--:|")
    for theirs, count, ours, options in ROWS:
        slow = seconds_each(reasoning_gym.create_dataset(theirs, size=count, seed=1))
        fast = seconds_each(reasoning_gym.create_dataset(f"sumsmith_{ours}", size=300, seed=1, **options))
        name = ", ".join([theirs, *map(str, options.values())])
        print(f"| {name} | {slow * 1e3:.3g} | {fast * 1e3:.3g} | {slow / fast:.3g} |")

    hands = [
        (f"I tried a few.\n<answer>{it.solution}</answer>", it.code)
        for it in sumsmith.twenty_four.generate_many(500, seed=1)
    ]
    each = seconds_each(sumsmith.reward(*hand) for hand in hands * 200)
    print(f"\nThe judge gives {1 / each:,.0f} verdicts a second for 24, each from a code and free text.")
    print("\n| the smallest whole call | µs |\n|---|--:|")

    sum_of_two = sumsmith.column.parse("1 + 2")
    calls: dict[str, Callable[[], object]] = {
        "solve": sum_of_two.solve,
        "check": lambda: sum_of_two.check("3"),
        "generate": lambda: sumsmith.column.generate(seed=1, digits=1),
    }
    for name, call in calls.items():
        print(f"| `{name}` | {repeated(call) * 1e6:.1f} |")


if __name__ == "__main__":
    main()
