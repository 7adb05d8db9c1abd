//! A fill-in as a drawing.

use super::puzzle::{Puzzle, read_items};
use sumsmith_kit::sheet::numbered::{self, BARS};
use sumsmith_kit::sheet::{DIGITS, Draft, Drawn, Field, Form, Layer, Sheet};

const GIVENS: Layer = Layer::GIVENS.keys("1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1);
const LIST: Field = Field::lines("list", "List", "The numbers or words, with spaces between.");

impl Drawn for Puzzle {
    fn form() -> Form {
        numbered::form(5, &[Layer::BLOCKS, BARS, GIVENS]).with(&[LIST])
    }

    fn to_sheet(&self) -> Sheet {
        let mut sheet = numbered::sheet(&self.grid, &GIVENS, &self.givens);
        sheet.state(&LIST, Vec::from_iter(self.lists().map(|it| it.1.join(" "))).join("\n"));
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let grid = numbered::read_grid(draft)?;
        let givens = numbered::read_marks(draft, &grid, &GIVENS, "a digit or a letter");
        numbered::draw(draft, grid.picture(&givens, None, false));
        if draft.field(&LIST).is_empty() {
            draft.awaits(Vec::new(), "type the numbers or words in the List");
        }
        let items = draft.setting(&LIST, |text| read_items((1..).zip(text.lines())))?;
        if items.iter().all(|item| item.bytes().all(|it| it.is_ascii_digit())) {
            draft.set_keys(&GIVENS, DIGITS, 1);
        }
        // The list and the grid disagree until both are finished.
        let puzzle = Self::new(grid, givens, items);
        puzzle.map_err(|error| draft.awaits(Vec::new(), error.message())).ok()
    }
}
