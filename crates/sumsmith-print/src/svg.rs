//! A scene as SVG.

use crate::{MARGIN, Palette, Typeface};
use sumsmith_core::Result;
use sumsmith_core::scene::{Anchor, Ink, Item, Pen, Scene, Text};

/// The picture as an SVG document at its natural size. Text stays text.
pub fn svg(scene: &Scene) -> Result<String> {
    document(scene, Palette::default(), MARGIN)
}

/// A page as an SVG document of exactly its size, for previews. It is set in [`Typeface::sans`].
pub fn page_svg(scene: &Scene, palette: Palette) -> Result<String> {
    document(scene, palette, 0.0)
}

fn document(scene: &Scene, palette: Palette, margin: f32) -> Result<String> {
    let typeface = Typeface::sans();
    let [start, width, height] =
        [0.0 - margin, scene.width + 2.0 * margin, scene.height + 2.0 * margin].map(short);
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
         viewBox=\"{start} {start} {width} {height}\" \
         font-family=\"'DejaVu Sans', Verdana, sans-serif\">\n\
         <rect x=\"{start}\" y=\"{start}\" width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n"
    );
    for item in &scene.items {
        out += &element(item, &typeface, palette)?;
        out.push('\n');
    }
    Ok(out + "</svg>\n")
}

fn element(item: &Item, typeface: &Typeface, palette: Palette) -> Result<String> {
    let (colour, stroke) = (|ink| colour(ink, palette), |pen| stroke(pen, palette));
    Ok(match item {
        Item::Rect { area, corner, fill, pen } => {
            let [x, y, width, height] = area.map(short);
            let corner =
                if *corner > 0.0 { format!(" rx=\"{}\"", short(*corner)) } else { String::new() };
            let (fill, pen) =
                (fill.map_or("none".into(), colour), pen.map_or(String::new(), stroke));
            format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"{corner} fill=\"{fill}\"{pen}/>"
            )
        }
        Item::Line { from, to, pen } => {
            format!("<path d=\"M{}L{}\"{}/>", point(from), point(to), stroke(*pen))
        }
        Item::Path { points, pen } => {
            let points: Vec<String> = points.iter().map(point).collect();
            format!("<polyline points=\"{}\" fill=\"none\"{}/>", points.join(" "), stroke(*pen))
        }
        Item::Polygon { points, fill } => {
            let points: Vec<String> = points.iter().map(point).collect();
            format!("<polygon points=\"{}\" fill=\"{}\"/>", points.join(" "), colour(*fill))
        }
        Item::Text(text) => text_element(text, typeface, palette)?,
        _ => return Err(crate::unknown_shape()),
    })
}

fn text_element(text: &Text, typeface: &Typeface, palette: Palette) -> Result<String> {
    let mut glyphs = Vec::new();
    let set = typeface.set(text, &mut glyphs)?;
    let [x, y, size] = [text.x, set.baseline, set.size].map(short);
    let anchor = match text.anchor {
        Anchor::Start => "",
        Anchor::Middle => " text-anchor=\"middle\"",
        Anchor::End => " text-anchor=\"end\"",
    };
    let weight = if text.bold { " font-weight=\"bold\"" } else { "" };
    let content = text.text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let fill = colour(text.ink, palette);
    Ok(format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{fill}\"{anchor}{weight}>{content}</text>"
    ))
}

fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn point([x, y]: &[f32; 2]) -> String {
    format!("{},{}", short(*x), short(*y))
}

fn colour(ink: Ink, palette: Palette) -> String {
    let [red, green, blue] = palette.rgb(ink);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn stroke(pen: Pen, palette: Palette) -> String {
    let dash = pen.dash.map_or(String::new(), |it| format!(" stroke-dasharray=\"{}\"", short(it)));
    format!(" stroke=\"{}\" stroke-width=\"{}\"{dash}", colour(pen.ink, palette), short(pen.width))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let mut scene = Scene::new(50.0, 20.0, 0.0);
        scene.write(Text::new("<b>&", [25.0, 10.0], 10.0));
        assert!(svg(&scene).unwrap().contains(">&lt;b&gt;&amp;</text>"));
    }
}
