//! Drops the deductions that the conclusion does not need.

use super::rule::Rule;
use super::sheet::Sheet;
use super::tutor::{Failure, Move};
use sumsmith_core::{Budget, OutOfBudget};

/// Trimming takes quadratic time, so a longer chain is told as it was found.
const MOST_MOVES: usize = 400;

/// What a chain of moves must show.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Contradiction,
    /// The digits of these letters.
    Letters(u64),
}

#[derive(Clone, Copy)]
pub(super) struct Replay<'a> {
    pub(super) sheet: &'a Sheet<'a>,
    pub(super) rules: &'a [Rule],
    /// Whether the moves are made under an assumption.
    pub(super) is_supposed: bool,
}

impl Replay<'_> {
    /// Makes a move as far as these notes justify it. False if it meets a contradiction.
    pub(super) fn play(self, notes: &mut [u64], step: &Move) -> bool {
        match step {
            Move::Apply(rule, unknowns) => {
                let mut found = Vec::new();
                self.rules[*rule].find(self.sheet, notes, &mut found)
                    && (found.iter().filter(|it| unknowns.contains(&it.0)))
                        .all(|&(it, keep)| self.sheet.narrow(notes, it, keep, &mut |_| {}))
            }
            Move::Cases(unknown, failures) => {
                let fails = |it: &&(u32, Failure)| self.fails(notes, *unknown, it.0, &it.1);
                let keep =
                    failures.iter().filter(fails).fold(u64::MAX, |all, it| all & !(1 << it.0));
                self.sheet.narrow(notes, *unknown, keep, &mut |_| {})
            }
        }
    }

    /// Whether these notes are enough to show that a candidate fails.
    pub(super) fn fails(self, notes: &[u64], unknown: usize, bit: u32, failure: &Failure) -> bool {
        match failure {
            Failure::Tried(_) => true,
            Failure::Shown(moves) => (self.supposing(notes, unknown, bit))
                .is_none_or(|notes| self.shows(&notes, moves, Goal::Contradiction)),
        }
    }

    /// The notes under an assumption, unless it fails at once.
    fn supposing(self, notes: &[u64], unknown: usize, bit: u32) -> Option<Vec<u64>> {
        let mut notes = notes.to_vec();
        self.sheet.narrow(&mut notes, unknown, 1 << bit, &mut |_| {}).then_some(notes)
    }

    fn shows(self, notes: &[u64], moves: &[Move], goal: Goal) -> bool {
        let mut notes = notes.to_vec();
        let is_sound = moves.iter().all(|step| self.play(&mut notes, step));
        match goal {
            Goal::Contradiction => !is_sound,
            Goal::Letters(letters) => is_sound && letters & !self.sheet.placed(&notes) == 0,
        }
    }

    /// Leaves out each move, and each finding of a move, that the goal can do without.
    pub(super) fn trim(
        self,
        notes: &[u64],
        moves: &mut Vec<Move>,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        if moves.len() > MOST_MOVES {
            return Ok(());
        }
        let mut before = vec![notes.to_vec()];
        for step in moves.iter() {
            let mut notes = before[before.len() - 1].clone();
            if !self.play(&mut notes, step) {
                break;
            }
            before.push(notes);
        }
        moves.truncate(before.len());
        for at in (0..moves.len()).rev() {
            budget.spend(4 * (moves.len() - at) as u64)?;
            if self.shows(&before[at], &moves[at + 1..], goal) {
                moves.remove(at);
            } else if let Move::Apply(rule, mut unknowns) = moves[at].clone() {
                for index in (0..unknowns.len()).rev() {
                    let unknown = unknowns.remove(index);
                    moves[at] = Move::Apply(rule, unknowns.clone());
                    if !self.shows(&before[at], &moves[at..], goal) {
                        unknowns.insert(index, unknown);
                    }
                }
                moves[at] = Move::Apply(rule, unknowns);
            }
        }
        let mut notes = notes.to_vec();
        for step in moves {
            if let Move::Cases(unknown, failures) = step {
                for (bit, failure) in failures {
                    if let (Failure::Shown(moves), Some(notes)) =
                        (failure, self.supposing(&notes, *unknown, *bit))
                    {
                        self.trim(&notes, moves, Goal::Contradiction, budget)?;
                    }
                }
            }
            if !self.play(&mut notes, step) {
                break;
            }
        }
        Ok(())
    }
}
