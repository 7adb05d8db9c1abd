//! The deductions one at a time, always the easiest, trimmed to those that the end rests on.

use super::filter::Dead;
use super::model::{Model, Set, is_single, members};
use sumsmith_core::{Budget, Grade, Result};

pub(super) enum Cause {
    Line(usize, Grade),
    OnlyPlace,
    OnlyValue,
    /// What follows from supposing a value, which ends in a contradiction.
    WhatIf(usize, Set, Box<Trail>),
}

pub(super) struct Deduction {
    pub(super) cause: Cause,
    pub(super) before: Vec<Set>,
    pub(super) after: Vec<Set>,
}

pub(super) struct Trail {
    pub(super) deductions: Vec<Deduction>,
    pub(super) dead: Option<Dead>,
    pub(super) end: Vec<Set>,
}

impl Deduction {
    pub(super) fn changed(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.before.len()).filter(|&cell| self.before[cell] != self.after[cell])
    }
}

impl Model {
    /// Takes each placed value from the cells that it leaves open. That goes without saying, but
    /// leaving a cell one value is a step.
    fn strike_quietly(&self, domains: &mut [Set]) -> Result<Option<(Cause, Vec<Set>)>, Dead> {
        let placed =
            domains.iter().filter(|&&it| is_single(it) && self.uses != super::Uses::Freely);
        let placed = placed.fold(0, |all, it| all | it);
        let last = (0..domains.len())
            .find(|&it| !is_single(domains[it]) && is_single(domains[it] & !placed));
        let Some(cell) = last else { return self.strike_out(domains).map(|_| None) };
        let mut after = domains.to_vec();
        after[cell] &= !placed;
        if after[cell] == 0 { Err(Dead(None)) } else { Ok(Some((Cause::OnlyValue, after))) }
    }

    /// The easiest deduction short of a what-if. Of a rung's, that which places most.
    fn next(&self, domains: &mut [Set], top: Grade) -> Result<Option<(Cause, Vec<Set>)>, Dead> {
        if let Some(found) = self.strike_quietly(domains)? {
            return Ok(Some(found));
        }
        for rung in Grade::LADDER[..3].iter().copied().filter(|&it| it <= top) {
            let (mut found, mut after) = (Vec::new(), domains.to_vec());
            if self.only_place(&mut after, rung)? != 0 {
                found.push((Cause::OnlyPlace, after));
            }
            for at in 0..self.lines.len() {
                let mut after = domains.to_vec();
                if self.narrow(at, &mut after, rung)? != 0 {
                    found.push((Cause::Line(at, rung), after));
                }
            }
            let left = |(_, after): &(Cause, Vec<Set>)| {
                (
                    after.iter().filter(|&&it| !is_single(it)).count(),
                    after.iter().map(|it| it.count_ones()).sum::<u32>(),
                )
            };
            if let Some(best) = found.into_iter().min_by_key(left) {
                return Ok(Some(best));
            }
        }
        Ok(None)
    }

    pub(super) fn trail(
        &self,
        mut domains: Vec<Set>,
        top: Grade,
        budget: &mut Budget,
    ) -> Result<Trail> {
        let mut deductions = Vec::new();
        let dead = loop {
            budget.spend(50 * domains.len() as u64)?;
            let (cause, after) = match self.next(&mut domains, top) {
                Ok(Some(found)) => found,
                Err(dead) => break Some(dead),
                Ok(None) if top < Grade::Expert => break None,
                Ok(None) => {
                    let Some((cell, value)) = self.refuted(&domains, budget)? else { break None };
                    let (mut supposed, mut after) = (domains.clone(), domains.clone());
                    (supposed[cell], after[cell]) = (value, after[cell] & !value);
                    (
                        Cause::WhatIf(
                            cell,
                            value,
                            self.trail(supposed, Grade::Medium, budget)?.into(),
                        ),
                        after,
                    )
                }
            };
            deductions.push(Deduction {
                cause,
                before: std::mem::replace(&mut domains, after.clone()),
                after,
            });
        };
        Ok(Trail { deductions: self.trimmed(deductions, dead.is_some()), dead, end: domains })
    }

    /// Without the narrowings that no later step reads.
    fn trimmed(&self, mut deductions: Vec<Deduction>, ends_dead: bool) -> Vec<Deduction> {
        let mut read = if ends_dead { Set::MAX } else { 0 };
        deductions.reverse();
        deductions.retain(|it| {
            let is_needed =
                it.changed().any(|cell| is_single(it.after[cell]) || read >> cell & 1 == 1);
            read |= match it.cause {
                _ if !is_needed => 0,
                // A line's last cell is known from the others alone.
                Cause::Line(_, Grade::Easy) => 0,
                Cause::Line(at, _) => self.lines[at].mask,
                Cause::OnlyValue => it.changed().map(|cell| 1 << cell).sum(),
                _ => Set::MAX,
            };
            is_needed
        });
        deductions.reverse();
        deductions
    }

    pub(super) fn cell_names(&self, cells: Set) -> Vec<String> {
        members(cells).map(|cell| self.name(cell)).collect()
    }
}
