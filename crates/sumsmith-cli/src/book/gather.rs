//! Bringing a lock into line with the book file, with as little change as possible.

use super::order::{MAX_PUZZLES, Order, Supply, too_many_puzzles};
use super::plan::Plan;
use super::{Graded, Tools, spares};
use crate::failure::Failure;
use crate::lock::Lock;
use std::collections::{BTreeSet, HashSet};
use sumsmith::{Error, ErrorKind, Grade, Result};
use sumsmith_core::Rng;
use sumsmith_core::code::fingerprint;
use sumsmith_core::words::counted;

/// A replacement is the nearest in difficulty of so many, so that its section still rises.
const CANDIDATES: usize = 12;

/// A book's puzzles while they are being chosen. Its lock has a section for each of the plan's.
pub struct Gathering<'a> {
    plan: &'a Plan,
    tools: &'a Tools,
    /// Shows an error at its place in the book file.
    in_book: &'a dyn Fn(Error) -> Failure,
    /// The fingerprints of every puzzle in the book or rejected from it, and of its series.
    taken: HashSet<u128>,
    /// How many puzzles the rest of the series has. It is read only when a new one is needed.
    elsewhere: Option<usize>,
    /// The sections that are out of order.
    unsorted: BTreeSet<usize>,
    pub lock: Lock,
}

impl<'a> Gathering<'a> {
    /// Keeps all of the old lock that the plan still asks for.
    pub fn new(
        plan: &'a Plan,
        old: Lock,
        tools: &'a Tools,
        in_book: &'a dyn Fn(Error) -> Failure,
    ) -> Self {
        let (lock, unsorted) = spares::rearranged(&plan.sections, old);
        let taken = lock.printed().chain(lock.rejected.iter().map(|it| it.fingerprint())).collect();
        Self { plan, tools, in_book, taken, elsewhere: None, unsorted, lock }
    }

    /// Finds the puzzles that the sections lack.
    pub fn fill(&mut self) -> Result<(), Failure> {
        let mut indices: Vec<_> = (0..self.plan.sections.len()).collect();
        // A file has only so many puzzles, so it gets the first claim on them.
        indices.sort_by_key(|&index| {
            let source = &self.plan.sections[index].source;
            (source.is_endless(), source.stock().is_some())
        });
        self.tools.expect(indices.iter().map(|&index| self.lacking(index)).sum());
        indices.into_iter().try_for_each(|index| self.fill_section(index))?;
        for index in std::mem::take(&mut self.unsorted) {
            put_in_order(&mut self.lock.sections[index].puzzles, self.tools)
                .map_err(|error| (self.in_book)(self.plan.sections[index].place.blame(error)))?;
        }
        if self.total() > MAX_PUZZLES { Err((self.in_book)(too_many_puzzles())) } else { Ok(()) }
    }

    pub fn total(&self) -> usize {
        self.lock.sections.iter().map(|section| section.puzzles.len()).sum()
    }

    /// How many puzzles a section still needs, or nothing for all that its file has.
    fn lacking(&self, index: usize) -> Option<usize> {
        let held = self.lock.sections[index].puzzles.len();
        self.plan.sections[index].count.map(|count| count - held).or((held > 0).then_some(0))
    }

    fn fill_section(&mut self, index: usize) -> Result<(), Failure> {
        let (wanted, lacking) = (&self.plan.sections[index], self.lacking(index));
        if lacking == Some(0) {
            return Ok(());
        }
        let Supply { puzzles: found, shortfall } = self.supply(index, lacking, None)?;
        let puzzles = &mut self.lock.sections[index].puzzles;
        let refuse = |error| (self.in_book)(wanted.place.blame(error));
        if found.len() < lacking.unwrap_or(1) {
            let have = counted(puzzles.len() + found.len(), "such puzzle");
            let (kind, start) = match wanted.source.is_endless() {
                true => (ErrorKind::Impossible, "these options allow only"),
                false => (ErrorKind::BadInput, "the file has only"),
            };
            let asked = wanted.count.map_or(String::new(), |n| format!(", and `count` is {n}"));
            let message = match self.elsewhere {
                Some(1..) => format!(
                    "{start} {have} not elsewhere in the book or its series{asked}. With series = \
                     false it may repeat the other books of its folder"
                ),
                _ => format!("{start} {have} not elsewhere in the book{asked}"),
            };
            return Err(refuse(shortfall.unwrap_or(Error::new(kind, message))));
        }
        self.taken.extend(found.iter().map(|graded| graded.fingerprint));
        puzzles.extend(found);
        self.unsorted.insert(index);
        Ok(())
    }

