//! Steps as pictures: the grid so far, with each step's cells marked.

use crate::board::{Board, BoardCell};
use crate::erased::AnyPuzzle;
use crate::puzzle::View;
use std::collections::BTreeMap;
use std::ops::Range;
use sumsmith_core::scene::{Anchor, Ink, Item, Scene, Text};
use sumsmith_core::{Budget, Mark, Result, Step};

/// The shades of the cells that a step rests on, and of those that it is about.
const SHADES: [Ink; 2] = [Ink::Heat(0), Ink::Heat(110)];
/// The least and the most size of a label, which grows with the cells.
const LABEL_SIZES: [f32; 2] = [9.5, 15.0];
/// The most struck candidates that a cell shows.
const MOST_STRUCK: usize = 4;

/// A picture, and the steps that it goes with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Panel {
    /// The puzzle after those steps.
    pub picture: Scene,
    /// Their places among all the steps.
    pub steps: Range<usize>,
}

/// At most `most` pictures for some steps, which go on from what is `written`. A puzzle with no
/// cells has one picture for them all.
pub fn panels(
    puzzle: &dyn AnyPuzzle,
    written: &[Mark],
    steps: &[Step],
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Panel>> {
    let Some(board) = puzzle.board(budget)? else {
        let picture =
            puzzle.draw(View::Solution, budget).or_else(|_| puzzle.draw(View::Puzzle, budget))?;
        return Ok(vec![Panel { picture, steps: 0..steps.len() }]);
    };
    let count = most.min(steps.len()).max(1);
    let has_labels = steps.iter().any(|step| names_a_cell(&step.text));
    let panel = |index: usize| {
        let range =
            (index * steps.len()).div_ceil(count)..((index + 1) * steps.len()).div_ceil(count);
        let mut picture = board.scene.clone();
        puzzle.annotate(&mut picture, &steps[..range.end]);
        mark(&mut picture, &board, written, &steps[..range.start], &steps[range.clone()]);
        Panel {
            picture: if has_labels { labelled(picture, &board) } else { picture },
            steps: range,
        }
    };
    Ok((0..count).map(panel).collect())
}

/// The row and column of a name such as `r7c2`.
fn position(name: &str) -> Option<[usize; 2]> {
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

/// Whether a text speaks of a cell by its row and column.
pub(crate) fn names_a_cell(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|word| position(word).is_some())
}

fn mark(scene: &mut Scene, board: &Board, written: &[Mark], earlier: &[Step], steps: &[Step]) {
    let all_of = |steps: &'_ [Step]| -> Vec<Mark> {
        steps.iter().flat_map(|it| it.places.iter().chain(&it.working)).cloned().collect()
    };
    let (new, old) = (all_of(steps), [written, &all_of(earlier)].concat());
    let entries = BTreeMap::from_iter(old.iter().chain(&new).map(|it| (&it.cell, &it.value)));
    for cell in board.cells.iter().chain(&board.givens) {
        let (name, [x, y, wide, tall]) = (&cell.name, cell.area);
        let is_new = new.iter().any(|it| it.cell == *name);
        // Several steps would shade the whole grid, so they show only what they write.
        match steps {
            _ if is_new => shade(scene, cell, SHADES[1]),
            [step] if step.cells.contains(name) => shade(scene, cell, SHADES[1]),
            [step] if step.context.contains(name) => shade(scene, cell, SHADES[0]),
            _ => {}
        }
        let middle = [x + wide / 2.0, y + tall * 0.56];
        if let Some(value) = entries.get(name) {
            let text = Text::new(value, middle, (tall * 0.58).max(10.0))
                .ink(Ink::Answer)
                .within(wide * 0.85);
            scene.write(if is_new { text.bold() } else { text });
        } else if let [step] = steps {
            let struck = step.removes.iter().filter(|it| it.cell == *name);
            let struck = Vec::from_iter(struck.map(|it| it.value.as_str()));
            let text = struck.join(if struck.iter().all(|it| it.len() == 1) { "" } else { " " });
            let size = tall * 0.36;
            let half = text.len() as f32 * size * 0.32;
            if (1..=MOST_STRUCK).contains(&struck.len()) && 2.0 * half < wide {
                scene.write(Text::new(text, middle, size));
                scene.line(
                    [middle[0] - half, middle[1]],
                    [middle[0] + half, middle[1]],
                    Ink::Black,
                    0.8,
                );
            }
        }
    }
}

