//! The three designs.

use super::canvas::{BLEED, Canvas, Colours, Role};
use super::{Cover, Design};
use crate::Book;
use crate::layout::Budgets;
use std::sync::Arc;
use sumsmith_core::scene::{Anchor, Bitmap, Ink, Item, Scene, Text};
use sumsmith_core::{Result, say};
use sumsmith_kit::View;

const CREAM: Ink = Ink::Exact([250, 244, 228]);
const MARGIN: f32 = 26.0;

/// Four of the book's puzzles: the squarest grids first, each from another section if it can be.
pub(super) fn samples(book: &Book, budgets: Budgets<'_>) -> Result<Vec<Scene>> {
    let mut all = Vec::new();
    for section in book.sections.iter().take(24) {
        for (entry, turn) in section.entries.iter().zip(0..4u8) {
            let picture = entry.puzzle.draw(View::Puzzle, &mut budgets())?;
            let has_prose = picture
                .items
                .iter()
                .any(|it| matches!(it, Item::Text(text) if text.text.len() > 8));
            let is_plain = has_prose
                || !section.family.is_logic()
                || (picture.width / picture.height).ln().abs() > 0.45;
            all.push(((is_plain, turn), picture));
        }
    }
    all.sort_by_key(|it| it.0);
    Ok(all.iter().cycle().take(4).map(|it| it.1.clone()).collect())
}

/// The middle of a picture, in the shape of an area.
fn cropped(bitmap: &Bitmap, [wide, tall]: [f32; 2]) -> Bitmap {
    let scale = (bitmap.size[0] as f32 / wide).min(bitmap.size[1] as f32 / tall);
    let size = [0, 1]
        .map(|side| (([wide, tall][side] * scale).round() as usize).clamp(1, bitmap.size[side]));
    let [left, top] = [0, 1].map(|side| (bitmap.size[side] - size[side]) / 2);
    let rows = bitmap.rgb.chunks(3 * bitmap.size[0]).skip(top).take(size[1]);
    Bitmap {
        size,
        rgb: rows.flat_map(|row| &row[3 * left..3 * (left + size[0])]).copied().collect(),
    }
}

/// A disc with the number of puzzles.
fn badge(canvas: &mut Canvas<'_>, middle: [f32; 2], side: f32, [fill, ink]: [Ink; 2]) {
    let count: usize = canvas.book.sections.iter().map(|it| it.entries.len()).sum();
    let mut disc = Scene::new(side, side, 1.0);
    disc.items.push(Item::Rect {
        area: [0.0, 0.0, side, side],
        corner: side / 2.0,
        fill: Some(fill),
        pen: None,
    });
    disc.frame([side * 0.05, side * 0.05, side * 0.9, side * 0.9], side * 0.45, ink, 0.9);
    disc.write(
        Text::new(count, [side / 2.0, side * 0.41], side * 0.34)
            .bold()
            .ink(ink)
            .within(side * 0.72),
    );
    disc.write(
        Text::new(say!("cover-puzzles", "puzzles"), [side / 2.0, side * 0.67], side * 0.14)
            .bold()
            .ink(ink)
            .within(side * 0.68),
    );
    canvas.add(Role::Art, disc, middle, 0.0);
}

