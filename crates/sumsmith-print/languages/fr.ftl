### What Sumsmith prints on sheets, books and covers, in French.
### Written by a language model, and not checked by a native speaker.

## Sheets

name = Nom
date = Date
mixed-title = Jeux de nombres
sheet-foot = Fiche { $id }
key-foot = Corrigé { $id }
key-title = { $title } : corrigé
key-about = Réponses de la fiche { $id }.
page-of = { $page } sur { $pages }
version = { $id } (version { $number })
puzzle = Jeu { $number }
level-support = Soutien
level-core = Base
level-stretch = Approfondissement
level-challenge = Défi

## Grades

grade-easy = Facile
grade-medium = Moyen
grade-hard = Difficile
grade-expert = Expert

## Books

contents = Sommaire
solutions = Solutions
solutions-of = Solutions : { $title }
section-title = { $title } : { $grade }
section-puzzles = Jeux { $numbers }
page-short = p. { $page }
page-long = Solution page { $page }
how-to-play = Comment jouer : { $title }
how-to-play-section = Comment jouer : { $title }
example = Un exemple
# The reason is always in English, so another language may leave it out.
example-step = Étape { $number }
example-end = Continuez ainsi jusqu’à la solution.
example-solution = La solution.
kakuro-table = Combinaisons du Kakuro
kakuro-table-about = À côté de chaque somme figurent les groupes de chiffres qui la donnent, dans n’importe quel ordre.

## Covers

cover-puzzles = jeux
cover-solutions = Avec toutes les solutions
cover-rules = Les règles, avec des exemples
cover-large-print = Gros caractères

## Small words

word-and = et
word-or = ou
word-across = Horizontalement
word-down = Verticalement
thousands-mark = { "\u00A0" }
decimal-mark = ,
count-cell = { $count ->
    [one] { $count } case
   *[other] { $count } cases
}
count-digit = { $count ->
    [one] { $count } chiffre
   *[other] { $count } chiffres
}
count-letter = { $count ->
    [one] { $count } lettre
   *[other] { $count } lettres
}
count-minute = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
count-crossing = { $count ->
    [one] { $count } traversée
   *[other] { $count } traversées
}
count-step = { $count ->
    [one] { $count } étape
   *[other] { $count } étapes
}
range = { $least } à { $most }
impossible = Impossible.

## The families' titles

title-kakuro = Kakuro
title-sudoku = Sudoku
title-killer = Sudoku Killer
title-calcudoku = Calcudoku
title-futoshiki = Futoshiki
title-alphametic = Cryptarithmes
title-countdown = Le bon compte
title-krypto = Krypto
title-insumnia = Insumnia
title-24 = 24
title-magic = Carrés magiques
title-yohaku = Yohaku
title-square = Carrés arithmétiques
title-pyramid = Pyramides de nombres
title-crossmath = Opérations croisées
title-crossnumber = Nombres croisés
title-codeword = Mots codés
title-fillin = Grilles à caser
title-crossword = Mots croisés
title-nim = Nim
title-crossing = Traversées
title-invariant = Invariants
title-column = Opérations posées
title-roots = Racines de polynômes
title-factor = Facteurs premiers

## Kakuro, Sudoku and their kin

kakuro-rules = Écrivez un chiffre de 1 à { $last } dans chaque case blanche. Chaque suite de cases blanches a pour somme le nombre placé à sa gauche ou au-dessus, sans répéter de chiffre.
kakuro-ten = A (A vaut 10)
kakuro-letters = { $last } (A vaut 10, B vaut 11, etc.)
sudoku-rules = Écrivez les nombres de 1 à { $last } une fois dans chaque ligne, colonne et bloc.
latin-rules = Écrivez les nombres de 1 à { $last } une fois dans chaque ligne et chaque colonne.
killer-rules = Les chiffres de chaque cage en pointillés ont pour somme son nombre, sans se répéter.
calcudoku-rules = Les chiffres de chaque cage donnent son nombre avec l’opération indiquée.
calcudoku-hidden = Les chiffres de chaque cage donnent son nombre avec +, −, × ou ÷ : à vous de trouver.
calcudoku-more = Pour − et ÷, partez du plus grand. Un chiffre peut se répéter dans une cage.
futoshiki-rules = Chaque signe pointe vers le plus petit de ses deux nombres.

## Alphametics

