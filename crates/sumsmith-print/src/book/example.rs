//! A puzzle solved in a few pictures, in the room that a how-to-play page has left.

use crate::layout::{Budgets, Entry, Extent, Flow, SMALL, Style, put};
use sumsmith_core::scene::{Item, Scene};
use sumsmith_core::{Result, Step, say};
use sumsmith_kit::illustrate::panels;
use sumsmith_kit::{Board, View};

pub(super) const PICTURES: usize = 4;
/// The most steps that are told beside a puzzle with no cells to mark.
const MOST_UNPICTURED: usize = 6;
const GAP: f32 = 14.0;

type Captioned = (Scene, String);

/// The example in as many pictures as are legible, and their number.
pub(super) fn pictured(
    entry: &Entry,
    rules: &str,
    style: &Style,
    room: [f32; 2],
    budgets: Budgets<'_>,
) -> Result<Option<(usize, Scene)>> {
    let (puzzle, steps) = (entry.puzzle.as_ref(), entry.steps(budgets)?);
    let told = |(step, number): (&Step, usize)| {
        say!("example-step", "{number}. {reason}", number = number, reason = step.text)
    };
    let [blank, solved] =
        [View::Puzzle, View::Solution].map(|view| entry.picture(view, rules, style, budgets));
    let (blank, solved) = ((blank?, String::new()), solved?);
    let mut choices: Vec<Vec<Captioned>> = Vec::new();
    if let Some(board) = puzzle.board(&mut budgets())? {
        let key = entry.picture(View::Key, rules, style, budgets)?;
        for (count, solved) in [(PICTURES, &solved), (PICTURES, &key), (PICTURES - 1, &solved)] {
            let shown = &steps[..if steps.len() <= count { steps.len() } else { count - 1 }];
            let pictures =
                panels(puzzle, &[], shown, count, &mut budgets())?.into_iter().map(|it| {
                    match it.steps.start {
                        // One picture must show the lists.
                        0 if steps.len() == count => it.picture,
                        _ => without_lists(it.picture, &board),
                    }
                });
            let end = (shown.len() < steps.len()).then(|| {
                (solved.clone(), say!("example-end", "Go on in the same way, to the solution."))
            });
            let start = (steps.len() < count).then(|| blank.clone());
            choices.push(
                start
                    .into_iter()
                    .chain(pictures.zip(shown.iter().zip(1..).map(told)))
                    .chain(end)
                    .collect(),
            );
        }
    } else if steps.len() <= MOST_UNPICTURED {
        let lines = Vec::from_iter(
            steps
                .iter()
                .zip(1..)
                .map(told)
                .filter(|line| steps.iter().any(|it| line.contains(&it.text))),
        );
        choices.push(vec![blank.clone(), (solved.clone(), lines.join("\n"))]);
    }
    choices.push(vec![blank, (solved, say!("example-solution", "The solution."))]);
    let largest = |all: &Vec<Captioned>| {
        let arrangements = [(2, false), (1, true), (1, false)]
            .map(|(columns, is_beside)| arranged(all, columns, is_beside, style, room));
        arrangements
            .into_iter()
            .flatten()
            .min_by(|a, b| b.0.total_cmp(&a.0))
            .map(|it| (all.len(), it.1))
    };
    Ok(choices.iter().find_map(largest))
}

/// A picture of a grid of entries without the lists under it, from which each step quotes.
fn without_lists(mut picture: Scene, board: &Board) -> Scene {
    if board.has_entries {
        let edge = |side: usize| {
            board.cells.iter().map(|it| it.area[side] + it.area[side + 2] + 1.0).fold(0.0, f32::max)
        };
        let bottom = picture.height - board.scene.height + edge(1);
        picture.items.retain(|item| !matches!(item, Item::Text(text) if text.y > bottom));
        picture.items.retain(|item| !matches!(item, Item::Line { from, .. } if from[1] > bottom));
        (picture.width, picture.height) = (picture.width - board.scene.width + edge(0), bottom);
    }
    picture
}

/// The pictures in so many columns, with their captions beside or under them, and their scale.
fn arranged(
    all: &[Captioned],
    columns: usize,
    is_beside: bool,
    style: &Style,
    room: [f32; 2],
) -> Option<(f32, Scene)> {
    let cell = (room[0] + GAP) / columns as f32 - GAP;
    let wide = if is_beside { cell * 0.48 } else { cell };
    let caption = |text: &str| {
        let mut flow =
            Flow::new(style, [if is_beside { cell - wide - GAP } else { cell }, room[1]]);
        text.lines().try_for_each(|line| flow.lines(line, SMALL + 0.5, false, Some(0.0))).ok()?;
        flow.piece()
    };
    let parts = all
        .iter()
        .map(|(picture, text)| Some((picture, Extent::of(picture, style).ok()?, caption(text)?)));
    let parts: Vec<_> = parts.collect::<Option<_>>()?;
    let height = |row: &[(&Scene, Extent, Scene)], scale: f32| {
        let each = row.iter().map(|(picture, _, text)| {
            if is_beside {
                text.height.max(picture.height * scale)
            } else {
                picture.height * scale + 4.0 + text.height
            }
        });
        each.fold(0.0, f32::max) + GAP
    };
    let widest = parts.iter().map(|it| wide / it.0.width).fold(1.1, f32::min);
    let legible = parts.iter().map(|it| it.1.legible(style)).fold(0.2, f32::max);
    let fits = |scale: &f32| {
        parts.chunks(columns).map(|row| height(row, *scale)).sum::<f32>() - GAP <= room[1]
    };
    let scales = (0..90u8).map(|step| widest - f32::from(step) * 0.01);
    let scale = scales.take_while(|&it| it >= legible).find(fits)?;
    let beside = parts.iter().map(|it| it.0.width * scale).fold(0.0, f32::max);
    let mut whole = Scene::new(room[0], 0.0, 1.0);
    for row in parts.chunks(columns) {
        for ((picture, _, text), column) in row.iter().zip(0u8..) {
            let [x, y] = [f32::from(column) * (cell + GAP), whole.height];
            put(&mut whole, (*picture).clone(), [x, y], scale);
            let at = if is_beside {
                [x + beside + GAP, y]
            } else {
                [x, y + picture.height * scale + 4.0]
            };
            put(&mut whole, text.clone(), at, 1.0);
        }
        whole.height += height(row, scale);
    }
    whole.height -= GAP;
    Some((scale, whole))
}
