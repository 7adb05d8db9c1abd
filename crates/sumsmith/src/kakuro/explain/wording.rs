//! Each deduction in sentences.

use super::phrases::{Phrases, addition, capital, digits};
use super::reason::Chain;
use super::reason::Region;
use super::reason::{Deduction, Reason, TECHNIQUES, TIPS};
use super::sheet::Sheet;
use crate::kakuro::Puzzle;
use crate::kakuro::filter::{self, bits, count, is_single};
use sumsmith_core::words::{list, number, numbered_chain};
use sumsmith_core::{Mark, Step};

/// The most combinations that a sentence spells out.
const MOST_LISTED: usize = 4;

/// A deduction as a step. `sheet` is as it was before it.
pub(super) fn step(puzzle: &Puzzle, sheet: &Sheet, deduction: &Deduction) -> Step {
    let &Deduction { cell, kept, ref reason } = deduction;
    let lost = sheet.board.candidates[cell] & !kept;
    let writer =
        |is_terse| Writer { say: Phrases { puzzle, sheet, is_terse }, sheet, cell, kept, lost };
    let (mut text, runs) = writer(false).reason(reason);
    if !Step::has_room_for(&text) {
        text = writer(true).reason(reason).0;
    }
    let look = match reason {
        Reason::Crossing | Reason::LastCandidate => {
            format!("the two runs that cross at {}", puzzle.place(cell))
        }
        Reason::Region(_) => format!("the runs around {}", puzzle.place(cell)),
        Reason::WhatIf(_) => puzzle.place(cell).to_string(),
        _ => writer(true).say.name(runs[0]),
    };
    let technique = reason.technique();
    let mut step = Step::new(TECHNIQUES[technique].0, capital(text)).nudging(look, TIPS[technique]);
    let place = puzzle.place(cell);
    let marks = |set| bits(set).map(|digit| Mark::new(place, digit as u8)).collect();
    step.cells = vec![place.to_string()];
    step.places = marks(if is_single(kept) { kept } else { 0 });
    step.removes = marks(lost);
    let mut context = Vec::with_capacity(runs.len() * filter::MAX_RUN);
    context.extend(runs.iter().flat_map(|&n| sheet.board.runs[n].cells()));
    context.sort_unstable();
    context.dedup();
    context.retain(|&other| other != cell);
    step.context = context.into_iter().map(|other| puzzle.place(other).to_string()).collect();
    step
}

struct Writer<'a> {
    say: Phrases<'a>,
    sheet: &'a Sheet,
    cell: usize,
    kept: u16,
    lost: u16,
}

