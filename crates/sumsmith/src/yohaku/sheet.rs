//! A Yohaku as a drawing.

use super::draw::area;
use super::number;
use super::puzzle::{MAX_SIZE, Puzzle, Region};
use super::rule::{Pool, Rule};
use super::text::has_decimal;
use sumsmith_core::grid::cell_name;
use sumsmith_core::{Error, Result};
use sumsmith_kit::sheet::{Draft, Drawn, Field, Form, Layer, RATIONAL, Sheet, Tool};

const GIVENS: Layer = Layer::GIVENS.keys(RATIONAL, 14);
const TOTALS: Layer =
    Layer::new("totals", "Totals", Tool::Write, "Type the total of each row and column.")
        .keys(RATIONAL, 14);
const NUMBERS: Field =
    Field::line("numbers", "Numbers", "As in all of 1 to 9, or different primes.");
const MARKED: Field =
    Field::lines("marked", "Marked cells", "One rule to a line, as in centre: prime.");

fn read_regions(text: &str, size: usize) -> Result<Vec<Region>> {
    let region = |line: &str| {
        let refuse = || Error::bad_input("write a place, a colon and its rule, as in corners: odd");
        let (place, demand) = line.split_once(':').ok_or_else(refuse)?;
        Region::read(place, demand, size)
    };
    text.to_lowercase().lines().filter(|it| !it.trim().is_empty()).map(region).collect()
}

impl Drawn for Puzzle {
    fn form() -> Form {
        Form::square(2..=MAX_SIZE, 3, &[TOTALS, GIVENS]).with(&[Field::OPERATION, NUMBERS, MARKED])
    }

    fn to_sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(self.size, self.size);
        for (cell, given) in self.givens.iter().enumerate() {
            sheet.mark(&GIVENS, cell_name(self.size, cell), Some(self.write_or(given, "")));
        }
        for (line, total) in self.clues() {
            sheet.mark(&TOTALS, self.line_name(line), Some(self.write(total)));
        }
        sheet.state(&Field::OPERATION, if self.is_product { "product" } else { "sum" });
        sheet.state(&NUMBERS, self.rule.words(self.cells(), self.is_decimal));
        sheet.state(&MARKED, self.notes()[1..].join("\n"));
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let [size, _] = draft.size();
        let stated = draft.setting(&NUMBERS, |text| Rule::read(&text.to_lowercase(), size * size));
        let rule = stated.clone().or_else(|| draft.accept(Rule::read("", 0)))?;
        let has_decimals = [NUMBERS, MARKED].iter().any(|it| has_decimal(draft.field(it)));
        let mut puzzle = Self {
            size,
            is_product: draft.field(&Field::OPERATION) == "product",
            givens: Vec::new(),
            totals: Vec::new(),
            regions: draft.setting(&MARKED, |text| read_regions(text, size)).unwrap_or_default(),
            is_decimal: has_decimals || rule.pool == Pool::Decimals,
            rule,
            remark: None,
        };
        for cell in 0..size * size {
            let place = area(cell / size, cell % size);
            let given = puzzle.read_number(draft, &GIVENS, &cell_name(size, cell), place);
            puzzle.givens.push(given);
        }
        for line in 0..2 * size {
            let place = if line < size { area(line, size) } else { area(size, line - size) };
            let total = puzzle.read_number(draft, &TOTALS, &puzzle.line_name(line), place);
            puzzle.totals.push(total);
        }
        let has_total = puzzle.clues().next().is_some();
        if !has_total {
            draft.awaits(Vec::new(), "add the totals");
        } else if stated.is_none() {
            puzzle = puzzle.with_fitting_numbers();
        }
        draft.scene = puzzle.picture(&puzzle.givens, false);
        has_total.then_some(puzzle)
    }
}

impl Puzzle {
    /// One decimal anywhere makes it a puzzle of decimals.
    fn read_number(
        &mut self,
        draft: &mut Draft<'_>,
        layer: &Layer,
        name: &str,
        area: [f32; 4],
    ) -> Option<number::Number> {
        draft.offer(layer, name, area);
        self.is_decimal |= draft.text(layer, name).is_some_and(has_decimal);
        draft.value(layer, name, "a number of up to 12 digits", number::read)
    }
}
