//! A grid and its lists as a picture.

use super::{Direction, Grid};
use crate::scene::{Anchor, Ink, Scene, Text};
use crate::words::wrapped;

/// The side of a cell, in points.
pub const CELL: f32 = 26.0;
const MARGIN: f32 = 1.0;
const LIST_SIZE: f32 = 10.0;
const LIST_LEADING: f32 = 13.0;
const GUTTER: f32 = 14.0;
/// A character's width, on the safe side of the mean.
const CHARACTER: f32 = LIST_SIZE * 0.56;

/// A cell's left, top, width and height in the picture of a grid of this width.
pub fn cell_area(width: usize, cell: usize) -> [f32; 4] {
    let (row, column) = (cell / width, cell % width);
    [MARGIN + column as f32 * CELL, MARGIN + row as f32 * CELL, CELL, CELL]
}

impl Grid {
    /// A cell's left, top, width and height in the picture.
    pub fn cell_area(&self, cell: usize) -> [f32; 4] {
        cell_area(self.width(), cell)
    }

    /// Writes a small number in a cell's corner.
    fn write_corner(&self, scene: &mut Scene, cell: usize, number: impl ToString) {
        let [x, y, ..] = self.cell_area(cell);
        scene.write(Text::new(number, [x + 1.8, y + 5.2], 8.0).anchor(Anchor::Start));
    }

    /// The grid with its givens, any answers, and the entries' numbers if it is `numbered`.
    ///
    /// The blocks of a criss-cross, which are many and in no pattern, are left as paper.
    pub fn picture(
        &self,
        givens: &[Option<char>],
        answers: Option<&[Option<char>]>,
        numbered: bool,
    ) -> Scene {
        let [width, height] = [self.width(), self.height()].map(|side| side as f32 * CELL);
        let mut scene = Scene::new(width + 2.0 * MARGIN, height + 2.0 * MARGIN, 0.7);
        let is_symmetric = self.white_cells().all(|cell| self.is_white(self.len() - 1 - cell));
        let is_open = !is_symmetric && self.white_cells().count() * 100 < self.len() * 55;
        for cell in (0..self.len()).filter(|&cell| !is_open && !self.is_white(cell)) {
            scene.fill(self.cell_area(cell), Ink::Block);
        }
        for cell in self.white_cells() {
            let [x, y, ..] = self.cell_area(cell);
            scene.frame(self.cell_area(cell), 0.0, Ink::Black, 0.75);
            if let Some(number) = self.number(cell).filter(|_| numbered) {
                self.write_corner(&mut scene, cell, number);
            }
            let at = [x + CELL * 0.52, y + CELL * 0.6];
            match (givens[cell], answers.and_then(|it| it[cell])) {
                (Some(given), _) => scene.write(Text::new(given, at, 15.0).bold()),
                (_, Some(answer)) => scene.write(Text::new(answer, at, 15.0).ink(Ink::Answer)),
                _ => {}
            }
            for (direction, from) in Direction::BOTH.into_iter().zip([[x + CELL, y], [x, y + CELL]])
            {
                if self.has_bar(cell, direction) {
                    scene.line(from, [x + CELL, y + CELL], Ink::Black, 3.0);
                }
            }
        }
        if !is_open {
            scene.frame([MARGIN, MARGIN, width, height], 0.0, Ink::Black, 1.6);
        }
        scene
    }
}

/// One line of a column: a heading, or a label and a piece of its text.
struct Line {
    label: String,
    text: String,
    is_heading: bool,
}

/// A picture with lists beneath it. Each has a heading, and rows of a short label and a text.
///
/// Lists run on from column to column, but two short ones get a column each.
pub fn with_lists(scene: Scene, lists: &[(String, Vec<[String; 2]>)]) -> Scene {
    set_lists(scene, lists, None)
}

