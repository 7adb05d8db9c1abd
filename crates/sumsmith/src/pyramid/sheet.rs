//! A pyramid as a drawing. Its size is its number of rows.

use super::puzzle::{MAX_NUMBER, MAX_ROWS, Puzzle, brick};
use sumsmith_core::words::grouped;
use sumsmith_kit::Cells;
use sumsmith_kit::sheet::{DIGITS, Draft, Drawn, Field, Form, Layer, Sheet};

const GIVENS: Layer = Layer::GIVENS.keys(DIGITS, 13);

impl Drawn for Puzzle {
    fn form() -> Form {
        Form::square(2..=MAX_ROWS, 4, &[GIVENS]).with(&[Field::OPERATION])
    }

    fn to_sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(self.rows, self.rows);
        for (at, &given) in self.givens.iter().enumerate() {
            sheet.mark(&GIVENS, self.slot_name(at), given);
        }
        sheet.state(&Field::OPERATION, if self.is_product { "product" } else { "sum" });
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let ([rows, _], is_product) = (draft.size(), draft.field(&Field::OPERATION) == "product");
        let mut pyramid = Self { rows, is_product, givens: vec![None; brick(rows, 0)] };
        let range = pyramid.least()..=MAX_NUMBER;
        let wanted = format!("a whole number from {} to {}", range.start(), grouped(MAX_NUMBER));
        let read = |text: &str| text.parse().ok().filter(|it| range.contains(it));
        for at in 0..pyramid.givens.len() {
            pyramid.givens[at] = draft.value(&GIVENS, &pyramid.slot_name(at), &wanted, read);
        }
        // The bricks are as wide as the longest number, so they are placed once all are read.
        for at in 0..pyramid.givens.len() {
            draft.offer(&GIVENS, &pyramid.slot_name(at), pyramid.area(at));
        }
        draft.scene = pyramid.wall(None, false);
        Some(pyramid)
    }
}
