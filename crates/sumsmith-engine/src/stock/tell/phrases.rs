//! Lines, numbers and ways in a sentence.

use super::Names;
use crate::stock::model::{Rule, Set, Uses, first, has, members};
use crate::stock::sheet::Sheet;
use crate::stock::ways::Way;
use sumsmith_core::words::{list, number, numbered_list};

pub struct Teller<'a> {
    pub sheet: &'a Sheet<'a>,
    pub names: &'a dyn Names,
}

impl Teller<'_> {
    pub fn number(&self, index: usize) -> String {
        self.names.value(self.sheet.model.values[index])
    }

    pub fn numbers(&self, set: Set, link: &str) -> String {
        list(members(set).map(|index| self.number(index)), link)
    }

    pub fn cells(&self, cells: Set) -> String {
        list(members(cells).map(|cell| self.names.cell(cell)), "and")
    }

    /// `rows 1 and 2 and column 3`.
    pub fn lines(&self, lines: &[usize]) -> String {
        numbered_list(lines.iter().map(|&line| self.names.line(line)), "and")
    }

    /// `unused `, where a number can be used up.
    pub fn unused(&self) -> &'static str {
        let sheet = self.sheet;
        let is_any_used = sheet.free.count_ones() as usize != sheet.model.values.len();
        if sheet.model.uses != Uses::Freely && is_any_used { "unused " } else { "" }
    }

    /// What a sum or a product still needs, as a number.
    pub fn rest(&self, line: usize) -> Option<String> {
        let rest = self.sheet.rest(line)?;
        Some(match self.sheet.rule(line) {
            Rule::Sum(_) => self.names.value(rest as i64),
            _ => self.names.product(rest, self.sheet.count_in(line)),
        })
    }

    /// A number inside a sum, where a minus needs brackets.
    fn term(&self, index: usize) -> String {
        let number = self.number(index);
        if number.chars().count() > 1 && number.starts_with(['-', '−']) {
            format!("({number})")
        } else {
            number
        }
    }

    /// A line's equation with these numbers in its empty cells, or else blanks.
    pub fn equation(&self, line: usize, way: &[usize]) -> String {
        let (sheet, mut way) = (self.sheet, way.iter());
        let written =
            members(sheet.model.lines[line].cells).map(|cell| match has(sheet.open, cell) {
                true => way.next().map_or("□".into(), |&index| self.term(index)),
                false => self.term(first(sheet.sets[cell])),
            });
        let written = Vec::from_iter(written);
        match *sheet.rule(line) {
            Rule::Sum(total) => format!("{} = {}", written.join("+"), self.names.value(total)),
            Rule::Product(total) => {
                format!("{} = {}", written.join("×"), self.names.product(total, written.len()))
            }
            _ => self.names.equation(line, &written),
        }
    }

    /// `row 2 needs 9 more from two cells`.
    pub fn needs(&self, line: usize) -> String {
        let (sheet, name) = (self.sheet, self.names.line(line));
        let is_begun = sheet.open_in(line) != sheet.model.lines[line].cells;
        let cells = match sheet.count_in(line) {
            1 => "one cell".into(),
            count => format!("{} cells", number(count)),
        };
        let needs = if name.ends_with('s') { "need" } else { "needs" };
        match (sheet.rule(line), self.rest(line)) {
            (Rule::Sum(_), Some(rest)) => {
                format!("{name} {needs} {rest}{} from {cells}", if is_begun { " more" } else { "" })
            }
            (_, Some(rest)) => {
                let still = if is_begun { " still" } else { "" };
                format!("{name}{still} {needs} a product of {rest} from {cells}")
            }
            _ => format!("{name} {needs} {}", self.equation(line, &[])),
        }
    }

    /// `2+7`, or the left side of an equation.
    pub fn way(&self, line: usize, way: &[usize]) -> String {
        let terms = Vec::from_iter(way.iter().map(|&index| self.term(index)));
        match self.sheet.rule(line) {
            Rule::Sum(_) => terms.join("+"),
            Rule::Product(_) => terms.join("×"),
            _ => self.equation(line, way).split(" = ").take(1).collect(),
        }
    }

    pub fn ways(&self, line: usize, ways: &[Way]) -> String {
        list(ways.iter().map(|way| self.way(line, way)), "or")
    }

    /// Why a line with at most two empty cells cannot be met.
    pub fn snag(&self, line: usize) -> String {
        let (sheet, name) = (self.sheet, self.names.line(line));
        let (count, unused) = (sheet.count_in(line), self.unused());
        let stock = Set::MAX >> (128 - sheet.model.values.len());
        match count {
            0 => format!("{name} reads {}, which is false", self.equation(line, &[])),
            1 => match (sheet.completions(line, stock), self.rest(line)) {
                (used, _) if used.is_power_of_two() => {
                    format!("{name} needs a second {}", self.number(first(used)))
                }
                (_, Some(rest)) => format!("{name} needs {rest}, which is not allowed"),
                _ => format!("no {unused}number makes {name} true: {}", self.equation(line, &[])),
            },
            _ => match self.rest(line) {
                Some(rest) => format!("no two {unused}numbers make the {rest} that {name} needs"),
                None => {
                    format!("no two {unused}numbers make {name} true: {}", self.equation(line, &[]))
                }
            },
        }
    }
}
