### What Sumsmith prints on sheets, books and covers, in English.
### Copy any of these lines to a file of your own, change them, and give that as the wording.

## Sheets

name = Name
date = Date
mixed-title = Number puzzles
sheet-foot = Sheet { $id }
key-foot = Key { $id }
key-title = { $title }: key
key-about = Answers to sheet { $id }.
page-of = { $page } of { $pages }
version = { $id } (version { $number })
puzzle = Puzzle { $number }
level-support = Support
level-core = Core
level-stretch = Stretch
level-challenge = Challenge

## Grades

grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-expert = Expert

## Books

contents = Contents
solutions = Solutions
solutions-of = Solutions: { $title }
section-title = { $grade } { $title }
section-puzzles = Puzzles { $numbers }
page-short = p. { $page }
page-long = Solution on page { $page }
how-to-play = How to play { $title }
how-to-play-section = How to play: { $title }
example = An example
# The reason is always in English, so another language may leave it out.
example-step = { $number }. { $reason }
example-end = Go on in the same way, to the solution.
example-solution = The solution.
kakuro-table = Kakuro combinations
kakuro-table-about = Beside each sum stand the sets of digits that make it, in any order.

## Covers

cover-puzzles = puzzles
cover-solutions = With all the solutions
cover-rules = The rules, with examples
cover-large-print = Large print

## Small words

word-and = and
word-or = or
word-across = Across
word-down = Down
thousands-mark = ,
decimal-mark = .
count-cell = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}
count-digit = { $count ->
    [one] { $count } digit
   *[other] { $count } digits
}
count-letter = { $count ->
    [one] { $count } letter
   *[other] { $count } letters
}
count-minute = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
count-crossing = { $count ->
    [one] { $count } crossing
   *[other] { $count } crossings
}
count-step = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
range = { $least } to { $most }
impossible = Impossible.

## The families' titles

title-kakuro = Kakuro
title-sudoku = Sudoku
title-killer = Killer Sudoku
title-calcudoku = Calcudoku
title-futoshiki = Futoshiki
title-alphametic = Alphametics
title-countdown = Countdown
title-krypto = Krypto
title-insumnia = Insumnia
title-24 = 24
title-magic = Magic squares
title-yohaku = Yohaku
title-square = Arithmetic squares
title-pyramid = Number pyramids
title-crossmath = Crossmath
title-crossnumber = Crossnumbers
title-codeword = Codewords
title-fillin = Fill-ins
title-crossword = Crosswords
title-nim = Nim
title-crossing = Crossings
title-invariant = Invariants
title-column = Column arithmetic
title-roots = Roots of polynomials
title-factor = Prime factors

## Kakuro, Sudoku and their kin

kakuro-rules = Write a digit from 1 to { $last } in each white cell. Each run of white cells adds up to the clue on its left or above it, and no digit is repeated in a run.
kakuro-ten = A (A is 10)
kakuro-letters = { $last } (A is 10, B is 11, and so on)
sudoku-rules = Write 1 to { $last } once in each row, column and box.
latin-rules = Write 1 to { $last } once in each row and column.
killer-rules = The digits in each dashed cage add up to its number, and none is repeated there.
calcudoku-rules = The digits in each cage make its number by its sign.
calcudoku-hidden = The digits in each cage make its number by one of +, −, × and ÷, which you must find.
calcudoku-more = For − and ÷, start from the largest. A digit may be repeated in a cage.
futoshiki-rules = Each sign points at the smaller of its two numbers.

## Alphametics

alphametic-rules = Each letter stands for a different digit.
alphametic-base = Each letter stands for a different digit of base { $base }.
alphametic-task = Find the digits that make the sum true.
no-leading-zero = No number starts with 0.
alphametic-zeros = A number may start with 0.
alphametic-some-zeros = A number may start with 0, but a letter by itself is not 0.

## Card games

cards-target = Make the target.
cards-possible = Can the target be made? Show how, or answer no.
cards-closest = Get as close to the target as you can.
cards-goal = Make { $goal }, as large as you can.
cards-prime = a prime
cards-multiple = a multiple of { $number }
cards-signs = Write { $signs } in each blank to make the sum true.
cards-cards = Write a card in each blank to make the sum true. The deck has { $deck }.
cards-copies = { $count } each of { $cards }
cards-use-any = Use any of the cards, each at most once, with { $signs }.
cards-use-all = Use every card once, with { $signs }.
cards-use-some = Use exactly { $count } of the cards, with { $signs }.
cards-required = You must use { $signs }.
cards-any-value = Fractions and negative numbers are allowed.
cards-fractions = Fractions are allowed, but not negative numbers.
cards-negatives = Negative numbers are allowed, but not fractions.
cards-whole = No step may give a fraction or a negative number.
cards-largest = No step may give more than { $largest }.
cards-nearest = Impossible. Nearest: { $sum }
word-target = Target
word-make = Make
word-possible = Possible?
word-closest-to = Closest to
precedence = Multiply and divide before you add and subtract.

## Number squares

