//! A grid as it is printed.

use crate::kakuro::{Cell, Puzzle};
use sumsmith_core::digit_char;
use sumsmith_core::scene::{Ink, Scene, Text};

/// The side of a cell, in points: about a centimetre.
const SIDE: f32 = 28.0;
const FRAME: f32 = 2.0;
const LINE: f32 = 0.8;
const CLUE_SIZE: f32 = 10.5;
/// Below 18 points a cell has no room for a pencil.
const LEAST_SIDE: f32 = 18.0;

/// The grid with its clues. Digits that only `filled` has are drawn as answers.
pub(in crate::kakuro) fn grid(puzzle: &Puzzle, filled: &Puzzle) -> Scene {
    let mut scene = cells(puzzle, 0, LEAST_SIDE / SIDE);
    for (index, cell) in filled.cells.iter().enumerate() {
        let [x, y] = corner(puzzle, index, 0);
        match *cell {
            Cell::BLOCK | Cell::White(None) => {}
            Cell::White(Some(digit)) => {
                let text = Text::new(digit_char(digit), [x + SIDE / 2.0, y + SIDE / 2.0], 18.0);
                let is_given = puzzle.cells[index].digit().is_some();
                scene.write(if is_given { text.bold() } else { text.ink(Ink::Answer) });
            }
            Cell::Black { down, across } => {
                scene.line([x, y], [x + SIDE, y + SIDE], Ink::OnBlock, LINE);
                // Each sum stands in the triangle next to its run.
                for (sum, [dx, dy]) in [(down, [0.31, 0.755]), (across, [0.69, 0.26])] {
                    if let Some(sum) = sum {
                        let text = Text::new(sum, [x + dx * SIDE, y + dy * SIDE], CLUE_SIZE);
                        scene.write(text.ink(Ink::OnBlock).within(SIDE * 0.52));
                    }
                }
            }
        }
    }
    rule(&mut scene);
    scene
}

/// The digits alone, large in their cells, so that the picture can be printed small.
pub(in crate::kakuro) fn key(solution: &Puzzle) -> Scene {
    let border = usize::from(solution.has_border());
    let mut scene = cells(solution, border, 0.0);
    for (index, cell) in solution.cells.iter().enumerate() {
        if let Some(digit) = cell.digit() {
            let [x, y] = corner(solution, index, border);
            scene.write(Text::new(digit_char(digit), [x + SIDE / 2.0, y + SIDE / 2.0], 22.0));
        }
    }
    rule(&mut scene);
    scene
}

/// Where a cell lies in the picture of [`grid`].
pub(in crate::kakuro) fn area(puzzle: &Puzzle, index: usize) -> [f32; 4] {
    let [x, y] = corner(puzzle, index, 0);
    [x, y, SIDE, SIDE]
}

/// A cell's top left corner, when `hidden` rows and columns of the border are left out.
fn corner(puzzle: &Puzzle, index: usize, hidden: usize) -> [f32; 2] {
    let (row, column) = (index / puzzle.columns, index % puzzle.columns);
    [column, row].map(|n| FRAME / 2.0 + (n - hidden) as f32 * SIDE)
}

/// The black cells, a stretch of a row at a time.
fn cells(puzzle: &Puzzle, hidden: usize, least_scale: f32) -> Scene {
    let [width, height] = [puzzle.columns, puzzle.rows()].map(|n| (n - hidden) as f32 * SIDE);
    let mut scene = Scene::new(width + FRAME, height + FRAME, least_scale);
    for (row, cells) in puzzle.cells.chunks(puzzle.columns).enumerate().skip(hidden) {
        let mut index = row * puzzle.columns + hidden;
        for stretch in cells[hidden..].chunk_by(|a, b| a.is_white() == b.is_white()) {
            if !stretch[0].is_white() {
                let [x, y] = corner(puzzle, index, hidden);
                scene.fill([x, y, stretch.len() as f32 * SIDE, SIDE], Ink::Block);
            }
            index += stretch.len();
        }
    }
    scene
}

/// The lines between the cells, and the frame.
fn rule(scene: &mut Scene) {
    let (start, width, height) = (FRAME / 2.0, scene.width - FRAME, scene.height - FRAME);
    let between =
        |length: f32| (1..(length / SIDE).round() as usize).map(move |n| start + n as f32 * SIDE);
    between(width).for_each(|x| scene.line([x, start], [x, start + height], Ink::Black, LINE));
    between(height).for_each(|y| scene.line([start, y], [start + width, y], Ink::Black, LINE));
    scene.frame([start, start, width, height], 0.0, Ink::Black, FRAME);
}
