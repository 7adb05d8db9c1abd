//! The puzzles of each level and version of a sheet.

use super::{Order, Part, Sheet, Worksheet};
use crate::layout::{Entry, Gallery, Room, common_rules};
use serde_json::{Map, Value};
use std::collections::HashSet;
use sumsmith_core::words::grouped;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::{Batch, Made, Opt, View, Workers};

/// Puzzles to look at for each one that must match a grade, or fit a page.
const PATIENCE: u64 = 500;
/// How long a mixed sheet holds out for grids with different answers. A small square has few.
const ROUNDS_FOR_VARIETY: u64 = 4;
/// The levels that are printed, for each number of them from two.
const LEVELS: [&[usize]; 3] = [&[0, 2], &[0, 1, 2], &[0, 1, 2, 3]];

/// Sheets of new puzzles.
#[derive(Default)]
pub struct Dealt {
    /// The sheets, with the levels of a version together.
    pub sheets: Vec<Sheet>,
    /// The line of `generate --json` for each puzzle, in the same order.
    pub lines: Vec<Map<String, Value>>,
    /// How they fall short of what was asked, each thing once.
    pub warnings: Vec<String>,
}

type Drawn = (Entry, Map<String, Value>);

/// Whether one of the `others` is solved by the same grid.
fn has_its_grid(others: &[Drawn], (_, line): &Drawn) -> bool {
    let grid = line.get("solution").filter(|it| it.as_str().is_some_and(|it| it.contains('\n')));
    grid.is_some() && others.iter().any(|it| it.1.get("solution") == grid)
}

struct Dealer<'a> {
    sheet: &'a Worksheet,
    workers: &'a dyn Workers,
    budget: &'a (dyn Fn() -> Budget + Sync),
    room: Room,
    parts: usize,
    seen: HashSet<u128>,
}

impl Worksheet {
    /// Fills the orders for each level and version, easier grades first. In the versions of a level,
    /// puzzles with the same number have the same grade. None is dealt twice.
    pub fn deal(
        &self,
        orders: &[Order],
        seed: u64,
        workers: &dyn Workers,
        budget: &(dyn Fn() -> Budget + Sync),
    ) -> Result<Dealt> {
        let [versions, levels] = self.copies();
        let each = orders.iter().fold(0u64, |all, it| all.saturating_add(it.count.unwrap_or(1)));
        if each.saturating_mul((versions * levels) as u64) > Self::MAX_PUZZLES {
            let most = grouped(Self::MAX_PUZZLES);
            return Err(Error::bad_input(format!(
                "the sheets of one PDF hold at most {most} puzzles: for more, make a book"
            )));
        }
        let room = Room { style: self.style.clone(), area: self.usual_room() };
        let mut dealer = Dealer {
            sheet: self,
            workers,
            budget,
            room,
            parts: orders.len(),
            seen: HashSet::new(),
        };
        let (mut dealt, levels) = (
            Dealt::default(),
            if levels > 1 {
                Vec::from_iter(LEVELS[levels - 2].iter().copied().map(Some))
            } else {
                vec![None]
            },
        );
        let mut piles: Vec<Vec<Vec<Drawn>>> =
            Vec::from_iter((0..versions * levels.len()).map(|_| Vec::new()));
        for (order, index) in orders.iter().zip(0..) {
            let (mut order, usual) = (order.clone(), order.family.for_age(&order.args).grade());
            let first = if levels.len() < 4 && usual >= Some(Grade::Hard) { 1 } else { 0 };
            let seed = if index == 0 { seed } else { Rng::derive(!seed, index) };
            for (at, level) in levels.iter().enumerate() {
                let copies = dealer.at_level(
                    &order,
                    level.map(|it| it + first),
                    seed,
                    &mut dealt.warnings,
                )?;
                order.count = Some(copies[0].len() as u64);
                copies
                    .into_iter()
                    .enumerate()
                    .for_each(|(version, part)| piles[version * levels.len() + at].push(part));
            }
        }
        for (at, pile) in piles.into_iter().enumerate() {
            let mut sheet = Sheet {
                parts: Vec::new(),
                version: (versions > 1).then_some(at / levels.len() + 1),
                level: levels[at % levels.len()],
            };
            for (order, drawn) in orders.iter().zip(pile) {
                let (entries, lines): (_, Vec<_>) = drawn.into_iter().unzip();
                sheet.parts.push(Part { family: order.family, entries });
                dealt.lines.extend(lines);
            }
            dealt.sheets.push(sheet);
        }
        dealt.warnings.extend(
            dealt
                .lines
                .iter()
                .filter_map(|line| line.get("warning")?.as_str())
                .flat_map(str::lines)
                .map(String::from),
        );
        let mut said = HashSet::new();
        dealt.warnings.retain(|it| said.insert(it.clone()));
        Ok(dealt)
    }
}