magic-use-all = Use each of the numbers { $numbers } once.
magic-use-any = Use any different numbers.
magic-use-some = Use different numbers from { $numbers }.
magic-lines = Every row, column and diagonal must add up to { $total }.
magic-semi = Every row and column must add up to { $total }.
magic-same = the same
magic-any = any
magic-steps = { $range } in steps of { $step }
magic-numbers = Numbers: { $numbers }
magic-total = Total: { $total }
magic-semi-total = Total: { $total } (not the diagonals)
yohaku-rules = Fill the cells so that each row and column makes the number at its end. The corner says whether to add or multiply, and the note below says which numbers to use.
yohaku-all = Use all the numbers from { $least } to { $most }.
yohaku-consecutive = Use { $count } consecutive { $kind }.
yohaku-multiples = Use positive multiples of { $step }.
yohaku-positive = Use positive { $kind }.
yohaku-integers = Use integers.
yohaku-fractions = Use positive fractions.
yohaku-decimals = Use positive decimals.
use-range = Use { $kind } from { $least } to { $most }.
yohaku-listed = Use { $kind } from { $numbers }.
yohaku-only = Only { $kind }.
yohaku-different = They all differ.
yohaku-repeat = They may repeat.
yohaku-sum = sum { $total }
word-numbers = numbers
word-whole-numbers = whole numbers
word-even-numbers = even numbers
word-odd-numbers = odd numbers
word-prime-numbers = prime numbers
word-triangular-numbers = triangular numbers
word-square-numbers = square numbers
word-centre = centre
word-corners = corners
square-numbers = Write 1 to { $last } once each in the boxes, so that every row and column makes its result.
square-signs = Write { $signs } in each circle, so that every row and column makes its result.
square-in-order = Work strictly from left to right, and from top to bottom.

## School puzzles

pyramid-sum = Each brick is the sum of the two bricks under it.
pyramid-product = Each brick is the product of the two bricks under it.
pyramid-task = Fill the empty bricks with whole numbers.
crossmath-rules = Fill the empty squares so that every equation is true, across and down.
crossmath-bank = Use the numbers under the grid, each once.
column-rules = Work out each answer, and show your working.
column-missing = Write a digit in each box to make the working true. No number starts with 0, unless it is less than 1.
column-simplest = Give it in its simplest form.
column-remainder = r
column-of = of
roots-rules = Find every real root. Give exact answers, with fractions and square roots where needed.
roots-none = no real roots
factor-rules = Grow a factor tree from each number until every branch ends in a prime. Then write the product.

## Crossing entries

crossnumber-rules = Write one digit in each cell, so that every clue is true. No entry starts with 0.
codeword-rules = Each number stands for a different letter. Find the letters, so that every entry across and down is a word.
fillin-numbers = Write each number of the list into the grid once, across or down, one digit to a cell.
fillin-words = Write each word of the list into the grid once, across or down, one letter to a cell.
crossword-rules = Answer each clue across or down from its number, one letter to a square.
crossword-digits = Answer each clue across or down from its number, one letter or digit to a square. An answer may have both, with its number in digits.

## Nim

nim-rules = Two players take turns to move in one heap, by the rule under the heaps. It is your turn. Find a move that wins against best play, or say that there is none.
word-heap = heap
nim-any = take any number from one heap
nim-take = take { $numbers } from one heap
nim-unequal = split one heap into two of different sizes
nim-halve = split one heap in two
nim-may-split = { $take }, and split the rest in two if you like
nim-leaving = { $take }, leaving { $rest } of it
word-nothing = nothing
word-one-heap = one heap
word-two-heaps = two heaps
nim-last-wins = The last to move wins.
nim-last-loses = The last to move loses.
nim-split = split { $heap } into { $left }
nim-take-all = take all of { $heap }
nim-take-some = take { $count } from { $heap }, leaving { $left }
nim-no-win = No move wins.
nim-one-of = It is one of { $count } winning moves.

## Crossings and invariants

crossing-bridge = { $who } take { $amounts } minutes to cross a bridge. At most { $seats } cross at once, with the only torch, at the slower pace. Get everyone over as quickly as you can.
crossing-weights = { $who } weigh { $amounts } kg. The boat holds { $seats }, and at most { $most } kg. Get everyone over in as few crossings as you can.
crossing-jugs = The jugs hold { $sizes } litres. Fill, empty and pour until one holds exactly { $target }, in as few steps as you can.
crossing-held = { $held } of { $size }
crossing-fill = fill { $jug }
crossing-empty = empty { $jug }
crossing-pour = pour { $jug } into { $other }
invariant-task = Show how, or say why not.
invariant-chameleons = There are { $a } red, { $b } green and { $c } blue chameleons. When two of different colours meet, both take the third colour. Can they all become one colour?
invariant-tumblers = There are { $a } tumblers, and a move turns over exactly { $b }. With { $c } upside down, can all be righted?
invariant-boxes = There are { $a } empty boxes. Filling an empty box puts { $b } smaller empty ones in it. Can exactly { $c } end up empty, and how many boxes are there then?
invariant-question = Start with { $start }. A move is { $moves }, and nothing goes below 0. Can you reach { $goal }?
invariant-start = Start: { $values }
invariant-goal = Goal: { $values }
# The reason is always in English, so another language may leave it out.
invariant-possible = { $reason }
invariant-impossible = { $reason }
counter-red = red
counter-green = green
counter-blue = blue
counter-down = down
counter-empty = empty
counter-gold = gold
counter-silver = silver
counter-copper = copper
counter-tin = tin
