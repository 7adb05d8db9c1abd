//! How far a phrase such as "the square root of" reaches: in "… of 36 + 64", to 36 or to 64?
//!
//! A clue is read with the short reach, and refused if the long one would say something else.

use super::super::claim::{Claim, Expr};
use super::super::exact::value;
use super::chart::Chart;
use super::lexer::{INDEX, Piece};
use super::meaning::Meaning;
use super::{Names, size};

/// A clue with none of these has no such phrase.
const OPENERS: [&str; 15] = [
    "of", "in", "between", "after", "when", "twice", "double", "thrice", "treble", "triple",
    "half", "halves", "%", "percent", "cent",
];

fn formulas(claim: &Claim) -> Vec<&Expr> {
    match claim {
        Claim::Is(expr, _) | Claim::Term(expr, _) => vec![expr],
        Claim::Linked(left, _, right) => vec![left, right],
        Claim::Not(claim) => formulas(claim),
        Claim::All(claims) | Claim::Any(claims) => claims.iter().flat_map(formulas).collect(),
    }
}

impl Names<'_> {
    /// If a longer reach gives a clue another meaning, the two as the rest of a sentence.
    pub(super) fn rival(&self, pieces: &[Piece], subject: &Expr, claim: &Claim) -> Option<String> {
        let is_opener = |it: &Piece| {
            matches!(it, Piece::Ordinal(_)) || it.word().is_some_and(|word| OPENERS.contains(&word))
        };
        if !self.questions_reach || !pieces.iter().any(is_opener) {
            return None;
        }
        let claims = |reaches_far| -> Vec<Claim> {
            let readings = Chart::new(pieces, self, reaches_far).readings(b'C', 0, pieces.len());
            let claim = |it: &Meaning| match it {
                Meaning::Claim(claim) => Some(claim.about(subject)),
                _ => None,
            };
            let is_whole = |it: &Claim| !it.has(&mut |it| *it == INDEX);
            readings.iter().filter_map(claim).filter(is_whole).collect()
        };
        let settled = |it: &Claim| size::settled(it, &self.most);
        let mut far = claims(true);
        far.retain(|it| settled(it).is_some_and(|it| it != *claim));
        if far.is_empty() {
            return None;
        }
        let near = claims(false);
        let own = near.iter().find(|it| settled(it).as_ref() == Some(claim))?;
        far.iter().filter(|it| !near.contains(it)).find_map(|other| self.contrast(own, other))
    }

    fn contrast(&self, own: &Claim, other: &Claim) -> Option<String> {
        let (claims, own, other) = ([own, other], formulas(own), formulas(other));
        // Nobody means the root of a sum that has none.
        if other.iter().any(|it| it.is_constant() && value(it, &[]).is_none()) {
            return None;
        }
        if own.len() != other.len() {
            return Some(self.both(claims[0], claims[1]));
        }
        let (own, other) =
            own.into_iter().zip(other).find(|(own, other)| !self.agree(own, other))?;
        Some(format!(", with `{}` or with `{}`", self.written(own), self.written(other)))
    }

    /// Whether two readings say the same of every value that is tried.
    pub(super) fn are_alike(&self, one: &Claim, other: &Claim) -> bool {
        let (own, its) = (formulas(one), formulas(other));
        let blank = |claim: &Claim, all: &[&Expr]| {
            all.iter().fold(claim.clone(), |claim, it| claim.replaced(it, &Expr::It))
        };
        let has_same_parts = || {
            let [own, its] = [one, other].map(|it| it.clone().into_parts());
            own.iter().all(|it| its.contains(it)) && its.iter().all(|it| own.contains(it))
        };
        has_same_parts()
            || own.len() == its.len()
                && own.iter().zip(&its).all(|(own, its)| self.agree(own, its))
                && blank(one, &own) == blank(other, &its)
    }

    /// Whether two formulas are one, as `(a + b) + 3` and `a + (b + 3)` are.
    fn agree(&self, one: &Expr, other: &Expr) -> bool {
        let agree_at = |eighths: u64| {
            let sample = |(most, var): (&u64, u64)| (most / 8 * eighths + var * var).min(*most);
            let vars: Vec<_> = self.most.iter().zip(0..).map(sample).collect();
            value(one, &vars).is_some_and(|it| Some(it) == value(other, &vars))
        };
        one == other || (1..8).all(agree_at)
    }
}
