//! A codeword as a drawing. A given letter belongs to a number, and so shows wherever that does.

use super::draw::corner;
use super::puzzle::{Key, Puzzle};
use super::text::{number, read_also};
use sumsmith_kit::numbered::read_symbol;
use sumsmith_kit::sheet::{
    DIGITS, Draft, Drawn, Field, Form, LETTERS, Layer, Sheet, Tool, numbered,
};

const NUMBERS: Layer =
    Layer::new("numbers", "Numbers", Tool::Write, "Type the number in each white cell.")
        .keys(DIGITS, 2);
const GIVENS: Layer = Layer::GIVENS.keys(LETTERS, 1);
const ALSO: Field = Field::lines("also", "More words", "Words to allow beyond the usual list.");

impl Drawn for Puzzle {
    fn form() -> Form {
        numbered::form(13, &[Layer::BLOCKS, NUMBERS, GIVENS]).with(&[ALSO])
    }

    fn to_sheet(&self) -> Sheet {
        let mut sheet = numbered::sheet(&self.grid, &GIVENS, &self.grid.blank());
        for cell in self.grid.white_cells() {
            sheet.mark(&NUMBERS, self.grid.cell_name(cell), Some(self.numbers[cell] + 1));
        }
        (1..).zip(self.givens).for_each(|(number, given)| sheet.mark(&GIVENS, number, given));
        sheet.state(&ALSO, self.also.join(" "));
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let grid = numbered::read_grid(draft)?;
        let (mut numbers, mut givens) = (vec![0; grid.len()], Key::default());
        let (mut marks, mut missing, mut is_seen) = (grid.blank(), Vec::new(), [false; 26]);
        for cell in grid.white_cells() {
            let (name, area) = (grid.cell_name(cell), grid.cell_area(cell));
            draft.offer(&NUMBERS, &name, area);
            let Some(number) = draft.value(&NUMBERS, &name, "a number from 1 to 26", number) else {
                missing.push(name);
                continue;
            };
            let key = (number + 1).to_string();
            draft.offer_as(&GIVENS, &key, format!("{name}, number {key}"), area);
            if !std::mem::replace(&mut is_seen[number], true) {
                let letter = |text: &str| read_symbol(text).filter(char::is_ascii_alphabetic);
                givens[number] = draft.value(&GIVENS, &key, "a letter", letter);
            }
            (numbers[cell], marks[cell]) = (number, givens[number]);
            draft.scene.write(corner(number, area));
        }
        numbered::draw(draft, grid.picture(&marks, None, false));
        let also = draft.setting(&ALSO, |text| read_also(text, text, 1)).unwrap_or_default();
        if draft.lacks(missing, "number") {
            return None;
        }
        draft.accept(Self::new(grid, numbers, givens, also))
    }
}
