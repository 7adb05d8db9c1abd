### What Sumsmith prints on sheets, books and covers, in German.
### Written by a language model, and not checked by a native speaker.

## Sheets

name = Name
date = Datum
mixed-title = Zahlenrätsel
sheet-foot = Blatt { $id }
key-foot = Lösungen { $id }
key-title = { $title }: Lösungen
key-about = Lösungen zu Blatt { $id }.
page-of = { $page } von { $pages }
version = { $id } (Fassung { $number })
puzzle = Rätsel { $number }
level-support = Fördern
level-core = Grundniveau
level-stretch = Fordern
level-challenge = Knobeln

## Grades

grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
grade-expert = Sehr schwer

## Books

contents = Inhalt
solutions = Lösungen
solutions-of = Lösungen: { $title }
section-title = { $title }: { $grade }
section-puzzles = Rätsel { $numbers }
page-short = S. { $page }
page-long = Lösung auf Seite { $page }
how-to-play = So geht’s: { $title }
how-to-play-section = So geht’s: { $title }
example = Ein Beispiel
# The reason is always in English, so another language may leave it out.
example-step = Schritt { $number }
example-end = So geht es weiter bis zur Lösung.
example-solution = Die Lösung.
kakuro-table = Kakuro-Kombinationen
kakuro-table-about = Neben jeder Summe stehen die Ziffern, die sie ergeben, in beliebiger Reihenfolge.

## Covers

cover-puzzles = Rätsel
cover-solutions = Mit allen Lösungen
cover-rules = Die Regeln mit Beispielen
cover-large-print = Großdruck

## Small words

word-and = und
word-or = oder
word-across = Waagerecht
word-down = Senkrecht
thousands-mark = { "\u00A0" }
decimal-mark = ,
count-cell = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}
count-digit = { $count ->
    [one] { $count } Ziffer
   *[other] { $count } Ziffern
}
count-letter = { $count ->
    [one] { $count } Buchstabe
   *[other] { $count } Buchstaben
}
count-minute = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
count-crossing = { $count ->
    [one] { $count } Überfahrt
   *[other] { $count } Überfahrten
}
count-step = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
}
range = { $least } bis { $most }
impossible = Unmöglich.

## The families' titles

title-kakuro = Kakuro
title-sudoku = Sudoku
title-killer = Killer-Sudoku
title-calcudoku = Calcudoku
title-futoshiki = Futoshiki
title-alphametic = Buchstabenrechnungen
title-countdown = Zielzahl
title-krypto = Krypto
title-insumnia = Insumnia
title-24 = 24
title-magic = Magische Quadrate
title-yohaku = Yohaku
title-square = Rechenquadrate
title-pyramid = Zahlenmauern
title-crossmath = Kreuzrechnen
title-crossnumber = Kreuzzahlenrätsel
title-codeword = Codewort-Rätsel
title-fillin = Gitterrätsel
title-crossword = Kreuzworträtsel
title-nim = Nim
title-crossing = Überfahrten
title-invariant = Invarianten
title-column = Schriftliches Rechnen
title-roots = Nullstellen von Polynomen
title-factor = Primfaktoren

## Kakuro, Sudoku and their kin

kakuro-rules = Trage in jedes weiße Feld eine Ziffer von 1 bis { $last } ein. Jede Reihe weißer Felder ergibt die Summe, die links davon oder darüber steht, und enthält keine Ziffer doppelt.
kakuro-ten = A (A ist 10)
kakuro-letters = { $last } (A ist 10, B ist 11 und so weiter)
sudoku-rules = Trage 1 bis { $last } so ein, dass jede Zahl in jeder Zeile, jeder Spalte und jedem Block einmal steht.
latin-rules = Trage 1 bis { $last } so ein, dass jede Zahl in jeder Zeile und jeder Spalte einmal steht.
killer-rules = Die Ziffern in jedem gestrichelten Käfig ergeben seine Summe, und keine steht dort doppelt.
calcudoku-rules = Die Ziffern in jedem Käfig ergeben mit seinem Rechenzeichen seine Zahl.
calcudoku-hidden = Die Ziffern in jedem Käfig ergeben seine Zahl mit +, −, × oder ÷: finde heraus, womit.
calcudoku-more = Beginne bei − und ÷ mit der größten. In einem Käfig darf sich eine Ziffer wiederholen.
futoshiki-rules = Jedes Zeichen zeigt mit der Spitze auf die kleinere seiner beiden Zahlen.

## Alphametics

alphametic-rules = Jeder Buchstabe steht für eine andere Ziffer.
alphametic-base = Jeder Buchstabe steht für eine andere Ziffer zur Basis { $base }.
alphametic-task = Finde die Ziffern, mit denen die Rechnung stimmt.
no-leading-zero = Keine Zahl beginnt mit 0.
alphametic-zeros = Eine Zahl darf mit 0 beginnen.
alphametic-some-zeros = Eine Zahl darf mit 0 beginnen, aber ein einzelner Buchstabe ist nicht 0.

