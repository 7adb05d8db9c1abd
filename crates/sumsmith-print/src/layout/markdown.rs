//! A user's own pages, and the lessons.

use super::flow::LEADING;
use super::{BODY, Flow, SMALL};
use crate::preflight::{LEAST_LINE, LEAST_RESOLUTION};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use std::sync::Arc;
use sumsmith_core::scene::{Bitmap, Ink, Item, Scene};
use sumsmith_core::{Error, Result};

const MAX_BYTES: usize = 500_000;
const INDENT: f32 = 16.0;

/// Characters, each with whether it is bold.
type Run = Vec<(char, bool)>;

/// Markdown, with the pictures that it shows.
#[derive(Clone, Default)]
pub struct Markdown {
    text: String,
    pictures: Vec<Arc<Bitmap>>,
}

/// A picture as large as fits, but never so large that it would print coarsely.
pub(crate) fn image(bitmap: &Arc<Bitmap>, room: [f32; 2]) -> Scene {
    let [wide, tall] = bitmap.size.map(|pixels| pixels as f32);
    let scale = (72.0 / LEAST_RESOLUTION).min(room[0] / wide).min(room[1] / tall);
    let mut scene = Scene::new(wide * scale, tall * scale, 1.0);
    scene
        .items
        .push(Item::Image { area: [0.0, 0.0, scene.width, scene.height], bitmap: bitmap.clone() });
    scene
}

impl Markdown {
    /// A text whose pictures `open` finds by their names.
    pub fn new(text: &str, mut open: impl FnMut(&str) -> Result<Arc<Bitmap>>) -> Result<Self> {
        if text.len() > MAX_BYTES {
            return Err(Error::bad_input("a text may have 500 kB"));
        }
        let mut whole =
            Self { text: sumsmith_core::text::tidy(text).into_owned(), pictures: Vec::new() };
        let picture = |event| {
            if let Event::Start(Tag::Image { dest_url, .. }) = event {
                Some(open(&dest_url))
            } else {
                None
            }
        };
        whole.pictures = whole.events().filter_map(picture).collect::<Result<_>>()?;
        Ok(whole)
    }

    fn events(&self) -> Parser<'_> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION)
    }

    /// The heading that it starts with, if any.
    pub fn title(&self) -> Option<String> {
        let mut events = self.events();
        let Event::Start(Tag::Heading { .. }) = events.next()? else { return None };
        let inside = events.take_while(|it| !matches!(it, Event::End(TagEnd::Heading(_))));
        Some(
            inside
                .filter_map(|it| {
                    if let Event::Text(text) | Event::Code(text) = it {
                        Some(text.to_string())
                    } else {
                        None
                    }
                })
                .collect(),
        )
    }
}

