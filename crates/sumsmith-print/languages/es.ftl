### What Sumsmith prints on sheets, books and covers, in Spanish.
### Written by a language model, and not checked by a native speaker.

## Sheets

name = Nombre
date = Fecha
mixed-title = Pasatiempos numéricos
sheet-foot = Ficha { $id }
key-foot = Soluciones { $id }
key-title = { $title }: soluciones
key-about = Soluciones de la ficha { $id }.
page-of = { $page } de { $pages }
version = { $id } (versión { $number })
puzzle = Pasatiempo { $number }
level-support = Refuerzo
level-core = Básico
level-stretch = Ampliación
level-challenge = Reto

## Grades

grade-easy = Fácil
grade-medium = Medio
grade-hard = Difícil
grade-expert = Experto

## Books

contents = Índice
solutions = Soluciones
solutions-of = Soluciones: { $title }
section-title = { $title }: { $grade }
section-puzzles = Pasatiempos { $numbers }
page-short = pág. { $page }
page-long = Solución en la página { $page }
how-to-play = Cómo se juega: { $title }
how-to-play-section = Cómo se juega: { $title }
example = Un ejemplo
# The reason is always in English, so another language may leave it out.
example-step = Paso { $number }
example-end = Sigue así hasta la solución.
example-solution = La solución.
kakuro-table = Combinaciones del Kakuro
kakuro-table-about = Junto a cada suma están los grupos de cifras que la forman, en cualquier orden.

## Covers

cover-puzzles = pasatiempos
cover-solutions = Con todas las soluciones
cover-rules = Las reglas, con ejemplos
cover-large-print = Letra grande

## Small words

word-and = y
word-or = o
word-across = Horizontales
word-down = Verticales
thousands-mark = { "\u00A0" }
decimal-mark = ,
count-cell = { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}
count-digit = { $count ->
    [one] { $count } cifra
   *[other] { $count } cifras
}
count-letter = { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}
count-minute = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
count-crossing = { $count ->
    [one] { $count } viaje
   *[other] { $count } viajes
}
count-step = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}
range = { $least } a { $most }
impossible = Imposible.

## The families' titles

title-kakuro = Kakuro
title-sudoku = Sudoku
title-killer = Sudoku Killer
title-calcudoku = Calcudoku
title-futoshiki = Futoshiki
title-alphametic = Criptoaritmos
title-countdown = Cifras
title-krypto = Krypto
title-insumnia = Insumnia
title-24 = 24
title-magic = Cuadrados mágicos
title-yohaku = Yohaku
title-square = Cuadrados aritméticos
title-pyramid = Pirámides numéricas
title-crossmath = Operaciones cruzadas
title-crossnumber = Crucinúmeros
title-codeword = Crucigramas en clave
title-fillin = Cruzadas
title-crossword = Crucigramas
title-nim = Nim
title-crossing = Travesías
title-invariant = Invariantes
title-column = Operaciones
title-roots = Raíces de polinomios
title-factor = Factores primos

## Kakuro, Sudoku and their kin

kakuro-rules = Escribe una cifra del 1 al { $last } en cada casilla blanca. Cada serie de casillas blancas suma el número que tiene a su izquierda o encima, sin repetir ninguna cifra.
kakuro-ten = A (A vale 10)
kakuro-letters = { $last } (A vale 10, B vale 11, etc.)
sudoku-rules = Escribe los números del 1 al { $last } una vez en cada fila, columna y región.
latin-rules = Escribe los números del 1 al { $last } una vez en cada fila y columna.
killer-rules = Las cifras de cada jaula de trazo discontinuo suman su número, sin repetirse.
calcudoku-rules = Las cifras de cada jaula dan su número con la operación indicada.
calcudoku-hidden = Las cifras de cada jaula dan su número con +, −, × o ÷: descubre cuál.
calcudoku-more = Con − y ÷, empieza por la mayor. Una cifra puede repetirse en una jaula.
futoshiki-rules = Cada signo apunta al menor de sus dos números.

## Alphametics

