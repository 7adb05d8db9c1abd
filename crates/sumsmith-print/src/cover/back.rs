//! The back and the ground of the spine.

use super::Cover;
use super::canvas::{BLEED, Canvas, Colours, Role, SAFE};
use crate::Solutions;
use crate::layout::{Flow, image};
use sumsmith_core::scene::{Anchor, Ink, Item, Scene};
use sumsmith_core::{Error, Result, say};

const MARGIN: f32 = 34.0;
/// The most sections that are listed one by one.
const MOST_LISTED: usize = 8;
/// A smaller puzzle is left out.
const LEAST_CARD: f32 = 110.0;

/// What the book holds, a line each.
fn contents(canvas: &Canvas<'_>) -> Vec<String> {
    let book = canvas.book;
    let mut counts: Vec<(String, usize)> = Vec::new();
    for section in &book.sections {
        let name = if book.sections.len() > MOST_LISTED {
            crate::language::title(section.family)
        } else {
            section.title.clone()
        };
        match counts.iter_mut().find(|it| it.0 == name) {
            Some((_, count)) => *count += section.entries.len(),
            None => counts.push((name, section.entries.len())),
        }
    }
    let mut lines = Vec::from_iter(counts.iter().map(|(name, count)| format!("{name} ({count})")));
    if lines.len() > MOST_LISTED {
        lines = vec![lines.join(", ")];
    }
    lines.push(say!("cover-rules", "The rules, with examples"));
    lines.extend(
        (book.solutions != Solutions::None)
            .then(|| say!("cover-solutions", "With all the solutions")),
    );
    lines.extend(book.style.large_print.then(|| say!("cover-large-print", "Large print")));
    lines
}

pub(super) fn draw(canvas: &mut Canvas<'_>, cover: &Cover, puzzles: &[Scene]) -> Result<()> {
    let (book, style, [wide, _]) = (canvas.book, canvas.style.clone(), canvas.style.paper);
    let (Colours { deep, accent, on_deep, .. }, barcode) = (canvas.colours, canvas.barcode());
    let (left, inner, whole) =
        (BLEED + MARGIN, wide - 2.0 * MARGIN, [canvas.front(), canvas.size[1]]);
    // The back and the spine share a colour, so that a fold which wanders does not show.
    canvas.ground(|scene| {
        scene.fill([0.0, 0.0, whole[0], whole[1]], deep);
        scene.fill(barcode, Ink::Paper);
    });
    let mut y = BLEED + MARGIN;
    y += canvas.write(
        &book.title,
        [left, y, inner, 62.0],
        wide / 16.0,
        (on_deep, true, Anchor::Start),
    )? + 8.0;
    canvas.ground(|scene| scene.fill([left, y, 54.0, 3.5], accent));
    y += 18.0;
    let (bottom, lines) = (barcode[1] - 14.0, contents(canvas));
    let words = |scale: f32| {
        let mut flow = Flow::new(&style, [inner / scale, (bottom - y) / scale]);
        match &cover.blurb {
            Some(blurb) => flow.markdown(blurb, false)?,
            None => flow.paragraph(&book.subtitle)?,
        }
        flow.skip(4.0);
        lines.iter().try_for_each(|line| flow.item("•", "•", line))?;
        Ok::<_, Error>(flow.piece().map(|piece| (piece, scale)))
    };
    let fitting =
        [1.25, 1.1, 1.0, 0.85, 0.72].into_iter().find_map(|scale| words(scale).transpose());
    let (mut words, scale) =
        fitting.ok_or_else(|| Error::bad_input("the blurb is too long for the back"))??;
    words.items.iter_mut().for_each(|item| {
        if let Item::Text(text) = item {
            text.ink = on_deep
        }
    });
    let mut scaled = Scene::new(inner, words.height * scale, 1.0);
    scaled.place(words, [0.0; 2], scale, 0.5);
    let below = y + scaled.height + 14.0;
    canvas.add(Role::Words, scaled, [left + inner / 2.0, y.midpoint(below - 14.0)], 0.0);
    if bottom - below >= LEAST_CARD {
        canvas.card(
            &puzzles[3],
            [left + inner / 2.0, below.midpoint(bottom)],
            [inner * 0.75, bottom - below - 6.0],
            3.0,
        );
    }
    if let Some(logo) = &book.own.logo {
        let logo = image(logo, [barcode[0] - left - SAFE, barcode[3] * 0.8]);
        let middle = [left + logo.width / 2.0, barcode[1] + barcode[3] - logo.height / 2.0];
        canvas.add(Role::Art, logo, middle, 0.0);
    }
    Ok(())
}
