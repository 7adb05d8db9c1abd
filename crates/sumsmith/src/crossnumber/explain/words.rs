//! A move in words.

use super::super::Puzzle;
use super::super::solve::lowest;
use super::ladder::{Ladder, Move, SHORT_LIST, Technique};
use super::needed;
use std::rc::Rc;
use sumsmith_core::words::{counted, grouped, list, numbered_chain};
use sumsmith_core::{DigitSet, Mark, Step};

const ORDINALS: [&str; 15] = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
    "fourteenth",
    "fifteenth",
];

impl Technique {
    pub fn name(self) -> &'static str {
        match self {
            Self::OneValue => "one value",
            Self::Shortlist => "shortlist",
            Self::LongList => "long list",
            Self::LinkedEntries => "linked entries",
            Self::DigitByDigit => "digit by digit",
            Self::Supposing => "supposing",
            Self::LongSearch => "long search",
            Self::Trial => "trial",
        }
    }

    fn tip(self) -> &'static str {
        match self {
            Self::OneValue => "With the digits that cross it, its clue leaves just one number.",
            Self::Shortlist => {
                "List the few numbers that fit its clue and the digits that cross it."
            }
            Self::LongList | Self::LongSearch => {
                "Many numbers fit its clue, but see what they have in common."
            }
            Self::LinkedEntries => {
                "Its clue ties it to another entry: try the numbers that are left for each."
            }
            Self::DigitByDigit => "Think about its clue one digit at a time.",
            Self::Supposing => {
                "Suppose one of its few numbers, and follow the clues to a dead end."
            }
            Self::Trial => "No technique helps here: try each number in turn.",
        }
    }
}

/// `1 or 7`, `even`, `2 to 5` or `not 0`.
fn choice(set: u16, is_first: bool) -> String {
    let digits = |set| DigitSet::from_bits(set).iter();
    let all = if is_first { 0x3fe } else { 0x3ff };
    match set.count_ones() {
        _ if set == 0x2aa => "odd".into(),
        _ if set == 0x155 & all => "even".into(),
        count @ 4.. if (set >> lowest(set)) + 1 == 1 << count && count < 8 => {
            format!("{} to {}", lowest(set), set.ilog2())
        }
        7.. => format!("not {}", list(digits(all & !set), "or")),
        _ => list(digits(set), "or"),
    }
}

/// What some cells of an entry of this length hold, as in `its last digit is 1 or 7`.
fn digits_said(length: usize, cells: impl Iterator<Item = (usize, u16)>) -> Vec<String> {
    let said = |(at, set): (usize, u16)| {
        let place = if at + 1 == length { "last" } else { ORDINALS[at] };
        format!("{place} digit is {}", choice(set, at == 0))
    };
    let (others, not_zero): (Vec<_>, Vec<_>) = cells.partition(|it| it.0 == 0 || it.1 != 0x3fe);
    match not_zero.len() {
        count @ 2.. if count + 1 == length => {
            others.into_iter().map(said).chain(["digits include no 0".into()]).collect()
        }
        _ => {
            let mut all = [others, not_zero].concat();
            all.sort_unstable();
            all.into_iter().map(said).collect()
        }
    }
}

impl Puzzle {
    /// What is known of a variable that a clue reads, in sentences, with at most so many digits.
    fn known(&self, var: usize, is_own: bool, most: usize, ladder: &Ladder<'_>) -> Option<String> {
        let (name, state) = (self.name(var), &ladder.state);
        if !ladder.is_open(var) {
            return Some(format!("{name} is {}.", state.values[var]));
        }
        let (it, its) = if is_own {
            ("It".to_owned(), "Its".to_owned())
        } else {
            (name.clone(), format!("{name}'s"))
        };
        let noted = state.lists[var].as_ref().map(|left| match left.len() {
            count if count <= most + 2 && is_own => format!(
                "With the digits that cross it, it can still be {}.",
                list(left.iter(), "or")
            ),
            count if count <= most + 2 => format!("{it} can still be {}.", list(left.iter(), "or")),
            count => format!("{it} has {} left from before.", counted(count, "number")),
        });
        let is_telling = |&(at, set): &(usize, u16)| set.count_ones() + u32::from(at == 0) < 10;
        let mut cells = Vec::from_iter(state.pattern(var).enumerate().filter(is_telling));
        noted.or_else(|| match cells.len() {
            0 => None,
            count if count > most => {
                Some(format!("{its} digits are limited by the entries that cross it."))
            }
            _ => Some(format!(
                "{its} {}.",
                digits_said(state.pattern(var).count(), cells.drain(..)).join("; its ")
            )),
        })
    }

    fn left_to(&self, var: usize, values: &[u64], most: usize) -> String {
        let name = self.name(var);
        match values {
            [least, .., greatest] if values.len() > most => {
                format!(
                    "{name} is one of {} numbers from {least} to {greatest}",
                    grouped(values.len())
                )
            }
            _ => format!("{name} is {}", list(values, "or")),
        }
    }

    fn left(&self, step: &Move, most: usize) -> String {
        Vec::from_iter(step.lists.iter().map(|(var, it)| self.left_to(*var, it, most)))
            .join(", and ")
    }

