//! The pages of a book that hold no puzzle of its own.

use super::Book;
use crate::layout::{BODY, Flow, HEADING, Markdown, SMALL, Style, image, put};
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Error, Result};
use sumsmith_kit::Reference;

/// A line of the contents.
pub(super) struct Line {
    pub(super) text: String,
    pub(super) page: usize,
    pub(super) is_section: bool,
}

/// One page's text with this share of the spare room above it.
fn lowered(flow: Flow<'_>, area: [f32; 2], share: f32) -> Result<Scene> {
    let top = (area[1] - flow.height()).max(0.0) * share;
    let [text] = <[Scene; 1]>::try_from(flow.finish()).map_err(|_| {
        Error::bad_input("the title, notice or dedication is too long for its page")
    })?;
    let mut body = Scene::new(area[0], area[1], 1.0);
    put(&mut body, text, [0.0, top], 1.0);
    Ok(body)
}

pub(super) fn title_page(book: &Book, area: [f32; 2]) -> Result<Scene> {
    let (style, mut flow) = (&book.style, Flow::new(&book.style, area));
    let words = book.title.split_whitespace().map(|word| style.typeface.width(word, true));
    let widest = words.collect::<Result<Vec<_>>>()?.into_iter().fold(1.0, f32::max);
    let size = (area[0] / 11.0).min(area[0] * 0.78 / widest).max(14.0);
    flow.lines(&book.title, size, true, None)?;
    flow.skip(14.0);
    flow.short_rule();
    flow.skip(14.0);
    flow.lines(&book.subtitle, 14.0, false, None)?;
    flow.skip(area[1] * 0.16);
    flow.lines(&book.author, 15.0, true, None)?;
    if let Some(logo) = &book.own.logo {
        flow.skip(area[1] * 0.12);
        flow.picture(image(logo, [area[0] * 0.5, area[1] * 0.18]));
    }
    lowered(flow, area, 0.35)
}

pub(super) fn dedication(text: &Markdown, style: &Style, area: [f32; 2]) -> Result<Scene> {
    let mut flow = Flow::new(style, area);
    flow.markdown(text, true)?;
    lowered(flow, area, 0.3)
}

pub(super) fn own_pages(text: &Markdown, style: &Style, area: [f32; 2]) -> Result<Vec<Scene>> {
    let mut flow = Flow::new(style, area);
    flow.markdown(text, false).map(|()| flow.finish())
}

/// The page that opens a section.
pub(super) fn divider(style: &Style, area: [f32; 2], title: &str, numbers: &str) -> Result<Scene> {
    let mut flow = Flow::new(style, area);
    flow.lines(title, HEADING * 1.3, true, None)?;
    flow.skip(10.0);
    flow.short_rule();
    flow.skip(10.0);
    flow.lines(
        &say!("section-puzzles", "Puzzles {numbers}", numbers = numbers),
        BODY * 1.2,
        false,
        None,
    )?;
    lowered(flow, area, 0.35)
}

pub(super) fn notice_page(book: &Book, area: [f32; 2]) -> Result<Scene> {
    let mut flow = Flow::new(&book.style, area);
    for line in book.notice.lines() {
        flow.lines(line, SMALL, false, Some(0.0))?;
        flow.skip(3.0);
    }
    lowered(flow, area, 1.0)
}

pub(super) fn contents(style: &Style, area: [f32; 2], lines: &[Line]) -> Result<Vec<Scene>> {
    let mut flow = Flow::new(style, area);
    flow.title(&say!("contents", "Contents"))?;
    lines.iter().try_for_each(|line| flow.leader(&line.text, line.page, line.is_section))?;
    Ok(flow.finish())
}

pub(super) fn reference(
    reference: &Reference,
    style: &Style,
    area: [f32; 2],
) -> Result<Vec<Scene>> {
    let mut flow = Flow::new(style, area);
    flow.title(&reference.title)?;
    flow.paragraph(&reference.about)?;
    flow.skip(BODY / 2.0);
    flow.columns_of(25.0);
    let labels = reference.parts.iter().flat_map(|(_, rows)| rows).map(|[label, _]| label);
    let widest = labels.max_by_key(|label| label.len()).cloned().unwrap_or_default();
    for (heading, rows) in &reference.parts {
        flow.heading(heading)?;
        rows.iter().try_for_each(|[label, text]| flow.item(label, &widest, text))?;
    }
    Ok(flow.finish())
}
