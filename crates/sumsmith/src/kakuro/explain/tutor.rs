//! Chooses the next steps: always from the lowest rung that leads to a digit.

use super::outlook::{EXPERT, Outlook, RUNGS};
use super::proof::{Claim, Ground, LEAST_EFFORT, Proof, prove};
use super::reason::{Deduction, Reason};
use super::region;
use super::sheet::Sheet;
use crate::kakuro::ladder::grade;
use crate::kakuro::solve::Board;
use crate::kakuro::{Puzzle, solve};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, OutOfBudget, Result, Status};

/// Hears each deduction, with the sheet as it was before it.
pub(super) trait Listener: FnMut(&Sheet, &Deduction) {}
impl<F: FnMut(&Sheet, &Deduction)> Listener for F {}

pub(super) struct Tutor {
    pub sheet: Sheet,
    pub grade: Grade,
    /// Not built for a puzzle that never needs it.
    outlook: Option<Outlook>,
    /// How many placements are compared to find the one with the shortest proof.
    breadth: usize,
}

impl Tutor {
    /// Fails if the puzzle has no solution, so that no step can meet a contradiction.
    pub fn new(puzzle: &Puzzle, breadth: usize, budget: &mut Budget) -> Result<Self> {
        let grade = grade(puzzle, budget)?;
        if grade == Grade::Beyond {
            solutions(puzzle, budget)?;
        }
        let board = Board::new(puzzle).expect("a puzzle with a solution has candidates");
        Ok(Self { sheet: Sheet::new(puzzle, board), grade, outlook: None, breadth })
    }

    /// Tells the steps up to the next placed digit. False if the ladder gives none.
    pub fn place_one(
        &mut self,
        budget: &mut Budget,
        listener: &mut impl Listener,
    ) -> Result<bool, OutOfBudget> {
        budget.spend(1)?;
        if let Some(deduction) = self.sheet.next_easy() {
            self.tell(&deduction, listener);
            return Ok(true);
        }
        if self.grade == Grade::Easy {
            return Ok(false);
        }
        let outlook = self.outlook.get_or_insert_with(|| Outlook::new(&self.sheet));
        outlook.follow(&mut self.sheet);
        for layer in 0..RUNGS.len() {
            // Regions are no part of the ladder, so they may not finish what it cannot.
            if layer == EXPERT
                && self.grade == Grade::Expert
                && let Some(deduction) = region::smallest(&self.sheet, budget)?
            {
                self.tell(&deduction, listener);
                return Ok(true);
            }
            let breadth = if layer == EXPERT { 4 * self.breadth } else { self.breadth };
            let mut best: Option<Proof> = None;
            for goal in outlook.find(layer, &self.sheet, breadth, budget)? {
                let limit = best.as_ref().map_or(usize::MAX, |proof| proof.effort);
                if limit > LEAST_EFFORT {
                    best = prove(outlook, &self.sheet, goal, limit, budget)?.or(best);
                }
            }
            if let Some(proof) = best {
                self.present(proof, listener);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tells a proof, as far as the first digit that it places.
    fn present(&mut self, proof: Proof, listener: &mut impl Listener) {
        for Claim { cell, digits, ground } in proof.claims.into_iter().rev() {
            let unwanted = |sheet: &Sheet| sheet.board.candidates[cell] & digits;
            match ground {
                Ground::Run(run) => {
                    while unwanted(&self.sheet) != 0 {
                        let easiest = super::within_run::easiest(
                            &self.sheet,
                            run,
                            cell,
                            unwanted(&self.sheet),
                        );
                        self.tell(&easiest, listener);
                    }
                }
                Ground::Chain(chain) if unwanted(&self.sheet) != 0 => {
                    let kept = self.sheet.board.candidates[cell] & !digits;
                    self.tell(&Deduction { cell, kept, reason: Reason::WhatIf(chain) }, listener);
                }
                Ground::Chain(_) => {}
            }
            if !self.sheet.is_empty[cell] {
                break;
            }
        }
    }

    fn tell(&mut self, deduction: &Deduction, listener: &mut impl Listener) {
        listener(&self.sheet, deduction);
        self.sheet.apply(deduction);
    }
}

/// The solution or two of several, and an error if there is none.
fn solutions(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Puzzle>> {
    let solved = solve(puzzle, budget);
    match (solved.status, solved.reason) {
        (Status::Unknown, _) => Err(OutOfBudget.into()),
        (_, Some(reason)) => {
            Err(Error::new(ErrorKind::Impossible, format!("the puzzle has no solution: {reason}")))
        }
        _ => Ok(solved.solutions),
    }
}
