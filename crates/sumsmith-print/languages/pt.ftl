### What Sumsmith prints on sheets, books and covers, in Portuguese.
### Written by a language model, and not checked by a native speaker.

## Sheets

name = Nome
date = Data
mixed-title = Desafios numéricos
sheet-foot = Ficha { $id }
key-foot = Soluções { $id }
key-title = { $title }: soluções
key-about = Soluções da ficha { $id }.
page-of = { $page } de { $pages }
version = { $id } (versão { $number })
puzzle = Desafio { $number }
level-support = Apoio
level-core = Base
level-stretch = Aprofundamento
level-challenge = Desafio

## Grades

grade-easy = Fácil
grade-medium = Médio
grade-hard = Difícil
grade-expert = Muito difícil

## Books

contents = Índice
solutions = Soluções
solutions-of = Soluções: { $title }
section-title = { $title }: { $grade }
section-puzzles = Desafios { $numbers }
page-short = p. { $page }
page-long = Solução na página { $page }
how-to-play = Como jogar: { $title }
how-to-play-section = Como jogar: { $title }
example = Um exemplo
# The reason is always in English, so another language may leave it out.
example-step = Passo { $number }
example-end = Continue assim até à solução.
example-solution = A solução.
kakuro-table = Combinações do Kakuro
kakuro-table-about = Ao lado de cada soma estão os grupos de algarismos que a formam, em qualquer ordem.

## Covers

cover-puzzles = desafios
cover-solutions = Com todas as soluções
cover-rules = As regras, com exemplos
cover-large-print = Letra grande

## Small words

word-and = e
word-or = ou
word-across = Horizontais
word-down = Verticais
thousands-mark = { "\u00A0" }
decimal-mark = ,
count-cell = { $count ->
    [one] { $count } casa
   *[other] { $count } casas
}
count-digit = { $count ->
    [one] { $count } algarismo
   *[other] { $count } algarismos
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
    [one] { $count } travessia
   *[other] { $count } travessias
}
count-step = { $count ->
    [one] { $count } passo
   *[other] { $count } passos
}
range = { $least } a { $most }
impossible = Impossível.

## The families' titles

title-kakuro = Kakuro
title-sudoku = Sudoku
title-killer = Sudoku Killer
title-calcudoku = Calcudoku
title-futoshiki = Futoshiki
title-alphametic = Criptaritmos
title-countdown = Número-alvo
title-krypto = Krypto
title-insumnia = Insumnia
title-24 = 24
title-magic = Quadrados mágicos
title-yohaku = Yohaku
title-square = Quadrados aritméticos
title-pyramid = Pirâmides numéricas
title-crossmath = Operações cruzadas
title-crossnumber = Números cruzados
title-codeword = Cruzadas em código
title-fillin = Cruzadas de encaixe
title-crossword = Palavras cruzadas
title-nim = Nim
title-crossing = Travessias
title-invariant = Invariantes
title-column = Contas
title-roots = Raízes de polinômios
title-factor = Fatores primos

## Kakuro, Sudoku and their kin

kakuro-rules = Escreva um algarismo de 1 a { $last } em cada casa branca. Cada sequência de casas brancas soma o número à sua esquerda ou acima dela, sem repetir algarismos.
kakuro-ten = A (A vale 10)
kakuro-letters = { $last } (A vale 10, B vale 11, etc.)
sudoku-rules = Escreva os números de 1 a { $last } uma vez em cada linha, coluna e bloco.
latin-rules = Escreva os números de 1 a { $last } uma vez em cada linha e coluna.
killer-rules = Os algarismos de cada região tracejada somam o seu número, sem se repetirem.
calcudoku-rules = Os algarismos de cada região dão o seu número com a operação indicada.
calcudoku-hidden = Os algarismos de cada região dão o seu número com +, −, × ou ÷: descubra qual.
calcudoku-more = Com − e ÷, comece pelo maior. Um algarismo pode aparecer mais de uma vez numa região.
futoshiki-rules = Cada sinal aponta para o menor dos seus dois números.

## Alphametics

