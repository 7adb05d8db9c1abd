//! Answers that have one shape in every logic puzzle.

use crate::registry::{Answer, Outcome};
use crate::words::{counted, grouped, sentence};
use crate::{Grade, Step, write_steps};
use serde::Serialize;
use serde_json::{Map, Value};
use std::fmt::{self, Display};

/// The answer of `count`.
#[derive(Serialize)]
pub struct CountReport {
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    /// A field of its own, so that a bound is never taken for the count.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<String>,
    #[serde(skip)]
    effort: Option<String>,
}

impl CountReport {
    /// A count or a lower bound. `tried` is what brute force tried, as a number and a sentence.
    pub fn answer(
        count: impl Display,
        exact: bool,
        reason: Option<String>,
        tried: Option<(u64, String)>,
    ) -> Answer {
        let number = count.to_string();
        let outcome = match (exact, number.as_str()) {
            (false, _) => Outcome::Unknown,
            (true, "0") => Outcome::No,
            (true, _) => Outcome::Answered,
        };
        let (count, at_least) = if exact { (Some(number), None) } else { (None, Some(number)) };
        let (tried, effort) = tried.map(|(tried, effort)| (tried.to_string(), effort)).unzip();
        Answer::new(outcome, Self { exact, count, at_least, reason, tried, effort })
    }
}

impl Display for CountReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.count, self.at_least.as_ref().map(grouped), &self.reason) {
            (Some(count), ..) => write!(f, "{}.", counted(count, "solution")),
            (_, least, Some(_)) => write!(f, "At least {}.", least.unwrap_or_default()),
            (_, least, None) => write!(
                f,
                "Out of time. Solutions found so far: {}. A longer --timeout may finish the count.",
                least.unwrap_or_default()
            ),
        }?;
        let notes = self.reason.as_deref().map(sentence).into_iter().chain(self.effort.clone());
        notes.into_iter().try_for_each(|note| write!(f, " {note}"))
    }
}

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
        Answer::new(outcome, Self { correct, complete, reason, faults, text_of })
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
        Answer::new(if self.correct { Outcome::Answered } else { Outcome::No }, self)
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.correct { "Right." } else { "Wrong." }, self.reason)
    }
}

/// The answer of `grade`, and the end of that of `explain`.
#[derive(Serialize)]
pub struct GradeReport {
    grade: Grade,
    score: u32,
    techniques: Map<String, Value>,
}

impl GradeReport {
    /// A grade and score, with how often each technique was used.
    pub fn new(
        grade: Grade,
        score: u32,
        uses: impl IntoIterator<Item = (&'static str, u32)>,
    ) -> Self {
        let techniques =
            uses.into_iter().map(|(name, times)| (name.into(), times.into())).collect();
        Self { grade, score, techniques }
    }
}

impl Display for GradeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grade: {}. Score: {}.", self.grade, self.score)?;
        if self.grade == Grade::Beyond {
            write!(f, " The techniques do not finish it: `solve` says if it has one solution.")?;
        }
        let mut uses = self.techniques.iter();
        uses.try_for_each(|(name, times)| write!(f, "\n{:>6}  {name}", times.to_string()))
    }
}

/// The answer of `explain`.
#[derive(Serialize)]
pub struct ExplainReport {
    steps: Vec<Step>,
    finished: bool,
    #[serde(flatten)]
    rating: GradeReport,
}

impl ExplainReport {
    /// The steps, whether they finish the puzzle, and its grade.
    pub fn answer(steps: Vec<Step>, finished: bool, rating: GradeReport) -> Answer {
        Answer::new(Outcome::Answered, Self { steps, finished, rating })
    }
}

impl Display for ExplainReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_steps(f, &self.steps)?;
        write!(f, "\n\n{}", self.rating)
    }
}

/// The answer of `explain --hint`.
#[derive(Serialize)]
pub struct HintReport {
    steps: Vec<Step>,
}

impl HintReport {
    /// The next steps, of which a finished puzzle has none.
    pub fn answer(steps: Vec<Step>) -> Answer {
        Answer::new(Outcome::Answered, Self { steps })
    }
}

impl Display for HintReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps.as_slice() {
            [] => f.write_str("It is finished and right: there is nothing left to do."),
            [step] => f.write_str(&step.text),
            steps => write_steps(f, steps),
        }
    }
}
