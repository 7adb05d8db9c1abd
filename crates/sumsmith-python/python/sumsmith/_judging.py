"""The judge, for training and testing language models."""

from collections.abc import Mapping, Sequence

from . import _native
from ._answers import Verdict
from ._puzzle import reply_text

Completion = str | Sequence[Mapping[str, object]] | None


def judge(reply: str | None, code: str, *, extract: bool = True) -> Verdict:
    """The verdict on a reply to the puzzle of a code. An empty, unreadable or hedged one is wrong."""
    return Verdict(*_native.judge(code, reply_text(reply), extract))


def reward(reply: str | None, code: str) -> float:
    """1.0 if the final answer in a reply is right, and else 0.0."""
    return float(_native.judge(code, reply_text(reply), True)[0])


def rewards(completions: Sequence[Completion], code: Sequence[str], **_: object) -> list[float]:
    """`reward` for a batch, as trainers call it: with a column named `code`, and any others.

    Of a completion that is a list of messages, the last is judged.
    """
    replies = (
        it if isinstance(it, str) else reply_text(it[-1]["content"] if it else None) for it in completions
    )
    return [reward(reply, its) for reply, its in zip(replies, code, strict=True)]
