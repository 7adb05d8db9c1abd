//! The text form and the code.

use super::number::{self, MAX_DIGITS};
use super::puzzle::{Demand, Grid, MAX_SIZE, Puzzle, Region};
use super::rule::{Class, Pool, Rule};
use std::fmt;
use sumsmith_core::code::{self, CodeReader, CodeWriter};
use sumsmith_core::grid::cell_name;
use sumsmith_core::mixed::{Spaced, improper};
use sumsmith_core::spreadsheet::fields;
use sumsmith_core::text::{Token, is_placeholder, tidy, without_rulings, words};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

const MAX_TEXT: usize = 10_000;
/// The characters that a code spells in four bits.
const COMMON: &[u8; 15] = b"0123456789 \n_es";
/// The phrases that a code spells in eight bits, after the 128 single characters.
const PHRASES: [&str; 7] =
    ["\nuse ", "numbers", "consecutive ", "all the ", " from ", "different ", "positive "];

fn tokens(line: &str, number: usize) -> Vec<Token<'_>> {
    let separator = ['\t', ';', ',', '|'].into_iter().find(|&it| line.contains(it));
    match separator.map(|it| fields(line, number, it).collect::<Vec<_>>()) {
        Some(fields)
            if fields
                .iter()
                .all(|it| !it.text.contains(' ') || number::read(it.text).is_some()) =>
        {
            fields
        }
        _ => words(line, number).filter(|word| word.text != "|").collect(),
    }
}

fn entry(token: &Token<'_>) -> Result<Option<number::Number>> {
    match number::read(token.text) {
        None if !is_placeholder(token.text) => Err(token.error(format!(
            "{} is not `_` or a number of up to {MAX_DIGITS} digits",
            quoted(token.text)
        ))),
        value => Ok(value),
    }
}

/// The place and the demand of `the corners are odd`, or of `r1c1 and r1c2 add up to 9`.
fn region_in_prose(text: &str) -> Option<(&str, &str)> {
    let starts = [
        " are ", " is ", " must ", " add", " sum ", " total ", " have ", " has ", " hold",
        " contain",
    ];
    let (place, demand) = text.split_at(starts.iter().filter_map(|it| text.find(it)).min()?);
    let is_cell =
        |word: &str| word.starts_with('r') && word[1..].starts_with(|c: char| c.is_ascii_digit());
    let is_place = |word: &str| {
        is_cell(word) || ["corner", "cent", "middle"].iter().any(|it| word.starts_with(it))
    };
    place.split(' ').any(is_place).then_some((place, demand))
}

/// Words that add nothing to a region's place or demand.
const FILLERS: &str = "the a an all both each four and in of cell cells number numbers are is \
    must be have has hold holds contain contains up to";

impl Region {
    /// Reads `centre: primes` or `r1c1 r1c2: sum 9`.
    pub(super) fn read(place: &str, demand: &str, n: usize) -> Result<Self> {
        let split = |text: &'_ str| -> Vec<String> {
            let words = text.split([' ', ',', '\t']).filter(|word| !word.is_empty());
            let plain = |word: &'_ str| match word.trim_end_matches('.') {
                "add" | "adds" | "total" | "sums" => "sum".to_owned(),
                "corner" => "corners".into(),
                "middle" => "centre".into(),
                "triangle" | "triangles" => "triangular".into(),
                word => word.into(),
            };
            words
                .map(plain)
                .filter(|word| FILLERS.split_whitespace().all(|it| it != word))
                .collect()
        };
        let (mut cells, names) = (Vec::new(), split(place));
        for name in &names {
            let before = cells.len();
            cells.extend((0..n * n).filter(|&cell| {
                let edges = [cell / n, cell % n].map(|at| at == 0 || at == n - 1);
                match name.as_str() {
                    "centre" | "center" => edges == [false; 2],
                    "corners" => edges == [true; 2],
                    _ => *name == cell_name(n, cell),
                }
            }));
            if cells.len() == before {
                let name = quoted(name);
                return Err(Error::bad_input(format!(
                    "this grid has no {name}: a place is `centre`, `corners` or cells like `r1c2`"
                )));
            }
        }
        cells.sort_unstable();
        cells.dedup();
        let demand = match split(&improper(demand, Spaced::OneNumber)).as_slice() {
            [class] => Class::read(class).map(Demand::Class),
            [sum, total] if sum == "sum" => number::read(total).map(Demand::Sum),
            _ => None,
        };
        let demand = demand.filter(|_| !cells.is_empty()).ok_or_else(|| {
            Error::bad_input("marked cells take prime, triangular, square, even, odd or `sum 20`")
        })?;
        Ok(Self { name: names.join(" "), cells, demand })
    }
}

impl std::str::FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