alphametic-rules = Cada letra representa una cifra distinta.
alphametic-base = Cada letra representa una cifra distinta en base { $base }.
alphametic-task = Encuentra las cifras que hacen correcta la operación.
no-leading-zero = Ningún número empieza por 0.
alphametic-zeros = Un número puede empezar por 0.
alphametic-some-zeros = Un número puede empezar por 0, pero una letra sola no vale 0.

## Card games

cards-target = Consigue el objetivo.
cards-possible = ¿Se puede conseguir el objetivo? Muestra cómo, o responde que no.
cards-closest = Acércate al objetivo todo lo que puedas.
cards-goal = Consigue { $goal }, lo más grande posible.
cards-prime = un primo
cards-multiple = un múltiplo de { $number }
cards-signs = Escribe { $signs } en cada hueco para que la operación sea correcta.
cards-cards = Escribe una carta en cada hueco para que la operación sea correcta. La baraja tiene { $deck }.
cards-copies = { $count } de cada una de { $cards }
cards-use-any = Usa las cartas que quieras, cada una como mucho una vez, con { $signs }.
cards-use-all = Usa cada carta una vez, con { $signs }.
cards-use-some = Usa exactamente { $count } de las cartas, con { $signs }.
cards-required = Debes usar { $signs }.
cards-any-value = Se permiten fracciones y números negativos.
cards-fractions = Se permiten fracciones, pero no números negativos.
cards-negatives = Se permiten números negativos, pero no fracciones.
cards-whole = Ningún paso puede dar una fracción ni un número negativo.
cards-largest = Ningún paso puede dar más de { $largest }.
cards-nearest = Imposible. Lo más cercano: { $sum }
word-target = Objetivo
word-make = Consigue
word-possible = ¿Posible?
word-closest-to = Cerca de
precedence = Multiplica y divide antes de sumar y restar.

## Number squares

magic-use-all = Usa una vez cada uno de estos números: { $numbers }.
magic-use-any = Usa números distintos cualesquiera.
magic-use-some = Usa números distintos entre estos: { $numbers }.
magic-lines = Cada fila, columna y diagonal debe sumar { $total }.
magic-semi = Cada fila y cada columna debe sumar { $total }.
magic-same = lo mismo
magic-any = cualesquiera
magic-steps = { $range }, de { $step } en { $step }
magic-numbers = Números: { $numbers }
magic-total = Suma: { $total }
magic-semi-total = Suma: { $total } (sin las diagonales)
yohaku-rules = Rellena las casillas para que cada fila y columna dé el número de su extremo. La esquina indica si hay que sumar o multiplicar, y la nota de abajo, qué números usar.
yohaku-all = Usa todos los números del { $least } al { $most }.
yohaku-consecutive = Usa { $count } { $kind } consecutivos.
yohaku-multiples = Usa múltiplos positivos de { $step }.
yohaku-positive = Usa { $kind } positivos.
yohaku-integers = Usa números enteros, positivos o no.
yohaku-fractions = Usa fracciones positivas.
yohaku-decimals = Usa decimales positivos.
use-range = Usa { $kind } del { $least } al { $most }.
yohaku-listed = Usa { $kind } entre estos: { $numbers }.
yohaku-only = Solo { $kind }.
yohaku-different = Sin repetir.
yohaku-repeat = Se pueden repetir.
yohaku-sum = suma { $total }
word-numbers = números
word-whole-numbers = números enteros
word-even-numbers = números pares
word-odd-numbers = números impares
word-prime-numbers = números primos
word-triangular-numbers = números triangulares
word-square-numbers = números cuadrados
word-centre = centro
word-corners = esquinas
square-numbers = Escribe los números del 1 al { $last }, una vez cada uno, para que cada fila y columna dé su resultado.
square-signs = Escribe { $signs } en cada círculo para que cada fila y columna dé su resultado.
square-in-order = Opera siempre de izquierda a derecha y de arriba abajo.

## School puzzles