/// A picture with long lists in three columns that fill a `width`, as in a newspaper. A column that
/// clears the picture starts beside it.
pub fn with_lists_around(scene: Scene, lists: &[(String, Vec<[String; 2]>)], width: f32) -> Scene {
    set_lists(scene, lists, Some(width))
}

fn set_lists(mut scene: Scene, lists: &[(String, Vec<[String; 2]>)], around: Option<f32>) -> Scene {
    let rows = || lists.iter().flat_map(|(_, rows)| rows);
    let longest = |part: usize| rows().map(|row| row[part].chars().count()).max().unwrap_or(0);
    let indent = if longest(0) == 0 { 0.0 } else { longest(0) as f32 * 7.0 + 5.0 };
    // Lists of words are in capitals, which are wider.
    let is_prose = rows().any(|[_, text]| text.contains(char::is_lowercase));
    let character = if is_prose { CHARACTER } else { CHARACTER * 1.3 };
    // Under a small grid, two narrower columns fit a page of large print.
    let widest = if scene.width < 9.0 * CELL { 146.0 } else { 165.0 };
    let wanted = (indent + longest(1) as f32 * character).clamp(52.0, widest) + GUTTER;
    let least_columns = if rows().count() > if is_prose { 4 } else { 8 } { 2.0 } else { 1.0 };
    let columns = ((scene.width + GUTTER) / wanted).round().max(least_columns);
    let (columns, picture_width) = (around.map_or(columns, |_| 3.0), scene.width);
    scene.width = scene.width.max(around.unwrap_or(columns * wanted - GUTTER));
    let pitch = (scene.width + GUTTER) / columns;
    let room = pitch - GUTTER - indent;

    // A block stays in one column: a row, with its heading if it is the first.
    let mut blocks: Vec<Vec<Line>> = Vec::new();
    for (heading, rows) in lists {
        let heading = Line { label: String::new(), text: heading.clone(), is_heading: true };
        let mut block = Vec::from_iter(Some(heading).filter(|it| !it.text.is_empty()));
        for [label, text] in rows {
            let labels = [label.clone()].into_iter().chain(std::iter::repeat(String::new()));
            let lines = wrapped(text, (room / character) as usize).into_iter().zip(labels);
            block.extend(lines.map(|(text, label)| Line { label, text, is_heading: false }));
            blocks.push(std::mem::take(&mut block));
        }
    }
    let under = scene.height + 10.0;
    let top =
        |column: f32| if around.is_some() && column * pitch > picture_width { 0.0 } else { under };
    let beside = (0..columns as u8).map(|it| ((under - top(it.into())) / LIST_LEADING) as usize);
    let lines = blocks.iter().map(Vec::len).sum::<usize>().saturating_sub(beside.sum());
    let share = lines.div_ceil(columns as usize);
    let has_own_columns = lists.len() == columns as usize;
    let (mut column, mut used, mut y) = (0.0, 0, under);
    for block in blocks {
        let share = share + ((under - top(column)) / LIST_LEADING) as usize;
        let is_full = if has_own_columns { used > 0 && block[0].is_heading } else { used >= share };
        if is_full && column + 1.0 < columns {
            (column, used, y) = (column + 1.0, 0, top(column + 1.0));
        }
        for Line { label, text, is_heading } in block {
            y += if is_heading && used > 0 { 5.0 } else { 0.0 };
            let at = |x: f32| [column * pitch + x, y + LIST_LEADING / 2.0];
            if !label.is_empty() {
                let label = Text::new(label, at(indent - 5.0), LIST_SIZE);
                scene.write(label.anchor(Anchor::End).bold());
            }
            let text = match is_heading {
                true => Text::new(text, at(0.0), LIST_SIZE).bold().within(room + indent),
                false => Text::new(text, at(indent), LIST_SIZE).within(room),
            };
            scene.write(text.anchor(Anchor::Start));
            (used, y) = (used + 1, y + LIST_LEADING);
        }
        scene.height = scene.height.max(y);
    }
    scene
}
