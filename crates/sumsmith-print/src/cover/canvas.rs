//! The sheet that a cover is drawn on, and the printer's rules for it.

use super::{Cover, Design};
use crate::pdf::Layer;
use crate::preflight::{LEAST_TEXT, sharp_enough};
use crate::{Book, Style};
use sumsmith_core::scene::{Anchor, Ink, Item, Scene, Text};
use sumsmith_core::{Error, Result};

// KDP may change any of these figures, which are in points: correct them here.

/// What is trimmed off each edge.
pub(super) const BLEED: f32 = 9.0;
/// How far text keeps from a trimmed edge or the spine, and on the spine from a fold.
pub(super) const SAFE: f32 = 18.0;
pub(super) const FOLD: f32 = 4.5;
/// The width and height of the barcode, which stands `SAFE` from the spine and the bottom.
const BARCODE: [f32; 2] = [144.0, 86.4];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Colour that may run off the page.
    Ground,
    /// A puzzle, which need not be legible.
    Art,
    Words,
    Spine,
}

#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub main: Ink,
    /// A little lighter than that, and far darker.
    pub light: Ink,
    pub deep: Ink,
    pub accent: Ink,
    pub on_main: Ink,
    pub on_deep: Ink,
}

pub(super) struct Canvas<'a> {
    pub book: &'a Book,
    /// The book's, without large print.
    pub style: Style,
    pub size: [f32; 2],
    pub spine: f32,
    pub colours: Colours,
    pub layers: Vec<(Role, Layer)>,
}

impl Colours {
    fn of(cover: &Cover) -> Self {
        let main = cover
            .colour
            .unwrap_or([[10, 110, 140], [255, 200, 40], [128, 28, 44]][cover.design as usize]);
        let towards = |end: f32, share: f32| {
            main.map(|it| (f32::from(it) + (end - f32::from(it)) * share) as u8)
        };
        let is_light = 3 * u32::from(main[0]) + 6 * u32::from(main[1]) + u32::from(main[2]) > 1450;
        let deep = Ink::Exact(if is_light { [24, 30, 58] } else { towards(0.0, 0.5) });
        let accent = match cover.design {
            _ if is_light => [222, 52, 60],
            Design::Classic => [214, 176, 96],
            _ => [255, 204, 51],
        };
        let on_main = if is_light { deep } else { Ink::Paper };
        let light = Ink::Exact(towards(255.0, if is_light { 0.28 } else { 0.09 }));
        Self {
            main: Ink::Exact(main),
            light,
            deep,
            accent: Ink::Exact(accent),
            on_main,
            on_deep: Ink::Paper,
        }
    }
}

impl<'a> Canvas<'a> {
    pub(super) fn new(book: &'a Book, cover: &Cover, spine: f32) -> Self {
        let (style, [wide, tall]) =
            (Style { large_print: false, ..book.style.clone() }, book.style.paper);
        let size = [2.0 * (wide + BLEED) + spine, tall + 2.0 * BLEED];
        Self { book, style, size, spine, colours: Colours::of(cover), layers: Vec::new() }
    }

    /// The left edge of the front.
    pub(super) fn front(&self) -> f32 {
        BLEED + self.style.paper[0] + self.spine
    }

    pub(super) fn barcode(&self) -> [f32; 4] {
        let [right, bottom] = self.style.paper.map(|side| BLEED + side - SAFE);
        [right - BARCODE[0], bottom - BARCODE[1], BARCODE[0], BARCODE[1]]
    }

    pub(super) fn add(&mut self, role: Role, scene: Scene, middle: [f32; 2], degrees: f32) {
        self.layers.push((role, Layer { scene, middle, degrees }));
    }

    /// Paints on the whole sheet.
    pub(super) fn ground(&mut self, paint: impl FnOnce(&mut Scene)) {
        let mut scene = Scene::new(self.size[0], self.size[1], 1.0);
        paint(&mut scene);
        self.add(Role::Ground, scene, self.size.map(|side| side / 2.0), 0.0);
    }

