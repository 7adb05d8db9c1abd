//! Equations of words, and the rules that bind their letters.

use std::fmt;
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

/// The largest base.
pub const MAX_BASE: u8 = 36;
/// The most characters in a word.
pub const MAX_WORD: usize = 200;
/// The most words in a puzzle.
pub const MAX_WORDS: usize = 500;
/// The most different letters in a text. Past its base, a puzzle is read but has no solution.
const MAX_LETTERS: usize = 200;

/// What the letters may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The base, from 2 to [`MAX_BASE`].
    pub base: u8,
    /// Whether a word of several letters may start with 0.
    pub leading_zeros: bool,
    /// Whether a word of one letter may be 0.
    pub single_zero: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { base: 10, leading_zeros: false, single_zero: true }
    }
}

/// One place of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Symbol {
    /// A letter, by its index in [`Puzzle::letters`].
    Letter(u8),
    /// A given digit. A letter may stand for the same one.
    Digit(u8),
}

impl Symbol {
    pub(super) fn letter(self) -> Option<usize> {
        match self {
            Self::Letter(letter) => Some(letter.into()),
            Self::Digit(_) => None,
        }
    }

    /// Its digit, given one for each letter.
    pub(super) fn digit(self, digits: &[u8]) -> u8 {
        match self {
            Self::Letter(letter) => digits[usize::from(letter)],
            Self::Digit(digit) => digit,
        }
    }
}

/// Symbols as they are written, the highest place first.
pub(super) type Word = Vec<Symbol>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Expr {
    Word(Word),
    /// Terms, each with whether it is taken away.
    Sum(Vec<(bool, Expr)>),
    /// Factors, each with whether it divides.
    Product(Vec<(bool, Expr)>),
    Power(Box<Expr>, Box<Expr>),
}

impl Expr {
    pub(super) fn words(&self) -> Vec<&Word> {
        match self {
            Self::Word(word) => vec![word],
            Self::Sum(parts) | Self::Product(parts) => {
                parts.iter().flat_map(|(_, part)| part.words()).collect()
            }
            Self::Power(base, exponent) => [base.words(), exponent.words()].concat(),
        }
    }

    fn each_word(&self, is_taken: bool, visit: &mut impl FnMut(&Word, bool)) {
        match self {
            Self::Word(word) => visit(word, is_taken),
            Self::Sum(parts) | Self::Product(parts) => {
                parts.iter().for_each(|(inverts, part)| part.each_word(is_taken ^ inverts, visit));
            }
            Self::Power(base, exponent) => {
                base.each_word(is_taken, visit);
                exponent.each_word(is_taken, visit);
            }
        }
    }

    /// Whether it only adds and takes away.
    pub(super) fn is_sum(&self) -> bool {
        match self {
            Self::Word(_) => true,
            Self::Sum(terms) => terms.iter().all(|(_, term)| term.is_sum()),
            _ => false,
        }
    }

