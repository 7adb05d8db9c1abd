//! Deductions as sentences.

use super::deduce::{Deduction, Reason, Refutation};
use super::model::{Model, Symbols, symbols};
use super::state::{Dead, State};
use sumsmith_core::words::{counted, list, sentence};
use sumsmith_core::{Mark, Step};

const MOST_LISTED: usize = 5;

impl Model<'_> {
    fn noun(&self) -> &'static str {
        let is_numbers = || self.words.iter().all(|it| it.iter().all(u8::is_ascii_digit));
        if !self.is_cipher() && is_numbers() { "number" } else { "word" }
    }

    fn spelt(&self, word: u32) -> String {
        String::from_utf8_lossy(self.word(word)).into_owned()
    }

    /// What the board calls an unknown.
    pub(super) fn name(&self, unknown: usize) -> String {
        if self.is_cipher() { (unknown + 1).to_string() } else { self.grid.cell_name(unknown) }
    }

    fn names(&self, entry: usize) -> Vec<String> {
        self.slots[entry].iter().map(|&unknown| self.name(unknown)).collect()
    }

    fn place(&self, entry: usize) -> String {
        super::answers::place(self.grid, entry)
    }

    /// An entry's place, with what it shows so far.
    fn shown(&self, state: &State, entry: usize) -> String {
        let shown = |&unknown: &usize| match state.values[unknown] {
            0 if self.is_cipher() => self.name(unknown),
            0 => "_".to_owned(),
            symbol => char::from(symbol).to_string(),
        };
        let cells: Vec<_> = self.slots[entry].iter().map(shown).collect();
        format!("{} ({})", self.place(entry), cells.join(" "))
    }

    fn written(&self, places: &[(usize, u8)]) -> String {
        let is = |&(unknown, symbol): &(usize, u8)| {
            format!("{} is {}", self.name(unknown), char::from(symbol))
        };
        list(places.iter().map(is), "and")
    }

    pub(super) fn dead_end(&self, dead: Dead) -> String {
        match dead {
            Dead::Entry(entry) => format!("no {} fits {}", self.noun(), self.place(entry)),
            Dead::Word(word) => format!("{} has no place left", self.spelt(word)),
            Dead::Unknown(unknown) => format!("nothing is left for {}", self.name(unknown)),
        }
    }

    fn refutation(&self, state: &State, unknown: usize, trial: &Refutation) -> String {
        let mut state = state.clone();
        let (mut links, mut places) = (Vec::new(), &vec![(unknown, trial.symbol)]);
        for step in &trial.chain {
            state.write(self, places).expect("the chain was followed before");
            links.push(match step.reason {
                Reason::Fits(entry) if state.fits[entry].len() == 1 => {
                    format!("{} goes {}", self.spelt(state.fits[entry][0]), self.place(entry))
                }
                Reason::OnlyPlace(word, entry) => {
                    format!("{} goes {}", self.spelt(word), self.place(entry))
                }
                _ => self.written(&step.places),
            });
            places = &step.places;
        }
        links.push(self.dead_end(trial.dead));
        format!("With {}, {}.", char::from(trial.symbol), links.join(", then "))
    }

    fn fitting(&self, state: &State, entry: usize, places: &[(usize, u8)]) -> String {
        let (noun, shown, written) = (self.noun(), self.shown(state, entry), self.written(places));
        let words = || list(state.fits[entry].iter().map(|&it| self.spelt(it)), "and");
        match (state.fits[entry].len(), self.is_cipher()) {
            (1, true) => format!("Only {} fits {shown}, so {written}.", words()),
            (1, false) => format!("Of the {noun}s that are left, only {} fits {shown}.", words()),
            (..=MOST_LISTED, _) => {
                format!("Only {} fit {shown}. Whichever it is, {written}.", words())
            }
            (count, _) => format!(
                "{} fit {shown}, such as {}. In all of them {written}.",
                counted(count, noun),
                self.spelt(state.fits[entry][0])
            ),
        }
    }

    /// A deduction as a step, from the state before it.
    pub(super) fn step(&self, state: &State, deduction: &Deduction) -> Step {
        let places = &deduction.places[..];
        let (name, symbol) = (self.name(places[0].0), char::from(places[0].1));
        let choice = |set: Symbols| list(symbols(set).map(char::from), "or");
        let (technique, text, entries) = match &deduction.reason {
            &Reason::Fits(entry) => {
                let technique =
                    if state.fits[entry].len() == 1 { "only fit" } else { "all fits agree" };
                (technique, self.fitting(state, entry, places), vec![entry])
            }
            &Reason::OnlyPlace(word, entry) => {
                let (spelt, shown) = (self.spelt(word), self.shown(state, entry));
                let text = match state.left[word as usize] {
                    1 => format!("{spelt} has only one place left: {shown}."),
                    n => format!(
                        "{spelt} is needed {n} times, and has just {n} places. One is {shown}."
                    ),
                };
                ("only place", text, vec![entry])
            }
            Reason::Crossing(sets) => {
                let allows = |&(entry, set): &(usize, Symbols)| {
                    let shown = self.shown(state, entry);
                    sentence(&format!("{shown}, {name} can only be {}", choice(set)))
                };
                let parts: Vec<_> = sets.iter().map(allows).collect();
                let text = format!("{} So {name} is {symbol}.", parts.join(" "));
                ("crossing", text, sets.iter().map(|it| it.0).collect())
            }
            Reason::Trial(trials) => {
                let set = trials
                    .iter()
                    .map(|it| it.symbol)
                    .chain([places[0].1])
                    .map(super::model::bit)
                    .sum();
                let cases: Vec<_> =
                    trials.iter().map(|it| self.refutation(state, places[0].0, it)).collect();
                let (noun, choice, cases) = (self.noun(), choice(set), cases.join("\n"));
                let text = format!(
                    "The {noun}s that fit leave {choice} for {name}.\n{cases}\nSo {name} is {symbol}."
                );
                ("trial", text, self.entries_of[places[0].0].clone())
            }
        };
        let mut step = Step::new(technique, text);
        step.cells = places.iter().map(|it| self.name(it.0)).collect();
        let mark = |&(unknown, symbol): &(usize, u8)| {
            Mark::written(self.name(unknown), char::from(symbol))
        };
        step.places = places.iter().map(mark).collect();
        step.context = entries.into_iter().flat_map(|entry| self.names(entry)).collect();
        step
    }
}
