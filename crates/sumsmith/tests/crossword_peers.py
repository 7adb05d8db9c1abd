"""Reads a crossword's two files with PyPI's puzpy and ipuz, lists its entries, and writes both anew."""

import html
import json
import sys

import ipuz
import puz


def puz_entries(file):
    numbering = file.clue_numbering()
    for way, clues, step in ("Across", numbering.across, 1), ("Down", numbering.down, file.width):
        for clue in clues:
            answer = file.solution[clue["cell"] :: step][: clue["len"]]
            yield f"{clue['num']} {way}", answer.replace("-", "."), clue["clue"]


def ipuz_entries(file):
    starts = {
        cell["cell"] if isinstance(cell, dict) else cell: (row, column)
        for row, cells in enumerate(file["puzzle"])
        for column, cell in enumerate(cells)
    }
    for way, clues in file["clues"].items():
        for number, clue in clues:
            row, column = starts[number]
            across, down = file["solution"][row][column:], [it[column] for it in file["solution"][row:]]
            line = "".join(cell or "." for cell in (across if way == "Across" else down))
            yield f"{number} {way}", line.split("#")[0], html.unescape(clue)


def rebuilt(file):
    """A file of puzpy's own making, which keeps no byte of the header that it read."""
    new = puz.Puzzle(file.version.decode())
    for field in [
        "encoding",
        "width",
        "height",
        "solution",
        "fill",
        "title",
        "author",
        "copyright",
        "clues",
        "notes",
        "extensions",
    ]:
        setattr(new, field, getattr(file, field))
    return new.tobytes()


files = json.load(sys.stdin)
binary, text = puz.load(bytes(files["puz"])), ipuz.read(files["ipuz"])
reply = {
    "puz_entries": list(puz_entries(binary)),
    "ipuz_entries": list(ipuz_entries(text)),
    "puz": list(rebuilt(binary)),
    "ipuz": ipuz.write(text, jsonp=True),
}
json.dump(reply, sys.stdout)
