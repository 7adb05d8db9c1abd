//! A file of puzzles: JSON Lines, codes or text.

use super::order::{MAX_PUZZLES, Order, too_many_puzzles};
use super::{Graded, Tools};
use crate::failure::Failure;
use crate::output;
use crate::pieces::{self, Piece};
use std::collections::HashSet;
use sumsmith::Result;
use sumsmith::registry::{Args, Family};
use sumsmith_core::words::counted;

pub struct PuzzleFile {
    path: String,
    text: String,
}

impl PuzzleFile {
    pub fn open(path: String) -> Result<Self> {
        Ok(Self { text: pieces::text_of(&path)?, path })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The family that its first code or JSON line names.
    pub fn family(&self) -> Option<&'static dyn Family> {
        self.text
            .lines()
            .find_map(pieces::family_named_by)
            .or(crate::records::family_of_path(&self.path))
    }

    /// The first puzzles that suit the order, each proved sound and graded.
    pub fn take(
        &self,
        family: &dyn Family,
        args: &Args,
        order: &Order<'_>,
        tools: &Tools,
    ) -> Result<Vec<Graded>, Failure> {
        let work = |piece: Result<Piece>| {
            let piece = piece?;
            let graded = piece.read(family, args).and_then(|puzzle| {
                let fingerprint = puzzle.fingerprint();
                if order.without.contains(&fingerprint) {
                    return Ok((fingerprint, None));
                }
                let (puzzle, difficulty) = pieces::proved(puzzle, tools.budget())?;
                Ok((
                    fingerprint,
                    Some(Graded::new(puzzle, difficulty.grade, Some(difficulty.score))),
                ))
            });
            graded.map_err(|error| piece.blame(error))
        };
        let (mut taken, mut seen, mut repeats, mut failed) = (Vec::new(), HashSet::new(), 0, None);
        tools.threads.in_order(
            pieces::of_file(&self.text, family, args).into_iter(),
            work,
            |result| {
                match result {
                    Ok((fingerprint, Some(graded))) if seen.insert(fingerprint) => {
                        if order.grade.is_none_or(|grade| grade == graded.grade) {
                            tools.count_one();
                            taken.push(graded);
                        }
                    }
                    Ok(_) => repeats += 1,
                    Err(error) => failed = Some(error),
                }
                if taken.len() > MAX_PUZZLES {
                    failed = Some(too_many_puzzles());
                }
                failed.is_none() && Some(taken.len()) != order.count
            },
        );
        if let Some(error) = failed {
            return Err(Failure::in_text(error, &self.path, &self.text));
        }
        if repeats > 0 && order.count.is_none() {
            let repeats = counted(repeats, "puzzle");
            let why = "rejected, or found earlier in the book or its series";
            output::remark(&format!("note: {}: left out {repeats} ({why})", self.path));
        }
        Ok(taken)
    }
}