    /// Swaps the puzzle of this number, counted from 1, for another of its section and grade.
    pub fn replace(&mut self, number: usize) -> Result<(), Failure> {
        let sections = self.lock.sections.iter().enumerate();
        let mut slots =
            sections.flat_map(|(index, it)| (0..it.puzzles.len()).map(move |slot| (index, slot)));
        let (index, slot) = slots.nth(number - 1).ok_or_else(|| {
            let total = counted(self.total(), "puzzle");
            Error::bad_input(format!("there is no puzzle {number}: the book has {total}"))
        })?;
        let old = &self.lock.sections[index].puzzles[slot];
        let (grade, score) = (old.grade, old.score(self.tools.budget())?);
        let Supply { puzzles, shortfall } = self.supply(index, Some(CANDIDATES), Some(grade))?;
        let candidates = puzzles.into_iter().filter(|graded| graded.grade == grade);
        let Some(new) = candidates.min_by_key(|graded| graded.score.map(|it| it.abs_diff(score)))
        else {
            let none = format!("this section has no other {grade} puzzle to offer");
            let cause = shortfall.unwrap_or(Error::new(ErrorKind::Impossible, none));
            let error = cause.within(&format!("cannot replace puzzle {number}"));
            return Err((self.in_book)(self.plan.sections[index].place.blame(error)));
        };
        self.taken.insert(new.fingerprint);
        let old = std::mem::replace(&mut self.lock.sections[index].puzzles[slot], new);
        self.lock.rejected.push(old.puzzle);
        Ok(())
    }

    fn supply(
        &mut self,
        index: usize,
        count: Option<usize>,
        grade: Option<Grade>,
    ) -> Result<Supply, Failure> {
        if self.elsewhere.is_none() {
            let series = self.plan.series.fingerprints(self.in_book)?;
            self.elsewhere = Some(series.len());
            self.taken.extend(series);
        }
        let wanted = &self.plan.sections[index];
        let alike = self.lock.sections.iter().filter(|section| section.recipe == wanted.recipe);
        // Each further order has a seed of its own, or it would first make the same puzzles again.
        let made = alike.map(|it| it.puzzles.len()).sum::<usize>() + self.lock.rejected.len();
        let made = made + self.elsewhere.unwrap_or(0);
        let seed = Rng::derive(self.plan.seed, fingerprint(wanted.recipe.as_bytes()) as u64);
        let seed = Rng::derive(seed, made as u64);
        wanted.source.supply(&Order { count, grade, seed, without: &self.taken }, self.tools)
    }
}

/// Sorts by difficulty. Puzzles that have none, such as hands that cannot be made, stay where they
/// are: at the end they would give their answer away.
fn put_in_order(puzzles: &mut Vec<Graded>, tools: &Tools) -> Result<()> {
    let mut ranks = Vec::new();
    let rank = |graded: &Graded| graded.score(tools.budget()).map(|score| (graded.grade, score));
    tools.threads.in_order(puzzles.iter(), rank, |rank| {
        ranks.push(rank);
        true
    });
    let ranks = ranks.into_iter().collect::<Result<Vec<_>>>()?;
    let slots: Vec<_> = (0..ranks.len()).filter(|&at| ranks[at] != (Grade::Beyond, 0)).collect();
    let mut rising = slots.clone();
    rising.sort_by_key(|&at| ranks[at]);
    let mut places: Vec<_> = (0..ranks.len()).collect();
    rising.into_iter().zip(slots).for_each(|(from, to)| places[from] = to);
    let mut placed: Vec<_> = places.into_iter().zip(puzzles.drain(..)).collect();
    placed.sort_by_key(|&(place, _)| place);
    puzzles.extend(placed.into_iter().map(|(_, graded)| graded));
    Ok(())
}
