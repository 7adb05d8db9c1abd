//! A scene as the drawing operators of one page.
//!
//! A book has millions of coordinates, so they are rounded to hundredths of a point and written as
//! integers are, and an operator that would change nothing is left out.

use super::FONT_NAMES;
use super::subset::Subset;
use crate::font::{Glyph, SetText};
use crate::outline::corners;
use crate::{Palette, Typeface};
use std::sync::Arc;
use sumsmith_core::Result;
use sumsmith_core::scene::{Bitmap, Ink, Item, Pen, Scene, Text};

pub(super) struct Content<'a> {
    out: Vec<u8>,
    typeface: &'a Typeface,
    palette: Palette,
    subsets: &'a mut [Subset; 2],
    images: &'a mut Vec<Arc<Bitmap>>,
    /// Where the scene's top left corner is on the page, whose `y` grows upwards.
    origin: [f32; 2],
    fill: Option<Ink>,
    stroke: Option<Ink>,
    line_width: Option<f32>,
    font: Option<(usize, i64)>,
    /// Where the last line began, while a text object is open.
    text_start: Option<[i64; 2]>,
}

impl<'a> Content<'a> {
    pub(super) fn new(
        typeface: &'a Typeface,
        palette: Palette,
        subsets: &'a mut [Subset; 2],
        images: &'a mut Vec<Arc<Bitmap>>,
        origin: [f32; 2],
    ) -> Self {
        let (fill, stroke, line_width, font, text_start) = (None, None, None, None, None);
        let out = Vec::new();
        Self {
            out,
            typeface,
            palette,
            subsets,
            images,
            origin,
            fill,
            stroke,
            line_width,
            font,
            text_start,
        }
    }

    pub(super) fn paint(mut self, scene: &Scene) -> Result<Vec<u8>> {
        self.out.reserve(scene.items.len() * 40);
        let mut glyphs = Vec::new();
        for item in &scene.items {
            match item {
                Item::Rect { fill: None, pen: None, .. } => {}
                Item::Rect { area, corner, fill, pen } => {
                    self.shape(*fill, *pen, |page| page.rectangle(*area, *corner));
                }
                Item::Line { from, to, pen } => {
                    self.shape(None, Some(*pen), |page| page.through(&[*from, *to]));
                }
                Item::Path { points, .. } | Item::Polygon { points, .. } if points.is_empty() => {}
                Item::Path { points, pen } => {
                    self.shape(None, Some(*pen), |page| page.through(points))
                }
                Item::Polygon { points, fill } => {
                    self.shape(Some(*fill), None, |page| page.through(points));
                }
                Item::Text(text) => self.text(text, &mut glyphs)?,
                Item::Image { area, bitmap } => self.image(*area, bitmap),
                _ => return Err(crate::unknown_shape()),
            }
        }
        self.end_text();
        Ok(self.out)
    }

    fn shape(&mut self, fill: Option<Ink>, pen: Option<Pen>, path: impl FnOnce(&mut Self)) {
        self.end_text();
        if let Some(ink) = fill {
            self.fill_with(ink);
        }
        if let Some(Pen { ink, width, dash, .. }) = pen {
            if self.stroke.replace(ink) != Some(ink) {
                self.colour(ink, b"G\n", b"RG\n");
            }
            if self.line_width.replace(width) != Some(width) {
                self.number(hundredths(width));
                self.put(b"w\n");
            }
            if let Some(length) = dash {
                self.put(b"[");
                self.number(hundredths(length));
                self.put(b"] 0 d\n");
            }
        }
        path(self);
        self.put(match (fill, pen) {
            (Some(_), Some(_)) => b"B\n",
            (Some(_), None) => b"f\n",
            (None, _) => b"S\n",
        });
        if pen.is_some_and(|pen| pen.dash.is_some()) {
            self.put(b"[] 0 d\n");
        }
    }

    fn rectangle(&mut self, area @ [x, y, width, height]: [f32; 4], radius: f32) {
        if radius <= 0.0 {
            // Rounding the corners, not the sides, keeps neighbours edge to edge.
            let ([left, bottom], [right, top]) =
                (self.place([x, y + height]), self.place([x + width, y]));
            [left, bottom, right - left, top - bottom].into_iter().for_each(|n| self.number(n));
            return self.put(b"re ");
        }
        for (index, [start, curve @ ..]) in corners(area, radius).into_iter().enumerate() {
            self.point(start);
            self.put(if index == 0 { b"m " } else { b"l " });
            curve.into_iter().for_each(|point| self.point(point));
            self.put(b"c ");
        }
        self.put(b"h ");
    }