alphametic-rules = Cada letra representa um algarismo diferente.
alphametic-base = Cada letra representa um algarismo diferente na base { $base }.
alphametic-task = Descubra os algarismos que tornam a conta certa.
no-leading-zero = Nenhum número começa por 0.
alphametic-zeros = Um número pode começar por 0.
alphametic-some-zeros = Um número pode começar por 0, mas uma letra sozinha não vale 0.

## Card games

cards-target = Obtenha o alvo.
cards-possible = É possível obter o alvo? Mostre como, ou responda que não.
cards-closest = Chegue o mais perto possível do alvo.
cards-goal = Obtenha { $goal }, o maior possível.
cards-prime = um primo
cards-multiple = um múltiplo de { $number }
cards-signs = Escreva { $signs } em cada espaço para que a conta fique certa.
cards-cards = Escreva uma carta em cada espaço para que a conta fique certa. O baralho tem { $deck }.
cards-copies = { $count } de cada uma de { $cards }
cards-use-any = Use as cartas que quiser, cada uma no máximo uma vez, com { $signs }.
cards-use-all = Use cada carta uma vez, com { $signs }.
cards-use-some = Use exatamente { $count } das cartas, com { $signs }.
cards-required = É obrigatório usar { $signs }.
cards-any-value = São permitidas frações e números negativos.
cards-fractions = São permitidas frações, mas não números negativos.
cards-negatives = São permitidos números negativos, mas não frações.
cards-whole = Nenhum passo pode dar uma fração ou um número negativo.
cards-largest = Nenhum passo pode dar mais de { $largest }.
cards-nearest = Impossível. O mais próximo: { $sum }
word-target = Alvo
word-make = Obtenha
word-possible = Possível?
word-closest-to = Perto de
precedence = Multiplique e divida antes de somar e subtrair.

## Number squares

magic-use-all = Use uma vez cada um destes números: { $numbers }.
magic-use-any = Use quaisquer números diferentes.
magic-use-some = Use números diferentes entre estes: { $numbers }.
magic-lines = Cada linha, coluna e diagonal deve somar { $total }.
magic-semi = Cada linha e cada coluna deve somar { $total }.
magic-same = o mesmo
magic-any = quaisquer
magic-steps = { $range }, de { $step } em { $step }
magic-numbers = Números: { $numbers }
magic-total = Soma: { $total }
magic-semi-total = Soma: { $total } (sem as diagonais)
yohaku-rules = Preencha as casas para que cada linha e coluna dê o número que está no fim. O canto indica se é para somar ou multiplicar, e a nota abaixo, que números usar.
yohaku-all = Use todos os números de { $least } a { $most }.
yohaku-consecutive = Use { $count } { $kind } consecutivos.
yohaku-multiples = Use múltiplos positivos de { $step }.
yohaku-positive = Use { $kind } positivos.
yohaku-integers = Use números inteiros, positivos ou não.
yohaku-fractions = Use frações positivas.
yohaku-decimals = Use decimais positivos.
use-range = Use { $kind } de { $least } a { $most }.
yohaku-listed = Use { $kind } entre estes: { $numbers }.
yohaku-only = Apenas { $kind }.
yohaku-different = Sem repetir.
yohaku-repeat = Pode haver repetições.
yohaku-sum = soma { $total }
word-numbers = números
word-whole-numbers = números inteiros
word-even-numbers = números pares
word-odd-numbers = números ímpares
word-prime-numbers = números primos
word-triangular-numbers = números triangulares
word-square-numbers = números quadrados
word-centre = centro
word-corners = cantos
square-numbers = Escreva os números de 1 a { $last }, uma vez cada, para que cada linha e coluna dê o seu resultado.
square-signs = Escreva { $signs } em cada círculo para que cada linha e coluna dê o seu resultado.
square-in-order = Calcule sempre da esquerda para a direita e de cima para baixo.

## School puzzles

pyramid-sum = Cada tijolo é a soma dos dois que estão por baixo.
pyramid-product = Cada tijolo é o produto dos dois que estão por baixo.
pyramid-task = Preencha os tijolos vazios com números inteiros.
crossmath-rules = Preencha as casas vazias para que todas as igualdades fiquem certas, na horizontal e na vertical.
crossmath-bank = Use os números indicados abaixo, cada um uma vez.
column-rules = Calcule cada resultado e mostre os cálculos.
column-missing = Escreva um algarismo em cada quadrado para que a conta fique certa. Nenhum número começa por 0, exceto se for menor que 1.
column-simplest = Simplifique ao máximo.
column-remainder = r
column-of = de
roots-rules = Encontre todas as raízes reais. Dê respostas exatas, com frações e raízes quadradas quando for preciso.
roots-none = sem raízes reais
factor-rules = Faça a árvore de fatores de cada número até que cada ramo termine num primo. Depois escreva o produto.