impl Dealer<'_> {
    /// An order's versions at a rung of the ladder, or at the nearest that its options allow.
    fn at_level(
        &mut self,
        order: &Order,
        rung: Option<usize>,
        seed: u64,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Vec<Drawn>>> {
        let Some(rung) = rung else { return self.versions(order, seed) };
        let (mut order, mut refusal) = (order.clone(), None);
        for grade in (0..=rung).rev().chain(rung + 1..4).map(|it| Grade::LADDER[it]) {
            order.args.set(&Opt::GRADE, grade.name())?;
            match self.versions(&order, seed) {
                Ok(versions) => {
                    let (name, wanted) = (order.family.name(), Grade::LADDER[rung]);
                    warnings.extend(refusal.map(|_| format!("note: too few such {name} puzzles are {wanted}, so that level's are {grade}")));
                    return Ok(versions);
                }
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        Err(refusal.expect("a grade was tried"))
    }

    /// How many such puzzles fill their share of a page, in whole rows.
    fn share(&self, drawn: &[Drawn]) -> Result<usize> {
        let entries =
            Vec::from_iter(drawn.iter().map(|it| Entry::new(it.0.puzzle.clone(), it.0.grade)));
        let (style, budget) = (&self.sheet.style, &self.budget);
        let [most, row] = style.language.speak(|| {
            let rules = common_rules(entries.iter().map(|it| it.puzzle.as_ref()));
            Gallery::new(&entries, 1, View::Puzzle, &rules, style, budget)
                .map(|it| it.capacity(self.room.area))
        })?;
        Ok(self.sheet.per_page.unwrap_or((most / self.parts / row).max(1) * row))
    }

    fn versions(&mut self, order: &Order, seed: u64) -> Result<Vec<Vec<Drawn>>> {
        let (room, budget, family) = (&self.room, self.budget, order.family);
        let (is_sifted, is_mixed) = (room.style.large_print, self.parts > 1);
        let args = family.for_age(&order.args);
        let generator = family.generator(&if is_sifted {
            room.sized(family, &args, &budget())?
        } else {
            args
        })?;
        let mut batch = Batch::new(generator.as_ref(), seed, self.workers, budget)
            .without(self.seen.iter().copied());
        let prepare = |made: Made| {
            let (line, entry) = (made.to_json(family.name()), Entry::new(made.puzzle, made.grade));
            (!is_sifted || room.takes(&entry, &budget()).is_ok()).then_some((entry, line))
        };
        let mut first = Vec::new();
        let mut fill = |first: &mut Vec<Drawn>, count: usize| {
            for round in 0..PATIENCE {
                let lacking = count.saturating_sub(first.len()) as u64;
                batch.take(lacking, prepare, |drawn| {
                    let minds_repeats = is_mixed && round < ROUNDS_FOR_VARIETY;
                    first.extend(drawn.filter(|it| !(minds_repeats && has_its_grid(first, it))));
                    true
                })?;
            }
            (first.len() >= count)
                .then_some(())
                .ok_or_else(|| Error::new(ErrorKind::GaveUp, "too few such puzzles fit the page"))
        };
        fill(&mut first, order.count.unwrap_or(1) as usize)?;
        if order.count.is_none() && !generator.is_one_of_a_kind() {
            // Options that allow only a few puzzles give those few.
            let share = self.share(&first)?;
            let _ = fill(&mut first, share);
            first.truncate(self.share(&first)?);
        }
        first.sort_by_key(|it| it.0.grade);
        let others = self.sheet.copies()[0] - 1;
        let (mut wanted, mut piles) = ([0; 5], <[Vec<Drawn>; 5]>::default());
        first.iter().for_each(|it| wanted[it.0.grade as usize] += others);
        batch.take((first.len() * others) as u64 * PATIENCE, prepare, |drawn| {
            if let Some(drawn) = drawn.filter(|it| wanted[it.0.grade as usize] > 0) {
                wanted[drawn.0.grade as usize] -= 1;
                piles[drawn.0.grade as usize].push(drawn);
            }
            wanted != [0; 5]
        })?;
        let version = |_| first.iter().map(|like| piles[like.0.grade as usize].pop()).collect();
        let others: Option<Vec<Vec<Drawn>>> = (0..others).map(version).collect();
        let message = "too few puzzles match the grades of the first sheet: ask for one grade";
        let all = Vec::from_iter(
            [first]
                .into_iter()
                .chain(others.ok_or_else(|| Error::new(ErrorKind::GaveUp, message))?),
        );
        self.seen.extend(all.iter().flatten().map(|it| it.0.puzzle.fingerprint()));
        Ok(all)
    }
}