## Card games

cards-target = Erreiche die Zielzahl.
cards-possible = Lässt sich die Zielzahl erreichen? Zeige wie, oder antworte mit Nein.
cards-closest = Komm der Zielzahl so nahe wie möglich.
cards-goal = Bilde { $goal }, so groß wie möglich.
cards-prime = eine Primzahl
cards-multiple = ein Vielfaches von { $number }
cards-signs = Setze { $signs } so in die Lücken, dass die Rechnung stimmt.
cards-cards = Setze Karten so in die Lücken, dass die Rechnung stimmt. Im Stapel: { $deck }.
cards-copies = je { $count } von { $cards }
cards-use-any = Verwende beliebige Karten, jede höchstens einmal, mit { $signs }.
cards-use-all = Verwende jede Karte einmal, mit { $signs }.
cards-use-some = Verwende genau { $count } der Karten, mit { $signs }.
cards-required = Du musst { $signs } verwenden.
cards-any-value = Brüche und negative Zahlen sind erlaubt.
cards-fractions = Brüche sind erlaubt, negative Zahlen nicht.
cards-negatives = Negative Zahlen sind erlaubt, Brüche nicht.
cards-whole = Kein Schritt darf einen Bruch oder eine negative Zahl ergeben.
cards-largest = Kein Schritt darf mehr als { $largest } ergeben.
cards-nearest = Unmöglich. Am nächsten: { $sum }
word-target = Ziel
word-make = Bilde
word-possible = Möglich?
word-closest-to = Nahe an
precedence = Es gilt Punkt vor Strich.

## Number squares

magic-use-all = Verwende jede der Zahlen { $numbers } einmal.
magic-use-any = Verwende beliebige verschiedene Zahlen.
magic-use-some = Verwende verschiedene Zahlen aus { $numbers }.
magic-lines = Jede Zeile, Spalte und Diagonale muss in der Summe { $total } ergeben.
magic-semi = Jede Zeile und Spalte muss in der Summe { $total } ergeben.
magic-same = dasselbe
magic-any = beliebig
magic-steps = { $range } in Schritten von { $step }
magic-numbers = Zahlen: { $numbers }
magic-total = Summe: { $total }
magic-semi-total = Summe: { $total } (ohne die Diagonalen)
yohaku-rules = Fülle die Felder so, dass jede Zeile und Spalte die Zahl an ihrem Ende ergibt. Die Ecke zeigt, ob addiert oder multipliziert wird, und darunter steht, welche Zahlen erlaubt sind.
yohaku-all = Verwende alle Zahlen von { $least } bis { $most }.
yohaku-consecutive = Verwende { $count } aufeinanderfolgende { $kind }.
yohaku-multiples = Verwende positive Vielfache von { $step }.
yohaku-positive = Verwende positive { $kind }.
yohaku-integers = Verwende ganze Zahlen, auch negative.
yohaku-fractions = Verwende positive Brüche.
yohaku-decimals = Verwende positive Dezimalzahlen.
use-range = Verwende { $kind } von { $least } bis { $most }.
yohaku-listed = Verwende { $kind } aus { $numbers }.
yohaku-only = Nur { $kind }.
yohaku-different = Keine doppelt.
yohaku-repeat = Wiederholungen sind erlaubt.
yohaku-sum = Summe { $total }
word-numbers = Zahlen
word-whole-numbers = ganze Zahlen
word-even-numbers = gerade Zahlen
word-odd-numbers = ungerade Zahlen
word-prime-numbers = Primzahlen
word-triangular-numbers = Dreieckszahlen
word-square-numbers = Quadratzahlen
word-centre = Mitte
word-corners = Ecken
square-numbers = Trage 1 bis { $last } je einmal so ein, dass jede Zeile und Spalte ihr Ergebnis liefert.
square-signs = Setze { $signs } so in die Kreise, dass jede Zeile und Spalte ihr Ergebnis liefert.
square-in-order = Rechne der Reihe nach, von links nach rechts und von oben nach unten.

## School puzzles

pyramid-sum = Jeder Stein ist die Summe der beiden Steine darunter.
pyramid-product = Jeder Stein ist das Produkt der beiden Steine darunter.
pyramid-task = Trage in die leeren Steine ganze Zahlen ein.
crossmath-rules = Fülle die leeren Felder so, dass alle Gleichungen stimmen, waagerecht und senkrecht.
crossmath-bank = Verwende die Zahlen unter dem Gitter, jede einmal.
column-rules = Berechne jedes Ergebnis und schreibe den Rechenweg auf.
column-missing = Trage in jedes Kästchen eine Ziffer ein, sodass die Rechnung stimmt. Nur Zahlen unter 1 beginnen mit 0.
column-simplest = Kürze so weit wie möglich.
column-remainder = R
column-of = von
roots-rules = Bestimme alle reellen Nullstellen. Gib sie exakt an, wo nötig mit Brüchen und Wurzeln.
roots-none = keine reellen Nullstellen
factor-rules = Zerlege jede Zahl in einem Faktorbaum, bis jeder Ast mit einer Primzahl endet. Schreibe dann das Produkt auf.