impl Writer<'_> {
    /// The reason, and the runs that it speaks of.
    fn reason(&self, reason: &Reason) -> (String, Vec<usize>) {
        match *reason {
            Reason::LastCell { run } => (self.last_cell(run), vec![run]),
            Reason::Crossing | Reason::LastCandidate => {
                (self.crossing(), self.sheet.board.runs_through(self.cell).to_vec())
            }
            Reason::Partner { run } => (self.partner(run), vec![run]),
            Reason::Needed { run } => (self.needed(run, None), vec![run]),
            Reason::HiddenPair { run, other } => (self.needed(run, Some(other)), vec![run]),
            Reason::Bounds { run, least, most } => (self.bounds(run, least, most), vec![run]),
            Reason::Subset { run, places } => (self.subset(run, places), vec![run]),
            Reason::NoCombination { run } => (self.no_combination(run), vec![run]),
            Reason::Region(ref region) => (self.region(region), region.runs.clone()),
            Reason::WhatIf(ref chain) => {
                let runs = chain.links.iter().map(|&(run, _)| run).chain([chain.broken_run]);
                (self.what_if(chain), runs.collect())
            }
        }
    }

    fn others(&self, run: usize) -> impl Iterator<Item = usize> + Clone {
        self.sheet.open_cells(run).filter(|&other| other != self.cell)
    }

    fn cell_at(&self, run: usize, place: usize) -> usize {
        self.sheet.board.runs[run].start + place * self.sheet.board.runs[run].stride
    }

    /// `r2c3 is 7`, or `r2c3 is 7 or 9`.
    fn outcome(&self) -> String {
        format!("{} is {}", self.say.place(self.cell), digits(self.kept, "or"))
    }

    /// The end of an elimination. `source` says why the cell had no other candidates.
    fn conclusion(&self, source: &str) -> String {
        let place = self.say.place(self.cell);
        if !is_single(self.kept) {
            return format!("So {place} cannot be {}.", digits(self.lost, "or"));
        }
        if self.say.is_terse {
            return format!("That leaves only {} for {place}.", digits(self.kept, "or"));
        }
        let (had, kept) = (digits(self.kept | self.lost, "or"), digits(self.kept, "or"));
        format!("So {place}, which had to be {had}{source}, is {kept}.")
    }

    fn conclusion_in(&self, run: usize) -> String {
        self.conclusion(&self.say.source(run, self.cell, !(self.kept | self.lost)))
    }

    fn last_cell(&self, run: usize) -> String {
        let (line, name) = (&self.sheet.board.runs[run], self.say.name(run));
        let placed = line.cells().filter(|&other| other != self.cell);
        let placed = addition(placed.flat_map(|other| bits(self.sheet.board.candidates[other])));
        match line.length {
            1 => format!("{name} has only one cell, so {}.", self.outcome()),
            2 => format!("{name} has {placed}, so {}.", self.outcome()),
            _ => {
                let total = filter::digit_sum(self.sheet.rest[run].placed);
                format!("{name} has {placed} = {total}, so {}.", self.outcome())
            }
        }
    }

    fn crossing(&self) -> String {
        let runs = self.sheet.board.runs_through(self.cell);
        let [across, down] = runs.map(|run| self.say.holds(run));
        let [a, b] = runs.map(|run| self.sheet.rest[run].reach.possible);
        let end = match a & b & !self.kept {
            0 => format!("so they cross at {}", digits(self.kept, "or")),
            gone => {
                let steps = if is_single(gone) { "an earlier step" } else { "earlier steps" };
                format!(
                    "and {steps} ruled out {}. So it is {}",
                    digits(gone, "and"),
                    digits(self.kept, "or")
                )
            }
        };
        format!("At {}, {across}; {down}; {end}.", self.say.place(self.cell))
    }

    fn partner(&self, run: usize) -> String {
        let other = self.others(run).next().unwrap_or(self.cell);
        let left = self.sheet.rest[run].sum.unwrap_or(0);
        let offered = self.sheet.board.candidates[other];
        let (partners, _) = filter::pair(left, self.sheet.board.digits, offered);
        let (name, facts) = (self.say.name(run), self.say.candidates(run, [other]));
        let both = self.say.places(self.sheet.open_cells(run));
        let start = match self.sheet.rest[run].placed {
            0 => format!("{both} make {left}."),
            _ => format!("{name} has {left} left for {both}."),
        };
        if partners == self.kept {
            return format!("{start} {facts}, so {}.", self.outcome());
        }
        let crossing = self.say.source(run, self.cell, partners & !self.kept);
        let (place, barred) = (self.say.place(self.cell), digits(partners & !self.kept, "or"));
        let (partners, kept) = (digits(partners, "or"), digits(self.kept, "or"));
        format!(
            "{start} {facts}, so {place} is {partners}. It cannot be \
             {barred}{crossing}, which leaves {kept}."
        )
    }

    /// A needed digit, or two that share this cell and the one at `partner`.
    fn needed(&self, run: usize, partner: Option<usize>) -> String {
        let partner = partner.map(|place| self.cell_at(run, place));
        let barred = self.others(run).filter(|&other| Some(other) != partner);
        let offered = barred.clone().fold(0, |all, n| all | self.sheet.board.candidates[n]);
        let needed = partner.map_or(self.kept, |_| self.sheet.rest[run].reach.needed & !offered);
        let (both, either) = (digits(needed, "and"), digits(needed, "or"));
        let sets = self.say.combinations(run);
        let spelled = list(sets.iter().map(|&set| addition(bits(set))), "or");
        let need = match sets.len() {
            0 => format!("and must use every digit, {both} included"),
            1..=MOST_LISTED => format!("so it takes {spelled} and must contain {both}"),
            _ => format!("and every combination for that contains {both}"),
        };
        let barred =
            barred.map(|n| format!("{}{}", self.say.place(n), self.say.source(run, n, needed)));
        let end = match partner {
            None => format!("so {}", self.outcome()),
            Some(other) => {
                let pair = self.say.places([self.cell.min(other), self.cell.max(other)]);
                format!("so those two digits fill {pair}, and {}", self.outcome())
            }
        };
        let (standing, barred) = (self.say.standing(run), list(barred, "or"));
        format!("{standing}, {need}. There can be no {either} in {barred}, {end}.")
    }

    fn bounds(&self, run: usize, least: Option<u16>, most: Option<u16>) -> String {
        let left = self.sheet.rest[run].sum.unwrap_or(0);
        let mut totals = Vec::new();
        let mut limits = Vec::new();
        for (total, theirs, ours) in [(least, "least", "most"), (most, "most", "least")] {
            let Some(total) = total else { continue };
            let example = addition(self.filling(self.others(run), total));
            totals.push(format!("at {theirs} {example} = {total}"));
            limits.push(format!("at {ours} {}", left - total));
        }
        if self.say.is_terse {
            let (standing, place) = (self.say.standing(run), self.say.place(self.cell));
            let (totals, limits, end) =
                (list(totals, "and"), list(limits, "and"), self.conclusion(""));
            return format!(
                "{standing}. With what they can hold, the others make {totals}, which leaves {limits} for {place}. {end}"
            );
        }
        let possible = self.sheet.rest[run].reach.possible;
        let mut narrowed: Vec<usize> = self.others(run).collect();
        narrowed.retain(|&other| self.sheet.board.candidates[other] != possible);
        let own = match narrowed.len() == self.others(run).count() {
            true => String::new(),
            false => format!(", so each is {}", digits(possible, "or")),
        };
        format!(
            "{}{own}. {}. Together {} make {}, which leaves {} for {}. {}",
            self.say.standing(run),
            self.say.candidates(run, narrowed),
            if own.is_empty() { "they".to_owned() } else { self.say.places(self.others(run)) },
            list(totals, "and"),
            list(limits, "and"),
            self.say.place(self.cell),
            self.conclusion_in(run),
        )
    }

    /// Different digits for the cells that make `total`, as they can.
    fn filling(&self, cells: impl Iterator<Item = usize>, total: u16) -> Vec<usize> {
        let mut sets: Vec<u16> = cells.map(|cell| self.sheet.board.candidates[cell]).collect();
        for place in 0..sets.len() {
            filter::hard(Some(total), self.sheet.board.digits, &mut sets);
            sets[place] &= sets[place].wrapping_neg();
        }
        sets.into_iter().flat_map(bits).collect()
    }

    fn subset(&self, run: usize, places: u16) -> String {
        let cells = bits(places).map(|place| self.cell_at(run, place));
        let taken = cells.clone().fold(0, |all, cell| all | self.sheet.board.candidates[cell]);
        if self.say.is_terse {
            let (name, cells, taken) =
                (self.say.name(run), self.say.places(cells), digits(taken, "and"));
            return format!(
                "In {name}, {cells} can hold only {taken} between them, and so use those up. {}",
                self.conclusion("")
            );
        }
        format!(
            "In {}, {}. Between them those {} cells use up {}. {}",
            self.say.name(run),
            self.say.candidates(run, cells),
            number(count(places)),
            digits(taken, "and"),
            self.conclusion_in(run),
        )
    }

    fn no_combination(&self, run: usize) -> String {
        let rest = self.sheet.rest[run];
        let sets = self.say.combinations(run);
        let attempt = |digit: usize| {
            let with = sets.iter().filter(|&&set| set >> digit & 1 == 1);
            let ways: Vec<_> = with.map(|set| addition(bits(set & !(1 << digit)))).collect();
            let need = match ways.len() {
                1..=MOST_LISTED => list(ways, "or"),
                _ => format!("{} between them", rest.sum.unwrap_or(0).saturating_sub(digit as u16)),
            };
            (digits(1 << digit, "or"), need)
        };
        let attempts = bits(self.lost).map(attempt).enumerate().map(|(index, (digit, need))| {
            let place = self.say.place(self.cell);
            match index {
                0 => format!("With {digit} in {place} the other cells would need {need}"),
                _ => format!("with {digit}, {need}"),
            }
        });
        let mut supposed = self.sheet.board.candidates.clone();
        supposed[self.cell] = self.lost;
        let limiting = self.limiting(run, &supposed, |cells| cells.is_none());
        if self.say.is_terse {
            let (standing, end) = (self.say.standing(run), self.conclusion(""));
            let tried =
                format!("With {} in {}", digits(self.lost, "or"), self.say.place(self.cell));
            let text = |why| {
                format!("{standing}. {tried}, the others cannot make up the rest, as {why}. {end}")
            };
            let named = Some(text(self.say.candidates(run, limiting.clone())))
                .filter(|it| Step::has_room_for(it));
            return named.unwrap_or_else(|| {
                text(format!("too few digits are left for {}", self.say.places(limiting)))
            });
        }
        format!(
            "{}. {}. No such combination fits, as {}. {}",
            self.say.standing(run),
            attempts.collect::<Vec<_>>().join("; "),
            self.say.candidates(run, limiting),
            self.conclusion_in(run),
        )
    }

    /// The other empty cells of a run whose `candidates` must be known for `holds` to be true of
    /// what the hard technique makes of its empty cells.
    fn limiting(
        &self,
        run: usize,
        candidates: &[u16],
        holds: impl Fn(Option<Vec<u16>>) -> bool,
    ) -> Vec<usize> {
        let rest = self.sheet.rest[run];
        let mut sets: Vec<u16> = self.sheet.open_cells(run).map(|cell| candidates[cell]).collect();
        let mut limiting = Vec::new();
        for (place, cell) in self.sheet.open_cells(run).enumerate() {
            sets[place] = rest.reach.possible;
            if cell == self.cell || !holds(self.narrowed(run, sets.clone())) {
                sets[place] = candidates[cell];
                limiting.extend((cell != self.cell).then_some(cell));
            }
        }
        limiting
    }

    fn narrowed(&self, run: usize, mut sets: Vec<u16>) -> Option<Vec<u16>> {
        filter::hard(self.sheet.rest[run].sum, self.sheet.board.digits, &mut sets).then_some(sets)
    }

    fn region(&self, region: &Region) -> String {
        let runs = &self.sheet.board.runs;
        let side = |same: bool| {
            let mut members = region.runs.clone();
            members.retain(|&run| (runs[run].direction == runs[region.runs[0]].direction) == same);
            members.sort_unstable();
            let sums = members.iter().filter_map(|&run| self.sheet.rest[run].sum);
            let total: u16 = sums.clone().sum();
            let sums = sums.map(|sum| sum.to_string()).collect::<Vec<_>>().join("+");
            let starts = self.say.places(members.iter().map(|&run| runs[run].start));
            let direction = runs[members[0]].direction;
            let text = match self.say.is_terse {
                true => format!("the {direction} runs around it still need {sums} = {total}"),
                false => format!("the {direction} runs at {starts} still need {sums} = {total}"),
            };
            (text, total)
        };
        let ((with, more), (without, less)) = (side(true), side(false));
        let (place, digit) = (self.say.place(self.cell), digits(self.kept, "or"));
        let with = with.replace("around it", &format!("around {place}"));
        format!(
            "{with}, and {without}. Both totals cover the same empty cells, except that only the \
             first has {place}. So {place} is {more} − {less} = {digit}."
        )
    }

    fn what_if(&self, chain: &Chain) -> String {
        let (place, assumed) = (self.say.place(self.cell), digits(self.lost, "or"));
        let mut supposed = self.sheet.board.candidates.clone();
        supposed[self.cell] = self.lost;
        let (mut broken_run, mut links) = (chain.broken_run, Vec::new());
        for &(run, cell) in &chain.links {
            let sets = self.sheet.open_cells(run).map(|other| supposed[other]).collect();
            let Some(sets) = self.narrowed(run, sets) else {
                broken_run = run;
                break;
            };
            let kept = sets[self.sheet.open_cells(run).take_while(|&other| other != cell).count()];
            let (line, gone) = (&self.sheet.board.runs[run], supposed[cell] & !kept);
            if gone == 0 {
                continue;
            }
            let left = match count(gone) + 1 < count(kept) {
                true => format!("not {}", digits(gone, "or")),
                false => digits(kept, "or"),
            };
            let clue = line.sum.map_or(String::new(), |sum| format!("{sum} "))
                + &line.direction.to_string();
            links.push(match self.say.is_terse {
                true => format!("{} is {left} ({})", self.say.place(cell), line.direction),
                false => format!("by the {clue}, {} is {left}", self.say.place(cell)),
            });
            supposed[cell] = kept;
        }
        links.push(format!("but {} cannot be filled", self.say.name(broken_run)));
        let end = match is_single(self.kept) {
            true => format!("So {}.", self.outcome()),
            false => format!("So {place} is not {assumed}."),
        };
        numbered_chain(&format!("Suppose {place} is {assumed}."), &links, &end)
    }
}
