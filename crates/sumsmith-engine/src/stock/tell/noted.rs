//! The steps that strike pencil notes.

use super::Told;
use super::phrases::Teller;
use crate::stock::model::{Set, first, members};
use crate::stock::sheet::Sheet;
use crate::stock::techniques::reason::{Move, Reason};
use sumsmith_core::words::{numbered_chain, sentence};

/// The most numbers that a clause lists.
const MOST_NAMED: u32 = 8;

impl Teller<'_> {
    /// `bare` is the sheet before any notes.
    pub(super) fn noted(&self, made: &Move, bare: &Sheet<'_>) -> Told {
        let sheet = self.sheet;
        let sources = |line: usize| {
            let is_noted = members(sheet.open_in(line)).any(|it| sheet.options(it) != bare.free);
            if is_noted {
                "what its cells can hold".into()
            } else {
                match self.unused() {
                    "" => "the numbers allowed".to_owned(),
                    _ => "the unused numbers".to_owned(),
                }
            }
        };
        let listed = |line, ways: &[_]| {
            let (needs, ways) = (sentence(&self.needs(line)), self.ways(line, ways));
            format!("{needs} From {}, that is only {ways}.", sources(line))
        };
        let (technique, tip, lines, text) = match &made.reason {
            Reason::Ways { line, ways } => {
                let tip = "List the ways to fill it, and note what each cell can hold.";
                (
                    "notes",
                    tip,
                    vec![*line],
                    format!("{} {}", listed(*line, ways), self.outcome(made)),
                )
            }
            Reason::Reserved { line, ways, numbers } => {
                let tip =
                    "It needs some numbers whichever way it is filled, so no other cell has them.";
                let rest =
                    made.places.map(|_| format!(" {}", self.outcome(made))).unwrap_or_default();
                let (listed, numbers) = (listed(*line, ways), self.numbers(*numbers, "or"));
                let text = format!(
                    "{listed} So no cell outside it can be {numbers}.{}",
                    rest.replace("So ", "Then ")
                );
                ("numbers spoken for", tip, vec![*line], text)
            }
            &Reason::Unfit { line } => {
                let tip = "Try each number that a cell can hold, and see whether the others can make up the rest.";
                let (cell, lost) = made.removes[0];
                let tried = match lost.count_ones() {
                    ..=3 => {
                        format!("With {} in {}", self.numbers(lost, "or"), self.names.cell(cell))
                    }
                    _ => format!("Try each number in {}: for most", self.names.cell(cell)),
                };
                let needs = sentence(&self.needs(line));
                let text = format!(
                    "{needs} {tried}, the rest cannot be made from {}. {}",
                    sources(line),
                    self.outcome(made)
                );
                ("notes", tip, vec![line], text)
            }
            Reason::WhatIf { chain, snag } => {
                let tip = "Suppose one of a cell's few numbers, and fill in last cells until something breaks.";
                let (cell, lost) = made.removes[0];
                let (mut ahead, mut links) = (sheet.clone(), Vec::new());
                ahead.place(cell, first(lost));
                for &line in chain {
                    let cell = ahead.follow(line).expect("the chain was followed before");
                    let (name, value) =
                        (self.names.cell(cell), self.number(first(ahead.sets[cell])));
                    links.push(format!("{} makes {name} {value}", self.names.line(line)));
                }
                links.push(format!(
                    "but {}",
                    Teller { sheet: &ahead, names: self.names }.snag(snag.line)
                ));
                let start =
                    format!("Suppose {} is {}.", self.names.cell(cell), self.number(first(lost)));
                let look = vec![chain.first().copied().unwrap_or(snag.line)];
                ("what if", tip, look, numbered_chain(&start, &links, &self.outcome(made)))
            }
            _ => {
                let (cell, index) = made.places.expect("it places a number");
                let (name, value) = (self.names.cell(cell), self.number(index));
                let text = format!(
                    "{value} must go somewhere, and every other cell has now lost it. So {name} is {value}."
                );
                ("only place", "The notes leave one of them a single cell.", Vec::new(), text)
            }
        };
        Told { technique, tip, lines, text }
    }

    /// What a move leaves. Cells with the same fate share a clause.
    fn outcome(&self, made: &Move) -> String {
        if let Some((cell, index)) = made.places {
            return format!("So {} is {}.", self.names.cell(cell), self.number(index));
        }
        let mut fates: Vec<((bool, Set), Set)> = Vec::new();
        for &(cell, lost) in &made.removes {
            let kept = self.sheet.options(cell) & !lost;
            let is_listed = matches!(made.reason, Reason::Ways { .. }) && kept.count_ones() <= 6;
            let fate = if is_listed || kept.count_ones() <= lost.count_ones() + 1 {
                (true, kept)
            } else {
                (false, lost)
            };
            match fates.iter_mut().find(|it| it.0 == fate) {
                Some((_, cells)) => *cells |= 1 << cell,
                None => fates.push((fate, 1 << cell)),
            }
        }
        let clause = |&((is_kept, set), cells): &((bool, Set), Set)| {
            let numbers = match set.count_ones() {
                ..=MOST_NAMED => self.numbers(set, "or"),
                count => {
                    let [least, most] =
                        [first(set), set.ilog2() as usize].map(|it| self.number(it));
                    format!(
                        "{} {count} numbers from {least} to {most}",
                        if is_kept { "one of" } else { "any of" }
                    )
                }
            };
            format!(
                "{} {} {numbers}",
                self.cells(cells),
                if is_kept { "can be only" } else { "cannot be" }
            )
        };
        format!("So {}.", Vec::from_iter(fates.iter().map(clause)).join("; "))
    }
}