alphametic-rules = Chaque lettre représente un chiffre différent.
alphametic-base = Chaque lettre représente un chiffre différent en base { $base }.
alphametic-task = Trouvez les chiffres qui rendent l’opération juste.
no-leading-zero = Aucun nombre ne commence par 0.
alphametic-zeros = Un nombre peut commencer par 0.
alphametic-some-zeros = Un nombre peut commencer par 0, mais une lettre seule ne vaut pas 0.

## Card games

cards-target = Obtenez la cible.
cards-possible = Peut-on obtenir la cible ? Montrez comment, ou répondez non.
cards-closest = Approchez-vous le plus possible de la cible.
cards-goal = Obtenez { $goal }, le plus grand possible.
cards-prime = un nombre premier
cards-multiple = un multiple de { $number }
cards-signs = Écrivez { $signs } dans chaque case pour que l’égalité soit vraie.
cards-cards = Écrivez une carte dans chaque case pour que l’égalité soit vraie. Le jeu contient { $deck }.
cards-copies = { $count } de chacune des cartes { $cards }
cards-use-any = Utilisez les cartes que vous voulez, chacune au plus une fois, avec { $signs }.
cards-use-all = Utilisez chaque carte une fois, avec { $signs }.
cards-use-some = Utilisez exactement { $count } des cartes, avec { $signs }.
cards-required = Il faut utiliser { $signs }.
cards-any-value = Les fractions et les nombres négatifs sont permis.
cards-fractions = Les fractions sont permises, mais pas les nombres négatifs.
cards-negatives = Les nombres négatifs sont permis, mais pas les fractions.
cards-whole = Aucune étape ne doit donner une fraction ou un nombre négatif.
cards-largest = Aucune étape ne doit dépasser { $largest }.
cards-nearest = Impossible. Au plus près : { $sum }
word-target = Cible
word-make = Obtenez
word-possible = Possible ?
word-closest-to = Près de
precedence = Multipliez et divisez avant d’additionner et de soustraire.

## Number squares

magic-use-all = Utilisez une fois chacun de ces nombres : { $numbers }.
magic-use-any = Utilisez des nombres différents, au choix.
magic-use-some = Utilisez des nombres différents parmi ceux-ci : { $numbers }.
magic-lines = Chaque ligne, colonne et diagonale doit faire { $total }.
magic-semi = Chaque ligne et chaque colonne doit faire { $total }.
magic-same = le même total
magic-any = au choix
magic-steps = { $range }, de { $step } en { $step }
magic-numbers = Nombres : { $numbers }
magic-total = Somme : { $total }
magic-semi-total = Somme : { $total } (sauf les diagonales)
yohaku-rules = Remplissez les cases pour que chaque ligne et chaque colonne donne le nombre placé au bout. Le coin indique s’il faut additionner ou multiplier, et la note du bas, quels nombres utiliser.
yohaku-all = Utilisez tous les nombres de { $least } à { $most }.
yohaku-consecutive = Utilisez { $count } { $kind } consécutifs.
yohaku-multiples = Utilisez des multiples positifs de { $step }.
yohaku-positive = Utilisez des { $kind } positifs.
yohaku-integers = Utilisez des entiers relatifs.
yohaku-fractions = Utilisez des fractions positives.
yohaku-decimals = Utilisez des décimaux positifs.
use-range = Utilisez des { $kind } de { $least } à { $most }.
yohaku-listed = Utilisez des { $kind } parmi { $numbers }.
yohaku-only = Seulement des { $kind }.
yohaku-different = Sans répétition.
yohaku-repeat = Les répétitions sont permises.
yohaku-sum = somme { $total }
word-numbers = nombres
word-whole-numbers = nombres entiers
word-even-numbers = nombres pairs
word-odd-numbers = nombres impairs
word-prime-numbers = nombres premiers
word-triangular-numbers = nombres triangulaires
word-square-numbers = nombres carrés
word-centre = centre
word-corners = coins
square-numbers = Écrivez les nombres de 1 à { $last }, une fois chacun, pour que chaque ligne et chaque colonne donne son résultat.
square-signs = Écrivez { $signs } dans chaque cercle pour que chaque ligne et chaque colonne donne son résultat.
square-in-order = Calculez dans l’ordre, de gauche à droite et de haut en bas.

## School puzzles

