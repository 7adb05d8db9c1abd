//! A scene as PNG.

use crate::font::SetText;
use crate::outline::corners;
use crate::{MARGIN, Palette, Typeface};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{MetadataProvider, OutlineGlyphCollection};
use sumsmith_core::scene::{Ink, Item, Pen, Scene};
use sumsmith_core::{Error, Result};
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

/// The most pixels in a picture, at four bytes each while it is painted.
const MAX_PIXELS: f32 = 64e6;

/// The picture as a PNG file, at `dpi` pixels to the inch.
pub fn png(scene: &Scene, dpi: u32) -> Result<Vec<u8>> {
    let scale = dpi as f32 / 72.0;
    let [width, height] =
        [scene.width, scene.height].map(|side| ((side + 2.0 * MARGIN) * scale).ceil());
    let pixmap = (width * height <= MAX_PIXELS).then(|| Pixmap::new(width as u32, height as u32));
    let pixmap = pixmap.flatten().ok_or_else(|| {
        Error::bad_input(format!(
            "a picture of {width}x{height} pixels is past the limit of 64 million: lower the dpi"
        ))
    })?;
    let transform = Transform::from_scale(scale, scale).pre_translate(MARGIN, MARGIN);
    let mut canvas = Canvas { pixmap, transform };
    canvas.pixmap.fill(tiny_skia::Color::WHITE);
    let (typeface, mut glyphs) = (Typeface::sans(), Vec::new());
    let outlines = [false, true].map(|bold| typeface.font(bold).face().outline_glyphs());
    for item in &scene.items {
        match item {
            Item::Rect { area, corner, fill, pen } => {
                canvas.paint(rectangle(*area, *corner), *fill, *pen)
            }
            Item::Line { from, to, pen } => canvas.paint(through(&[*from, *to]), None, Some(*pen)),
            Item::Path { points, pen } => canvas.paint(through(points), None, Some(*pen)),
            Item::Polygon { points, fill } => canvas.paint(through(points), Some(*fill), None),
            Item::Text(text) => {
                let set = typeface.set(text, &mut glyphs)?;
                let path =
                    outline(&set, typeface.font(text.bold).em, &outlines[usize::from(text.bold)]);
                canvas.paint(path, Some(text.ink), None)
            }
            _ => return Err(crate::unknown_shape()),
        }
    }
    encode(&canvas.pixmap, dpi).map_err(|error| Error::bad_input(error.to_string()))
}

fn encode(pixmap: &Pixmap, dpi: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    let per_metre = (f64::from(dpi) / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    let opaque: Vec<[u8; 3]> =
        pixmap.pixels().iter().map(|p| [p.red(), p.green(), p.blue()]).collect();
    encoder.write_header()?.write_image_data(opaque.as_flattened())?;
    Ok(file)
}

struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
}

impl Canvas {
    fn paint(&mut self, path: Option<Path>, fill: Option<Ink>, pen: Option<Pen>) {
        let Some(path) = path else { return };
        let paint = |ink| {
            let ([red, green, blue], mut paint) = (Palette::Colour.rgb(ink), Paint::default());
            paint.set_color_rgba8(red, green, blue, 255);
            paint
        };
        if let Some(ink) = fill {
            self.pixmap.fill_path(&path, &paint(ink), FillRule::Winding, self.transform, None);
        }
        if let Some(Pen { ink, width, dash, .. }) = pen {
            let dash = dash.and_then(|length| tiny_skia::StrokeDash::new(vec![length; 2], 0.0));
            let stroke = Stroke { width, dash, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &paint(ink), &stroke, self.transform, None);
        }
    }
}

fn through(points: &[[f32; 2]]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (&[x, y], rest) = points.split_first()?;
    path.move_to(x, y);
    rest.iter().for_each(|&[x, y]| path.line_to(x, y));
    path.finish()
}

fn rectangle([x, y, width, height]: [f32; 4], radius: f32) -> Option<Path> {
    if radius <= 0.0 {
        return Rect::from_xywh(x, y, width, height).map(PathBuilder::from_rect);
    }
    let mut path = PathBuilder::new();
    for [start, a, b, end] in corners([x, y, width, height], radius) {
        match path.is_empty() {
            true => path.move_to(start[0], start[1]),
            false => path.line_to(start[0], start[1]),
        }
        path.cubic_to(a[0], a[1], b[0], b[1], end[0], end[1]);
    }
    path.close();
    path.finish()
}

fn outline(text: &SetText<'_>, em: f32, outlines: &OutlineGlyphCollection<'_>) -> Option<Path> {
    let scale = text.size / em;
    let mut line = PathBuilder::new();
    for (glyph, left) in text.placed() {
        let mut tracer = Tracer(PathBuilder::new());
        let unscaled = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        outlines.get(glyph.id.into())?.draw(unscaled, &mut tracer).ok()?;
        let place = Transform::from_row(scale, 0.0, 0.0, -scale, left, text.baseline);
        if let Some(path) = tracer.0.finish().and_then(|path| path.transform(place)) {
            line.push_path(&path);
        }
    }
    line.finish()
}

struct Tracer(PathBuilder);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
