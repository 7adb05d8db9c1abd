//! A crossnumber as a drawing.

use super::Puzzle;
use super::clue::Names;
use super::text::vet;
use sumsmith_kit::sheet::numbered::{self, BARS, CLUES};
use sumsmith_kit::sheet::{DIGITS, Draft, Drawn, Field, Form, Layer, Sheet};

const GIVENS: Layer = Layer {
    help: "Type any digits that the puzzle gives. The clue numbers are there already.",
    ..Layer::GIVENS.keys(DIGITS, 1)
};
const NOTES: Field = Field::lines("notes", "Title and notes", "");
const FACTS: Field = Field::lines(
    "facts",
    "Unknowns and facts",
    "One to a line, as in Let width be from 5 to 60, or Fact: width is a prime.",
);

impl Drawn for Puzzle {
    fn form() -> Form {
        numbered::form(4, &[Layer::BLOCKS, BARS, CLUES, GIVENS]).with(&[NOTES, FACTS])
    }

    fn to_sheet(&self) -> Sheet {
        let mut sheet = numbered::sheet(&self.grid, &GIVENS, &self.givens);
        numbered::write_clues(&mut sheet, &self.grid, &self.clues);
        sheet.state(&NOTES, self.notes.join("\n"));
        sheet.state(&FACTS, self.statements().join("\n"));
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let grid = numbered::read_grid(draft)?;
        let givens = numbered::read_marks(draft, &grid, &GIVENS, "a digit");
        let clues = numbered::read_clues(draft, &grid);
        numbered::draw(draft, grid.picture(&givens, None, true));
        draft.accept(vet(&grid, &givens))?;

        let (mut puzzle, mut names) = (Self::unclued(&grid, &givens), Names::new(&grid));
        names.questions_reach = true;
        for (field, is_prose) in [(NOTES, true), (FACTS, false)] {
            let mut lines = draft.field(&field).lines().map(str::trim).filter(|it| !it.is_empty());
            if let Err(why) = lines.try_for_each(|it| puzzle.add_line(it, is_prose, &mut names)) {
                draft.refuse_field(&field, &why);
            }
        }
        for (index, clue) in clues.iter().enumerate().filter(|it| !it.1.is_empty()) {
            if let Err(why) = puzzle.add_clue(index, clue, &mut names) {
                draft.refuse([numbered::clue_place(&grid, &grid.entries()[index])], &why);
            }
        }
        puzzle.model.rules.sort_by_key(|it| it.clue);
        (!numbered::lacks_clues(draft, &grid, &clues)).then_some(puzzle)
    }
}
