//! Moves as steps.

use super::reasons::Reason;
use super::rule::{CASES, TECHNIQUES, TRIAL};
use super::sheet::{Sheet, each, is_known, sides};
use super::trim::Replay;
use super::tutor::{Failure, Move};
use sumsmith_core::words::{counted, list};
use sumsmith_core::{Mark, Step};

/// Says what the carries are called, and which way round a subtraction is read.
pub(super) fn notation(sheet: &Sheet<'_>) -> Option<Step> {
    let mut text = Vec::new();
    let puzzle = sheet.puzzle;
    for first in sheet.columns.iter().filter(|column| column.place == 0) {
        let words = sides(puzzle, first.equation)?;
        let sum =
            words.map(|side| side.iter().map(|it| puzzle.word(it)).collect::<Vec<_>>().join(" + "));
        let (sum, written) = (sum.join(" = "), sheet.equation(first.equation));
        if puzzle.equations.len() > 1 {
            text.push(format!("Line {} is {sum}.", first.equation + 1));
        } else if written.contains('-') {
            text.push(format!("Read it as the sum {sum}."));
        }
        if let Some(carry) = first.carry_out {
            let more = sheet.columns.iter().filter(|it| it.equation == first.equation).count() > 2;
            let next = format!(", {} the carry out of the next, and so on", sheet.name(carry + 1));
            let next = if more { next.as_str() } else { "" };
            text.push(format!(
                "Let {} be the carry out of the units column{next}.",
                sheet.name(carry)
            ));
        }
    }
    if (sheet.letters..sheet.start.len()).any(|carry| sheet.value(carry, 0) < 0) {
        text.push("A carry is negative when the right side carries more than the left.".into());
    }
    if !puzzle.rules.leading_zeros && !text.is_empty() {
        text.push("No number starts with 0.".into());
    }
    (!text.is_empty()).then(|| Step::new("notation", text.join(" ")))
}

impl Replay<'_> {
    /// Makes the moves, and tells each that shows something.
    pub(super) fn steps(self, notes: &mut [u64], moves: &[Move]) -> Vec<Step> {
        let mut steps = Vec::new();
        for step in moves {
            let before = notes.to_vec();
            let is_sound = self.play(notes, step);
            if is_sound && before == notes {
                continue;
            }
            let (mut step, told) = self.tell(&before, step);
            step.text += &self.aftermath(&before, &told);
            if !is_sound {
                steps.push(step);
                break;
            }
            let sheet = self.sheet;
            for letter in (0..sheet.letters).filter(|&it| before[it] != notes[it]) {
                let mark = |digit| Mark::new(sheet.name(letter), digit as u8);
                if is_known(notes[letter]) {
                    step.places.push(mark(notes[letter].ilog2()));
                } else if told.iter().any(|it| it.0 == letter) {
                    step.removes.extend(each(before[letter] & !notes[letter]).map(mark));
                } else {
                    continue;
                }
                step.cells.push(sheet.name(letter));
            }
            step.context.retain(|it| !step.cells.contains(it));
            steps.push(step);
        }
        steps
    }

    /// A move's reason, and the candidates that it speaks of.
    fn tell(self, notes: &[u64], step: &Move) -> (Step, Vec<(usize, u64)>) {
        let sheet = self.sheet;
        match step {
            Move::Apply(rule, unknowns) => {
                let (rule, mut found) = (&self.rules[*rule], Vec::new());
                let is_sound = rule.find(sheet, notes, &mut found);
                found.retain(|it| is_sound && unknowns.contains(&it.0));
                found.sort_unstable();
                let text = Reason {
                    sheet,
                    notes,
                    rule,
                    is_brief: self.is_supposed,
                    found: is_sound.then_some(&found),
                }
                .text();
                let mut step = Step::new(TECHNIQUES[rule.technique()].0, text);
                let mut letters = 0;
                rule.reads(sheet, |it| letters |= if it < sheet.letters { 1 << it } else { 0 });
                step.context = sheet.names(each(letters).map(|it| it as usize));
                (step, found)
            }
            Move::Cases(unknown, failures) => self.cases(notes, *unknown, failures),
        }
    }

    fn cases(
        self,
        notes: &[u64],
        unknown: usize,
        failures: &[(u32, Failure)],
    ) -> (Step, Vec<(usize, u64)>) {
        let sheet = self.sheet;
        let mut left = notes[unknown];
        let mut text = format!("Split into cases: {}.", sheet.standing(unknown, left));
        let (mut tried, mut dead_ends) = (0, 0);
        for (bit, failure) in failures.iter().filter(|it| notes[unknown] >> it.0 & 1 == 1) {
            if self.fails(notes, unknown, *bit, failure) {
                left &= !(1 << bit);
                match failure {
                    Failure::Shown(moves) => text += &self.what_if(notes, unknown, *bit, moves),
                    Failure::Tried(more) => {
                        (tried, dead_ends) = (tried | 1 << bit, dead_ends + more)
                    }
                }
            }
        }
        if tried != 0 {
            text += &format!(
                "\nIf {}, there is no short argument, but trying the other letters in turn fails in all {}.",
                sheet.standing(unknown, tried),
                counted(dead_ends, "case")
            );
        }
        text += &match left {
            0 => "\nEvery case fails.".into(),
            _ => format!("\nSo {}.", sheet.standing(unknown, left)),
        };
        let technique = TECHNIQUES[if tried == 0 { CASES } else { TRIAL }].0;
        (Step::new(technique, text), vec![(unknown, left)])
    }

    fn what_if(self, notes: &[u64], unknown: usize, bit: u32, moves: &[Move]) -> String {
        let mut supposed = notes.to_vec();
        let is_sound = self.sheet.narrow(&mut supposed, unknown, 1 << bit, &mut |_| {});
        let mut text = format!("Suppose {}.", self.sheet.standing(unknown, 1 << bit));
        text += &self.aftermath(notes, &[(unknown, 1 << bit)]);
        for step in (Self { is_supposed: true, ..self })
            .steps(&mut supposed, if is_sound { moves } else { &[] })
        {
            text += &format!("\n{}", step.text).replace('\n', "\n  ");
        }
        format!("\n{text}")
    }

    /// The letters that are left with one digit, or none, because others have taken theirs.
    fn aftermath(self, before: &[u64], told: &[(usize, u64)]) -> String {
        let sheet = self.sheet;
        let mut notes = before.to_vec();
        told.iter().for_each(|&(it, bits)| notes[it] &= bits);
        let (stated, mut clauses) = (notes.clone(), Vec::new());
        let mut open: Vec<usize> =
            (0..sheet.letters).filter(|&it| !is_known(before[it]) && notes[it] != 0).collect();
        let urgency = |it: usize, notes: &[u64]| (notes[it].count_ones(), !is_known(stated[it]));
        while let Some(letter) = open.iter().copied().min_by_key(|&it| urgency(it, &notes)) {
            let (name, bits) = (sheet.name(letter), notes[letter]);
            match bits.count_ones() {
                0 => clauses.push(format!("no digit for {name}")),
                1 if bits != stated[letter] => {
                    clauses.push(format!("only {} for {name}", bits.ilog2()))
                }
                _ => {}
            }
            if !is_known(bits) {
                break;
            }
            open.retain(|&it| it != letter);
            open.iter().for_each(|&it| notes[it] &= !bits);
        }
        if clauses.is_empty() {
            String::new()
        } else {
            format!(" That leaves {}.", list(clauses, "and"))
        }
    }
}
