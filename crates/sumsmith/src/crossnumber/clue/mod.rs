//! Reads a clue's English. A clue with no reading, or with two, is an error.
//!
//! The plain grammar is tried first, and the `wide` one only if that finds nothing. So a new phrase
//! never changes what a stored clue means, and the generator's clues are read quickly.

mod chart;
mod claims;
mod kinds;
mod lexer;
mod meaning;
mod names;
mod ranked;
mod reach;
mod sequence;
mod size;
mod spelt;
mod values;
mod wide;

use super::claim::{Claim, Expr, Function, Link};
use chart::Chart;
use lexer::Piece;
use meaning::Meaning;
pub(super) use names::Names;
use sumsmith_core::text::nearest;
use sumsmith_core::words::{list, quoted};

const MOST_WORDS: usize = 60;
const MOST_CHARACTERS: usize = 400;

/// One clue of each form, to offer in place of one that cannot be read.
pub(super) const FORMS: [&str; 34] = [
    "a prime number",
    "a square",
    "a cube",
    "a triangular number",
    "a Fibonacci number",
    "a power of 3",
    "a palindrome with digit sum 14",
    "a multiple of 7",
    "a factor of 1 Across",
    "divisible by 3 and 5",
    "1 Across plus 360",
    "1 Across minus 1 Down",
    "3 times 1 Across",
    "1 Across divided by 4",
    "the sum of 1 Across and 1 Down",
    "the product of 1 Across and 1 Down",
    "the difference between 1 Across and 1 Down",
    "the mean of 1 Across and 1 Down",
    "half of 1 Across",
    "the remainder when 1 Across is divided by 7",
    "the square root of 1 Across",
    "the sum of the digits of 1 Across",
    "its digits add up to 12",
    "its digits are all different",
    "1 Across reversed",
    "a rearrangement of the digits of 1 Across",
    "the largest three-digit prime",
    "the product of two primes",
    "the highest common factor of 1 Across and 1 Down",
    "n^2 + 1 for some whole number n",
    "less than 1 Across",
    "5 more than a cube",
    "neither a square nor a cube",
    "see 1 Across",
];

/// What a `Let` line brings in.
pub(super) enum Declared {
    /// A name for a formula.
    Formula,
    /// A new variable, with its range and all that is said of it.
    Unknown([u64; 2], Claim),
}