## Crossing entries

crossnumber-rules = Trage in jedes Feld eine Ziffer ein, sodass alle Hinweise stimmen. Keine Zahl beginnt mit 0.
codeword-rules = Jede Zahl steht für einen anderen Buchstaben. Finde die Buchstaben, sodass waagerecht und senkrecht Wörter entstehen.
fillin-numbers = Trage jede Zahl der Liste einmal ein, waagerecht oder senkrecht, eine Ziffer je Feld.
fillin-words = Trage jedes Wort der Liste einmal ein, waagerecht oder senkrecht, einen Buchstaben je Feld.
crossword-rules = Trage jede Antwort ab ihrer Nummer waagerecht oder senkrecht ein, einen Buchstaben je Feld.
crossword-digits = Trage jede Antwort ab ihrer Nummer waagerecht oder senkrecht ein, einen Buchstaben oder eine Ziffer je Feld. Eine Antwort kann beides enthalten, ihre Zahl dann in Ziffern.

## Nim

nim-rules = Zwei Spieler ziehen abwechselnd in einem Haufen, nach der Regel darunter. Du bist am Zug. Finde einen Zug, der gegen bestes Spiel gewinnt, oder sage, dass es keinen gibt.
word-heap = Haufen
nim-any = nimm beliebig viele von einem Haufen
nim-take = nimm { $numbers } von einem Haufen
nim-unequal = teile einen Haufen in zwei ungleiche
nim-halve = teile einen Haufen in zwei
nim-may-split = { $take } und teile den Rest in zwei, wenn du willst
nim-leaving = { $take }, sodass übrig bleibt: { $rest }
word-nothing = nichts
word-one-heap = ein Haufen
word-two-heaps = zwei Haufen
nim-last-wins = Wer zuletzt zieht, gewinnt.
nim-last-loses = Wer zuletzt zieht, verliert.
nim-split = teile { $heap } in { $left }
nim-take-all = nimm { $heap } ganz
nim-take-some = nimm { $count } von { $heap }, Rest { $left }
nim-no-win = Kein Zug gewinnt.
nim-one-of = Das ist einer von { $count } Gewinnzügen.

## Crossings and invariants

crossing-bridge = { $who } brauchen { $amounts } Minuten über eine Brücke. Höchstens { $seats } gehen zugleich, mit der einzigen Lampe und im langsameren Tempo. Bring alle so schnell wie möglich hinüber.
crossing-weights = { $who } wiegen { $amounts } kg. Das Boot hat { $seats } Plätze und trägt höchstens { $most } kg. Bring alle mit möglichst wenigen Überfahrten hinüber.
crossing-jugs = Die Krüge fassen { $sizes } Liter. Fülle, leere und gieße um, bis einer genau { $target } enthält, in möglichst wenigen Schritten.
crossing-held = { $held } von { $size }
crossing-fill = { $jug } füllen
crossing-empty = { $jug } leeren
crossing-pour = { $jug } in { $other } gießen
invariant-task = Zeige wie, oder begründe, warum nicht.
invariant-chameleons = Es gibt { $a } rote, { $b } grüne und { $c } blaue Chamäleons. Treffen sich zwei verschiedenfarbige, nehmen beide die dritte Farbe an. Können alle dieselbe Farbe bekommen?
invariant-tumblers = Es gibt { $a } Becher, und jeder Zug dreht genau { $b } um. Lassen sich alle aufrichten, wenn { $c } auf dem Kopf stehen?
invariant-boxes = Es gibt { $a } leere Schachteln. Wer eine füllt, legt { $b } kleinere leere hinein. Können am Ende genau { $c } leer sein, und wie viele Schachteln gibt es dann?
invariant-question = Beginne mit { $start }. Ein Zug ist { $moves }, und nichts fällt unter 0. Lässt sich { $goal } erreichen?
invariant-start = Start: { $values }
invariant-goal = Ziel: { $values }
# The reason is always in English, so another language may leave it out.
invariant-possible = Es ist möglich.
invariant-impossible = Es ist unmöglich.
counter-red = rot
counter-green = grün
counter-blue = blau
counter-down = umgedreht
counter-empty = leer
counter-gold = Gold
counter-silver = Silber
counter-copper = Kupfer
counter-tin = Zinn
