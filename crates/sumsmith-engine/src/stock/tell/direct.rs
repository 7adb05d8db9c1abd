//! The steps that need no notes.

use super::Told;
use super::phrases::Teller;
use crate::stock::techniques::reason::{Claim, Ground, Move, Reason};
use sumsmith_core::words::{list, number, sentence};

impl Teller<'_> {
    pub(super) fn direct(&self, made: &Move) -> Told {
        let (cell, index) = made.places.expect("it places a number");
        let (name, value) = (self.names.cell(cell), self.number(index));
        let lines_of = |claims: &[Claim]| claims.iter().map(|it| it.line).collect();
        let (technique, tip, lines, why) = match &made.reason {
            &Reason::LastCell { line } => {
                let tip = "Only one cell is empty there: work out what it needs.";
                ("last cell", tip, vec![line], self.last_cell(line))
            }
            Reason::Crossing(claims) => {
                let (technique, tip) = match claims.iter().map(|it| &it.ground).collect::<Vec<_>>()
                    [..]
                {
                    [_] => {
                        ("one line", "List the ways to fill it, and see what they have in common.")
                    }
                    [Ground::Divides, Ground::Divides] => (
                        "common factor",
                        "The number where they cross must divide what each still needs.",
                    ),
                    _ => (
                        "crossing lines",
                        "Find the numbers that each can take. Only one suits both, where they cross.",
                    ),
                };
                (technique, tip, lines_of(claims), self.crossing(claims, cell, index))
            }
            Reason::OnlyPlace(claims) => {
                let tip = "One number fits in none of those, which leaves it a single place.";
                ("only place", tip, lines_of(claims), self.only_place(claims, index))
            }
            Reason::Balance { more, fewer, times } => {
                let tip = "Compare what they need. They cover the same empty cells, but for one.";
                (
                    "lines compared",
                    tip,
                    [&more[..], fewer].concat(),
                    self.balance([more, fewer], *times, cell),
                )
            }
            _ => {
                let why = match self.names.restriction(cell) {
                    Some(kind) => {
                        format!("{name} must be {kind}, and {value} is the only such number left.")
                    }
                    None => format!("Only {value} is still unused."),
                };
                ("last number", "One cell has only one of them left.", Vec::new(), why)
            }
        };
        Told {
            technique,
            tip,
            lines,
            text: format!("{why} So {name} is {value}.").trim_start().into(),
        }
    }

    fn last_cell(&self, line: usize) -> String {
        let name = self.names.line(line);
        match self.sheet.model.lines[line].cells.count_ones() {
            // A line of one cell is all in its derivation.
            1 if self.names.derivation(line).is_some() => String::new(),
            _ => {
                let needs = if name.ends_with('s') { "need" } else { "needs" };
                sentence(&format!("{name} {needs} {}", self.equation(line, &[])))
            }
        }
    }

    /// A claim in full.
    fn claim(&self, claim: &Claim) -> String {
        let (needs, unused) = (self.needs(claim.line), self.unused());
        let others = match claim.sets.len() {
            2 => "One takes".into(),
            count => format!("Any {} take", number(count - 1)),
        };
        let none = if claim.sets.len() == 2 { "neither" } else { "none" };
        let value = |value| self.names.value(value);
        sentence(&match &claim.ground {
            Ground::Ways(ways) if unused.is_empty() => {
                format!("{needs}: only {}", self.ways(claim.line, ways))
            }
            Ground::Ways(ways) => {
                format!("{needs}: unused numbers allow only {}", self.ways(claim.line, ways))
            }
            Ground::Partner(_) => needs,
            &Ground::AtMost([taken, left]) => {
                format!(
                    "{needs}. {others} at least {}, so {none} is above {}",
                    value(taken),
                    value(left)
                )
            }
            &Ground::AtLeast([taken, left]) => {
                format!(
                    "{needs}. {others} at most {}, so {none} is below {}",
                    value(taken),
                    value(left)
                )
            }
            Ground::Divides => format!("{needs}, so each divides that"),
        })
    }

    fn crossing(&self, claims: &[Claim], cell: usize, index: usize) -> String {
        let (sheet, name, value) = (self.sheet, self.names.cell(cell), self.number(index));
        let unmarked = claims.iter().fold(sheet.free, |left, it| left & it.of(sheet, cell));
        let kind = self.names.restriction(cell).filter(|_| !unmarked.is_power_of_two());
        let mark = kind.map(|kind| format!(" {name} must be {kind}.")).unwrap_or_default();
        match claims {
            [one, other]
                if matches!([&one.ground, &other.ground], [Ground::Divides, Ground::Divides]) =>
            {
                let [a, b] = [one, other].map(|it| self.rest(it.line).unwrap_or_default());
                let [first, second] = [one, other].map(|it| self.names.line(it.line));
                format!(
                    "{} {name} must divide both {a} and {b}.{mark} Of the {}numbers, only {value} does.",
                    sentence(&format!(
                        "{first} needs a product of {a} from its empty cells, and {second} needs {b}"
                    )),
                    self.unused()
                )
            }
            [one, other] => {
                let end = match &other.ground {
                    Ground::Partner(ways) => {
                        let place =
                            (sheet.open_in(other.line) & ((1 << cell) - 1)).count_ones() as usize;
                        let is_its = |way: &&Vec<usize>| match sheet.is_unordered(other.line) {
                            true => way.contains(&index),
                            false => way[place] == index,
                        };
                        let way = ways.iter().find(is_its).map(|way| self.way(other.line, way));
                        let tried = self.numbers(one.of(sheet, cell) & sheet.options(cell), "and");
                        format!(
                            "Of {tried}, only {value} has a partner there: {}.",
                            way.unwrap_or_default()
                        )
                    }
                    _ => format!("Only {value} suits both where they cross."),
                };
                let first = self.claim(one);
                let second = self.claim(other).replace("unused numbers allow ", "");
                format!("{first} {second}{mark} {end}")
            }
            _ => claims.iter().map(|it| self.claim(it)).chain([mark]).collect(),
        }
    }

    fn only_place(&self, claims: &[Claim], index: usize) -> String {
        let (sheet, value) = (self.sheet, self.number(index));
        let with_need = |claim: &Claim| {
            let (name, rest) = (self.names.line(claim.line), self.rest(claim.line));
            match (&claim.ground, rest) {
                (Ground::AtMost(_) | Ground::AtLeast(_), Some(rest)) => {
                    format!("{name} ({rest} from {})", number(sheet.count_in(claim.line)))
                }
                (_, Some(rest)) => format!("{name} ({rest})"),
                (_, None) => name,
            }
        };
        let (lines, left) = (list(claims.iter().map(with_need), "or"), "what is still needed by");
        let why = match claims.first().map(|it| &it.ground) {
            Some(Ground::Divides) => format!("It does not divide {left} {lines}"),
            Some(Ground::AtMost(_)) => format!("It is too large to be part of {left} {lines}"),
            Some(Ground::AtLeast(_)) => format!("It is too small to be part of {left} {lines}"),
            _ => format!("No {}number pairs with it to make {left} {lines}", self.unused()),
        };
        format!("{value} must go somewhere. {why}. That leaves it one cell.")
    }

    fn balance(&self, sides: [&[usize]; 2], times: i64, cell: usize) -> String {
        let (sheet, name) = (self.sheet, self.names.cell(cell));
        let [more, fewer] = sides.map(|lines| {
            let need = lines.iter().filter_map(|&it| sheet.rest(it)).sum::<i128>();
            let verb = if lines.len() == 1 { "needs" } else { "together need" };
            (format!("{} {verb}", self.lines(lines)), self.names.value(need as i64))
        });
        let shared = sides[1].iter().fold(0, |all, &it| all | sheet.open_in(it));
        let (extra, gap) = match times {
            1 => (name, "The difference is that cell"),
            _ => (format!("{name} twice"), "Half of the difference is that cell"),
        };
        format!(
            "{} {} {gap}.",
            sentence(&format!("{} {} from {}", fewer.0, fewer.1, self.cells(shared))),
            sentence(&format!("{} {} from the same cells and {extra}", more.0, more.1)),
        )
    }
}
