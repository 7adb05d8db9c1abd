//! Explanations: of all that the ladder found, only what each placement rests on.

use crate::fillings::Tables;
use crate::model::Model;
use crate::premises::loosen;
use crate::reason::{Move, Reason, Technique};
use crate::set::{Set, Sets, bits, is_single};
use crate::sheet::{Facts, Losses, Sheet};
use crate::tell::{self, Told};
use sumsmith_core::{Budget, Grade, OutOfBudget, Step};

/// The placements of one round that a hint compares, to choose the one with the shortest reason.
const MOST_COMPARED: usize = 12;

struct Prover<'a> {
    model: &'a Model,
    log: &'a [Move],
    start: Sets,
    /// For each cell and digit, the move that took it.
    lost_by: Vec<[usize; 16]>,
    tables: Tables,
}

impl Model {
    /// The steps from these digits, where 0 is none, and whether they get as far as was asked: to
    /// the end, or with `is_hint` to one more digit. The digits must be part of a solution.
    pub fn explain(
        &self,
        digits: &[u8],
        is_hint: bool,
        budget: &mut Budget,
    ) -> Result<(Vec<Step>, bool), OutOfBudget> {
        let (Ok(mut sheet), Ok(mut reader)) = (Sheet::new(self, digits), Sheet::new(self, digits))
        else {
            return Ok((Vec::new(), false));
        };
        sheet.log = Some(Vec::new());
        let goal = if is_hint { sheet.empty.saturating_sub(1) } else { 0 };
        let is_done = sheet.climb(Grade::Expert, |sheet| sheet.empty <= goal, budget)?.is_done;
        let (log, mut lost_by) =
            (sheet.log.unwrap_or_default(), vec![[usize::MAX; 16]; self.shape.area()]);
        for (index, made) in log.iter().enumerate() {
            made.removes
                .iter()
                .for_each(|&(cell, lost)| bits(lost).for_each(|bit| lost_by[cell][bit] = index));
        }
        let mut prover = Prover {
            model: self,
            log: &log,
            start: reader.sets,
            lost_by,
            tables: Tables::default(),
        };
        let placements =
            Vec::from_iter((0..log.len()).filter(|&index| log[index].places.is_some()));
        let mut steps = Vec::new();
        for round in placements.chunk_by(|&a, &b| log[a].round == log[b].round) {
            let mut round = round.to_vec();
            round.sort_by_key(|&index| log[index].technique);
            loop {
                round.retain(|&index| log[index].places.is_some_and(|it| !reader.is_filled[it.0]));
                if round.is_empty() || reader.empty <= goal {
                    break;
                }
                let told = prover.shortest(&round, &reader, budget)?;
                steps.extend(tell::steps(self, &told, &reader.is_filled));
                told.iter()
                    .flat_map(|it| &it.losses)
                    .for_each(|&(cell, lost)| reader.sets[cell] &= !lost);
                told.iter().filter_map(|it| it.made.places).for_each(|placed| reader.fill(placed));
            }
        }
        Ok((steps, is_done))
    }
}

