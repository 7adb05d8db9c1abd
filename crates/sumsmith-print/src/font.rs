//! Text measured and set in a typeface.

use crate::kerning::Kerning;
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};
use sumsmith_core::scene::{Anchor, Text};
use sumsmith_core::{Error, Result};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The bits of a font's licence, in its OS/2 table. The lowest four say who may embed it.
const RESTRICTED: u16 = 0x0002;
const NO_SUBSETS: u16 = 0x0100;
const BITMAPS_ONLY: u16 = 0x0200;

/// A regular font and its bold. Clones share the data.
#[derive(Clone)]
pub struct Typeface {
    regular: Arc<Font>,
    bold: Option<Arc<Font>>,
}

/// One font file. Its lengths are in ems.
pub(crate) struct Font {
    pub(crate) data: Cow<'static, [u8]>,
    pub(crate) cap_height: f32,
    /// How many of its own units make an em.
    pub(crate) em: f32,
    /// Nearly all text is clues, which are set from this table without reading the file.
    ascii: [Option<Glyph>; 128],
    kerning: Kerning,
}

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub(crate) id: u16,
    pub(crate) character: char,
    pub(crate) advance: f32,
    /// The left, bottom, right and top of its ink, which a space lacks.
    pub(crate) bounds: Option<[f32; 4]>,
    /// What is added to the gap before it.
    pub(crate) kern: f32,
}

/// A line of text, ready to paint.
pub(crate) struct SetText<'a> {
    /// The font size after fitting.
    pub(crate) size: f32,
    pub(crate) left: f32,
    pub(crate) baseline: f32,
    pub(crate) glyphs: &'a [Glyph],
}

impl Typeface {
    /// DejaVu Sans.
    pub fn sans() -> Self {
        static SANS: OnceLock<Typeface> = OnceLock::new();
        SANS.get_or_init(|| Self::built_in(dejavu::sans::regular(), dejavu::sans::bold())).clone()
    }

    /// DejaVu Serif.
    pub fn serif() -> Self {
        Self::built_in(dejavu::serif::regular(), dejavu::serif::bold())
    }

    fn built_in(regular: &'static [u8], bold: &'static [u8]) -> Self {
        let read = |data| Font::read(Cow::Borrowed(data), "font").expect("DejaVu is valid");
        Self { regular: read(regular), bold: Some(read(bold)) }
    }

    /// From the contents of TrueType or OpenType files. Without `bold`, all text is regular.
    pub fn from_files(regular: Vec<u8>, bold: Option<Vec<u8>>) -> Result<Self> {
        Ok(Self {
            regular: Font::read(regular.into(), "font")?,
            bold: bold.map(|bold| Font::read(bold.into(), "bold font")).transpose()?,
        })
    }

    /// The width of a line, in ems. Text that cannot be printed correctly is an error.
    pub fn width(&self, text: &str, bold: bool) -> Result<f32> {
        let mut ems = 0.0;
        self.font(bold).each_glyph(text, |glyph| ems += glyph.kern + glyph.advance)?;
        Ok(ems)
    }

    pub(crate) fn has_bold(&self) -> bool {
        self.bold.is_some()
    }

    pub(crate) fn font(&self, bold: bool) -> &Font {
        self.bold.as_ref().filter(|_| bold).unwrap_or(&self.regular)
    }

    /// Fits and places a text. `glyphs` is scratch space, to be reused.
    pub(crate) fn set<'a>(&self, text: &Text, glyphs: &'a mut Vec<Glyph>) -> Result<SetText<'a>> {
        glyphs.clear();
        self.font(text.bold).each_glyph(&text.text, |glyph| glyphs.push(glyph))?;
        let ems: f32 = glyphs.iter().map(|glyph| glyph.kern + glyph.advance).sum();
        let size = text.room.filter(|_| ems > 0.0).map_or(text.size, |x| text.size.min(x / ems));
        let left = match text.anchor {
            Anchor::Start => text.x,
            Anchor::Middle => text.x - ems * size / 2.0,
            Anchor::End => text.x - ems * size,
        };
        Ok(SetText { size, left, baseline: text.y + size * self.regular.cap_height / 2.0, glyphs })
    }
}

impl std::fmt::Debug for Typeface {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Typeface").field(&self.regular.name()).finish()
    }
}

impl SetText<'_> {
    /// Each glyph with the `x` of its origin.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (&Glyph, f32)> {
        self.glyphs.iter().scan(self.left, |pen, glyph| {
            let x = *pen + glyph.kern * self.size;
            *pen = x + glyph.advance * self.size;
            Some((glyph, x))
        })
    }
}