/// Shades a cell over any background of its own, and under its lines and text.
fn shade(scene: &mut Scene, cell: &BoardCell, ink: Ink) {
    let [x, y] = [0, 1].map(|side| cell.area[side] + cell.area[side + 2] / 2.0);
    let is_under = |item: &Item| {
        matches!(*item, Item::Rect { area: [left, top, wide, tall], fill: Some(_), .. }
            if (left..left + wide).contains(&x) && (top..top + tall).contains(&y))
    };
    let at = scene.items.iter().rposition(is_under);
    let (corner, pen) = match at.map(|at| &scene.items[at]) {
        Some(&Item::Rect { area, corner, pen, .. }) if area == cell.area => (corner, pen),
        _ => (0.0, None),
    };
    let shaded = Item::Rect { area: cell.area, corner, fill: Some(ink), pen };
    scene.items.insert(at.map_or(0, |at| at + 1), shaded);
}

/// A board's picture with `r1`, `r2`… down its left side, and `c1`, `c2`… along its top.
pub fn labelled(picture: Scene, board: &Board) -> Scene {
    let mut middles = [BTreeMap::new(), BTreeMap::new()];
    for cell in board.cells.iter().chain(&board.givens) {
        let ([x, y, wide, tall], Some([row, column])) = (cell.area, position(&cell.name)) else {
            continue;
        };
        middles[0].insert(row, y + tall / 2.0);
        middles[1].insert(column, x + wide / 2.0);
    }
    if middles[0].is_empty() {
        return picture;
    }
    let side = board.cells.iter().map(|cell| cell.area[2]).fold(f32::MAX, f32::min);
    let size = (side * 0.45).clamp(LABEL_SIZES[0], LABEL_SIZES[1]);
    let digits = middles[0].keys().max().map_or(1, |row| row.ilog10() + 1);
    let [left, top] = [size * (0.8 + 0.65 * digits as f32), size * 1.45];
    let mut scene = Scene::new(picture.width + left, picture.height + top, picture.least_scale);
    for (row, y) in &middles[0] {
        let text = Text::new(format!("r{row}"), [left - 3.0, top + y], size);
        scene.write(text.anchor(Anchor::End).ink(Ink::Grey));
    }
    for (column, x) in &middles[1] {
        scene.write(
            Text::new(format!("c{column}"), [left + x, top / 2.0 - 1.0], size).ink(Ink::Grey),
        );
    }
    scene.place(picture, [left, top], 1.0, 0.0);
    scene
}

/// A grid in characters with the same labels, if it is plain rows of one length.
pub(crate) fn labelled_text(grid: &str) -> Option<String> {
    let is_frame = |word: &str| word.chars().all(|c| "|+-".contains(c));
    let row = |line: &'_ str| {
        Vec::from_iter(line.split_whitespace().filter(|it| !is_frame(it)).map(String::from))
    };
    let mut rows = Vec::from_iter(grid.lines().map(row).filter(|it| !it.is_empty()));
    if let [first, _, ..] = &rows[..]
        && rows.iter().all(|row| row.len() == 1 && row[0].len() == first[0].len())
    {
        rows = rows.iter().map(|row| row[0].chars().map(String::from).collect()).collect();
    }
    let columns = rows.first()?.len();
    if rows.iter().any(|row| row.len() != columns) {
        return None;
    }
    let head = (1..=columns).map(|column| format!("c{column}")).collect();
    let rows = [vec![head], rows].concat();
    let width = rows.iter().flatten().map(|it: &String| it.chars().count()).max()? + 1;
    let line = |(number, row): (usize, &Vec<String>)| {
        let label = if number == 0 { String::new() } else { format!("r{number}") };
        format!("{label:<3}{}", String::from_iter(row.iter().map(|cell| format!("{cell:>width$}"))))
    };
    Some(Vec::from_iter(rows.iter().enumerate().map(line)).join("\n"))
}