impl Prover<'_> {
    /// The proof of one of a round's placements, or of a digit that it finds on the way.
    fn shortest(
        &mut self,
        round: &[usize],
        reader: &Sheet<'_>,
        budget: &mut Budget,
    ) -> Result<Vec<Told>, OutOfBudget> {
        let is_ready = |sets: &Sets, cell: usize| !reader.is_filled[cell] && is_single(sets[cell]);
        let ready = |known: Sets| {
            let cell = (0..reader.shape.area()).find(|&cell| is_ready(&known, cell))?;
            let (technique, places) = (Technique::NakedSingle, Some((cell, known[cell])));
            let made = Move {
                technique,
                reason: Reason::OnlyDigit,
                places,
                removes: Vec::new(),
                round: 0,
            };
            Some(Told { made, known, losses: Vec::new() })
        };
        let (mut best, mut least) = (Vec::new(), u32::MAX);
        for &index in round.iter().take(MOST_COMPARED) {
            let mut told = Vec::new();
            self.justify(index, Vec::new(), &mut reader.sets.clone(), &mut told, budget)?;
            if told.len() == 1 {
                return Ok(told);
            }
            if let Some((at, placed)) =
                told.iter().enumerate().find_map(|(at, it)| Some((at, ready(it.known)?)))
            {
                told.splice(at.., [placed]);
            }
            let effort = told.iter().map(|it| 4 + it.made.technique.weight()).sum();
            if effort < least {
                (best, least) = (told, effort);
            }
        }
        Ok(best)
    }

    /// Of these candidates that the reader still has, those that went before this move.
    fn gone(&self, index: usize, cell: usize, digits: Set) -> Set {
        let lost = bits(digits & self.start[cell]).filter(|&bit| self.lost_by[cell][bit] < index);
        lost.fold(0, |all, bit| all | 1 << bit)
    }

    /// Tells a move, for the sake of the `wanted` losses, after whatever it rests on.
    fn justify(
        &mut self,
        index: usize,
        wanted: Losses,
        known: &mut Sets,
        told: &mut Vec<Told>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        budget.spend(20)?;
        let (model, made, mut then) = (self.model, &self.log[index], *known);
        // A placement of the same round is no premise: it may be told later.
        let first =
            made.places.map_or(index, |_| self.log.partition_point(|it| it.round < made.round));
        let premises = made.premises(model);
        premises.iter().for_each(|&(cell, digits)| {
            then[cell] &= !self.gone(first, cell, digits & known[cell])
        });
        if let Reason::Filter(filter) = &made.reason {
            loosen(&mut then, known, &filter.scope(model), |sets| {
                let losses = filter.losses(&mut Facts { model, sets, tables: &mut self.tables });
                let lost_in =
                    |cell| losses.iter().filter(|it| it.0 == cell).fold(0, |all, it| all | it.1);
                wanted.iter().all(|&(cell, digits)| digits & sets[cell] & !lost_in(cell) == 0)
            });
        }
        let mut owed: Vec<_> = (0..model.shape.area())
            .flat_map(|cell| bits(known[cell] & !then[cell]).map(move |bit| (cell, bit)))
            .map(|(cell, bit)| (self.lost_by[cell][bit], cell, 1 << bit))
            .collect();
        owed.sort_unstable();
        for owed in owed.chunk_by(|a, b| a.0 == b.0) {
            let left: Losses = owed
                .iter()
                .map(|it| (it.1, it.2))
                .filter(|&(cell, digit)| known[cell] & digit != 0)
                .collect();
            if !left.is_empty() {
                self.justify(owed[0].0, left, known, told, budget)?;
            }
        }
        let found = match &made.reason {
            _ if made.places.is_some() => {
                told.push(Told { made: made.clone(), known: *known, losses: Vec::new() });
                return Ok(());
            }
            _ if wanted.iter().all(|&(cell, digits)| known[cell] & digits == 0) => return Ok(()),
            Reason::Filter(filter) => {
                filter.losses(&mut Facts { model, sets: known, tables: &mut self.tables })
            }
            _ => made.removes.clone(),
        };
        self.take(made, &found, known, told);
        // Knowing more, a filter may now stop short of what it found then, which still holds.
        self.take(made, &wanted, known, told);
        Ok(())
    }

    /// Tells a move, if the reader still has any of these candidates.
    fn take(&self, made: &Move, found: &Losses, known: &mut Sets, told: &mut Vec<Told>) {
        let before = *known;
        found.iter().for_each(|&(cell, lost)| known[cell] &= !lost);
        let losses = (0..self.model.shape.area()).map(|cell| (cell, before[cell] & !known[cell]));
        let losses: Losses = losses.filter(|it| it.1 != 0).collect();
        if !losses.is_empty() {
            told.push(Told { made: made.clone(), known: before, losses });
        }
    }
}