## Crossing entries

crossnumber-rules = Escreva um algarismo em cada casa para que todas as pistas fiquem certas. Nenhum número começa por 0.
codeword-rules = Cada número representa uma letra diferente. Descubra as letras para formar palavras na horizontal e na vertical.
fillin-numbers = Coloque cada número da lista uma vez, na horizontal ou na vertical, um algarismo por casa.
fillin-words = Coloque cada palavra da lista uma vez, na horizontal ou na vertical, uma letra por casa.
crossword-rules = Escreva cada resposta a partir do seu número, na horizontal ou na vertical, uma letra por casa.
crossword-digits = Escreva cada resposta a partir do seu número, na horizontal ou na vertical, uma letra ou um algarismo por casa. Uma resposta pode ter os dois, com o número em algarismos.

## Nim

nim-rules = Dois jogadores jogam alternadamente num só monte, segundo a regra abaixo. É a sua vez. Encontre uma jogada que vença contra o melhor jogo, ou diga que não existe.
word-heap = monte
nim-any = tire quantos quiser de um monte
nim-take = tire { $numbers } de um monte
nim-unequal = divida um monte em dois de tamanhos diferentes
nim-halve = divida um monte em dois
nim-may-split = { $take } e, se quiser, divida o resto em dois
nim-leaving = { $take }, deixando { $rest }
word-nothing = nada
word-one-heap = um monte
word-two-heaps = dois montes
nim-last-wins = Ganha quem jogar por último.
nim-last-loses = Perde quem jogar por último.
nim-split = divida o { $heap } em { $left }
nim-take-all = tire todo o { $heap }
nim-take-some = tire { $count } do { $heap }, deixando { $left }
nim-no-win = Nenhuma jogada vence.
nim-one-of = É uma de { $count } jogadas vencedoras.

## Crossings and invariants

crossing-bridge = { $who } levam { $amounts } minutos para atravessar uma ponte. Passam no máximo { $seats } de cada vez, com a única lanterna, ao ritmo do mais lento. Leve todos para o outro lado o mais depressa possível.
crossing-weights = { $who } pesam { $amounts } kg. O barco leva { $seats }, e no máximo { $most } kg. Leve todos para o outro lado com o mínimo de travessias.
crossing-jugs = Os jarros levam { $sizes } litros. Encha, esvazie e despeje até que um tenha exatamente { $target }, com o mínimo de passos.
crossing-held = { $held } de { $size }
crossing-fill = encher { $jug }
crossing-empty = esvaziar { $jug }
crossing-pour = despejar { $jug } em { $other }
invariant-task = Mostre como, ou explique por que não.
invariant-chameleons = Há { $a } camaleões vermelhos, { $b } verdes e { $c } azuis. Quando dois de cores diferentes se encontram, ambos ficam com a terceira cor. Podem ficar todos da mesma cor?
invariant-tumblers = Há { $a } copos, e cada jogada vira exatamente { $b }. Com { $c } virados para baixo, é possível endireitar todos?
invariant-boxes = Há { $a } caixas vazias. Encher uma caixa é pôr nela { $b } caixas vazias menores. Podem ficar exatamente { $c } vazias, e quantas caixas há então?
invariant-question = Comece com { $start }. Uma jogada é { $moves }, e nada desce abaixo de 0. É possível chegar a { $goal }?
invariant-start = Início: { $values }
invariant-goal = Objetivo: { $values }
# The reason is always in English, so another language may leave it out.
invariant-possible = É possível.
invariant-impossible = É impossível.
counter-red = vermelhos
counter-green = verdes
counter-blue = azuis
counter-down = virados
counter-empty = vazias
counter-gold = ouro
counter-silver = prata
counter-copper = cobre
counter-tin = estanho
