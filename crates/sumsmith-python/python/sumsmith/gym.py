"""Every family as a data set of reasoning-gym, which must be installed too.

>>> import reasoning_gym, sumsmith.gym
>>> sumsmith.gym.register()
>>> puzzles = reasoning_gym.create_dataset("sumsmith_sudoku", size=100, seed=1, grade="easy")
"""

from collections.abc import Mapping
from dataclasses import field, make_dataclass
from typing import Any

from reasoning_gym.dataset import ProceduralDataset
from reasoning_gym.factory import DATASETS, register_dataset

from ._describing import Described, argument, generate_options, module_name
from ._families import CATALOGUE, families
from ._judging import reward
from ._options import as_text
from ._puzzle import Puzzle

#: Here `size` is the number of items, so a puzzle's is `puzzle_size`.
_RENAMED = {"size": "puzzle_size"}


class Dataset(ProceduralDataset):  # type: ignore[misc]
    """The first `size` different puzzles of a seed, made as they are needed."""

    def __init__(self, config: Any) -> None:
        super().__init__(config, config.seed, config.size)
        self._made: list[Puzzle] = []
        self._rest = self._stream()

    def _stream(self) -> Any:
        config = self.config
        options = {name: getattr(config, _RENAMED.get(name, name)) for name in config.options}
        return families[config.family].generate_many(self.size, seed=self.seed, **options)

    def __getitem__(self, index: int) -> dict[str, Any]:
        index = range(self.size)[index]
        while len(self._made) <= index:
            self._made.append(next(self._rest))
        puzzle = self._made[index]
        source = {"source_dataset": f"sumsmith_{puzzle.family}", "source_index": index}
        metadata = {**source, "code": puzzle.code, "grade": puzzle.grade}
        return {"question": puzzle.prompt, "answer": as_text(puzzle.solution), "metadata": metadata}

    def score_answer(self, answer: str | None, entry: Mapping[str, Any]) -> float:
        """1.0 for any right answer, bare or at the end of a reply, and 0.0 for anything else."""
        return reward(answer, entry["metadata"]["code"])

    def __reduce__(self) -> tuple[Any, ...]:
        return Dataset, (type(self.config)(**{**vars(self.config), "seed": self.seed}),)


def _config(family: Described) -> type:
    options = [*map(argument, generate_options(family)), "split"]
    defaults = {"seed": None, "size": 500} | {_RENAMED.get(name, name): None for name in options}
    fields = [(name, Any, field(default=value)) for name, value in defaults.items()]
    name = f"{module_name(family).title().replace('_', '')}Config"
    config = make_dataclass(name, fields, namespace={"family": family["name"], "options": options})
    # Pickle looks a class up by its module and name.
    config.__module__ = __name__
    globals()[name] = config
    return config


_CONFIGS = {f"sumsmith_{family['name']}": _config(family) for family in CATALOGUE["families"]}


def register() -> None:
    """Adds `sumsmith_kakuro`, `sumsmith_24` and so on. A second call does nothing."""
    for name, config in _CONFIGS.items():
        if name not in DATASETS:
            register_dataset(name, Dataset, config)
