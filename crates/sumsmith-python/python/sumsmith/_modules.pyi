# Written by stubs.py from the registry.
from . import kakuro as kakuro
from . import sudoku as sudoku
from . import killer as killer
from . import calcudoku as calcudoku
from . import futoshiki as futoshiki
from . import alphametic as alphametic
from . import countdown as countdown
from . import krypto as krypto
from . import insumnia as insumnia
from . import twenty_four as twenty_four
from . import magic as magic
from . import yohaku as yohaku
from . import square as square
from . import pyramid as pyramid
from . import crossmath as crossmath
from . import crossnumber as crossnumber
from . import codeword as codeword
from . import fillin as fillin
from . import crossword as crossword
from . import nim as nim
from . import crossing as crossing
from . import invariant as invariant
from . import column as column
from . import roots as roots
from . import factor as factor

__all__ = ["kakuro", "sudoku", "killer", "calcudoku", "futoshiki", "alphametic", "countdown", "krypto", "insumnia", "twenty_four", "magic", "yohaku", "square", "pyramid", "crossmath", "crossnumber", "codeword", "fillin", "crossword", "nim", "crossing", "invariant", "column", "roots", "factor"]
