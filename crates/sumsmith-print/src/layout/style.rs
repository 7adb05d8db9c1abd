//! How a document looks, and text set in that look.

use crate::preflight::{LEAST_LINE, LEAST_TEXT};
use crate::{Language, Palette, Typeface};
use sumsmith_core::scene::{Anchor, Scene, Text};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

pub(crate) const SMALL: f32 = 8.5;
pub(crate) const BODY: f32 = 10.0;
pub(crate) const HEADING: f32 = 19.0;
const LARGE_PRINT: f32 = 16.0;

/// How a document looks.
#[derive(Clone)]
pub struct Style {
    /// The width and height of a page, in points.
    pub paper: [f32; 2],
    /// The font.
    pub typeface: Typeface,
    /// The shades.
    pub palette: Palette,
    /// Whether all text is 16 points or more.
    pub large_print: bool,
    /// The language of all but steps and clues.
    pub language: Language,
}

impl Default for Style {
    fn default() -> Self {
        let paper = super::paper_size("a4").expect("A4 is a paper size");
        Self {
            paper,
            typeface: Typeface::sans(),
            palette: Palette::default(),
            large_print: false,
            language: Language::default(),
        }
    }
}

impl Style {
    /// The smallest text allowed.
    pub(crate) fn least_text(&self) -> f32 {
        if self.large_print { LARGE_PRINT } else { LEAST_TEXT }
    }

    /// A font size, raised for large print.
    pub(crate) fn size(&self, usual: f32) -> f32 {
        if self.large_print { (usual * 1.25).max(LARGE_PRINT) } else { usual }
    }

    /// Text that starts at a point.
    pub(crate) fn text(&self, text: impl ToString, at: [f32; 2], usual: f32) -> Text {
        Text::new(text, at, self.size(usual)).anchor(Anchor::Start)
    }

    pub(crate) fn width(&self, text: &Text) -> Result<f32> {
        Ok(self.typeface.width(&text.text, text.bold)? * text.size)
    }

    /// The text on one line of this width: set smaller if that will do, and else cut short.
    pub(crate) fn fitted(&self, mut text: Text, room: f32) -> Result<Text> {
        text.text = text.text.split_whitespace().collect::<Vec<_>>().join(" ");
        let least = self.least_text().max(text.size * 0.75);
        text.size = text.size.min(text.size * room / self.width(&text)?).max(least);
        while self.width(&text)? > room + 0.01 && text.text.chars().count() > 1 {
            let kept: Vec<_> = text.text.trim_end_matches('…').chars().take(300).collect();
            text.text = kept[..kept.len().saturating_sub(1)].iter().chain(&['…']).collect();
        }
        Ok(text)
    }

    /// The text in lines of this width. A word longer than a line is refused.
    pub(crate) fn wrapped(
        &self,
        text: &str,
        size: f32,
        bold: bool,
        room: f32,
    ) -> Result<Vec<String>> {
        let width = |text| Ok::<_, Error>(self.typeface.width(text, bold)? * size);
        let (mut lines, mut used, space) = (Vec::<String>::new(), 0.0, width(" ")?);
        for word in text.split([' ', '\t', '\n', '\r']).filter(|word| !word.is_empty()) {
            let wide = width(word)?;
            match lines.last_mut() {
                _ if wide > room => {
                    return Err(Error::bad_input(format!(
                        "{} is too long for a line of this page: use larger paper or shorter words",
                        quoted(word)
                    )));
                }
                Some(line) if used + space + wide <= room => {
                    *line += &format!(" {word}");
                    used += space + wide;
                }
                _ => {
                    lines.push(word.to_owned());
                    used = wide;
                }
            }
        }
        Ok(lines)
    }

    pub(crate) fn blank_page(&self) -> Scene {
        Scene::new(self.paper[0], self.paper[1], 1.0)
    }
}

/// Puts a picture on a page, with lines that a printer can hold.
pub(crate) fn put(page: &mut Scene, picture: Scene, at: [f32; 2], scale: f32) {
    page.place(picture, at, scale, LEAST_LINE);
}