impl Font {
    fn read(data: Cow<'static, [u8]>, role: &str) -> Result<Arc<Self>> {
        let refuse = |why: &str| Error::bad_input(format!("the {role} {why}"));
        let no_font = || refuse("is not a TrueType or OpenType file (.ttf or .otf)");
        let face = FontRef::from_index(&data, 0).map_err(|_| no_font())?;
        let head = face.hmtx().and(face.head()).ok().filter(|head| head.units_per_em() > 0);
        let em = f32::from(head.ok_or_else(no_font)?.units_per_em());
        if face.glyf().is_err() && face.cff().is_err() {
            return Err(refuse("has no outlines that a PDF can hold: use a static .ttf or .otf"));
        }
        let licence = face.os2().map_or(0, |table| match table.version() {
            0 | 1 => table.fs_type() & 0x000f,
            _ => table.fs_type(),
        });
        if licence & 0x000e == RESTRICTED || licence & BITMAPS_ONLY != 0 {
            return Err(refuse("has a licence that forbids embedding it in a PDF"));
        }
        if licence & NO_SUBSETS != 0 {
            return Err(refuse("has a licence that forbids embedding a subset of it"));
        }
        let ascii: [_; 128] =
            std::array::from_fn(|code| look_up(&face, em, char::from(code as u8)));
        let top = |c: u8| Some(ascii[usize::from(c)]?.bounds?[3]);
        let cap_height = top(b'H').or(top(b'1')).unwrap_or(0.7);
        let kerning = Kerning::new(&face);
        Ok(Arc::new(Self { data, cap_height, em, ascii, kerning }))
    }

    pub(crate) fn face(&self) -> FontRef<'_> {
        FontRef::from_index(&self.data, 0).expect("the font was parsed when it was read")
    }

    /// The PostScript name.
    pub(crate) fn name(&self) -> String {
        let name = self.face().localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        name.map_or_else(|| "Unnamed".into(), |name| name.to_string())
    }

    fn each_glyph(&self, text: &str, mut visit: impl FnMut(Glyph)) -> Result<()> {
        if text.len() == 1 || text.bytes().all(|byte| byte.is_ascii_digit()) {
            for byte in text.bytes() {
                visit(self.ascii[usize::from(byte)].ok_or_else(|| missing(byte.into(), text))?);
            }
            return Ok(());
        }
        let face = self.face();
        let mut previous = None;
        for c in text.nfc() {
            if needs_shaping(c) {
                return Err(Error::bad_input(format!(
                    "cannot print {c:?} (U+{:04X}) in {text:?}: right-to-left text, joined \
                     scripts and combining marks are not supported",
                    c as u32
                )));
            }
            let glyph =
                self.ascii.get(c as usize).copied().unwrap_or_else(|| look_up(&face, self.em, c));
            let mut glyph = glyph.ok_or_else(|| missing(c, text))?;
            // Digits keep their columns, and a line is as wide as its words and spaces.
            let kerns = !c.is_ascii_digit() && !c.is_whitespace();
            if let Some(previous) = previous.filter(|_| kerns) {
                glyph.kern = self.kerning.between(&face, previous, glyph.id.into()) / self.em;
            }
            previous = kerns.then_some(GlyphId::from(glyph.id));
            visit(glyph);
        }
        Ok(())
    }
}

fn look_up(face: &FontRef<'_>, em: f32, character: char) -> Option<Glyph> {
    let id = face.charmap().map(character);
    let id = id.filter(|&id| id != GlyphId::NOTDEF && !character.is_control())?;
    let metrics = face.glyph_metrics(Size::unscaled(), LocationRef::default());
    let ink = metrics.bounds(id).filter(|ink| ink.x_min < ink.x_max);
    Some(Glyph {
        id: id.to_u32().try_into().ok()?,
        character,
        advance: metrics.advance_width(id)? / em,
        bounds: ink.map(|ink| [ink.x_min, ink.y_min, ink.x_max, ink.y_max].map(|edge| edge / em)),
        kern: 0.0,
    })
}

/// Whether setting one glyph after another, left to right, would print this character wrongly.
fn needs_shaping(c: char) -> bool {
    !c.is_ascii()
        && (is_combining_mark(c)
            || matches!(c as u32,
                // Hebrew and Arabic, with their presentation forms and relatives.
                0x0590..=0x08FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFC
                | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF
                // The scripts of South and South-East Asia, Mongolian, and loose Hangul jamo.
                | 0x0900..=0x109F | 0x1100..=0x11FF | 0x1700..=0x18AF | 0x1900..=0x1C4F
                | 0xA800..=0xAAFF | 0xABC0..=0xABFF | 0x11000..=0x11FFF
                // Joiners and direction controls.
                | 0x200C..=0x200F | 0x202A..=0x202E | 0x2066..=0x2069))
}

fn missing(c: char, text: &str) -> Error {
    Error::bad_input(format!("the font has no character {c:?} (U+{:04X}), in {text:?}", c as u32))
}