    /// Adds its words to the two sides of a sum, if it only adds and takes away.
    fn spread<'a>(&'a self, side: bool, sides: &mut [Vec<&'a Word>; 2]) -> Option<()> {
        match self {
            Self::Word(word) => sides[usize::from(side)].push(word),
            Self::Sum(terms) => {
                terms.iter().try_for_each(|(minus, term)| term.spread(side ^ minus, sides))?;
            }
            _ => return None,
        }
        Some(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Equation {
    pub(super) left: Expr,
    pub(super) right: Expr,
}

impl Equation {
    pub(super) fn words(&self) -> Vec<&Word> {
        [self.left.words(), self.right.words()].concat()
    }

    /// Visits its words. In a sum, each comes with whether it counts against the left side.
    pub(super) fn each_word(&self, visit: &mut impl FnMut(&Word, bool)) {
        self.left.each_word(false, visit);
        self.right.each_word(true, visit);
    }

    /// The two lists of words that have equal totals, if it only adds and takes away. A word that
    /// is taken away moves to the other side.
    pub(super) fn as_sum(&self) -> Option<[Vec<&Word>; 2]> {
        let mut sides = [Vec::new(), Vec::new()];
        self.left.spread(false, &mut sides)?;
        self.right.spread(true, &mut sides)?;
        Some(sides)
    }
}

/// One or more equations in which different letters stand for different digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(super) equations: Vec<Equation>,
    pub(super) letters: Vec<String>,
    pub(super) rules: Rules,
}

impl Puzzle {
    /// A puzzle that has no equation yet.
    pub(super) fn blank(rules: Rules) -> Result<Self> {
        if !(2..=MAX_BASE).contains(&rules.base) {
            return Err(Error::bad_input(format!("the base must be from 2 to {MAX_BASE}")));
        }
        Ok(Self { equations: Vec::new(), letters: Vec::new(), rules })
    }

    /// The sum of these words, whose last is the total.
    pub fn sum(words: &[impl AsRef<str>], rules: Rules) -> Result<Self> {
        let mut puzzle = Self::blank(rules)?;
        let words = words.iter().map(|word| puzzle.spell(word.as_ref()).map(Expr::Word));
        let mut words = words.collect::<Result<Vec<_>>>()?;
        let right = words.pop().filter(|_| !words.is_empty()).ok_or_else(|| {
            Error::bad_input("give the words and then their total, as in `send more money`")
        })?;
        let left = match words.len() {
            1 => words.remove(0),
            _ => Expr::Sum(words.into_iter().map(|word| (false, word)).collect()),
        };
        puzzle.equations.push(Equation { left, right });
        puzzle.finished()
    }

    /// A word's symbols. Its new letters join the puzzle.
    pub(super) fn spell(&mut self, word: &str) -> Result<Word> {
        let refuse = |cause: String| Err(Error::bad_input(cause));
        let letters = sumsmith_core::text::capitals(word);
        if word.is_empty() || !word.chars().all(sumsmith_core::text::is_in_word) {
            return refuse(format!("{} is not a word of letters and digits", quoted(word)));
        }
        if letters.len() > MAX_WORD {
            return refuse(format!("a word has at most {MAX_WORD} letters"));
        }
        let mut symbols = Vec::new();
        for letter in letters {
            let known = self.letters.iter().position(|known| *known == letter);
            symbols.push(match (letter.parse::<u8>(), known) {
                (Ok(digit), _) if digit < self.rules.base => Symbol::Digit(digit),
                (Ok(digit), _) => {
                    return refuse(format!("{digit} is no digit in base {}", self.rules.base));
                }
                (_, Some(index)) => Symbol::Letter(index as u8),
                _ if self.letters.len() == MAX_LETTERS => {
                    return refuse(format!("a puzzle has at most {MAX_LETTERS} different letters"));
                }
                _ => {
                    self.letters.push(letter);
                    Symbol::Letter(self.letters.len() as u8 - 1)
                }
            });
        }
        Ok(symbols)
    }

    /// The puzzle, if it is within the limits.
    pub(super) fn finished(self) -> Result<Self> {
        match self.words().len() {
            _ if self.letters.is_empty() => Err(Error::bad_input("there is no letter to find")),
            ..=MAX_WORDS => Ok(self),
            _ => Err(Error::bad_input(format!("a puzzle has at most {MAX_WORDS} words"))),
        }
    }

    /// Its different letters, as capitals, in the order that they first appear.
    pub fn letters(&self) -> &[String] {
        &self.letters
    }

    /// Its rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn words(&self) -> Vec<&Word> {
        self.equations.iter().flat_map(Equation::words).collect()
    }

    /// The letters that may not be 0, as bits. Only for a puzzle with no more letters than digits.
    pub(super) fn nonzero(&self) -> u64 {
        let is_bound = |word: &Word| match word.len() {
            1 => !self.rules.single_zero,
            _ => !self.rules.leading_zeros,
        };
        let mut bits = 0;
        for equation in &self.equations {
            equation.each_word(&mut |word, _| {
                bits |= word[0].letter().filter(|_| is_bound(word)).map_or(0, |letter| 1 << letter);
            });
        }
        bits
    }

    /// A symbol as it is written.
    pub(super) fn symbol(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Letter(letter) => self.letters[usize::from(letter)].clone(),
            Symbol::Digit(digit) => digit.to_string(),
        }
    }

    /// A word as it is written.
    pub(super) fn word(&self, word: &[Symbol]) -> String {
        word.iter().map(|&symbol| self.symbol(symbol)).collect()
    }

    /// An equation, with each word written by `write`.
    pub(super) fn equation(equation: &Equation, write: &impl Fn(&Word) -> String) -> String {
        format!("{} = {}", written(&equation.left, write), written(&equation.right, write))
    }
}

/// An expression in ASCII, with each word written by `write`.
pub(super) fn written(expr: &Expr, write: &impl Fn(&Word) -> String) -> String {
    let rank = |expr: &Expr| match expr {
        Expr::Sum(_) => 0,
        Expr::Product(_) => 1,
        Expr::Power(..) => 2,
        Expr::Word(_) => 3,
    };
    let part = |part: &Expr, least| match rank(part) < least {
        true => format!("({})", written(part, write)),
        false => written(part, write),
    };
    let chain = |parts: &[(bool, Expr)], signs: [&str; 2]| {
        let link = |(index, (inverts, expr)): (usize, &(bool, Expr)), least| {
            let sign = if index == 0 { ["", "-"] } else { signs }[usize::from(*inverts)];
            format!("{sign}{}", part(expr, least))
        };
        parts.iter().enumerate().map(|item| link(item, rank(expr) + 1)).collect()
    };
    match expr {
        Expr::Word(word) => write(word),
        Expr::Sum(terms) => chain(terms, [" + ", " - "]),
        Expr::Product(factors) => chain(factors, [" * ", " / "]),
        Expr::Power(base, exponent) => format!("{} ^ {}", part(base, 3), part(exponent, 2)),
    }
}

/// A digit as one character: 11 is `b`, in lower case so that it is never taken for a letter.
pub(super) fn digit_char(digit: u8) -> char {
    sumsmith_core::digit_char(digit).to_ascii_lowercase()
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let equations = self.equations.iter().map(|it| Self::equation(it, &|word| self.word(word)));
        f.write_str(&equations.chain(self.rules.clauses()).collect::<Vec<_>>().join("; "))
    }
}