impl Flow<'_> {
    /// Adds Markdown, with its paragraphs in the middle if it `is_centred`.
    pub(crate) fn markdown(&mut self, markdown: &Markdown, is_centred: bool) -> Result<()> {
        let (mut run, mut bold, mut depth, mut is_hidden) = (Run::new(), 0, 0, false);
        let (mut numbers, mut label, mut link) = (Vec::<Option<u64>>::new(), None, String::new());
        let (mut table, mut pictures) = (Vec::<Vec<Run>>::new(), markdown.pictures.iter());
        for event in markdown.events() {
            let plain = |run: &mut Run| String::from_iter(run.drain(..).map(|it| it.0));
            let ends_text = matches!(
                event,
                Event::Start(
                    Tag::List(_)
                        | Tag::Image { .. }
                        | Tag::CodeBlock(_)
                        | Tag::Heading { .. }
                        | Tag::Paragraph
                ) | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock)
                    | Event::HardBreak
            );
            if ends_text && !run.is_empty() {
                let indent = (depth as f32 * self.style.size(INDENT)).min(self.width() / 2.0);
                self.rich(
                    &std::mem::take(&mut run),
                    (!is_centred).then_some(indent),
                    label.take(),
                )?;
                self.skip(if matches!(event, Event::End(TagEnd::Paragraph)) { 6.0 } else { 1.0 });
            }
            match event {
                Event::Html(text) | Event::InlineHtml(text)
                    if text.trim_start().starts_with("<!--") => {}
                Event::Text(text)
                | Event::Code(text)
                | Event::Html(text)
                | Event::InlineHtml(text) => {
                    run.extend(text.chars().filter(|_| !is_hidden).map(|c| (c, bold > 0)));
                }
                Event::SoftBreak => run.push((' ', false)),
                Event::Start(Tag::Strong) => bold += 1,
                Event::Start(Tag::TableHead) => (table, bold) = (vec![Vec::new()], bold + 1),
                Event::Start(Tag::TableRow) => table.push(Vec::new()),
                Event::End(TagEnd::Strong | TagEnd::TableHead) => bold -= 1,
                Event::Start(Tag::Link { dest_url, .. }) => link = dest_url.to_string(),
                // On paper, an address is of use only if it can be read.
                Event::End(TagEnd::Link)
                    if link.contains("://")
                        && !String::from_iter(run.iter().map(|it| it.0)).ends_with(&link) =>
                {
                    run.extend(format!(" ({link})").chars().map(|c| (c, false)));
                }
                Event::End(TagEnd::Heading(HeadingLevel::H1)) => {
                    self.skip(14.0);
                    self.title(&plain(&mut run))?;
                }
                Event::End(TagEnd::Heading(_)) => self.heading(&plain(&mut run))?,
                Event::End(TagEnd::CodeBlock) => self.verbatim(&plain(&mut run))?,
                Event::Start(Tag::BlockQuote(_)) => depth += 1,
                Event::End(TagEnd::BlockQuote(_)) => depth -= 1,
                Event::Start(Tag::List(first)) => {
                    numbers.push(first);
                    depth += 1;
                }
                Event::End(TagEnd::List(_)) => {
                    (_, depth) = (numbers.pop(), depth - 1);
                    self.skip(5.0);
                }
                Event::Start(Tag::Item) => {
                    let number = numbers
                        .last_mut()
                        .and_then(Option::as_mut)
                        .map(|it| std::mem::replace(it, *it + 1));
                    label = Some(number.map_or("•".to_owned(), |it| format!("{it}.")));
                }
                Event::Start(Tag::Image { .. }) => {
                    let bitmap = pictures.next().expect("each picture was opened");
                    self.picture(image(bitmap, [self.width(), self.area[1] * 0.6]));
                    self.skip(8.0);
                    is_hidden = true;
                }
                Event::End(TagEnd::Image) => is_hidden = false,
                Event::End(TagEnd::TableCell) => {
                    table.last_mut().into_iter().for_each(|row| row.push(std::mem::take(&mut run)))
                }
                Event::End(TagEnd::Table) => self.table(&std::mem::take(&mut table))?,
                Event::Rule => {
                    self.keep(24.0);
                    self.skip(8.0);
                    self.short_rule();
                    self.skip(14.0);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn measure(&self, run: &[(char, bool)]) -> Result<f32> {
        let part = |part: &[(char, bool)]| {
            self.style.typeface.width(&String::from_iter(part.iter().map(|it| it.0)), part[0].1)
        };
        Ok(run.chunk_by(|a, b| a.1 == b.1).map(part).sum::<Result<f32>>()? * self.style.size(BODY))
    }

    /// A paragraph with this indent, or centred if it has none. A word too long for a line is cut.
    fn rich(
        &mut self,
        run: &[(char, bool)],
        indent: Option<f32>,
        mut label: Option<String>,
    ) -> Result<()> {
        let (room, size) = (self.width() - indent.unwrap_or(0.0), self.style.size(BODY));
        let mut lines = Vec::<Run>::new();
        let words = run.split(|it| it.0.is_ascii_whitespace()).filter(|word| !word.is_empty());
        for word in words {
            let longest = if self.measure(word)? > room {
                ((room / size) as usize).max(1)
            } else {
                word.len()
            };
            for piece in word.chunks(longest) {
                match lines.last().map(|line| [line, &[(' ', piece[0].1)][..], piece].concat()) {
                    Some(longer) if self.measure(&longer)? <= room => {
                        *lines.last_mut().expect("it was lengthened") = longer
                    }
                    _ => lines.push(piece.to_vec()),
                }
            }
        }
        for line in lines {
            self.keep(size * LEADING);
            let (style, y) = (self.style, self.y + size * LEADING / 2.0);
            let mut x = self.left() + indent.unwrap_or((room - self.measure(&line)?) / 2.0);
            if let Some(label) = label.take().filter(|_| indent.is_some()) {
                self.body().write(
                    style
                        .text(label, [x - size * 0.45, y], BODY)
                        .anchor(sumsmith_core::scene::Anchor::End),
                );
            }
            for part in line.chunk_by(|a, b| a.1 == b.1) {
                let mut text =
                    style.text(String::from_iter(part.iter().map(|it| it.0)), [x, y], BODY);
                text.bold = part[0].1;
                self.body().write(text);
                x += self.measure(part)?;
            }
            self.y += size * LEADING;
        }
        Ok(())
    }

    /// Lines as they were typed, beside a bar. Those of short words are a grid, and keep their columns.
    fn verbatim(&mut self, text: &str) -> Result<()> {
        let (style, size, text) = (self.style, self.style.size(BODY), text.replace('\t', "    "));
        let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let is_grid = text.split_whitespace().all(|word| word.chars().count() <= 3)
            && longest as f32 * size * 0.7 < self.width() - INDENT;
        self.keep(size * LEADING * text.lines().count().min(12) as f32);
        for line in text.lines() {
            self.keep(size * LEADING);
            let (left, top) = (self.left(), self.y);
            let spaces = (line.len() - line.trim_start().len()) as f32 * size * 0.4;
            match is_grid || line.trim().is_empty() {
                true => {
                    for (c, column) in line.chars().zip(0u16..).filter(|it| it.0 != ' ') {
                        let at = [
                            left + INDENT + f32::from(column) * size * 0.7,
                            top + size * LEADING / 2.0,
                        ];
                        self.body().write(style.text(c, at, BODY));
                    }
                    self.y += size * LEADING;
                }
                false => {
                    let run = Run::from_iter(line.chars().map(|c| (c, false)));
                    self.rich(&run, Some(INDENT + spaces.min(self.width() / 3.0)), None)?;
                }
            }
            let bottom = self.y;
            self.body().line(
                [left + 5.0, top.min(bottom - size * LEADING)],
                [left + 5.0, bottom],
                Ink::Pale,
                3.0,
            );
        }
        self.skip(8.0);
        Ok(())
    }

    fn table(&mut self, rows: &[Vec<Run>]) -> Result<()> {
        let (style, pad) = (self.style, self.style.size(SMALL) * 1.6);
        let mut widths = vec![pad * 2.0; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (cell, column) in rows.iter().flat_map(|row| row.iter().zip(0..)) {
            widths[column] =
                widths[column].max((self.measure(cell)? + pad + 1.0).min(self.width() * 0.7));
        }
        let squeeze = (self.width() / widths.iter().sum::<f32>()).min(1.0);
        self.keep(style.size(BODY) * 2.0 * rows.len().min(6) as f32);
        for row in rows {
            let mut whole = Scene::new(self.width(), 0.0, 1.0);
            let mut x = 0.0;
            for (cell, wide) in row.iter().zip(&widths) {
                let mut flow =
                    Flow::new(style, [wide * squeeze - pad * squeeze, self.area[1] - 8.0]);
                flow.rich(cell, Some(0.0), None)?;
                let cell = flow
                    .piece()
                    .ok_or_else(|| Error::bad_input("a row of a table is taller than the page"))?;
                whole.height = whole.height.max(cell.height + 5.0);
                whole.place(cell, [x, 2.0], 1.0, LEAST_LINE);
                x += wide * squeeze;
            }
            whole.line([0.0, whole.height], [x, whole.height], Ink::Grey, LEAST_LINE);
            self.picture(whole);
        }
        self.skip(10.0);
        Ok(())
    }
}
