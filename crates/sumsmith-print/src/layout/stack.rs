//! Galleries one under another, each under its heading, on the fewest pages that they fill well.

use super::{Gallery, put};
use std::ops::Range;
use sumsmith_core::Result;
use sumsmith_core::scene::Scene;

const STEPS_OF_EASE: i8 = 24;
/// How far below an easy size the pictures may go, if that saves a page.
const STEPS_OF_CROWDING: i8 = 5;
/// The most room that is shared out to each row of a page.
const MOST_SPREAD: f32 = 26.0;

pub(crate) struct Block<'a> {
    pub head: Scene,
    pub gallery: Gallery<'a>,
}

struct Row {
    block: usize,
    shown: Range<usize>,
    scale: f32,
    columns: usize,
    /// With its block's heading, if it is the first.
    height: f32,
}

fn paged(blocks: &[Block<'_>], ease: f32, area: [f32; 2]) -> Result<Vec<Vec<Row>>> {
    let (mut pages, mut left) = (Vec::<Vec<Row>>::new(), 0.0);
    for (block, Block { head, gallery }) in blocks.iter().enumerate() {
        let (scale, columns) = gallery.at_ease(ease, [area[0], area[1] - head.height])?;
        for first in (0..gallery.len()).step_by(columns) {
            let shown = first..gallery.len().min(first + columns);
            let height = gallery.size_of(shown.clone(), scale)[1]
                + if first == 0 { head.height } else { 0.0 };
            if height > left {
                pages.push(Vec::new());
                left = area[1];
            }
            left -= height + gallery.gap();
            pages.last_mut().expect("a page was begun").push(Row {
                block,
                shown,
                scale,
                columns,
                height,
            });
        }
    }
    Ok(pages)
}

/// The bodies of the pages. The pictures are as large as they can be without taking another.
pub(crate) fn stack(blocks: &[Block<'_>], area: [f32; 2]) -> Result<Vec<Scene>> {
    let at = |step: i8| paged(blocks, f32::from(step) / f32::from(STEPS_OF_EASE), area);
    let mut pages = at(0)?;
    for step in 1..=STEPS_OF_CROWDING {
        let tighter = at(-step)?;
        if tighter.len() < pages.len() {
            pages = tighter;
        }
    }
    let breaks = |pages: &[Vec<Row>]| {
        let ragged = pages.iter().flatten().filter(|row| row.shown.len() < row.columns).count();
        (pages.len(), ragged + pages.iter().filter(|rows| rows[0].shown.start > 0).count())
    };
    for step in 1..=STEPS_OF_EASE {
        let larger = at(step)?;
        if breaks(&larger) <= breaks(&pages) {
            pages = larger;
        }
    }
    let body = |rows: Vec<Row>| {
        let used: f32 = rows.iter().map(|row| row.height + blocks[row.block].gallery.gap()).sum();
        let spread = ((area[1] - used) / rows.len() as f32).clamp(0.0, MOST_SPREAD);
        let (mut body, mut y) = (Scene::new(area[0], area[1], 1.0), 0.0);
        for Row { block, shown, scale, columns, height } in rows {
            let Block { head, gallery } = &blocks[block];
            let top = if shown.start == 0 { y + head.height } else { y };
            if shown.start == 0 {
                put(&mut body, head.clone(), [0.0, y], 1.0);
            }
            let widest = gallery.size_of(0..gallery.len(), scale)[0];
            gallery.row(&mut body, shown, [columns as f32, widest], [top, scale], &|_| None)?;
            y += height + gallery.gap() + spread;
        }
        Ok(body)
    };
    pages.into_iter().map(body).collect()
}