    fn image(&mut self, [x, y, width, height]: [f32; 4], bitmap: &Arc<Bitmap>) {
        let index =
            self.images.iter().position(|it| Arc::ptr_eq(it, bitmap)).unwrap_or(self.images.len());
        self.images.extend((index == self.images.len()).then(|| bitmap.clone()));
        self.end_text();
        self.put(b"q ");
        [hundredths(width), 0, 0, hundredths(height)].into_iter().for_each(|it| self.number(it));
        self.point([x, y + height]);
        self.put(format!("cm /I{index} Do Q\n").as_bytes());
    }

    fn through(&mut self, points: &[[f32; 2]]) {
        for (index, &point) in points.iter().enumerate() {
            self.point(point);
            self.put(if index == 0 { b"m " } else { b"l " });
        }
    }

    fn text(&mut self, text: &Text, scratch: &mut Vec<Glyph>) -> Result<()> {
        let SetText { size, left, baseline, glyphs } = self.typeface.set(text, scratch)?;
        if glyphs.is_empty() {
            return Ok(());
        }
        self.fill_with(text.ink);
        let [x, y] = self.place([left, baseline]);
        let [from_x, from_y] = self.text_start.replace([x, y]).unwrap_or_else(|| {
            self.put(b"BT ");
            [0, 0]
        });
        let font @ (weight, size) =
            (usize::from(text.bold && self.typeface.has_bold()), hundredths(size));
        if self.font.replace(font) != Some(font) {
            [b"/", FONT_NAMES[weight], b" "].into_iter().for_each(|part| self.put(part));
            self.number(size);
            self.put(b"Tf ");
        }
        self.number(x - from_x);
        self.number(y - from_y);
        let is_kerned = glyphs.iter().any(|glyph| glyph.kern != 0.0);
        self.put(if is_kerned { b"Td[<" } else { b"Td<" });
        for glyph in glyphs {
            if glyph.kern != 0.0 {
                self.put(b">");
                self.number(hundredths(glyph.kern * -1000.0));
                self.put(b"<");
            }
            let code = usize::from(self.subsets[weight].code(glyph));
            self.put(&[12, 8, 4, 0].map(|shift| b"0123456789ABCDEF"[code >> shift & 15]));
        }
        self.put(if is_kerned { b">]TJ\n" } else { b">Tj\n" });
        Ok(())
    }

    fn end_text(&mut self) {
        if self.text_start.take().is_some() {
            self.put(b"ET\n");
        }
    }

    fn fill_with(&mut self, ink: Ink) {
        if self.fill.replace(ink) != Some(ink) {
            self.colour(ink, b"g\n", b"rg\n");
        }
    }

    /// A neutral shade is DeviceGray, so that it prints with black ink alone.
    fn colour(&mut self, ink: Ink, grey_operator: &[u8], rgb_operator: &[u8]) {
        let rgb = self.palette.rgb(ink);
        let (parts, operator) =
            if rgb == [rgb[0]; 3] { (&rgb[..1], grey_operator) } else { (&rgb[..], rgb_operator) };
        parts.iter().for_each(|&part| self.number(hundredths(f32::from(part) / 255.0)));
        self.put(operator);
    }

    fn place(&self, [x, y]: [f32; 2]) -> [i64; 2] {
        [hundredths(self.origin[0] + x), hundredths(self.origin[1] - y)]
    }

    fn point(&mut self, point: [f32; 2]) {
        let [x, y] = self.place(point);
        self.number(x);
        self.number(y);
    }

    /// Writes a number of hundredths as a decimal, and a space.
    fn number(&mut self, hundredths: i64) {
        if hundredths < 0 {
            self.out.push(b'-');
        }
        let (whole, part) = (hundredths.unsigned_abs() / 100, hundredths.unsigned_abs() % 100);
        self.digits(whole);
        match [(part / 10) as u8, (part % 10) as u8] {
            [0, 0] => self.put(b" "),
            [tenths, 0] => self.put(&[b'.', b'0' + tenths, b' ']),
            [tenths, last] => self.put(&[b'.', b'0' + tenths, b'0' + last, b' ']),
        }
    }

    fn digits(&mut self, whole: u64) {
        if whole >= 10 {
            self.digits(whole / 10);
        }
        self.out.push(b'0' + (whole % 10) as u8);
    }

    #[inline]
    fn put(&mut self, bytes: &[u8]) {
        self.out.extend_from_slice(bytes);
    }
}

fn hundredths(length: f32) -> i64 {
    i64::from((length * 100.0 + 0.5f32.copysign(length)) as i32)
}
