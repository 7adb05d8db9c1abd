//! A strict verdict on any reply, for marking many of them unseen.

mod extract;
mod markup;

pub use extract::final_answers;

use crate::{AnyPuzzle, Family};
use serde::Serialize;
use sumsmith_core::words::{grouped, sentence};
use sumsmith_core::{Budget, ErrorKind, Result};

/// The bytes that an answer may have, however small its puzzle.
const LEAST_ROOM: usize = 2000;
/// And more for each byte of the puzzle's text.
const ROOM_PER_BYTE: usize = 16;
/// A reply with more different answers than this hedges, whatever they are.
const MOST_ANSWERS: usize = 4;

/// The verdict on a reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Judgement {
    /// Whether it does all that the puzzle asks.
    pub correct: bool,
    /// Why, in words.
    pub reason: String,
    /// What was taken for its answer, or nothing.
    pub answer: String,
}

impl Judgement {
    fn wrong(reason: impl Into<String>, answer: &str) -> Self {
        Self { correct: false, reason: reason.into(), answer: answer.to_owned() }
    }
}

impl dyn Family + '_ {
    /// Judges an answer by the rules, so that every right one passes. One that is empty, unfinished
    /// or unreadable is wrong. It is an error only if the search ends without a verdict.
    pub fn judge(
        &self,
        puzzle: &dyn AnyPuzzle,
        answer: &str,
        budget: &Budget,
    ) -> Result<Judgement> {
        let answer = answer.trim();
        if answer.is_empty() {
            return Ok(Judgement::wrong("No answer was given.", ""));
        }
        if answer.len() > LEAST_ROOM {
            let room = LEAST_ROOM + ROOM_PER_BYTE * puzzle.to_string().len();
            if answer.len() > room {
                let reason = format!("An answer to this has at most {} bytes.", grouped(room));
                return Ok(Judgement::wrong(reason, ""));
            }
        }
        match self.ask("check", puzzle, &[("answer", answer)], budget) {
            Ok(verdict) => Ok(Judgement {
                correct: verdict.is_right,
                reason: verdict.to_string(),
                answer: answer.to_owned(),
            }),
            Err(error) if error.kind() == ErrorKind::BadInput => {
                let reason = sentence(&format!("the answer cannot be read: {}", error.message()));
                Ok(Judgement::wrong(reason, answer))
            }
            Err(error) => Err(error),
        }
    }

    /// Judges the final answer in free text. A reply that gives several is right only if all are.
    pub fn judge_reply(
        &self,
        puzzle: &dyn AnyPuzzle,
        reply: &str,
        budget: &Budget,
    ) -> Result<Judgement> {
        const HEDGES: &str = "The reply hedges between different answers.";
        let answers = final_answers(reply, self.written(), MOST_ANSWERS + 1);
        let (last, earlier) = match answers.split_last() {
            None => return self.judge(puzzle, "", budget),
            Some(_) if answers.len() > MOST_ANSWERS => return Ok(Judgement::wrong(HEDGES, "")),
            Some(parts) => parts,
        };
        let verdict = self.judge(puzzle, last, budget)?;
        for other in earlier {
            if !verdict.correct || !self.judge(puzzle, other, budget)?.correct {
                return Ok(Judgement::wrong(HEDGES, ""));
            }
        }
        Ok(verdict)
    }
}
