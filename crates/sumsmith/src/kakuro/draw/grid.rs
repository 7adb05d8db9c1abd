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
/// Fewer cells than this, far from any white one, are only black corners.
const LEAST_UNPRINTED: usize = 24;

/// The grid with its clues. Digits that only `filled` has are drawn as answers.
pub(in crate::kakuro) fn grid(puzzle: &Puzzle, filled: &Puzzle) -> Scene {
    let unprinted = unprinted(puzzle);
    let mut scene = cells(puzzle, 0, &unprinted, LEAST_SIDE / SIDE);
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
    rule(&mut scene, puzzle, 0, &unprinted);
    scene
}

/// The digits alone, large in their cells, so that the picture can be printed small.
pub(in crate::kakuro) fn key(solution: &Puzzle) -> Scene {
    let border = usize::from(solution.has_border());
    let unprinted = unprinted(solution);
    let mut scene = cells(solution, border, &unprinted, 0.0);
    for (index, cell) in solution.cells.iter().enumerate() {
        if let Some(digit) = cell.digit() {
            let [x, y] = corner(solution, index, border);
            scene.write(Text::new(digit_char(digit), [x + SIDE / 2.0, y + SIDE / 2.0], 22.0));
        }
    }
    rule(&mut scene, solution, border, &unprinted);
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

/// Which cells to leave as paper. Where many touch no white cell, the grid has a shape to show.
fn unprinted(puzzle: &Puzzle) -> Vec<bool> {
    let (columns, count) = (puzzle.columns, puzzle.cells.len());
    let around = |at: usize, end: usize| at.saturating_sub(1)..end.min(at + 2);
    let is_far = |index: usize| {
        let has_white = |row: usize| {
            puzzle.cells[row * columns..][around(index % columns, columns)]
                .iter()
                .any(|it| it.is_white())
        };
        puzzle.cells[index] == Cell::BLOCK && !around(index / columns, puzzle.rows()).any(has_white)
    };
    let far = Vec::from_iter((0..count).map(is_far));
    let has_shape = far.iter().filter(|&&it| it).count() >= LEAST_UNPRINTED.max(count / 16);
    if has_shape { far } else { vec![false; count] }
}

/// The black cells, a stretch of a row at a time.
fn cells(puzzle: &Puzzle, hidden: usize, unprinted: &[bool], least_scale: f32) -> Scene {
    let [width, height] = [puzzle.columns, puzzle.rows()].map(|n| (n - hidden) as f32 * SIDE);
    let mut scene = Scene::new(width + FRAME, height + FRAME, least_scale);
    let is_black = |index: usize| !puzzle.cells[index].is_white() && !unprinted[index];
    let is_black = Vec::from_iter((0..puzzle.cells.len()).map(is_black));
    for (row, cells) in is_black.chunks(puzzle.columns).enumerate().skip(hidden) {
        let mut index = row * puzzle.columns + hidden;
        for stretch in cells[hidden..].chunk_by(|a, b| a == b) {
            if stretch[0] {
                let [x, y] = corner(puzzle, index, hidden);
                scene.fill([x, y, stretch.len() as f32 * SIDE, SIDE], Ink::Block);
            }
            index += stretch.len();
        }
    }
    scene
}

/// The lines between the cells, and the frame.
fn rule(scene: &mut Scene, puzzle: &Puzzle, hidden: usize, unprinted: &[bool]) {
    if unprinted.contains(&true) {
        let is_shown =
            |index: &usize| (index / puzzle.columns).min(index % puzzle.columns) >= hidden;
        for index in (0..unprinted.len()).filter(|&it| !unprinted[it]).filter(is_shown) {
            let [x, y] = corner(puzzle, index, hidden);
            scene.frame([x, y, SIDE, SIDE], 0.0, Ink::Black, LINE);
        }
        return;
    }
    let (start, width, height) = (FRAME / 2.0, scene.width - FRAME, scene.height - FRAME);
    let between =
        |length: f32| (1..(length / SIDE).round() as usize).map(move |n| start + n as f32 * SIDE);
    between(width).for_each(|x| scene.line([x, start], [x, start + height], Ink::Black, LINE));
    between(height).for_each(|y| scene.line([start, y], [start + width, y], Ink::Black, LINE));
    scene.frame([start, start, width, height], 0.0, Ink::Black, FRAME);
}
