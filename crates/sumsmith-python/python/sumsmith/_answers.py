"""What a puzzle's methods give back."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from . import _native

#: JSON has these as strings, since they may be too large for other languages.
_WHOLE_NUMBERS = {"attempts", "count", "distinct", "expressions", "factors", "hits", "tried"}


def _whole(value: Any) -> Any:
    if isinstance(value, list):
        return [_whole(item) for item in value]
    return int(value) if isinstance(value, str) and value.isdigit() else value


class Answer:
    """Each field of the command's JSON is an attribute, and `str` gives the command's words."""

    __slots__ = ("_fields", "_native", "_outcome", "_text")

    def __init__(self, native: _native.Answer) -> None:
        self._native: _native.Answer | None = native
        self._outcome = native.outcome()
        self._fields: dict[str, Any] | None = None
        self._text = ""

    def as_dict(self) -> dict[str, Any]:
        """All its fields."""
        if self._fields is None and self._native:
            self._fields = json.loads(self._native.json())
            for name in _WHOLE_NUMBERS & self._fields.keys():
                self._fields[name] = _whole(self._fields[name])
        return self._fields or {}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self.as_dict():
            raise AttributeError(f"this answer has no {name!r}")
        return self.as_dict()[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.as_dict()]

    def __str__(self) -> str:
        return self._native.text() if self._native else self._text

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.as_dict()!r})"

    def __getstate__(self) -> tuple[int, dict[str, Any], str]:
        return self._outcome, self.as_dict(), str(self)

    def __setstate__(self, state: tuple[int, dict[str, Any], str]) -> None:
        self._native = None
        self._outcome, self._fields, self._text = state


class Solved(Answer):
    """The answer of `solve`."""

    __slots__ = ()

    @property
    def status(self) -> str:
        """`unique`, `multiple`, `none` or `unknown`; `solved` where uniqueness is no question."""
        return str(self.as_dict().get("status", {0: "solved", 1: "none"}.get(self._outcome, "unknown")))

    @property
    def solution(self) -> Any:
        """A solution in the form that `check` takes, or None."""
        fields = self.as_dict()
        if "solution" in fields or self._outcome != 0:
            return fields.get("solution")
        return fields["solutions"][0]["expression"]


class Rating(Answer):
    """How hard a puzzle is."""

    __slots__ = ()
    grade: str
    score: int
    techniques: dict[str, int]


class Step(NamedTuple):
    """One deduction. `places` has the value that it gives to each cell."""

    text: str
    technique: str
    cells: list[str]
    places: dict[str, str]

    def __str__(self) -> str:
        return self.text


class Explanation(Answer):
    """The answer of `explain`, which can be gone through step by step."""

    __slots__ = ()

    @property
    def steps(self) -> list[Step]:
        return [
            Step(it["text"], it["technique"], it["cells"], {at["cell"]: at["value"] for at in it["places"]})
            for it in self.as_dict()["steps"]
        ]

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.as_dict()["steps"])


class Verdict(NamedTuple):
    """Whether an answer is right, and why. It is true only if it is correct."""

    correct: bool
    reason: str
    answer: str

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        return self.reason
