//! A move in words.

use super::super::Puzzle;
use super::super::solve::lowest;
use super::ladder::{Ladder, Move, SHORT_LIST, Technique};
use super::needed;
use std::rc::Rc;
use sumsmith_core::words::{counted, grouped, list};
use sumsmith_core::{Mark, Step};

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
}

fn digits_in(set: u16) -> impl Iterator<Item = u8> {
    sumsmith_core::DigitSet::from_bits(set).iter()
}

impl Puzzle {
    /// What is known of a variable that a clue reads, if anything is.
    fn known(&self, var: usize, ladder: &Ladder<'_>) -> Option<String> {
        let (name, state) = (self.name(var), &ladder.state);
        if !ladder.is_open(var) {
            return Some(format!("{name} is {}", state.values[var]));
        }
        let cell = |(at, set): (usize, u16)| match set.count_ones() {
            1 => lowest(set).to_string(),
            count if count + u32::from(at == 0) >= 10 => "?".into(),
            count @ 4.. if (set >> lowest(set)) + 1 == 1 << count => {
                format!("[{}-{}]", lowest(set), set.ilog2())
            }
            _ => format!("[{}]", digits_in(set).map(|it| it.to_string()).collect::<String>()),
        };
        let pattern: String = state.pattern(var).enumerate().map(cell).collect();
        let is_telling = pattern.contains(|it| it != '?');
        match state.lists[var].as_ref().map(|it| counted(it.len(), "value")) {
            Some(left) if is_telling => Some(format!("{name} reads {pattern} (with {left} left)")),
            Some(left) => Some(format!("{name} has {left} left")),
            None => is_telling.then(|| format!("{name} reads {pattern}")),
        }
    }

    fn left_to(&self, var: usize, values: &[u64]) -> String {
        let name = self.name(var);
        match values {
            [only] => format!("{name} is {only}"),
            [least, .., most] if values.len() > SHORT_LIST => {
                format!("{name} is one of {} values from {least} to {most}", grouped(values.len()))
            }
            _ => format!("{name} is {}", list(values, "or")),
        }
    }

    fn reason(&self, step: &Move, ladder: &Ladder<'_>) -> String {
        let left = list(step.lists.iter().map(|(var, it)| self.left_to(*var, it)), "and");
        if let Some((value, chain)) = &step.refuted {
            let link = |it: &Rc<Move>| match it.lists.first() {
                Some((var, values)) if !it.is_dead_end() => {
                    format!("by the clue {}, {}", self.cited(it.clue), self.left_to(*var, values))
                }
                _ => format!("nothing fits the clue {}", self.cited(it.clue)),
            };
            let chain: Vec<_> = needed(ladder.state.model, chain).iter().map(link).collect();
            let (name, chain) = (self.name(step.vars[0]), chain.join("; then "));
            return format!(
                "No clue helps alone, so suppose that {name} is {value}. Then {chain}. So {left}."
            );
        }
        let why = match step.technique {
            Technique::Trial => {
                return format!("No technique helps here. Trying every value shows that {left}.");
            }
            Technique::OneValue => "it leaves just one value",
            Technique::Shortlist => "it leaves the shortest list",
            Technique::LongList => "its list is long, but rules something out",
            Technique::LinkedEntries => "it links numbers that are still open",
            Technique::DigitByDigit => "it limits single digits",
            _ => "nothing else helps, though there is much to try",
        };
        let known = list(step.vars.iter().filter_map(|&it| self.known(it, ladder)), "and");
        let start = format!("Try {}: {why}.", self.cited(step.clue));
        match (known.is_empty(), left.is_empty()) {
            (_, true) => start,
            (true, _) => format!("{start} So {left}."),
            _ => format!("{start} As {known}, {left}."),
        }
    }

    /// Makes a move, and tells it.
    pub(super) fn told(&self, step: &Move, ladder: &mut Ladder<'_>) -> Step {
        let mut told = Step::new(step.technique.name(), self.reason(step, ladder));
        let (before, model, mut narrowed) =
            (ladder.state.cells.clone(), ladder.state.model, Vec::new());
        ladder.apply(step);
        for cell in self.grid.white_cells().filter(|&it| before[it] != ladder.state.cells[it]) {
            let (name, digits) = (self.grid.cell_name(cell), ladder.state.cells[cell]);
            if digits.is_power_of_two() {
                told.places.push(Mark::new(&name, lowest(digits) as u8));
            } else {
                told.removes
                    .extend(digits_in(before[cell] & !digits).map(|it| Mark::new(&name, it)));
            }
            let is_crossed = model.crossing[cell][1].is_some();
            if !step.cells.is_empty()
                || digits.is_power_of_two()
                || is_crossed && digits.count_ones() < 7
            {
                narrowed.push(format!("{name} is {}", list(digits_in(digits), "or")));
            }
        }
        let is_plain = !step.lists.is_empty() && step.lists.iter().all(|it| it.1.len() == 1);
        if !is_plain && !narrowed.is_empty() {
            told.text += &format!(" In the grid, {}.", narrowed.join("; "));
        }
        for &var in &step.vars {
            let is_changed = step.lists.is_empty() || step.lists.iter().any(|it| it.0 == var);
            let names = model.vars[var].cells.iter().map(|&it| self.grid.cell_name(it));
            if is_changed { &mut told.cells } else { &mut told.context }.extend(names);
        }
        told
    }
}
