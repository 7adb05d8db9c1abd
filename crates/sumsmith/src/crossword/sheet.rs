//! A crossword as its setter draws it, with the answers in sight.

use super::Puzzle;
use super::list::one_line;
use super::puzzle::ABOUT;
use sumsmith_kit::sheet::numbered::{self, BARS, CLUES};
use sumsmith_kit::sheet::{Draft, Drawn, Field, Form, Layer, Sheet, Tool};

const ANSWERS: Layer = Layer::new("answers", "Answers", Tool::Write, "Type the answers.")
    .keys("ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890", 1);
const CIRCLES: Layer = Layer::paint("circles", "Circles", "Tap the cells that are circled.");
const SHOWN: Layer =
    Layer::paint("shown", "Givens", "Tap the letters that a solver sees from the start.");
const FIELDS: [Field; 4] = [
    Field::line(ABOUT[0], "Title", ""),
    Field::line(ABOUT[1], "Author", ""),
    Field::line(ABOUT[2], "Copyright", ""),
    Field::line(ABOUT[3], "Notes", ""),
];

impl Drawn for Puzzle {
    fn form() -> Form {
        numbered::form(7, &[Layer::BLOCKS, BARS, ANSWERS, CLUES, CIRCLES, SHOWN]).with(&FIELDS)
    }

    fn to_sheet(&self) -> Sheet {
        let mut sheet = numbered::sheet(&self.grid, &ANSWERS, &self.key);
        numbered::write_clues(&mut sheet, &self.grid, &self.clues);
        for (layer, cells) in [(CIRCLES, &self.circled), (SHOWN, &self.given)] {
            cells.iter().for_each(|&cell| sheet.paint(&layer, self.grid.cell_name(cell), true));
        }
        FIELDS.iter().zip(&self.about).for_each(|(field, text)| sheet.state(field, text));
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let grid = numbered::read_grid(draft)?;
        let key = numbered::read_marks(draft, &grid, &ANSWERS, "a letter or a digit");
        let mut puzzle = Self::new(grid.clone(), key);
        puzzle.clues = numbered::read_clues(draft, &grid);
        puzzle.about = FIELDS.map(|field| one_line(draft.field(&field)));
        let mut empty = Vec::new();
        for cell in grid.white_cells() {
            let (name, area) = (grid.cell_name(cell), grid.cell_area(cell));
            puzzle.circled.extend(draft.painted(&CIRCLES, &name, area).then_some(cell));
            match puzzle.key[cell] {
                Some(_) => puzzle.given.extend(draft.painted(&SHOWN, &name, area).then_some(cell)),
                None => empty.push(name),
            }
        }
        numbered::draw(draft, puzzle.picture(Some(&puzzle.key), false));
        draft.lacks(empty, "letter");
        // A grid with no clue at all is one to fill with words.
        let is_part_clued =
            numbered::lacks_clues(draft, &grid, &puzzle.clues) && puzzle.has_clues();
        draft.accept(puzzle.within_limits()).filter(|_| !is_part_clued)
    }
}
