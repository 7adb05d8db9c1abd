//! A puzzle as a question that stands alone, for a reader who has seen no picture and no manual.

use std::fmt;

/// What a reply is asked to end with. [`final_answers`](crate::judge::final_answers) looks for it first.
const CLOSING: &str = "End your reply with one answer, alone inside <answer></answer> tags.";

/// The parts of a prompt. None may hold the answer.
pub struct Prompt {
    task: String,
    legend: &'static str,
    puzzle: String,
    form: &'static str,
}

impl Prompt {
    /// The form of an answer that is rows of numbers.
    pub const GRID: &str =
        "the whole finished grid, one row to a line, with a space between the numbers";

    /// From what is to be done, the puzzle itself, and what completes "Give as your answer".
    pub fn new(task: impl Into<String>, puzzle: impl ToString, form: &'static str) -> Self {
        Self { task: task.into(), legend: "", puzzle: puzzle.to_string(), form }
    }

    /// With how to read the puzzle's notation.
    #[must_use]
    pub fn legend(self, legend: &'static str) -> Self {
        Self { legend, ..self }
    }
}

impl fmt::Display for Prompt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for part in [&self.task, self.legend, self.puzzle.trim_end()] {
            if !part.is_empty() {
                write!(f, "{part}\n\n")?;
            }
        }
        write!(f, "Give as your answer {}. {CLOSING}", self.form)
    }
}
