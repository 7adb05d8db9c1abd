"""Create, solve, explain, judge and print number puzzles.

Each family is a module with `generate`, `generate_many` and `parse`:

>>> import sumsmith
>>> puzzle = sumsmith.kakuro.generate(size="10x14", grade="hard", seed=7)
>>> puzzle.solve().status
'unique'
"""

from . import _families, _modules
from ._answers import Answer, Explanation, Rating, Solved, Step, Verdict
from ._errors import BadInput, Impossible, OutOfTime, SumsmithError
from ._families import families
from ._judging import judge, reward, rewards
from ._modules import *
from ._puzzle import Puzzle, from_code

__version__: str = _families.CATALOGUE["version"]
__all__ = [
    "Answer",
    "BadInput",
    "Explanation",
    "Impossible",
    "OutOfTime",
    "Puzzle",
    "Rating",
    "Solved",
    "Step",
    "SumsmithError",
    "Verdict",
    "families",
    "from_code",
    "judge",
    "reward",
    "rewards",
]
__all__ += _modules.__all__
