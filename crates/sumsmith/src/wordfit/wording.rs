//! Deductions as sentences.

use super::deduce::{Deduction, Reason, Refutation};
use super::model::{Model, Symbols, symbols};
use super::state::{Dead, State};
use sumsmith_core::words::{counted, list, numbered_chain, sentence};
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
        format!("{} ({})", self.place(entry), cells.join(if self.is_cipher() { "-" } else { "" }))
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

    /// A step that rules out one symbol. `end` is its last sentence.
    fn refutation(&self, state: &State, unknown: usize, trial: &Refutation, end: &str) -> String {
        let mut state = state.clone();
        let (mut links, mut places) = (Vec::new(), &vec![(unknown, trial.symbol)]);
        for step in &trial.chain {
            state.write(self, places).expect("the chain was followed before");
            let goes = |word, entry| format!("{} goes {}", self.spelt(word), self.place(entry));
            links.push(match step.reason {
                Reason::Fits(entry) if state.fits[entry].len() == 1 => {
                    goes(state.fits[entry][0], entry)
                }
                Reason::OnlyPlace(word, entry) => goes(word, entry),
                _ => format!("then {}", self.written(&step.places)),
            });
            places = &step.places;
        }
        links.push(format!("but {}", self.dead_end(trial.dead)));
        let start = format!("Suppose {} is {}.", self.name(unknown), char::from(trial.symbol));
        numbered_chain(&start, &links, end)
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

    /// A deduction as steps, from the state before it. Only a long one takes more than one.
    pub(super) fn steps(&self, state: &State, deduction: &Deduction) -> Vec<Step> {
        let mut texts = Vec::new();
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
                let allows = |(at, &(entry, set)): (usize, &(usize, Symbols))| {
                    let (shown, noun) = (self.shown(state, entry), self.noun());
                    // Each later entry only sifts what the first allows.
                    let (of, set) =
                        if at == 0 { ("", set) } else { (", of those,", set & sets[0].1) };
                    sentence(&format!(
                        "the {noun}s that fit {shown} allow{of} only {} for {name}",
                        choice(set)
                    ))
                };
                let parts: Vec<_> = sets.iter().enumerate().map(allows).collect();
                let mut text = format!("{} So {name} is {symbol}.", parts.join(" "));
                if !Step::has_room_for(&text) {
                    let (last, earlier) = parts.split_last().expect("entries cross");
                    texts.extend_from_slice(earlier);
                    text = format!("{last} So {name} is {symbol}.");
                }
                ("crossing", text, sets.iter().map(|it| it.0).collect())
            }
            Reason::Trial(trials) => {
                let set = trials
                    .iter()
                    .map(|it| it.symbol)
                    .chain([places[0].1])
                    .map(super::model::bit)
                    .sum();
                let (noun, choice) = (self.noun(), choice(set));
                texts.push(format!("The {noun}s that fit leave {choice} for {name}."));
                for (at, trial) in trials.iter().enumerate() {
                    let end = match at + 1 == trials.len() {
                        true => format!("So {name} is {symbol}."),
                        false => format!("So it is not {}.", char::from(trial.symbol)),
                    };
                    texts.push(self.refutation(state, places[0].0, trial, &end));
                }
                let text = texts.pop().expect("a trial has a case");
                ("what if", text, self.entries_of[places[0].0].clone())
            }
        };
        let (look, tip) = match technique {
            "only fit" => {
                (format!("the entry {}", self.place(entries[0])), "Only one thing fits it.")
            }
            "all fits agree" => (
                format!("the entry {}", self.place(entries[0])),
                "Whatever fits it has something in common.",
            ),
            "only place" => (
                format!("the entries of {} cells", self.slots[entries[0]].len()),
                "One item of the list fits only one of them.",
            ),
            "crossing" => (
                format!("the entries with {name}"),
                "List what each allows there. They agree on just one thing.",
            ),
            _ => (name, "Suppose each thing that it could be, and follow that to a dead end."),
        };
        let mut step = Step::new(technique, text).nudging(look, tip);
        step.cells = places.iter().map(|it| self.name(it.0)).collect();
        step.context = entries.into_iter().flat_map(|entry| self.names(entry)).collect();
        let earlier = |text| {
            let mut earlier = step.clone();
            earlier.text = text;
            earlier
        };
        let mut steps = Vec::from_iter(texts.into_iter().map(earlier));
        let mark = |&(unknown, symbol): &(usize, u8)| {
            Mark::written(self.name(unknown), char::from(symbol))
        };
        step.places = places.iter().map(mark).collect();
        steps.push(step);
        steps
    }
}