    fn supposing(
        &self,
        step: &Move,
        (value, chain): &(u64, Vec<Rc<Move>>),
        ladder: &Ladder<'_>,
    ) -> String {
        let owner = |clue: usize| {
            self.grid.entries().get(clue).map_or("the facts".into(), |it| it.name.to_string())
        };
        let link = |it: &Rc<Move>| match it.lists.first() {
            Some((var, values)) if !it.is_dead_end() && *var == it.clue => {
                format!("then {}", self.left_to(*var, values, 3))
            }
            Some((var, values)) if !it.is_dead_end() => {
                format!("by {}, {}", owner(it.clue), self.left_to(*var, values, 3))
            }
            _ => format!("but nothing fits the clue of {}", owner(it.clue)),
        };
        let links = Vec::from_iter(needed(ladder.state.model, chain).iter().map(link));
        let start = format!("Suppose {} is {value}.", self.name(step.vars[0]));
        numbered_chain(&start, &links, &format!("So {}.", self.left(step, SHORT_LIST)))
    }

    /// The digits that a move settles in an entry that stays open, or all that it limits.
    fn digits_left(&self, step: &Move, before: &[u16], after: &Ladder<'_>) -> String {
        let vars = if step.lists.is_empty() {
            step.vars.clone()
        } else {
            step.lists.iter().map(|it| it.0).collect()
        };
        let said = vars.into_iter().filter(|&var| after.is_open(var)).filter_map(|var| {
            let cells = &after.state.model.vars[var].cells;
            let now = cells.iter().enumerate().map(|(at, &cell)| (at, after.state.cells[cell]));
            let is_news = |&(at, set): &(usize, u16)| {
                set != before[cells[at]] && (set.is_power_of_two() || step.lists.is_empty())
            };
            let said = digits_said(cells.len(), now.filter(is_news));
            let whose = if step.vars.len() == 1 {
                "its".to_owned()
            } else {
                format!("{}'s", self.name(var))
            };
            (!said.is_empty()).then(|| format!("{whose} {}", said.join("; its ")))
        });
        let start = if step.lists.is_empty() { "So" } else { "Whichever it is," };
        String::from_iter(said.map(|it| format!(" {start} {it}.")))
    }

    /// The fullest wording that is short enough.
    fn reason(&self, step: &Move, before: &Ladder<'_>, after: &Ladder<'_>) -> String {
        if let Some(refuted) = &step.refuted {
            return self.supposing(step, refuted, before);
        } else if step.technique == Technique::Trial {
            return format!(
                "No technique helps here. Trying every number shows that {}.",
                self.left(step, 1)
            );
        }
        let clue = self.clues[step.clue].trim_end_matches('.');
        let clue = clue
            .rsplit_once(" (")
            .filter(|it| it.1.trim_end_matches(')').parse::<u8>().is_ok())
            .map_or(clue, |it| it.0);
        let start = match self.grid.entries().get(step.clue) {
            Some(entry) => format!("{} is “{clue}”.", entry.name),
            None => format!("“{clue}”."),
        };
        let mut vars = step.vars.clone();
        vars.sort_by_key(|&var| var != step.clue);
        let digits = self.digits_left(step, &before.state.cells, after);
        let text = |[facts, listed]: [usize; 2]| {
            let was_listed = |(var, left): &(usize, Vec<u64>)| {
                left.len() <= facts + 2
                    && before.state.lists[*var].as_ref().is_some_and(|it| it[..] == left[..])
            };
            let is_as_before = !digits.is_empty() && step.lists.iter().all(was_listed);
            let known =
                vars.iter().filter_map(|&var| self.known(var, var == step.clue, facts, before));
            let left = Some(self.left(step, listed))
                .filter(|it| !it.is_empty() && !is_as_before)
                .map(|it| format!("So {it}."));
            Vec::from_iter([start.clone()].into_iter().chain(known).chain(left)).join(" ") + &digits
        };
        let mut texts =
            [[4, SHORT_LIST], [2, SHORT_LIST], [0, SHORT_LIST], [0, 4]].into_iter().map(text);
        texts.find(|it| Step::has_room_for(it)).unwrap_or_else(|| {
            format!("{start} With what is known, {}.{digits}", self.left(step, 4))
        })
    }

    /// Makes a move, and tells it.
    pub(super) fn told(&self, step: &Move, ladder: &mut Ladder<'_>) -> Step {
        let (before, model) = (ladder.clone(), ladder.state.model);
        ladder.apply(step);
        let look =
            self.grid.entries().get(step.clue).map_or("the facts".into(), |it| it.name.to_string());
        let text = self.reason(step, &before, ladder);
        let mut told = Step::new(step.technique.name(), text).nudging(look, step.technique.tip());
        for cell in self.grid.white_cells() {
            let (name, had, digits) =
                (self.grid.cell_name(cell), before.state.cells[cell], ladder.state.cells[cell]);
            if digits != had && digits.is_power_of_two() {
                told.places.push(Mark::new(&name, lowest(digits) as u8));
            } else {
                told.removes.extend(
                    DigitSet::from_bits(had & !digits).iter().map(|it| Mark::new(&name, it)),
                );
            }
        }
        for &var in &step.vars {
            let is_changed = step.lists.is_empty() || step.lists.iter().any(|it| it.0 == var);
            let names = model.vars[var].cells.iter().map(|&it| self.grid.cell_name(it));
            if is_changed { &mut told.cells } else { &mut told.context }.extend(names);
        }
        told
    }
}