pyramid-sum = Chaque brique est la somme des deux briques qui la portent.
pyramid-product = Chaque brique est le produit des deux briques qui la portent.
pyramid-task = Complétez les briques vides avec des nombres entiers.
crossmath-rules = Remplissez les cases vides pour que toutes les égalités soient vraies, en ligne et en colonne.
crossmath-bank = Utilisez les nombres placés sous la grille, chacun une fois.
column-rules = Trouvez chaque résultat en posant vos calculs.
column-missing = Écrivez un chiffre dans chaque case pour que l’opération soit juste. Aucun nombre ne commence par 0, sauf s’il est inférieur à 1.
column-simplest = Simplifiez au maximum.
column-remainder = r
column-of = de
roots-rules = Trouvez toutes les racines réelles. Donnez des valeurs exactes, avec des fractions et des racines carrées au besoin.
roots-none = aucune racine réelle
factor-rules = Construisez l’arbre des facteurs de chaque nombre jusqu’à ce que chaque branche finisse par un nombre premier. Écrivez ensuite le produit.

## Crossing entries

crossnumber-rules = Écrivez un chiffre par case pour que toutes les définitions soient vraies. Aucun nombre ne commence par 0.
codeword-rules = Chaque nombre représente une lettre différente. Trouvez les lettres pour former des mots horizontalement et verticalement.
fillin-numbers = Placez chaque nombre de la liste une fois, horizontalement ou verticalement, un chiffre par case.
fillin-words = Placez chaque mot de la liste une fois, horizontalement ou verticalement, une lettre par case.
crossword-rules = Écrivez chaque réponse à partir de son numéro, horizontalement ou verticalement, une lettre par case.
crossword-digits = Écrivez chaque réponse à partir de son numéro, horizontalement ou verticalement, une lettre ou un chiffre par case. Une réponse peut mêler les deux, son nombre étant écrit en chiffres.

## Nim

nim-rules = Deux joueurs jouent à tour de rôle dans un seul tas, selon la règle indiquée dessous. C’est à vous. Trouvez un coup qui gagne contre le meilleur jeu, ou dites qu’il n’y en a pas.
word-heap = tas
nim-any = prenez-en autant que vous voulez dans un tas
nim-take = prenez-en { $numbers } dans un tas
nim-unequal = partagez un tas en deux tas inégaux
nim-halve = partagez un tas en deux
nim-may-split = { $take }, puis partagez le reste en deux si vous voulez
nim-leaving = { $take }, en laissant { $rest }
word-nothing = rien
word-one-heap = un tas
word-two-heaps = deux tas
nim-last-wins = Le dernier à jouer gagne.
nim-last-loses = Le dernier à jouer perd.
nim-split = partagez le { $heap } en { $left }
nim-take-all = prenez tout le { $heap }
nim-take-some = prenez-en { $count } dans le { $heap } pour laisser { $left }
nim-no-win = Aucun coup ne gagne.
nim-one-of = C’est l’un des { $count } coups gagnants.

## Crossings and invariants

crossing-bridge = { $who } mettent { $amounts } minutes à traverser un pont. Ils passent au plus à { $seats }, avec l’unique lampe, au pas du plus lent. Faites passer tout le monde au plus vite.
crossing-weights = { $who } pèsent { $amounts } kg. La barque a { $seats } places et porte au plus { $most } kg. Faites passer tout le monde avec le moins de traversées possible.
crossing-jugs = Les cruches contiennent { $sizes } litres. Remplissez, videz et versez jusqu’à ce que l’une en contienne exactement { $target }, avec le moins d’étapes possible.
crossing-held = { $held } sur { $size }
crossing-fill = remplir { $jug }
crossing-empty = vider { $jug }
crossing-pour = verser { $jug } dans { $other }
invariant-task = Montrez comment, ou expliquez pourquoi non.
invariant-chameleons = Il y a { $a } caméléons rouges, { $b } verts et { $c } bleus. Quand deux de couleurs différentes se croisent, ils prennent la troisième couleur. Peuvent-ils tous finir de la même couleur ?
invariant-tumblers = Il y a { $a } verres, et chaque coup en retourne exactement { $b }. Avec { $c } à l’envers, peut-on tous les remettre à l’endroit ?
invariant-boxes = Il y a { $a } boîtes vides. Remplir une boîte, c’est y mettre { $b } boîtes vides plus petites. Peut-il en rester exactement { $c } vides, et combien y a-t-il alors de boîtes ?
invariant-question = Partez de { $start }. Un coup est { $moves }, et rien ne descend sous 0. Peut-on atteindre { $goal } ?
invariant-start = Départ : { $values }
invariant-goal = But : { $values }
# The reason is always in English, so another language may leave it out.
invariant-possible = C’est possible.
invariant-impossible = C’est impossible.
counter-red = rouges
counter-green = verts
counter-blue = bleus
counter-down = à l’envers
counter-empty = vides
counter-gold = or
counter-silver = argent
counter-copper = cuivre
counter-tin = étain
