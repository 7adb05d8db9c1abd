//! The glyphs that a document uses of one font, and their embedding.

use super::deflate;
use crate::font::{Font, Glyph};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use subsetter::GlyphRemapper;
use sumsmith_core::{Error, Result};

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct Subset {
    codes: GlyphRemapper,
    /// The glyphs with codes 1, 2 and so on. Code 0 is the font's sign for a missing character.
    used: Vec<Glyph>,
}

impl Subset {
    /// The number by which pages show this glyph.
    pub(super) fn code(&mut self, glyph: &Glyph) -> u16 {
        let code = self.codes.remap(glyph.id);
        if usize::from(code) > self.used.len() {
            self.used.push(*glyph);
        }
        code
    }

    pub(super) fn is_empty(&self) -> bool {
        self.used.is_empty()
    }

    /// Writes the font's objects and gives the one that pages refer to.
    pub(super) fn embed(&self, font: &Font, file: &mut Pdf, next: &mut Ref) -> Result<Ref> {
        let program = subsetter::subset(&font.data, 0, &self.codes).map_err(|error| {
            Error::bad_input(format!("cannot embed the font {}: {error}", font.name()))
        })?;
        let [top, glyphs, descriptor, stream, unicode] = [(); 5].map(|()| next.bump());
        let name = format!("{}+{}", tag(&program), font.name());
        let name = Name(name.as_bytes());
        let face = font.face();
        let is_true_type = face.glyf().is_ok();

        file.type0_font(top)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(unicode);

        let mut entry = file.cid_font(glyphs);
        entry.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
        entry.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_true_type {
            entry.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        entry.widths().consecutive(1, self.used.iter().map(|glyph| glyph.advance * 1000.0));
        entry.finish();

        let scaled = |units: f32| units * 1000.0 / font.em;
        let metrics = face.metrics(Size::unscaled(), LocationRef::default());
        let ink = metrics.bounds.unwrap_or_default();
        let [left, bottom, right, upper] = [ink.x_min, ink.y_min, ink.x_max, ink.y_max].map(scaled);
        file.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, upper))
            .italic_angle(metrics.italic_angle)
            .ascent(scaled(metrics.ascent))
            .descent(scaled(metrics.descent))
            .cap_height(font.cap_height * 1000.0)
            // Required, but no font file states it: a stem is about a fifth of the weight class.
            .stem_v(face.attributes().weight.value() / 5.0)
            .pair(Name(if is_true_type { b"FontFile2" } else { b"FontFile3" }), stream);

        let compressed = deflate(&program);
        let mut entry = file.stream(stream, &compressed);
        entry.filter(Filter::FlateDecode);
        match is_true_type {
            true => entry.pair(Name(b"Length1"), program.len() as i32),
            false => entry.pair(Name(b"Subtype"), Name(b"OpenType")),
        };
        entry.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.used.iter().zip(1..=u16::MAX).for_each(|(used, code)| map.pair(code, used.character));
        file.stream(unicode, &deflate(&map.finish())).filter(Filter::FlateDecode);
        Ok(top)
    }
}

/// Six capitals that tell this subset from others of the same font.
fn tag(program: &[u8]) -> String {
    let hash = xxhash_rust::xxh3::xxh3_64(program).to_le_bytes();
    hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}
