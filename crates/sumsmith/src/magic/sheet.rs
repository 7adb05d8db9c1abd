//! A magic square as a drawing.

use super::numbers::{Number, read_list};
use super::picture::Squares;
use super::text::Settings;
use super::{MAX_ORDER, Puzzle};
use sumsmith_core::grid::cell_name;
use sumsmith_kit::sheet::{Draft, Drawn, Field, Form, Layer, RATIONAL, Sheet};

const GIVENS: Layer = Layer::GIVENS.keys(RATIONAL, 12);
const NUMBERS: Field =
    Field::line("numbers", "Numbers", "As in -4 to 4, or 2, 3, 5, or any. If empty, from 1.");
const TOTAL: Field = Field::line("total", "Total", "Needed if there are more numbers than cells.");
const WITHOUT_DIAGONALS: &str = "need not add up";
const DIAGONALS: Field = Field::choice("diagonals", "Diagonals", &["add up", WITHOUT_DIAGONALS]);

impl Drawn for Puzzle {
    fn form() -> Form {
        Form::square(2..=MAX_ORDER, 3, &[GIVENS]).with(&[NUMBERS, TOTAL, DIAGONALS])
    }

    fn to_sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(self.order, self.order);
        for (cell, given) in self.givens.iter().enumerate() {
            sheet.mark(&GIVENS, cell_name(self.order, cell), given.map(|it| self.unit.write(it)));
        }
        sheet.state(&NUMBERS, self.numbers());
        sheet.state(&TOTAL, self.stated_total.map(|it| self.unit.write(it)).unwrap_or_default());
        sheet.state(&DIAGONALS, if self.has_diagonals { "" } else { WITHOUT_DIAGONALS });
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let [order, _] = draft.size();
        let settings = Settings {
            order: Some(order),
            numbers: draft.setting(&NUMBERS, read_list),
            total: draft.setting(&TOTAL, Number::parse),
            is_semi_magic: draft.field(&DIAGONALS) == WITHOUT_DIAGONALS,
        };
        let listed = settings.numbers.as_ref().filter(|it| !it.is_empty());
        let wanted = if listed.is_some() { "among the Numbers" } else { "a number" };
        let read = |text: &str| {
            Number::parse(text).ok().filter(|it| listed.is_none_or(|all| all.contains(it)))
        };
        let given = |cell| draft.value(&GIVENS, &cell_name(order, cell), wanted, read);
        let givens = Vec::from_iter((0..order * order).map(given));
        let puzzle = draft.accept(Self::of_cells(order, &givens, settings, |_, error| error));

        let longest_given = givens.iter().flatten().map(|it| it.to_string().len()).max();
        let longest = puzzle.as_ref().map(Self::longest_number).or(longest_given);
        let squares = Squares::new(order, longest.unwrap_or(1));
        draft.scene = squares.grid();
        for (cell, given) in givens.iter().enumerate() {
            draft.offer(&GIVENS, &cell_name(order, cell), squares.area(cell));
            given.inspect(|number| draft.scene.write(squares.text(cell, number).bold()));
        }
        puzzle
    }
}
