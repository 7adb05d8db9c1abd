//! A square as a newspaper draws it.

use super::Look;
use super::outline::outlines;
use sumsmith_core::scene::{Anchor, Ink, Item, Pen, Scene, Text};
use sumsmith_engine::Model;
use sumsmith_kit::Shown;

const MARGIN: f32 = 1.5;
const THIN: f32 = 0.75;
const HEAVY: f32 = 2.2;
/// Any smaller, and a Killer with its clues at 16 points would not fit the largest trim.
const CLUE_SIZE: f32 = 9.7;
/// How far inside its cells a dashed outline runs, as a share of a cell.
const INSET: f32 = 0.095;

/// The side of a cell, and from one cell to the next.
fn measures(look: Look) -> [f32; 2] {
    match look {
        Look::Boxes => [28.0; 2],
        Look::BoxesAndSums => [34.0; 2],
        Look::Cages => [38.0; 2],
        Look::Signs => [28.0, 42.0],
    }
}

/// Where cells stand apart, as much again is left on each side, so that two squares never run together.
fn area([size, pitch]: [f32; 2], side: usize, cell: usize) -> [f32; 4] {
    let [column, row] = [cell % side, cell / side].map(|at| at as f32 * pitch);
    [MARGIN + pitch - size + column, MARGIN + row, size, size]
}

pub fn cell_area(look: Look, side: usize, cell: usize) -> [f32; 4] {
    area(measures(look), side, cell)
}

/// The gap between a cell and the next one across or down.
pub fn sign_area(side: usize, [one, other]: [usize; 2]) -> [f32; 4] {
    let ([x, y, ..], [size, pitch]) = (cell_area(Look::Signs, side, one), measures(Look::Signs));
    let gap = pitch - size;
    if other == one + 1 { [x + size, y, gap, size] } else { [x, y + size, size, gap] }
}

/// What a cage's outline and clue take of a cell: at its left, top, right and bottom.
pub fn margin(look: Look) -> [f32; 4] {
    if look.has_cages() { [4.0, 11.0, 4.0, 3.0] } else { [0.0; 4] }
}

/// A cell, less its margin.
pub fn writing_area(look: Look, side: usize, cell: usize) -> [f32; 4] {
    let [x, y, size, _] = cell_area(look, side, cell);
    let [left, top, right, bottom] = margin(look);
    [x + left, y + top, size - left - right, size - top - bottom]
}

pub fn picture(model: &Model, look: Look, shown: &Shown<'_, Vec<u8>>) -> Scene {
    // A key needs no clues, and so can be printed small.
    let (look, least_scale) = if shown.is_key() { (Look::Boxes, 0.0) } else { (look, 0.66) };
    let (side, [size, pitch]) = (model.shape.side, measures(look));
    let width = pitch * (side - 1) as f32 + size;
    let mut scene =
        Scene::new(width + 2.0 * (MARGIN + pitch - size), width + 2.0 * MARGIN, least_scale);
    match look {
        Look::Signs => signs(&mut scene, model),
        _ => grid(&mut scene, model, pitch),
    }
    for it in model.cages.iter().filter(|_| look.has_cages()) {
        cage(&mut scene, look, side, &it.cells, it.clue());
    }
    for (cell, &digit) in
        shown.solution().unwrap_or(&model.givens).iter().enumerate().filter(|it| *it.1 != 0)
    {
        let [x, y, width, height] = writing_area(look, side, cell);
        let text = Text::new(
            digit,
            [x + width / 2.0, y + height / 2.0],
            if side > 9 { 16.0 } else { 19.0 },
        );
        scene.write(if model.givens[cell] == 0 { text.ink(Ink::Answer) } else { text.bold() });
    }
    scene
}

/// The outline of some cells, with a clue in the first.
pub fn cage(scene: &mut Scene, look: Look, side: usize, cells: &[usize], clue: String) {
    let [_, pitch] = measures(look);
    let (inset, pen, indent) = match look {
        Look::Cages => (0.0, Pen::new(Ink::Black, HEAVY), 3.2),
        _ => (INSET, Pen::new(Ink::Black, THIN).dashed(2.2), 2.4),
    };
    for corners in outlines(side, cells, inset) {
        scene.items.push(Item::Path {
            points: corners.iter().map(|it| it.map(|at| MARGIN + at * pitch)).collect(),
            pen,
        });
    }
    let [x, y, ..] = cell_area(look, side, cells[0]);
    if look == Look::BoxesAndSums && !clue.is_empty() {
        scene.fill(
            [x + 1.6, y + 1.6, 2.0 + 0.64 * CLUE_SIZE * clue.len() as f32, CLUE_SIZE + 0.6],
            Ink::Paper,
        );
    }
    // A long product may run on into the cage's next cell.
    let room = pitch * if cells.contains(&(cells[0] + 1)) { 2.0 } else { 1.0 } - indent - 1.5;
    scene.write(
        Text::new(clue, [x + indent, y + indent + 4.4], CLUE_SIZE)
            .anchor(Anchor::Start)
            .within(room),
    );
}

fn grid(scene: &mut Scene, model: &Model, pitch: f32) {
    let (side, end) = (model.shape.side, MARGIN + pitch * model.shape.side as f32);
    let [tall, wide] = model.shape.boxes.unwrap_or([side; 2]);
    for (is_heavy, ink, width) in [(false, Ink::Grey, THIN), (true, Ink::Black, 1.8)] {
        for (line, at) in (1..side).map(|line| (line, MARGIN + pitch * line as f32)) {
            let lines = [(tall, [MARGIN, at], [end, at]), (wide, [at, MARGIN], [at, end])];
            let lines = lines.into_iter().filter(|it| line.is_multiple_of(it.0) == is_heavy);
            lines.for_each(|(_, from, to)| scene.line(from, to, ink, width));
        }
    }
    scene.frame([MARGIN, MARGIN, end - MARGIN, end - MARGIN], 0.0, Ink::Black, HEAVY);
}

fn signs(scene: &mut Scene, model: &Model) {
    let (side, measures) = (model.shape.side, measures(Look::Signs));
    (0..side * side).for_each(|cell| scene.frame(area(measures, side, cell), 0.0, Ink::Black, 1.2));
    for sign in &model.signs {
        let [less, more] = sign
            .map(|cell| area(measures, side, cell))
            .map(|[x, y, size, _]| [x + size / 2.0, y + size / 2.0]);
        let [dx, dy] = [0, 1].map(|axis| (more[axis] - less[axis]) / measures[1]);
        let at = |along: f32, aside: f32| {
            [
                less[0].midpoint(more[0]) + along * dx + aside * dy,
                less[1].midpoint(more[1]) + along * dy + aside * dx,
            ]
        };
        scene.items.push(Item::Path {
            points: vec![at(3.0, -4.6), at(-2.6, 0.0), at(3.0, 4.6)],
            pen: Pen::new(Ink::Black, 1.5),
        });
    }
}