pyramid-sum = Cada ladrillo es la suma de los dos que tiene debajo.
pyramid-product = Cada ladrillo es el producto de los dos que tiene debajo.
pyramid-task = Completa los ladrillos vacíos con números enteros.
crossmath-rules = Rellena las casillas vacías para que se cumplan todas las igualdades, en horizontal y en vertical.
crossmath-bank = Usa los números de debajo, cada uno una vez.
column-rules = Calcula cada resultado y escribe las operaciones.
column-missing = Escribe una cifra en cada casilla para que la operación sea correcta. Ningún número empieza por 0, salvo que sea menor que 1.
column-simplest = Simplifica al máximo.
column-remainder = r
column-of = de
roots-rules = Halla todas las raíces reales. Da respuestas exactas, con fracciones y raíces cuadradas si hace falta.
roots-none = sin raíces reales
factor-rules = Haz un árbol de factores de cada número hasta que cada rama acabe en un primo. Luego escribe el producto.

## Crossing entries

crossnumber-rules = Escribe una cifra en cada casilla para que se cumplan todas las pistas. Ningún número empieza por 0.
codeword-rules = Cada número representa una letra distinta. Descubre las letras para formar palabras en horizontal y en vertical.
fillin-numbers = Coloca cada número de la lista una vez, en horizontal o en vertical, con una cifra por casilla.
fillin-words = Coloca cada palabra de la lista una vez, en horizontal o en vertical, con una letra por casilla.
crossword-rules = Escribe cada respuesta desde su número, en horizontal o en vertical, con una letra por casilla.
crossword-digits = Escribe cada respuesta desde su número, en horizontal o en vertical, con una letra o cifra por casilla. Una respuesta puede tener ambas, con su número en cifras.

## Nim

nim-rules = Dos jugadores mueven por turnos en un solo montón, según la regla de debajo. Te toca. Encuentra una jugada que gane contra el mejor juego, o di que no la hay.
word-heap = montón
nim-any = quita los que quieras de un montón
nim-take = quita { $numbers } de un montón
nim-unequal = divide un montón en dos de distinto tamaño
nim-halve = divide un montón en dos
nim-may-split = { $take } y, si quieres, divide el resto en dos
nim-leaving = { $take }, dejando { $rest }
word-nothing = nada
word-one-heap = un montón
word-two-heaps = dos montones
nim-last-wins = Gana quien mueve el último.
nim-last-loses = Pierde quien mueve el último.
nim-split = divide el { $heap } en { $left }
nim-take-all = quita todo el { $heap }
nim-take-some = quita { $count } del { $heap } y deja { $left }
nim-no-win = Ninguna jugada gana.
nim-one-of = Es una de { $count } jugadas ganadoras.

## Crossings and invariants

crossing-bridge = { $who } tardan { $amounts } minutos en cruzar un puente. Cruzan como mucho { $seats } a la vez, con la única linterna, al paso del más lento. Haz que crucen todos lo antes posible.
crossing-weights = { $who } pesan { $amounts } kg. En la barca caben { $seats }, y como mucho { $most } kg. Haz que crucen todos en el menor número de viajes.
crossing-jugs = En las jarras caben { $sizes } litros. Llena, vacía y vierte hasta que una tenga exactamente { $target }, en el menor número de pasos.
crossing-held = { $held } de { $size }
crossing-fill = llena { $jug }
crossing-empty = vacía { $jug }
crossing-pour = vierte { $jug } en { $other }
invariant-task = Muestra cómo, o explica por qué no.
invariant-chameleons = Hay { $a } camaleones rojos, { $b } verdes y { $c } azules. Cuando se encuentran dos de distinto color, ambos toman el tercero. ¿Pueden acabar todos del mismo color?
invariant-tumblers = Hay { $a } vasos, y cada jugada da la vuelta a exactamente { $b }. Con { $c } boca abajo, ¿se pueden poner todos derechos?
invariant-boxes = Hay { $a } cajas vacías. Al llenar una se meten en ella { $b } cajas vacías más pequeñas. ¿Pueden quedar exactamente { $c } vacías, y cuántas cajas hay entonces?
invariant-question = Empieza con { $start }. Una jugada es { $moves }, y nada baja de 0. ¿Puedes llegar a { $goal }?
invariant-start = Inicio: { $values }
invariant-goal = Meta: { $values }
# The reason is always in English, so another language may leave it out.
invariant-possible = Es posible.
invariant-impossible = Es imposible.
counter-red = rojos
counter-green = verdes
counter-blue = azules
counter-down = boca abajo
counter-empty = vacías
counter-gold = oro
counter-silver = plata
counter-copper = cobre
counter-tin = estaño
