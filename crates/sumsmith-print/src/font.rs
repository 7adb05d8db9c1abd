//! Text measured and set in the built-in font.

use sumsmith_core::scene::{Anchor, Text};
use sumsmith_core::{Error, Result};
use ttf_parser::{Face, GlyphId};

/// The height of DejaVu's capitals, as a share of the font size.
const CAP_HEIGHT: f32 = 0.729;

pub(crate) struct Fonts {
    faces: [Face<'static>; 2],
}

/// A line of text, ready to paint.
pub(crate) struct SetText<'a> {
    pub(crate) face: &'a Face<'static>,
    /// The font size after fitting.
    pub(crate) size: f32,
    pub(crate) baseline: f32,
    /// Each glyph with its left edge.
    pub(crate) glyphs: Vec<(GlyphId, f32)>,
}

impl Fonts {
    pub(crate) fn built_in() -> Self {
        let parse = |data| Face::parse(data, 0).expect("the built-in font is valid");
        Self { faces: [dejavu::sans::regular(), dejavu::sans::bold()].map(parse) }
    }

    pub(crate) fn set(&self, text: &Text) -> Result<SetText<'_>> {
        let face = &self.faces[usize::from(text.bold)];
        let mut glyphs = Vec::new();
        let mut ems = 0.0;
        for c in text.text.chars() {
            let glyph = face.glyph_index(c).ok_or_else(|| {
                Error::bad_input(format!("the font has no character {c:?} (U+{:04X})", c as u32))
            })?;
            glyphs.push((glyph, ems));
            ems += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0))
                / f32::from(face.units_per_em());
        }
        let size = text.room.map_or(text.size, |room| text.size.min(room / ems));
        let left = match text.anchor {
            Anchor::Start => text.x,
            Anchor::Middle => text.x - ems * size / 2.0,
            Anchor::End => text.x - ems * size,
        };
        glyphs.iter_mut().for_each(|(_, offset)| *offset = left + *offset * size);
        Ok(SetText { face, size, baseline: text.y + size * CAP_HEIGHT / 2.0, glyphs })
    }
}
