"""What can go wrong."""

import json


class SumsmithError(Exception):
    """Any failure of Sumsmith's."""


class BadInput(SumsmithError, ValueError):
    """A puzzle or an option cannot be read, or is past a limit."""

    line: int | None = None
    column: int | None = None


class Impossible(SumsmithError):
    """It is proved that there is no such puzzle or solution."""


class OutOfTime(SumsmithError, TimeoutError):
    """The search ended without an answer, which proves nothing."""


def error_of(fields: str) -> SumsmithError:
    """The exception for an error of the engine, given as JSON."""
    told = json.loads(fields)
    if told["kind"] != "bad_input":
        return (Impossible if told["kind"] == "impossible" else OutOfTime)(told["message"])
    error = BadInput(told["message"])
    error.line, error.column = told.get("line"), told.get("column")
    return error
