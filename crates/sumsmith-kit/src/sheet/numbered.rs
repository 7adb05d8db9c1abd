//! The layers of the numbered grid that crosswords and their kin share.

use super::{Draft, Form, Layer, Sheet, Tool};
use sumsmith_core::grid::{self, CELL, Direction, Entry, Grid, MAX_SIDE, Marks};
use sumsmith_core::scene::{Ink, Item, Pen, Scene};

/// The thick lines that end entries in a grid with no blocks.
pub const BARS: Layer =
    Layer::new("bars", "Bars", Tool::Cycle, "Tap between two cells to end an entry there.")
        .whole("|");
/// A clue for each entry.
pub const CLUES: Layer =
    Layer::new("clues", "Clues", Tool::Lines, "The grid numbers itself. Type each entry's clue.");

/// The thickness of the place to tap for a bar.
const BAR_PLACE: f32 = 10.0;

/// The form of a numbered grid with these layers.
pub fn form(usual: usize, layers: &[Layer]) -> Form {
    Form::oblong(1..=MAX_SIDE, usual, layers)
}

/// By its first cell and not its number, so that a clue stays put when the grid is renumbered.
pub fn clue_place(grid: &Grid, entry: &Entry) -> String {
    place_name(&grid.cell_name(entry.cells[0]), entry.name.direction)
}

fn place_name(cell: &str, direction: Direction) -> String {
    format!("{cell} {}", direction.to_string().to_lowercase())
}

fn bar_place(cell: &str, direction: Direction) -> String {
    format!("{} {cell}", ["right of", "under"][direction as usize])
}

/// A sheet with a grid's blocks and bars, and these marks in a layer.
pub fn sheet(grid: &Grid, layer: &Layer, marks: &[Option<char>]) -> Sheet {
    let mut sheet = Sheet::new(grid.width(), grid.height());
    for (cell, &mark) in marks.iter().enumerate() {
        let name = grid.cell_name(cell);
        sheet.paint(&Layer::BLOCKS, &name, !grid.is_white(cell));
        sheet.mark(layer, &name, mark);
        for direction in Direction::BOTH {
            sheet.paint(&BARS, bar_place(&name, direction), grid.has_bar(cell, direction));
        }
    }
    sheet
}

/// Adds the entries' clues to a sheet.
pub fn write_clues(sheet: &mut Sheet, grid: &Grid, clues: &[String]) {
    for (entry, clue) in grid.entries().iter().zip(clues) {
        sheet.mark(&CLUES, clue_place(grid, entry), Some(clue));
    }
}

/// Reads the blocks and any bars, and draws the cells. White cells that are in no entry are a
/// fault, and are left out of the grid so that the rest can still be numbered.
pub fn read_grid(draft: &mut Draft<'_>) -> Option<Grid> {
    let [width, height] = draft.size();
    let (count, area) = (width * height, |cell| grid::cell_area(width, cell));
    let is_white = Vec::from_iter(
        (0..count).map(|cell| !draft.painted(&Layer::BLOCKS, &draft.cell_name(cell), area(cell))),
    );
    let has_bars = draft.offers.iter().any(|it| it.layer.name == BARS.name);
    let (mut bars, mut is_entered) = (vec![[false; 2]; count], vec![false; count]);
    for cell in (0..count).filter(|&cell| is_white[cell]) {
        let ([x, y, ..], inset) = (area(cell), CELL - BAR_PLACE / 2.0);
        let right = ((cell + 1) % width != 0).then_some(cell + 1);
        let sides = [
            (Direction::Across, right, [x + inset, y + 3.0, BAR_PLACE, CELL - 6.0]),
            (Direction::Down, Some(cell + width), [x + 3.0, y + inset, CELL - 6.0, BAR_PLACE]),
        ];
        for (direction, next, between) in sides {
            let Some(next) = next.filter(|&it| it < count && is_white[it]) else { continue };
            let name = bar_place(&draft.cell_name(cell), direction);
            match has_bars && draft.painted(&BARS, &name, between) {
                true => bars[cell][direction as usize] = true,
                false => (is_entered[cell], is_entered[next]) = (true, true),
            }
        }
    }
    draft.scene = Scene::new(width as f32 * CELL + 2.0, height as f32 * CELL + 2.0, 0.0);
    for (cell, &is_white) in is_white.iter().enumerate() {
        let (fill, pen) = ((!is_white).then_some(Ink::Block), Some(Pen::new(Ink::Black, 0.75)));
        draft.scene.items.push(Item::Rect { area: area(cell), corner: 0.0, fill, pen });
    }
    let lone = (0..count).filter(|&cell| is_white[cell] && !is_entered[cell]);
    let lone = Vec::from_iter(lone.map(|cell| draft.cell_name(cell)));
    if let Some(first) = lone.first() {
        draft.refuse(&lone, &format!("the white cell {first} is in no entry of two cells or more"));
    }
    draft.accept(Grid::barred(width, height, is_entered, bars))
}

/// Adds a family's picture of the grid. The blocks are there already, and it must not cover a
/// white cell that is in no entry.
pub fn draw(draft: &mut Draft<'_>, picture: Scene) {
    let is_block = |item: &Item| matches!(item, Item::Rect { fill: Some(Ink::Block), .. });
    draft.scene.items.extend(picture.items.into_iter().filter(|it| !is_block(it)));
}

/// Reads one of a layer's symbols from each white cell.
pub fn read_marks(draft: &mut Draft<'_>, grid: &Grid, layer: &Layer, wanted: &str) -> Marks {
    let mut marks = grid.blank();
    for cell in grid.white_cells() {
        let name = grid.cell_name(cell);
        draft.offer(layer, &name, grid.cell_area(cell));
        marks[cell] = draft.value(layer, &name, wanted, |text| {
            crate::numbered::read_symbol(text).filter(|&it| layer.symbols.contains(it))
        });
    }
    marks
}

/// Each entry's clue, on one line. It is empty where none is typed yet.
pub fn read_clues(draft: &mut Draft<'_>, grid: &Grid) -> Vec<String> {
    let clue = |entry: &Entry| {
        let (name, length) = (clue_place(grid, entry), entry.cells.len());
        let [[x, y, ..], [right, bottom, ..]] =
            [0, length - 1].map(|at| grid.cell_area(entry.cells[at]));
        let area = [x, y, right + CELL - x, bottom + CELL - y];
        draft.offer_as(&CLUES, &name, format!("{} ({length})", entry.name), area);
        let text = sumsmith_core::text::tidy(draft.text(&CLUES, &name).unwrap_or_default());
        Vec::from_iter(text.split_whitespace()).join(" ")
    };
    grid.entries().iter().map(clue).collect()
}

/// Notes the entries that have no clue, and says whether there are any.
pub fn lacks_clues(draft: &mut Draft<'_>, grid: &Grid, clues: &[String]) -> bool {
    let unclued = grid.entries().iter().zip(clues).filter(|it| it.1.is_empty());
    draft.lacks(unclued.map(|(entry, _)| clue_place(grid, entry)).collect(), "clue")
}
