//! An arithmetic square as a drawing.

use super::puzzle::{Puzzle, SIGNS};
use super::text::{MAX_NUMBER, ORDERS, read_result, sign, signs};
use sumsmith_core::grid::cell_name;
use sumsmith_kit::sheet::{DIGITS, Draft, Drawn, Field, Form, Layer, Sheet, Tool};

const ALL_SIGNS: u8 = 0b1111;
const GIVENS: Layer = Layer::GIVENS.keys(DIGITS, 4);
const OPERATORS: Layer =
    Layer::new("signs", "Signs", Tool::Cycle, "Tap a circle until it shows its sign, or type it.")
        .whole("+-x/");
const RESULTS: Layer =
    Layer::new("results", "Results", Tool::Write, "Type what each row and column makes.")
        .keys("1234567890-", 14);
const ORDER: Field = Field::choice("order", "Order of working", &ORDERS);
const ALLOWED: Field =
    Field::line("allowed", "Signs to choose from", "For missing signs, as in +-. If empty, any.");

impl Drawn for Puzzle {
    fn form() -> Form {
        Form::square(3..=4, 3, &[OPERATORS, RESULTS, GIVENS]).with(&[ORDER, ALLOWED])
    }

    fn to_sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(self.side, self.side);
        for (cell, &number) in self.numbers.iter().enumerate() {
            sheet.mark(&GIVENS, cell_name(self.side, cell), number);
        }
        for (slot, sign) in self.signs.iter().enumerate() {
            sheet.mark(&OPERATORS, self.sign_name(slot), sign.map(|it| SIGNS[it as usize]));
        }
        for (line, result) in self.results.iter().enumerate() {
            sheet.mark(&RESULTS, self.line_name(line), Some(result));
        }
        sheet.state(&ORDER, ORDERS[usize::from(self.has_precedence)]);
        if self.allowed != ALL_SIGNS {
            sheet.state(&ALLOWED, self.allowed_signs());
        }
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let [side, _] = draft.size();
        let mut square = Self {
            side,
            numbers: vec![None; side * side],
            signs: vec![None; 2 * side * (side - 1)],
            results: Vec::new(),
            has_precedence: draft.field(&ORDER) == ORDERS[1],
            is_order_inferred: false,
            allowed: draft.setting(&ALLOWED, signs).unwrap_or(ALL_SIGNS),
        };
        for cell in 0..side * side {
            let name = cell_name(side, cell);
            draft.offer(&GIVENS, &name, square.number_area(cell));
            square.numbers[cell] =
                draft.value(&GIVENS, &name, "a number from 1 to 1,000", |text| {
                    text.parse().ok().filter(|it| (1..=MAX_NUMBER).contains(it))
                });
        }
        let (mut results, mut no_sign, mut no_result) = (Vec::new(), Vec::new(), Vec::new());
        for line in 0..2 * side {
            for (at, slot) in square.signs_of(line).enumerate() {
                let name = square.sign_name(slot);
                draft.offer(&OPERATORS, &name, square.sign_area(line, at));
                square.signs[slot] = draft.value(&OPERATORS, &name, "+, -, x or /", sign);
                no_sign.extend(square.signs[slot].is_none().then_some(name));
            }
            let name = square.line_name(line);
            draft.offer(&RESULTS, &name, square.result_area(line));
            results.push(draft.value(&RESULTS, &name, "a whole number", read_result));
            no_result.extend(draft.text(&RESULTS, &name).is_none().then_some(name));
        }
        draft.scene = square.picture_with(&square, &results);
        let lacks_both = square.wants_signs() && square.numbers.contains(&None);
        if lacks_both {
            draft.awaits(no_sign, "add every sign, or else every number");
        }
        draft.lacks(no_result, "result");
        square.results = results.into_iter().collect::<Option<_>>().filter(|_| !lacks_both)?;
        if !square.wants_signs() {
            square.allowed = ALL_SIGNS;
        }
        Some(square)
    }
}
