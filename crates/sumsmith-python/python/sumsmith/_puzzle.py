"""A puzzle of any family."""

import json
import os
from functools import cached_property
from pathlib import Path
from typing import Any

from . import _native
from ._answers import Answer, Explanation, Rating, Solved, Verdict
from ._errors import OutOfTime
from ._options import as_text, pairs


class Puzzle:
    """A puzzle, from a family's `generate` or `parse`, or from `from_code`. It never changes.

    Each search takes a `timeout` in seconds, which is 60 by default, and the options that the
    command's verb of the same name has, with `_` for `-`.
    """

    def __init__(
        self,
        core: _native.Core,
        seed: int | None = None,
        source: tuple[str, list[tuple[str, str]]] | None = None,
    ) -> None:
        self._core = core
        self._source = source
        #: The seed of the batch that it came from, if it was generated.
        self.seed = seed

    @property
    def family(self) -> str:
        return self._core.family()

    @cached_property
    def code(self) -> str:
        """A short text that spells it, and that every later release opens."""
        return self._core.code()

    @property
    def rules(self) -> str:
        return self._core.rules()

    @property
    def size(self) -> str:
        return self._core.size()

    @property
    def split(self) -> str:
        """`train` or `test`."""
        return self._core.split()

    @property
    def prompt(self) -> str:
        """It as a question that stands alone: the rules, the puzzle, and the form of the answer."""
        return self._core.prompt()

    @cached_property
    def _made(self) -> dict[str, Any]:
        return dict(json.loads(self._core.line() or "{}"))

    @cached_property
    def grade(self) -> str:
        """`easy`, `medium`, `hard`, `expert`, or `beyond`."""
        return str(self._made.get("grade") or self.rate().grade)

    @cached_property
    def solution(self) -> Any:
        """A solution in the form that `check` takes, or None if there is proved to be none."""
        if self._made:
            return self._made["solution"]
        solved = self.solve()
        if solved.status == "unknown" and solved.solution is None:
            raise OutOfTime(str(solved))
        return solved.solution

    def solve(self, *, timeout: float | None = None, **options: object) -> Solved:
        """Its solution, and whether that is the only one."""
        return Solved(self._core.ask("solve", pairs(options), timeout))

    def count(self, *, timeout: float | None = None, **options: object) -> Answer:
        """How many solutions it has, in `count`."""
        return self.ask("count", timeout=timeout, **options)

    def explain(
        self, answer: object = None, *, timeout: float | None = None, **options: object
    ) -> Explanation:
        """The steps that a person would take, from the start or from a partial `answer`."""
        return Explanation(self._core.ask("explain", pairs({"answer": answer, **options}), timeout))

    def hint(self, answer: object = None, *, timeout: float | None = None) -> Explanation:
        """Only the next step."""
        return self.explain(answer, timeout=timeout, hint=True)

    def rate(self, *, timeout: float | None = None) -> Rating:
        """Its grade, a finer score, and the techniques that it needs."""
        return Rating(self._core.ask("grade", [], timeout))

    def check(self, answer: object, *, extract: bool = False) -> Verdict:
        """Judges text, rows or a dict by the rules. `extract` finds the answer in free text."""
        return Verdict(*self._core.judge(reply_text(answer), extract and isinstance(answer, str)))

    def ask(self, verb: str, *, timeout: float | None = None, **options: object) -> Answer:
        """The answer of any other verb of the command that takes a puzzle."""
        return Answer(self._core.ask(verb, pairs(options), timeout))

    def save(self, path: str | os.PathLike[str], *, solution: bool = False) -> None:
        """Writes a .pdf, .png or .svg, or a crossword's .puz or .ipuz."""
        contents = self._core.file(Path(path).suffix.removeprefix("."), solution)
        Path(path).write_bytes(contents)

    def svg(self, *, solution: bool = False) -> str:
        """Its picture."""
        return self._core.file("svg", solution).decode()

    def as_dict(self, *, prompts: bool = False) -> dict[str, Any]:
        """Its line from `generate --json`, or with `prompts` from `generate --prompts`."""
        line = {"family": self.family, "code": self.code, "puzzle": str(self), **self._made}
        line |= {"solution": self.solution, "grade": self.grade}
        if self.seed is not None:
            line["seed"] = str(self.seed)
        if prompts:
            line |= {"prompt": self.prompt, "steps": self.explain().as_dict()["steps"]}
        return line

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self._core.text()

    def __repr__(self) -> str:
        return f"sumsmith.from_code({self.code!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.code == other.code

    def __hash__(self) -> int:
        return hash(self.code)

    def __getstate__(self) -> dict[str, Any]:
        return {"code": self.code, "seed": self.seed, "_source": self._source, "_made": self._made}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._core = _native.decode(self.code)
        # A code does not hold a word list of one's own.
        if self._source:
            self._core = _native.parse(self.family, *self._source)


def reply_text(answer: object) -> str:
    """An answer as text. Half of a UTF-16 pair, which a cut reply may end in, becomes `?`."""
    text = "" if answer is None else as_text(answer)
    return text if text.isascii() else text.encode(errors="replace").decode()


def from_code(code: str) -> Puzzle:
    """The puzzle that a code spells, of any family."""
    return Puzzle(_native.decode(code))