    /// Writes as large as fits an area, up to a size, from its top. Gives the height that it took.
    pub(super) fn write(
        &mut self,
        text: &str,
        [x, y, wide, tall]: [f32; 4],
        most: f32,
        (ink, bold, anchor): (Ink, bool, Anchor),
    ) -> Result<f32> {
        self.style.typeface.width(&text.replace(['\n', '\t'], " "), bold)?;
        let sizes = (0..).map(|step| most * 0.96f32.powi(step)).take_while(|&it| it >= LEAST_TEXT);
        let mut fitting =
            sizes.filter_map(|size| Some((size, self.style.wrapped(text, size, bold, wide).ok()?)));
        let too_long = || {
            Error::bad_input(format!("{} is too long for it", sumsmith_core::words::quoted(text)))
        };
        let (size, lines) = fitting
            .find(|(size, lines)| size * 1.18 * lines.len() as f32 <= tall)
            .ok_or_else(too_long)?;
        // The narrowest measure that takes no more lines leaves no word alone on the last.
        let mut narrower = (10..20u8).filter_map(|share| {
            self.style.wrapped(text, size, bold, wide * f32::from(share) / 20.0).ok()
        });
        let lines = narrower.find(|it| it.len() == lines.len()).unwrap_or(lines);
        let mut scene = Scene::new(wide, size * 1.18 * lines.len() as f32, 1.0);
        for (line, row) in lines.iter().zip(0u16..) {
            let at = [
                if anchor == Anchor::Start { 0.0 } else { wide / 2.0 },
                size * 1.18 * (f32::from(row) + 0.5),
            ];
            let mut text = Text::new(line, at, size).anchor(anchor).ink(ink);
            text.bold = bold;
            scene.write(text);
        }
        let height = scene.height;
        self.add(Role::Words, scene, [x + wide / 2.0, y + height / 2.0], 0.0);
        Ok(height)
    }

    /// Lays a puzzle on a white card with a shadow, as large as keeps it in a room once it is turned.
    pub(super) fn card(&mut self, puzzle: &Scene, middle: [f32; 2], room: [f32; 2], degrees: f32) {
        let pad = puzzle.width.max(puzzle.height) * 0.045;
        let [wide, tall] = [puzzle.width + 2.0 * pad, puzzle.height + 2.0 * pad];
        let [across, down] = turned([wide, tall], degrees);
        let scale = (room[0] / across).min(room[1] / down);
        let (mut card, mut puzzle) = (Scene::new(wide * scale, tall * scale, 1.0), puzzle.clone());
        for (shift, fill) in [(3.5, self.colours.deep), (0.0, Ink::Paper)] {
            let area = [shift, shift, card.width, card.height];
            card.items.push(Item::Rect { area, corner: 5.0, fill: Some(fill), pen: None });
        }
        for item in &mut puzzle.items {
            if let Item::Rect { fill: Some(fill @ Ink::Block), .. } = item {
                *fill = self.colours.deep;
            }
        }
        card.place(puzzle, [pad * scale; 2], scale, 0.5);
        self.add(Role::Art, card, middle, degrees);
    }

    /// Measures each layer as it is painted.
    pub(super) fn preflight(&self) -> Result<()> {
        let ([wide, tall], [x, y, across, down]) = (self.style.paper, self.barcode());
        for (role, Layer { scene, middle, degrees }) in &self.layers {
            for item in &scene.items {
                match item {
                    Item::Image { area, bitmap } => sharp_enough(bitmap.size, [area[2], area[3]])?,
                    Item::Text(text) if *role != Role::Art && text.size < LEAST_TEXT => {
                        return Err(Error::bad_input(format!(
                            "the text {:?} is under {LEAST_TEXT} pt",
                            text.text
                        )));
                    }
                    _ => {}
                }
            }
            let half = turned([scene.width, scene.height], *degrees).map(|side| side / 2.0 - 0.01);
            let [left, top, right, bottom] = [
                middle[0] - half[0],
                middle[1] - half[1],
                middle[0] + half[0],
                middle[1] + half[1],
            ];
            let (from, to) = match role {
                Role::Ground => continue,
                Role::Spine => (BLEED + wide + FOLD, self.front() - FOLD),
                _ if left < self.front() => (BLEED + SAFE, BLEED + wide - SAFE),
                _ => (self.front() + SAFE, self.front() + wide - SAFE),
            };
            if left < from || right > to || top < BLEED + SAFE || bottom > BLEED + tall - SAFE {
                return Err(Error::bad_input("something on it is too near an edge or a fold"));
            }
            if left < x + across && right > x && top < y + down && bottom > y {
                return Err(Error::bad_input("something on it is in the barcode's area"));
            }
        }
        Ok(())
    }
}

/// The width and height that a rectangle covers once it is turned.
fn turned([wide, tall]: [f32; 2], degrees: f32) -> [f32; 2] {
    let [sin, cos] = <[f32; 2]>::from(degrees.to_radians().sin_cos()).map(f32::abs);
    [wide * cos + tall * sin, wide * sin + tall * cos]
}
