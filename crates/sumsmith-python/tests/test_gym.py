"""The adapter, in the real reasoning-gym."""

import pickle

import pytest
import reasoning_gym
import sumsmith.gym

sumsmith.gym.register()
sumsmith.gym.register()


@pytest.mark.parametrize("name", sumsmith.families)
def test_every_family_is_a_data_set(name):
    items = reasoning_gym.create_dataset(f"sumsmith_{name}", size=3, seed=5, grade="easy")
    last, score = items[2], reasoning_gym.get_score_answer_fn(f"sumsmith_{name}")
    assert list(pickle.loads(pickle.dumps(items)))[2] == last
    assert score(last["answer"], last) == score(f"<answer>{last['answer']}</answer>", last) == 1
    assert score(None, last) == score("pass", last) == 0


def test_a_puzzles_size_has_a_name_of_its_own():
    items = reasoning_gym.create_dataset("sumsmith_sudoku", size=2, puzzle_size=4, split="test")
    puzzles = [sumsmith.from_code(item["metadata"]["code"]) for item in items]
    assert [(it.size, it.split) for it in puzzles] == [("4x4", "test")] * 2