impl Puzzle {
    fn parse(text: &str) -> Result<Self> {
        if text.len() > MAX_TEXT {
            return Err(Error::bad_input("a Yohaku's text has at most 10,000 characters"));
        }
        let text = without_rulings(&tidy(text), '_').to_lowercase().replace(" / ", "\n");
        let (mut rows, mut notes) = (Vec::new(), Vec::new());
        for (line, number) in text.lines().zip(1..) {
            let is_empty = line.chars().all(|c| c.is_whitespace() || ",;".contains(c));
            if is_empty || line.trim_start().starts_with('#') || line.contains("yohaku") {
                continue;
            }
            let has_word =
                line.as_bytes().windows(2).any(|it| it.iter().all(u8::is_ascii_alphabetic));
            match has_word || line.contains(':') {
                false => rows.push(tokens(line, number)),
                true => {
                    notes.push(Token::new(line.trim_matches([' ', '"', ',', ';']), line, number))
                }
            }
        }
        let size = rows.len().saturating_sub(1);
        if !(2..=MAX_SIZE).contains(&size) {
            return Err(Error::bad_input(format!(
                "a Yohaku has 2 to {MAX_SIZE} rows and then a line of column totals, not {size}"
            )));
        }
        let (mut givens, mut totals, mut is_product) = (Grid::new(), Grid::new(), false);
        for (index, row) in rows.iter().enumerate() {
            if row.len() != size + 1 {
                let shape = if index < size { "cells and a total" } else { "totals and + or x" };
                let error = Error::bad_input(format!("expected {size} {shape}"));
                return Err(row.first().map_or(error.clone(), |it| it.error(error.message())));
            }
            let entries = row[..size].iter().map(entry).collect::<Result<Grid>>()?;
            if index < size {
                givens.extend(entries);
                totals.push(entry(&row[size])?);
            } else {
                totals.extend(entries);
                is_product = match row[size].text {
                    "+" => false,
                    "x" | "×" | "*" => true,
                    _ => return Err(row[size].error("the corner must be + or x")),
                };
            }
        }
        if totals.iter().all(Option::is_none) {
            return Err(Error::bad_input("a Yohaku needs at least one total"));
        }
        let (mut rule, mut regions) = (None, Vec::new());
        for note in &notes {
            let placed = |error: Error| note.error(error.message());
            match note.text.split_once(':').or_else(|| region_in_prose(note.text)) {
                Some((place, demand)) if !["use", "rule", "numbers"].contains(&place) => {
                    regions.push(Region::read(place, demand, size).map_err(placed)?);
                }
                _ if rule.is_some() => return Err(note.error("put the whole rule on one line")),
                _ => rule = Some(Rule::read(note.text, size * size).map_err(placed)?),
            }
        }
        let is_stated = rule.is_some();
        let rule = rule.map_or_else(|| Rule::read("", 0), Ok)?;
        let texts = rows.iter().flatten().chain(&notes).map(|token| token.text);
        let is_decimal = rule.pool == Pool::Decimals || texts.into_iter().any(has_decimal);
        let puzzle =
            Self { size, is_product, givens, totals, rule, regions, is_decimal, remark: None };
        Ok(if is_stated { puzzle } else { puzzle.with_fitting_numbers() })
    }

    pub(super) fn demand_words(&self, demand: &Demand) -> String {
        match demand {
            Demand::Class(class) => format!("{} numbers", class.name()),
            Demand::Sum(total) => format!("sum {}", self.write(total)),
        }
    }

    /// The restrictions, a line each.
    pub(super) fn notes(&self) -> Vec<String> {
        let region = |it: &Region| format!("{}: {}", it.name, self.demand_words(&it.demand));
        let rule = format!("use {}", self.rule.words(self.cells(), self.is_decimal));
        [rule].into_iter().chain(self.regions.iter().map(region)).collect()
    }

    /// The text form with these cells filled.
    pub(super) fn text_with(&self, grid: &Grid) -> String {
        let n = self.size;
        let mut texts = Vec::new();
        for (row, total) in grid.chunks(n).zip(&self.totals) {
            texts.extend(row.iter().map(|value| self.write_or(value, "_")));
            texts.push(self.write_or(total, "?"));
        }
        texts.extend(self.totals[n..].iter().map(|total| self.write_or(total, "?")));
        texts.push(if self.is_product { "x" } else { "+" }.to_owned());
        let width = texts.iter().map(String::len).max().unwrap_or(0);
        let padded: Vec<_> = texts.iter().map(|text| format!("{text:width$}")).collect();
        let rows = padded.chunks(n + 1).map(|row| row.join(" ").trim_end().to_owned());
        rows.chain(self.notes()).collect::<Vec<_>>().join("\n")
    }

    /// The code that spells it.
    pub fn code(&self) -> String {
        let text = self.to_string();
        let mut text = text.split(' ').filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
        for (phrase, mark) in PHRASES.iter().zip(128_u8..) {
            text = text.replace(phrase, &char::from(mark).to_string());
        }
        let mut writer = CodeWriter::default();
        writer.number(text.chars().count() as u64);
        for c in text.chars() {
            match COMMON.iter().position(|&it| char::from(it) == c) {
                Some(index) => writer.bits(index as u64, 4),
                None => writer.bits(0xf00 | u64::from(c), 12),
            }
        }
        writer.finish("yohaku", 1)
    }

    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let (mut reader, mut text) = (CodeReader::open(code, "yohaku", 1)?, String::new());
        for _ in 0..reader.number()? {
            let common = COMMON.get(reader.bits(4)? as usize);
            match common.map_or_else(|| reader.bits(8), |&it| Ok(it.into()))? as u8 {
                byte @ ..128 => text.push(byte.into()),
                mark => text += PHRASES.get(usize::from(mark - 128)).ok_or_else(code::damaged)?,
            }
        }
        reader.finish()?;
        Self::parse(&text)
    }
}

pub(super) fn has_decimal(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0] == b'.' && pair[1].is_ascii_digit())
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_with(&self.givens))
    }
}
