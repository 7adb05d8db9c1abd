//! Answers that have one shape in every family.

use crate::illustrate::{labelled_text, names_a_cell};
use crate::{Answer, Outcome, Request};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use sumsmith_core::{Difficulty, Grade, Step, write_steps};

/// The answer of `check`.
#[derive(Serialize)]
pub struct CheckReport<F> {
    correct: bool,
    complete: bool,
    reason: String,
    faults: Vec<F>,
    #[serde(skip)]
    text_of: fn(&F) -> &str,
}

impl<F: Serialize + Send + 'static> CheckReport<F> {
    /// The verdict on an answer with these faults, and with what is `left` to fill.
    pub fn answer(
        faults: Vec<F>,
        text_of: fn(&F) -> &str,
        left: Option<String>,
        if_correct: &str,
    ) -> Answer {
        let reason = match (faults.first(), &left) {
            (Some(fault), _) => text_of(fault).to_owned(),
            (None, None) => if_correct.to_owned(),
            (None, Some(left)) => format!("No rule is broken so far, with {left} to fill."),
        };
        let outcome = if faults.is_empty() { Outcome::Answered } else { Outcome::No };
        let complete = left.is_none();
        let correct = complete && faults.is_empty();
        Answer::new(outcome, Self { correct, complete, reason, faults, text_of }).judged(correct)
    }
}

impl<F> Display for CheckReport<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)?;
        self.faults.iter().skip(1).try_for_each(|fault| write!(f, "\n{}", (self.text_of)(fault)))
    }
}

/// The answer of `check` where an answer is simply right or wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether it is right.
    pub correct: bool,
    /// Why, in a sentence.
    pub reason: String,
}

impl Verdict {
    /// A verdict from its parts.
    #[doc(hidden)]
    pub fn new(correct: bool, reason: impl Into<String>) -> Self {
        Self { correct, reason: reason.into() }
    }

    /// The verb's answer.
    #[doc(hidden)]
    pub fn answer(self) -> Answer {
        let correct = self.correct;
        Answer::new(if correct { Outcome::Answered } else { Outcome::No }, self).judged(correct)
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.correct { "Right." } else { "Wrong." }, self.reason)
    }
}

/// How hard a puzzle is, and what it needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The lowest rung of techniques that finishes it.
    pub grade: Grade,
    /// What orders the puzzles of one family and grade.
    pub score: u32,
    /// The techniques used, each with the number of its steps.
    #[serde(serialize_with = "as_map")]
    pub techniques: Vec<(&'static str, u32)>,
}

fn as_map<S: Serializer>(pairs: &[(&'static str, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

#[doc(hidden)]
impl Rating {
    /// A difficulty, with how often each technique was used.
    pub fn new(
        difficulty: Difficulty,
        uses: impl IntoIterator<Item = (&'static str, u32)>,
    ) -> Self {
        let Difficulty { grade, score } = difficulty;
        Self { grade, score, techniques: uses.into_iter().collect() }
    }

    /// A difficulty, with the techniques of these steps.
    pub fn of_steps(difficulty: Difficulty, steps: &[Step]) -> Self {
        let mut uses = BTreeMap::new();
        steps.iter().for_each(|step| *uses.entry(step.technique).or_insert(0) += 1);
        Self::new(difficulty, uses)
    }

    /// The grade and score alone.
    pub fn difficulty(&self) -> Difficulty {
        Difficulty { grade: self.grade, score: self.score }
    }
}

impl Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grade: {}. Score: {}.", self.grade, self.score)?;
        if self.grade == Grade::Beyond {
            write!(
                f,
                " Reasoning alone does not lead to one solution: `solve` says how many there are."
            )?;
        }
        self.techniques.iter().try_for_each(|(name, times)| write!(f, "\n{times:>6}  {name}"))
    }
}

const NOTHING_LEFT: &str = "It is finished and right: there is nothing left to do.";

#[derive(Serialize)]
pub(crate) struct Steps {
    pub steps: Vec<Step>,
}

impl Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps.as_slice() {
            [] => f.write_str(NOTHING_LEFT),
            [step] => f.write_str(&step.text),
            steps => write_steps(f, steps),
        }
    }
}

/// The answer of a whole `explain`.
#[derive(Serialize)]
pub struct Explained {
    pub(crate) steps: Vec<Step>,
    pub(crate) finished: bool,
    #[serde(flatten)]
    pub(crate) rating: Rating,
    #[serde(skip)]
    pub(crate) notation: Option<&'static str>,
    #[serde(skip)]
    pub(crate) reached: Box<dyn Fn() -> Option<String> + Send>,
}

impl Explained {
    /// The answer that is these steps, which finish a puzzle.
    pub fn finished(steps: Vec<Step>, rating: Rating, request: &Request<'_>) -> Answer {
        let (notation, reached) = (request.notation, Box::new(|| None));
        Self { steps, finished: true, rating, notation, reached }.answer(Outcome::Answered)
    }

    pub(crate) fn answer(self, outcome: Outcome) -> Answer {
        Answer::explaining(outcome, self, |it| &it.steps)
    }
}

impl Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.steps.is_empty() {
            return f.write_str(NOTHING_LEFT);
        }
        self.notation.iter().try_for_each(|notation| writeln!(f, "{notation}\n"))?;
        let has_labels = self.steps.iter().any(|step| names_a_cell(&step.text));
        let labelled = |grid: String| labelled_text(&grid).filter(|_| has_labels).unwrap_or(grid);
        write_steps(f, &self.steps)?;
        (self.reached)().map(labelled).iter().try_for_each(|reached| write!(f, "\n\n{reached}"))?;
        write!(f, "\n\n{}", self.rating)
    }
}
