//! `combos`.

use super::{BASE, base_of};
use crate::kakuro::{Clue, clues, draw};
use serde::Serialize;
use std::fmt;
use sumsmith_core::language;
use sumsmith_core::say;
use sumsmith_core::words::{counted, number, quoted};
use sumsmith_core::{DigitSet, Error, Result, digit_char, digit_value};
use sumsmith_kit::{Action, Answer, Args, Kind, Opt, Outcome, Reference, Request, Verb};

const SUM: Opt = Opt::new("sum", "S", Kind::Number(0, 65_535), "Only this sum").per_line();
const LENGTH: Opt =
    Opt::new("length", "L", Kind::Number(0, 100), "Only this many cells (without it, two or more)")
        .per_line();
const WITH: Opt =
    Opt::new("with", "DIGITS", Kind::Text, "Only combinations that have all these digits")
        .per_line();
const WITHOUT: Opt =
    Opt::new("without", "DIGITS", Kind::Text, "Only combinations that have none of these")
        .per_line();
const SINGLE: Opt = Opt::flag("single", "Only clues that have one combination").per_line();
const CROSSINGS: Opt =
    Opt::flag("crossings", "List the pairs of clues that leave one digit where they cross")
        .per_line();

pub(super) fn verb() -> Verb {
    Verb::new("combos", "List the digits that make each clue", Action::query(combos))
        .options([SUM, LENGTH, WITH, WITHOUT, SINGLE, CROSSINGS, BASE.per_line()])
        .pictured()
        .example("--sum 20 --length 3 --without 9")
        .example("--crossings --sum 4 --length 2")
        .example("-o chart.png")
}

/// The combinations of base 10, by length and sum.
pub(super) fn reference() -> Result<Reference> {
    let row = |clue: &Clue| {
        let written = |set: &DigitSet| set.iter().map(digit_char).collect::<String>();
        [clue.sum.to_string(), clue.combinations.iter().map(written).collect::<Vec<_>>().join(" ")]
    };
    let clues = clues(10, |set| set.len() > 1)?;
    let parts = clues.chunk_by(|a, b| a.length == b.length);
    Ok(Reference {
        title: say!("kakuro-table", "Kakuro combinations"),
        about: say!(
            "kakuro-table-about",
            "Beside each sum stand the sets of digits that make it, in any order."
        ),
        parts: parts
            .map(|it| (language::counted(it[0].length, "cell"), it.iter().map(row).collect()))
            .collect(),
    })
}

#[derive(Serialize)]
struct CombosReport {
    count: String,
    combinations: Vec<DigitSet>,
    clues: Vec<Clue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crossings_forced: Option<Vec<Crossing>>,
}

#[derive(Serialize)]
struct Crossing {
    sums: [u16; 2],
    lengths: [usize; 2],
    digit: u8,
}

fn digits_of(args: &Args, option: &Opt) -> Result<DigitSet> {
    let (text, base) = (args.text(option.name).unwrap_or_default(), base_of(args));
    let mut digits = Vec::new();
    for word in text.split([',', ' ', ';']) {
        // JSON gives the digit B as the number 11.
        match word.parse::<u8>() {
            Ok(digit @ 10..) if digit < base => digits.push(Some(digit)),
            _ => digits.extend(word.chars().map(digit_value)),
        }
    }
    let digits = digits.into_iter().map(|digit| digit.filter(|digit| (1..base).contains(digit)));
    digits.collect::<Option<_>>().ok_or_else(|| {
        let (name, last) = (option.name, digit_char(base - 1));
        Error::bad_input(format!("`{name}` takes digits from 1 to {last}, not {}", quoted(text)))
    })
}

fn combos(request: &mut Request<'_>) -> Result<Answer> {
    let args = request.args;
    let (with, without) = (digits_of(args, &WITH)?, digits_of(args, &WITHOUT)?);
    let (sum, length) = (args.number::<u16>(SUM.name), args.number::<usize>(LENGTH.name));
    let mut chosen = clues(base_of(args), |set| {
        length.map_or(set.len() >= 2, |length| set.len() == length)
            && sum.is_none_or(|sum| set.sum() == sum)
            && with.is_subset(set)
            && (set & without).is_empty()
    })?;
    chosen.retain(|clue| !args.flag(SINGLE.name) || clue.combinations.len() == 1);
    let crossings_forced = match args.flag(CROSSINGS.name) {
        true => Some(forced_crossings(&chosen, &clues(base_of(args), |set| set.len() >= 2)?)),
        false => None,
    };
    let combinations: Vec<_> = chosen.iter().flat_map(|clue| clue.combinations.clone()).collect();
    let outcome = if chosen.is_empty() { Outcome::No } else { Outcome::Answered };
    let count = combinations.len().to_string();
    let report = CombosReport { count, combinations, clues: chosen.clone(), crossings_forced };
    Ok(Answer::new(outcome, report).with_picture(move || draw::chart(&chosen)))
}

/// Each chosen clue against every clue, with a pair of chosen ones listed once.
fn forced_crossings(chosen: &[Clue], all: &[Clue]) -> Vec<Crossing> {
    let mut crossings = Vec::new();
    for (index, first) in chosen.iter().enumerate() {
        for second in all {
            if let Some(digit) = first.forced_crossing(second)
                && !chosen[..index].contains(second)
            {
                let (sums, lengths) = ([first.sum, second.sum], [first.length, second.length]);
                crossings.push(Crossing { sums, lengths, digit });
            }
        }
    }
    crossings
}

impl fmt::Display for CombosReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.clues.is_empty() {
            return f.write_str("No combination fits.");
        }
        if let Some(crossings) = &self.crossings_forced {
            for Crossing { sums, lengths, digit } in crossings {
                let [first, second] =
                    [0, 1].map(|n| format!("{:>2} in {}", sums[n], number(lengths[n])));
                writeln!(f, "{first:<12} and {second:<12} cross at {}", digit_char(*digit))?;
            }
            return write!(f, "\n{} with a forced crossing.", counted(crossings.len(), "pair"));
        }
        let width = self.clues.iter().map(|clue| clue.excluded.len()).max().unwrap_or(0).max(5);
        writeln!(f, "cells  sum  {:<width$}  combinations", "never")?;
        for Clue { sum, length, combinations, excluded, .. } in &self.clues {
            let sets: Vec<String> = combinations.iter().map(DigitSet::to_string).collect();
            writeln!(f, "{length:>5}  {sum:>3}  {excluded:<width$}  {}", sets.join(" "))?;
        }
        let single = self.clues.iter().filter(|clue| clue.combinations.len() == 1).count();
        let (combinations, clues) =
            (counted(&self.count, "combination"), counted(self.clues.len(), "clue"));
        write!(f, "\n{combinations} for {clues}")?;
        if self.clues.len() > 1 {
            write!(f, ", {single} of them with only one.")
        } else {
            write!(f, ".")
        }
    }
}
