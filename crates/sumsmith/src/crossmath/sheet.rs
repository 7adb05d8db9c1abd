//! A crossmath as a drawing.

use super::puzzle::{MAX_SIDE, Puzzle, Square, Supply};
use super::text::{square, supply};
use sumsmith_core::grid::cell_name;
use sumsmith_core::scene::{Ink, Text};
use sumsmith_core::text::Token;
use sumsmith_core::{Error, Result};
use sumsmith_kit::sheet::{DIGITS, Draft, Drawn, Field, Form, Layer, Sheet, Tool};

const SQUARES: Layer = Layer::new(
    "squares",
    "Squares",
    Tool::Write,
    "Type a number, a sign or = in each square, and ? for a number to find.",
)
.keys(DIGITS, 7)
.whole("?+-x/=");
const NUMBERS: Field =
    Field::line("numbers", "Numbers", "A bank, as in 3 4 7, or 1 to 20. If empty, any.");
/// Stands for a bank with nothing in it, since an empty field allows any number.
const EMPTY_BANK: &str = "none";

fn read_supply(text: &str) -> Result<Supply> {
    let line = format!("numbers: {}", if text == EMPTY_BANK { "" } else { text });
    supply(&line, 1)?.ok_or_else(|| Error::bad_input("there are more than any grid has squares"))
}

impl Drawn for Puzzle {
    fn form() -> Form {
        Form::oblong(1..=MAX_SIDE, 5, &[SQUARES]).with(&[NUMBERS])
    }

    fn to_sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(self.width, self.squares.len() / self.width);
        for (at, square) in self.filled(&self.givens).into_iter().enumerate() {
            let mark = match square {
                Square::Void => continue,
                Square::Number(number) => number.map_or("?".into(), |it| it.to_string()),
                Square::Sign(sign) => sign.typed().into(),
                Square::Equals => "=".into(),
            };
            sheet.mark(&SQUARES, cell_name(self.width, at), Some(mark));
        }
        let numbers = match &self.supply {
            Supply::Any => String::new(),
            Supply::UpTo(most) => format!("1 to {most}"),
            Supply::Bank(bank) if bank.is_empty() => EMPTY_BANK.into(),
            Supply::Bank(bank) => Vec::from_iter(bank.iter().map(u64::to_string)).join(" "),
        };
        sheet.state(&NUMBERS, numbers);
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let [width, height] = draft.size();
        let wanted = "a sign, =, ? or a whole number up to 1,000,000";
        let read = |text: &str| square(Token::new(text, text, 1)).ok();
        let square = |at| draft.value(&SQUARES, &cell_name(width, at), wanted, read);
        let squares = (0..width * height).map(square).map(|it| it.unwrap_or(Square::Void));
        let squares = Vec::from_iter(squares);
        let supply = draft.setting(&NUMBERS, read_supply).unwrap_or(Supply::Any);
        let loose = Self::without_equations(width, squares.clone(), supply.clone());
        (0..squares.len())
            .for_each(|at| draft.offer(&SQUARES, &cell_name(width, at), loose.area(at)));
        draft.scene = loose.grid(None, false);
        // In print a gap is an empty box, which here would pass for a square not yet drawn.
        for (&at, _) in loose.places.iter().zip(&loose.givens).filter(|it| it.1.is_none()) {
            let [x, y, ..] = loose.area(at);
            draft.scene.write(Text::new('?', [x + 5.0, y + 6.0], 9.0).ink(Ink::Grey));
        }
        // Every equation is broken until its last square is typed.
        let puzzle = Self::new(width, squares, supply);
        puzzle.map_err(|error| draft.awaits(Vec::new(), error.message())).ok()
    }
}
