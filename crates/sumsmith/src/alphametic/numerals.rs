//! Number words, for sums that are true as words too.

use super::Puzzle;
use super::exact::Digits;
use super::puzzle::{Equation, Expr, Symbol};
use sumsmith_core::text::capitals;

/// The languages that have number words here.
pub(super) const LANGUAGES: [&str; 5] = ["english", "french", "german", "spanish", "italian"];

/// For each language: 0 to 20, then the tens to 100, then 1,000. A dash is a number of several words.
const WORDS: [&str; 5] = [
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
     sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety \
     hundred thousand",
    "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize \
     - - - vingt trente quarante cinquante soixante - - - cent mille",
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn \
     sechzehn siebzehn achtzehn neunzehn zwanzig dreissig vierzig fünfzig sechzig siebzig achtzig \
     neunzig hundert tausend",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince \
     dieciseis diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta sesenta setenta \
     ochenta noventa cien mil",
    "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici \
     quindici sedici diciassette diciotto diciannove venti trenta quaranta cinquanta sessanta \
     settanta ottanta novanta cento mille",
];

/// A language's numbers that are one word, in capitals, with their values.
pub(super) fn words(language: &str) -> Option<Vec<(u32, String)>> {
    let words = WORDS[LANGUAGES.iter().position(|&name| name == language)?].split(' ');
    let values = (0..20).chain((20..=100).step_by(10)).chain([1000]);
    let single = values.zip(words).filter(|(_, word)| *word != "-");
    Some(single.map(|(value, word)| (value, capitals(word).concat())).collect())
}

impl Puzzle {
    /// The language in which its words are numbers that make it true, if there is one.
    pub fn doubly_true(&self) -> Option<&'static str> {
        LANGUAGES.into_iter().find(|language| {
            let numbers = words(language).unwrap_or_default();
            self.equations.iter().all(|Equation { left, right }| {
                let sides = self.in_numbers(left, &numbers).zip(self.in_numbers(right, &numbers));
                let digits = Digits { digits: &[], base: 10 };
                sides.and_then(|(left, right)| digits.satisfy(&Equation { left, right }))
                    == Some(true)
            })
        })
    }

    /// The expression with each number word in digits.
    fn in_numbers(&self, expr: &Expr, numbers: &[(u32, String)]) -> Option<Expr> {
        let parts = |parts: &[(bool, Expr)]| -> Option<Vec<_>> {
            parts.iter().map(|(flag, it)| Some((*flag, self.in_numbers(it, numbers)?))).collect()
        };
        Some(match expr {
            Expr::Word(word) if word.iter().all(|it| it.letter().is_none()) => expr.clone(),
            Expr::Word(word) => {
                let spelt = plain_spelling(&self.word(word));
                let (value, _) = numbers.iter().find(|(_, it)| plain_spelling(it) == spelt)?;
                Expr::Word(value.to_string().bytes().map(|it| Symbol::Digit(it - b'0')).collect())
            }
            Expr::Sum(terms) => Expr::Sum(parts(terms)?),
            Expr::Product(factors) => Expr::Product(parts(factors)?),
            Expr::Power(base, exponent) => {
                let [base, exponent] = [base, exponent].map(|it| self.in_numbers(it, numbers));
                Expr::Power(base?.into(), exponent?.into())
            }
        })
    }
}

/// A word as setters write it without accents.
fn plain_spelling(word: &str) -> String {
    word.replace('Ü', "UE").replace('Ö', "OE").replace('ẞ', "SS").replace('É', "E")
}
