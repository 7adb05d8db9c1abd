//! What the findings come to, and whether an answer says the same.

use super::{Finding, Puzzle, explain};
use std::fmt;
use sumsmith_core::words::quoted;
use sumsmith_core::{Budget, Error, ErrorKind, Result};
use sumsmith_kit::{Verdict, Worked};

#[derive(PartialEq, Eq)]
pub(super) enum Conclusion {
    Possible,
    /// It is possible from these of several starts.
    From(Vec<i64>),
    Impossible,
    Unknown,
}

impl Conclusion {
    pub fn of(puzzle: &Puzzle, findings: &[Finding]) -> Self {
        let starts = puzzle.starts().into_iter().zip(findings);
        let good: Vec<_> = starts.filter(|(_, it)| matches!(it, Finding::Reached(..))).collect();
        match puzzle.varied() {
            _ if findings.iter().any(|it| matches!(it, Finding::Unknown(_))) => Self::Unknown,
            _ if good.is_empty() => Self::Impossible,
            Some(varied) => Self::From(good.iter().map(|(start, _)| start[varied]).collect()),
            None => Self::Possible,
        }
    }
}

impl fmt::Display for Conclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Possible => f.write_str("possible"),
            Self::From(starts) => {
                f.write_str(&Vec::from_iter(starts.iter().map(i64::to_string)).join(" "))
            }
            Self::Impossible => f.write_str("impossible"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}

/// Judges `possible`, `impossible`, or where there are several starts a list of those that work.
pub fn check(puzzle: &Puzzle, answer: &str, budget: &mut Budget) -> Result<Verdict> {
    let answer = answer.trim().trim_end_matches('.').to_lowercase();
    let mut starts: Vec<i64> =
        answer.split([' ', ',', ';']).filter_map(|word| word.parse().ok()).collect();
    starts.sort_unstable();
    let claim = match (answer.as_str(), puzzle.varied()) {
        ("no" | "impossible" | "none", _) => Conclusion::Impossible,
        ("yes" | "possible", None) => Conclusion::Possible,
        (_, Some(_)) if !starts.is_empty() => Conclusion::From(starts),
        (_, varied) => {
            let wanted = varied.map_or("possible or impossible", |_| "the starts that work");
            return Err(Error::bad_input(format!(
                "the answer is {wanted}, not {}",
                quoted(&answer)
            )));
        }
    };
    let proof = puzzle.key(budget)?;
    let reason = explain::last_word(puzzle, &proof);
    match Conclusion::of(puzzle, &proof.findings) {
        Conclusion::Unknown => Err(Error::new(ErrorKind::GaveUp, reason)),
        conclusion => Ok(Verdict::new(claim == conclusion, reason)),
    }
}