impl Names<'_> {
    /// The meaning of the clue of the entry `own`, or of a fact.
    pub fn read(&mut self, text: &str, own: Option<usize>) -> Result<Claim, String> {
        self.own = own;
        let claim = self.only_reading(text, &own.map_or(Expr::It, Expr::Var))?;
        if claim.has(&mut |it| *it == Expr::It) {
            return Err("a fact must say what it is about, as in `Fact: age is a prime`".into());
        }
        self.settle(&claim)
    }

    /// Gives a name to a formula, or to a new unknown.
    pub fn declare(&mut self, name: &str, text: &str) -> Result<Declared, String> {
        let name = lexer::plain(name);
        let name = name.strip_prefix("the ").unwrap_or(&name);
        let is_taken = self.declared.iter().any(|it| it.0 == name)
            || !["x", "each", "before"].contains(&name)
                && chart::vocabulary(false).any(|it| it == name);
        if is_taken || !name.starts_with(char::is_alphabetic) {
            return Err(format!("{} cannot be a new name: choose another", quoted(name)));
        }
        self.own = None;
        let (claim, var) = (self.only_reading(text, &Expr::It)?, Expr::Var(self.most.len()));
        if let Claim::Linked(Expr::It, Link::Equal, formula) = &claim {
            // Names for names could double a formula's length line by line.
            let mut parts = 0..200;
            if formula.has(&mut |_| parts.next().is_none()) {
                return Err("this formula is too long once its names are written out".into());
            }
            self.settle(&formula.clone().linked(Link::Equal, Expr::Number(0)))?;
            self.declared.push((name.to_owned(), formula.clone()));
            return Ok(Declared::Formula);
        }
        let [least, most] = ranked::stated_range(&claim.clone().into_parts());
        let least = least.unwrap_or(1);
        let most = most.filter(|most| (least..least + 1_000_000).contains(most)).ok_or(format!(
            "an unknown needs a range of up to a million numbers: `Let {name} be from 1 to 100`"
        ))?;
        self.most.push(most);
        self.declared.push((name.to_owned(), var.clone()));
        Ok(Declared::Unknown([least, most], self.settle(&claim.about(&var))?))
    }

    fn settle(&self, claim: &Claim) -> Result<Claim, String> {
        let mut is_root = |it: &Expr| matches!(it, Expr::Apply(Function::Root(_), _));
        let has_root = claim.has(&mut is_root);
        let settled = size::settled(claim, &self.most).ok_or(
            "its numbers could be too large: the limit is 15,000 digits, or 18 for primes, \
             factors and sequences",
        )?;
        let compares_root = |part: &Claim| {
            matches!(part, Claim::Linked(_, Link::Less | Link::AtMost, _)) && part.has(&mut is_root)
        };
        if has_root && settled.clone().into_parts().iter().any(compares_root) {
            return Err("only whole roots are worked out: compare the squares instead".into());
        }
        Ok(settled)
    }

    fn only_reading(&self, text: &str, subject: &Expr) -> Result<Claim, String> {
        let too_long = || {
            format!(
                "a clue may have at most {MOST_WORDS} words and signs, and {MOST_CHARACTERS} characters"
            )
        };
        let pieces = |text: &str, letter| {
            let pieces =
                (text.len() <= MOST_CHARACTERS).then(|| self.pieces(text, letter)).transpose()?;
            pieces.filter(|it| it.len() <= MOST_WORDS).ok_or_else(too_long)
        };
        self.is_wide.set(false);
        self.objection.set(None);
        let plain = pieces(text, None)?;
        if let Some(claim) = self.reading(text, &plain, subject)? {
            return Ok(claim);
        }
        self.is_wide.set(true);
        let reworded = wide::reworded(&lexer::plain(text));
        for letter in [None].into_iter().chain(wide::unknown_in(&reworded).map(Some)) {
            if let Some(claim) = self.reading(text, &pieces(&reworded, letter)?, subject)? {
                return Ok(claim);
            }
        }
        Err(self.objection.get().map_or_else(|| advice(text, &plain), Into::into))
    }

    /// The one reading of some pieces, if they have any.
    fn reading(
        &self,
        text: &str,
        pieces: &[Piece],
        subject: &Expr,
    ) -> Result<Option<Claim>, String> {
        let is_other = |it: &Piece| matches!(it, Piece::Name(name) if name != subject);
        let later = &pieces[pieces.iter().position(is_other).unwrap_or(pieces.len())..];
        let is_bare = |it: &[Piece]| it[0].word() == Some("its") && it[1].word() != Some("own");
        self.is_its_unclear.set(later.windows(2).any(is_bare));
        let mut readings = Vec::new();
        for meaning in Chart::new(pieces, self, false).readings(b'C', 0, pieces.len()).iter() {
            let Meaning::Claim(claim) = meaning else { continue };
            let claim = claim.about(subject);
            let claim = size::settled(&claim, &self.most).unwrap_or(claim);
            let is_whole = self.own.is_some() || !claim.has(&mut |it| *it == Expr::It);
            if !claim.has(&mut |it| *it == lexer::INDEX)
                && !readings.contains(&(is_whole, claim.clone()))
            {
                readings.push((is_whole, claim));
            }
        }
        // In a fact, a reading that leaves nothing without a subject is the one meant.
        if readings.iter().any(|it| it.0) {
            readings.retain(|it| it.0);
        }
        if self.is_wide.get() {
            readings.dedup_by(|a, b| self.are_alike(&a.1, &b.1));
        }
        let both = match &readings[..] {
            [] => return Ok(None),
            [(_, claim)] => match self.rival(pieces, subject, claim) {
                None => return Ok(Some(claim.clone())),
                Some(both) => both,
            },
            [(_, one), (_, other), ..] => self.both(one, other),
        };
        Err(format!(
            "{} can be read in two ways{both}: put brackets round the part that goes together",
            quoted(text)
        ))
    }
}

/// Says which word is strange, and which forms share the most with the clue.
fn advice(text: &str, pieces: &[Piece]) -> String {
    let words = pieces.iter().filter_map(Piece::word);
    let is_known =
        |word: &str| chart::vocabulary(true).any(|it| it == word) || wide::reworded(word) != word;
    let strange = words.clone().find(|word| !is_known(word));
    let meant: Vec<_> = words.filter_map(|it| nearest(it, chart::vocabulary(true))).collect();
    let mut forms = FORMS;
    forms.sort_by_cached_key(|form| {
        let form = form.to_lowercase();
        let shared = form.split(' ').filter(|it| meant.contains(it)).map(|it| it.len().pow(2));
        (std::cmp::Reverse(shared.sum::<usize>()), form.len())
    });
    let cause = strange.map_or(String::new(), |word| {
        match nearest(word, chart::vocabulary(false)).filter(|_| word.len() > 3) {
            Some(near) => format!(" ({} is not known: is it `{near}`?)", quoted(word)),
            None => format!(" ({} is not known)", quoted(word)),
        }
    });
    let forms = list(forms[..3].iter().map(|it| format!("`{it}`")), "and");
    format!(
        "cannot read {}{cause}. The nearest forms are {forms}. For general knowledge, write the \
         number; for a story, use `Let` and `Fact:` lines",
        quoted(text)
    )
}
