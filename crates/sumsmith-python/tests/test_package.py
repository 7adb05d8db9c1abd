"""The installed package, as its users meet it."""

import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from datetime import date
from pathlib import Path

import pytest
import sumsmith

COMMAND = Path(sys.executable).with_name("sumsmith")
STUBS = Path(__file__).parents[1] / "stubs.py"
# Hours of work.
ENDLESS = "ABCDEFGH * IJKLMNOP = QRSTUVWXYZABCDEF; base 36"


def command(*words):
    ran = subprocess.run([COMMAND, *words], capture_output=True, text=True, check=True)
    return [json.loads(line) for line in ran.stdout.splitlines()]


@pytest.mark.parametrize("name", sumsmith.families)
def test_every_family_agrees_with_the_command(name):
    puzzles = list(sumsmith.families[name].generate_many(3, seed=date(2030, 3, 1), split="test"))
    lines = command(name, "generate", "-n", "3", "--seed", "2030-03-01", "--split", "test", "--prompts")
    assert [puzzle.as_dict(prompts=True) for puzzle in puzzles] == lines
    for puzzle in puzzles:
        opened = sumsmith.from_code(puzzle.code)
        assert opened == puzzle == sumsmith.families[name].parse(str(puzzle))
        assert opened.solve().status in ("unique", "solved") or opened.solution == "impossible"
        assert (opened.grade, opened.split) == (puzzle.grade, "test")
        assert puzzle.check(opened.solution) and puzzle.check(puzzle.solution).correct
        assert not puzzle.check("no idea") and not puzzle.check(None)
        assert len(puzzle.hint()) == 1 and puzzle.explain().steps[0].text
        assert puzzle._repr_svg_().startswith("<svg")
        assert pickle.loads(pickle.dumps(puzzle)).as_dict() == puzzle.as_dict()


def test_values_are_pythons_own():
    hand = sumsmith.krypto.parse([8, 6, 3], target=4, fractions=True, negatives=True)
    assert (hand.count().expressions, hand.count().hits) == (192, 8)
    assert sumsmith.factor.parse(221).solve().factors == [13, 17]
    assert sumsmith.kakuro.ask("combos", sum=4, length=2).count == 1
    square = sumsmith.magic.parse([[2, 7, 6], [9, None, None], [None, None, None]])
    assert square.check([[2, 7, 6], [9, 5, 1], [4, 3, 8]])
    solved = pickle.loads(pickle.dumps(sumsmith.alphametic.parse("SEND + MORE = MONEY").solve()))
    assert (solved.status, solved.solution["M"]) == ("unique", 1)
    assert "10652" in str(solved).replace(" ", "")


def test_a_stream_has_no_cap_and_ends_only_when_all_are_given():
    hands = list(sumsmith.twenty_four.generate_many(seed=1))
    assert len(set(hands)) == 1362
    assert [it.code for it in hands] == [
        it["code"] for it in command("24", "generate", "-n", "1362", "--seed", "1", "--json")
    ]
    with pytest.raises(sumsmith.Impossible, match="1,362"):
        list(sumsmith.twenty_four.generate_many(2000, seed=1))


def test_errors_are_exceptions_with_a_place():
    with pytest.raises(ValueError) as raised:
        sumsmith.alphametic.parse("AB + ) = CD")
    assert (raised.value.line, raised.value.column) == (1, 6)
    with pytest.raises(sumsmith.BadInput, match="did you mean `grade`"):
        sumsmith.kakuro.generate_many(grad="easy")
    with pytest.raises(TimeoutError):
        sumsmith.kakuro.generate(size="100x100", grade="expert", timeout=0)
    assert sumsmith.alphametic.parse(ENDLESS).solve(timeout=0.01).status == "unknown"


def test_files(tmp_path):
    puzzle = sumsmith.sudoku.generate(seed=1)
    for name, start in [("a.pdf", b"%PDF"), ("a.PNG", b"\x89PNG"), ("a.svg", b"<svg")]:
        puzzle.save(tmp_path / name, solution=True)
        assert (tmp_path / name).read_bytes().startswith(start)
    with pytest.raises(sumsmith.BadInput, match="pdf, png or svg"):
        puzzle.save(tmp_path / "a.bank")
    assert not (tmp_path / "a.bank").exists()


@pytest.mark.skipif(os.name == "nt", reason="it sends itself a signal")
def test_another_thread_runs_during_a_search_and_ctrl_c_ends_it():
    # A shell's background job starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer can fire only if the search has let go of the lock.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        sumsmith.alphametic.parse(ENDLESS).solve(timeout=float("inf"))
    assert sumsmith.twenty_four.parse("3 3 8 8").solve().status == "solved"


def test_another_process():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        made = pool.apply(sumsmith.sudoku.generate, kwds={"seed": 3})
    assert made == sumsmith.sudoku.generate(seed=3)


def test_rewards():
    code = sumsmith.twenty_four.parse("3 3 8 8").code
    right = r"So \boxed{\frac{8}{3 - \frac{8}{3}} = 24}"
    replies = [right, [{"role": "assistant", "content": right}], "8 * 3", "", None, [], "\ud83d"]
    assert sumsmith.rewards(replies, code=[code] * 7, prompts=None) == [1, 1, 0, 0, 0, 0, 0]
    assert "left out" in sumsmith.judge("8 * 3", code).reason


def test_the_stubs_are_the_registrys(tmp_path):
    subprocess.run([sys.executable, STUBS, tmp_path], check=True)
    installed = Path(sumsmith.__file__).parent
    assert len(list(tmp_path.iterdir())) == len(sumsmith.families) + 1
    for stub in tmp_path.iterdir():
        assert stub.read_text() == (installed / stub.name).read_text(), "run stubs.py"
    assert "grade: The grade to make" in sumsmith.kakuro.generate.__doc__