pub(super) fn draw(canvas: &mut Canvas<'_>, cover: &Cover, puzzles: &[Scene]) -> Result<()> {
    let (book, [wide, tall], left, whole) =
        (canvas.book, canvas.style.paper, canvas.front(), canvas.size);
    let Colours { main, light, deep, accent, on_main, on_deep } = canvas.colours;
    if let Some(picture) = &cover.picture {
        let area = [left, 0.0, wide + BLEED, whole[1]];
        canvas.ground(|scene| {
            scene
                .items
                .push(Item::Image { area, bitmap: Arc::new(cropped(picture, [area[2], area[3]])) })
        });
        return Ok(());
    }
    let (inner, y) = (wide - 2.0 * MARGIN, |share: f32| BLEED + tall * share);
    let (middle, design, foot) = (left + wide / 2.0, cover.design, y(1.0) - MARGIN - tall * 0.05);
    canvas.ground(|scene| {
        scene.fill(
            [left, 0.0, wide + BLEED, whole[1]],
            if design == Design::Classic { CREAM } else { main },
        );
        let cell = wide / 9.0;
        for (row, column) in (0..=(whole[1] / cell) as u16)
            .flat_map(|row| (0..10u16).map(move |column| (row, column)))
        {
            let is_shaded = design != Design::Classic
                && (row * row + column * column * 3 + row * column + column) % 5 < 2;
            let area = [
                left + f32::from(column) * cell + 1.5,
                f32::from(row) * cell + 1.5,
                cell - 3.0,
                cell - 3.0,
            ];
            scene.items.extend(is_shaded.then_some(Item::Rect {
                area,
                corner: 3.0,
                fill: Some(light),
                pen: None,
            }));
        }
        match design {
            Design::Bold => {
                let points = vec![[left, y(0.74)], [whole[0], y(0.56)], whole, [left, whole[1]]];
                scene.items.push(Item::Polygon { points, fill: deep });
            }
            _ => scene.fill([left, foot - 12.0, wide + BLEED, whole[1]], deep),
        }
        if design == Design::Classic {
            scene.fill([left, 0.0, wide + BLEED, y(0.33)], main);
            [y(0.33), foot - 16.0]
                .into_iter()
                .for_each(|top| scene.fill([left, top, wide + BLEED, 4.0], accent));
        }
    });
    let anchor = if design == Design::Bold { Anchor::Start } else { Anchor::Middle };
    let (title, most) = match design {
        Design::Classic => (book.title.clone(), wide / 8.5),
        _ => (book.title.to_uppercase(), wide / 5.5),
    };
    let (first, top) = (canvas.layers.len(), y(0.0) + MARGIN + 4.0);
    let mut used = canvas.write(
        &title,
        [left + MARGIN, top, inner, tall * 0.215],
        most,
        (on_main, true, anchor),
    )? + 4.0;
    used += canvas.write(
        &book.subtitle,
        [left + MARGIN, top + used, inner, tall * 0.065],
        wide / 22.0,
        (on_main, false, anchor),
    )?;
    // The two stand together in the middle of the room above the puzzles.
    let spare = (y(0.32) - top - used).max(0.0) * 0.4;
    canvas.layers[first..].iter_mut().for_each(|it| it.1.middle[1] += spare);
    let (high, centre) = (foot - 26.0 - y(0.355), (foot - 26.0).midpoint(y(0.355)));
    let side = wide.min(tall * 0.7) * 0.24;
    let corner = [left + wide - MARGIN - side / 2.0, centre + (high - side) / 2.0];
    match design {
        Design::Fan => {
            for (puzzle, way) in puzzles[1..].iter().zip([-1.0, 1.0]) {
                canvas.card(
                    puzzle,
                    [middle + way * inner * 0.21, centre - high * 0.14],
                    [inner * 0.58, high * 0.72],
                    way * 11.0,
                );
            }
            canvas.card(
                &puzzles[0],
                [middle, centre + high * 0.1],
                [inner * 0.66, high * 0.8],
                0.0,
            );
            badge(canvas, corner, side, [accent, deep]);
        }
        Design::Bold => {
            canvas.card(&puzzles[0], [middle, centre], [inner * 0.94, high], -5.0);
            badge(canvas, corner, side, [accent, if on_main == deep { on_deep } else { deep }]);
        }
        Design::Classic => {
            canvas.card(&puzzles[0], [middle, centre + 2.0], [inner * 0.8, high * 0.93], 0.0);
            badge(canvas, corner, side, [main, on_main]);
        }
    }
    canvas
        .write(
            &book.author,
            [left + MARGIN, foot + 4.0, inner, tall * 0.05],
            wide / 20.0,
            (on_deep, true, anchor),
        )
        .map(drop)
}
