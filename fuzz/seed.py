#!/usr/bin/env python3
"""Fills corpus/ with examples and generated puzzles. Usage: seed.py PATH-TO-SUMSMITH"""

import hashlib
import itertools
import json
import re
import shlex
import string
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent / "examples"
SEXTETS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
NOT_FAMILIES = {
    "book",
    "bank",
    "check",
    "language",
    "lesson",
    "serve",
    "sheet",
    "completions",
    "manpages",
    "help",
}
NOT_OPTIONS = {"json", "threads", "timeout", "input", "code", "help", "seed", "output", "dpi"}


def sumsmith(*arguments: object) -> str:
    command = [sys.argv[1], *map(str, arguments)]
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    ).stdout


def subcommands(*arguments: str) -> list[str]:
    return re.findall(r"^  ([a-z0-9]+)  ", sumsmith(*arguments, "--help"), re.MULTILINE)


def add(target: str, contents: str | bytes) -> None:
    contents = contents.encode() if isinstance(contents, str) else contents
    folder = HERE / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    (folder / hashlib.sha1(contents).hexdigest()).write_bytes(contents)


def add_request(**fields: object) -> None:
    add("request", json.dumps(fields))


def add_generated(family: str, seed: int) -> None:
    for line in sumsmith(family, "generate", "--seed", seed, "--json").splitlines():
        made = json.loads(line)
        body = made["code"].split("-", 2)[2][:-2]
        answer = made["solution"]
        answer = answer if isinstance(answer, str) else json.dumps(answer)
        add("puzzle", f"{family}\n{made['puzzle']}")
        add("code", f"{family}\n".encode() + bytes(map(SEXTETS.index, body)))
        add("option", f"{family} check answer\n{answer}")
        for wrapping in ("<answer>%s</answer>", "The answer is %s.", "```\n%s\n```", r"\boxed{\frac{%s}{2}}"):
            add("reply", f"{family}\n{wrapping % answer}")
        add_request(verb="open", code=made["code"])
        add_request(verb="check", code=made["code"], options={"answer": answer})
        add_request(verb="check", family=family, puzzle=made["puzzle"], entries={"r2c2": "1"})


def add_help(family: str, verb: str) -> None:
    """Each option that takes a value, and the puzzles and values of the help's examples."""
    text = sumsmith(family, verb, "--help")
    for option in set(re.findall(r"^ +--([a-z-]+) <", text, re.MULTILINE)) - NOT_OPTIONS:
        add("option", f"{family} {verb} {option}\n3")
    for line in re.findall(rf"^ +sumsmith {family} {verb} (.*)", text, re.MULTILINE):
        words = shlex.split(line)
        puzzle = " ".join(words).split("--")[0]
        add("puzzle", f"{family}\n{puzzle}")
        for flag, value in itertools.pairwise(words):
            if flag.startswith("--") and flag[2:] not in NOT_OPTIONS:
                add("option", f"{family} {verb} {flag[2:]}\n{value}")


for family in set(subcommands()) - NOT_FAMILIES:
    for seed in (1, 2):
        add_generated(family, seed)
    for verb in subcommands(family):
        add_help(family, verb)
    add("option", f"{family} play\n1 1\nhint\n")
    add_request(verb="play", family=family, puzzle="3 4 5", replies=["1 1"], seed="7")
    for example in EXAMPLES.glob(f"{family}*"):
        add("puzzle", f"{family}\n{example.read_text()}")
    for page in HERE.parent.glob(f"docs/{family}.md"):
        for block in re.findall(
            r"^```(?:text|toml)?\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL
        ):
            add("puzzle", f"{family}\n{block}")

for form in ("grid", "csv", "json", "url", "pzprv3"):
    text = sumsmith("kakuro", "convert", EXAMPLES / "kakuro.txt", "--format", form)
    add("puzzle", f"kakuro\n{text}")
with tempfile.TemporaryDirectory() as folder:
    for name in ("a.puz", "a.ipuz"):
        sumsmith("crossword", "generate", "--seed", 1, "--size", "7x7", "-o", Path(folder, name))
        add("crossword_file", Path(folder, name).read_bytes())
for book in EXAMPLES.glob("*.toml"):
    add("book", book.read_bytes())
add("word_list", (EXAMPLES / "crossword-clues.csv").read_bytes())
add("word_list", "# Words\nsend;50\nmore;40\nmoney;30\ncafé\n")
add("word_list", '00001740 03 n 01 entity 0 000 | that which is known; "an example"\n')
for family in ("kakuro", "killer", "futoshiki", "magic", "yohaku", "crossmath", "crossnumber"):
    sheet = {"width": 4, "height": 4, "marks": {}, "cages": [], "fields": {}}
    add("sheet", f"{family}\n{json.dumps(sheet)}")
    add_request(verb="sheet", family=family, puzzle=(EXAMPLES / f"{family}.txt").read_text())
add_request(verb="print", family="nim", count=2, options={"paper": "a5", "title": "Nim"})
add_request(verb="generate", family="kakuro", options={"size": "3x3"})
add_request(verb="draw", family="factor", puzzle="360", view="solution")
for game in ("krypto", "countdown"):
    messages = [
        {"type": "join", "code": "ROOM", "name": "Player 1", "token": None},
        {"type": "start", "game": game, "grade": "easy", "deck": None, "seconds": 30},
        {"type": "answer", "round": 1, "text": "(1 + 2) * 3 = 9, 9 - 4"},
        {"type": "lock", "locked": True},
        {"type": "remove", "player": 1},
        {"type": "end"},
    ]
    add("room", "\n".join(map(json.dumps, messages)))
