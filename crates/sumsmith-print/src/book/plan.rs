//! What stands on each page of a book, settled before any is drawn.

use super::frame::Frame;
use super::matter::{self, Line};
use super::primer::Primer;
use super::{Book, Section, Solutions};
use crate::language;
use crate::layout::{Budgets, Gallery, Hung, Markdown};
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Error, Result};
use sumsmith_kit::View;

/// A shorter section is marked by its running head alone.
const PAGES_FOR_A_DIVIDER: usize = 8;

/// A section, measured.
pub(super) struct Part<'a> {
    section: &'a Section,
    /// The number of its first puzzle.
    first: usize,
    primer: Primer<'a>,
    puzzles: Gallery<'a>,
    keys: Gallery<'a>,
}

impl<'a> Part<'a> {
    pub(super) fn all(book: &'a Book, budgets: Budgets<'a>) -> Result<Vec<Self>> {
        let mut next = 1;
        let part = |section: &'a Section| {
            let (first, primer) = (next, Primer::new(section)?);
            next += section.entries.len();
            let gallery = |view| {
                Gallery::new(&section.entries, first, view, &primer.usual, &book.style, budgets)
            };
            let (puzzles, keys) = (gallery(View::Puzzle)?, gallery(View::Key)?.graded(false));
            Ok(Self { section, first, primer, puzzles, keys })
        };
        book.sections.iter().map(part).collect()
    }
}

enum Page {
    /// A body, and its running head if it has one.
    Set(Scene, Option<String>),
    /// A page of a section's puzzles (side 0) or keys (side 1).
    Gallery { part: usize, side: usize, page: usize },
}

pub(super) struct Plan<'a> {
    frame: Frame<'a>,
    parts: &'a [Part<'a>],
    /// Each section's puzzles and keys, with the numbers of their first pages.
    hung: Vec<[(Hung<'a>, usize); 2]>,
    pages: Vec<Page>,
    has_keys: bool,
}

impl<'a> Plan<'a> {
    pub(super) fn new(
        book: &'a Book,
        parts: &'a [Part<'a>],
        gutter: f32,
        budgets: Budgets<'_>,
    ) -> Result<Self> {
        let frame = Frame { style: &book.style, title: &book.title, gutter };
        let (style, area) = (&book.style, frame.area());
        let hang = |part: &'a Part<'a>| {
            let named =
                |error: Error| error.within(&format!("the section `{}`", part.section.title));
            let puzzles = part.puzzles.hang(area, part.section.per_page).map_err(named)?;
            Ok([(puzzles, 0), (part.keys.hang(area, book.solutions_per_page).map_err(named)?, 0)])
        };
        let hung = parts.iter().map(hang).collect::<Result<_>>()?;
        let mut plan = Self {
            frame,
            parts,
            hung,
            pages: Vec::new(),
            has_keys: book.solutions != Solutions::None,
        };
        let mut lines = plan.fill(book, budgets)?;
        let blank = || Page::Set(Scene::new(area[0], area[1], 1.0), None);
        let mut opening = vec![matter::title_page(book, area)?];
        // Only a bound book has left and right pages to keep in step.
        let leaf = if book.preflight.is_some() { 2 } else { 1 };
        if book.preflight.is_some() || !book.notice.is_empty() {
            opening.push(matter::notice_page(book, area)?);
        }
        for text in &book.own.dedication {
            opening.push(matter::dedication(text, style, area)?);
            opening.resize(opening.len().next_multiple_of(leaf), Scene::new(area[0], area[1], 1.0));
        }
        // The contents come first, and their length does not depend on the numbers in them.
        let front = opening.len() + matter::contents(style, area, &lines)?.len();
        let front = front.next_multiple_of(leaf);
        lines.iter_mut().for_each(|line| line.page += front);
        plan.hung.iter_mut().flatten().for_each(|(_, first)| *first += front);
        opening.extend(matter::contents(style, area, &lines)?);
        let opening = opening.into_iter().map(|body| Page::Set(body, None));
        plan.pages.splice(..0, opening.chain([blank()]).take(front));
        plan.pages.resize_with(plan.pages.len().next_multiple_of(leaf), blank);
        Ok(plan)
    }

    /// Adds all that follows the contents, and gives the lines of the contents.
    fn fill(&mut self, book: &Book, budgets: Budgets<'_>) -> Result<Vec<Line>> {
        let (style, area, mut lines) = (&book.style, self.frame.area(), Vec::new());
        self.add_own(&book.own.front, &mut lines)?;
        for (index, Part { section, first, primer, .. }) in self.parts.iter().enumerate() {
            let (family, earlier) = (section.family, &self.parts[..index]);
            if !earlier.iter().any(|part| part.primer.covers(primer)) {
                let title = match earlier.iter().any(|it| it.section.family.name() == family.name())
                {
                    true => {
                        say!("how-to-play-section", "How to play: {title}", title = section.title)
                    }
                    false => {
                        say!("how-to-play", "How to play {title}", title = language::title(family))
                    }
                };
                let bodies = primer.pages(&title, style, area, budgets)?;
                lines.push(self.add(title, bodies));
            }
            let numbers = match section.entries.len() {
                1 => first.to_string(),
                count => format!("{first}–{}", first + count - 1),
            };
            let text = format!("{} ({numbers})", section.title);
            lines.push(Line { text, page: self.pages.len() + 1, is_section: true });
            if self.parts.len() > 1 && self.hung[index][0].0.pages() >= PAGES_FOR_A_DIVIDER {
                let divider = matter::divider(style, area, &section.title, &numbers)?;
                self.pages.push(Page::Set(divider, None));
            }
            self.add_gallery(index, 0);
            if book.solutions == Solutions::AfterEachSection {
                self.add_gallery(index, 1);
            }
        }
        for reference in book.references.iter().filter_map(|family| family.reference()) {
            let bodies = matter::reference(&reference, style, area)?;
            lines.push(self.add(reference.title, bodies));
        }
        if book.solutions == Solutions::AtTheEnd {
            lines.push(Line {
                text: say!("solutions", "Solutions"),
                page: self.pages.len() + 1,
                is_section: true,
            });
            (0..self.parts.len()).for_each(|index| self.add_gallery(index, 1));
        }
        self.add_own(&book.own.back, &mut lines)?;
        Ok(lines)
    }

    /// Adds the author's texts. One with a heading has a line in the contents.
    fn add_own(&mut self, texts: &[Markdown], lines: &mut Vec<Line>) -> Result<()> {
        for text in texts {
            let bodies = matter::own_pages(text, self.frame.style, self.frame.area())?;
            let line = self.add(text.title().unwrap_or_default(), bodies);
            lines.extend((!line.text.is_empty()).then_some(line));
        }
        Ok(())
    }

    fn add(&mut self, text: String, bodies: Vec<Scene>) -> Line {
        let page = self.pages.len() + 1;
        self.pages.extend(bodies.into_iter().map(|body| Page::Set(body, Some(text.clone()))));
        Line { text, page, is_section: false }
    }

    fn add_gallery(&mut self, part: usize, side: usize) {
        let (hung, first) = &mut self.hung[part][side];
        *first = self.pages.len() + 1;
        self.pages.extend((0..hung.pages()).map(|page| Page::Gallery { part, side, page }));
    }

    pub(super) fn pages(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn gutter(&self) -> f32 {
        self.frame.gutter
    }

    pub(super) fn page(&self, index: usize) -> Result<Scene> {
        match self.pages[index] {
            Page::Set(ref body, ref head) => {
                self.frame.page(index + 1, head.as_deref(), body.clone())
            }
            Page::Gallery { part, side, page } => {
                let ((hung, _), (other, first)) =
                    (&self.hung[part][side], &self.hung[part][1 - side]);
                let body =
                    hung.body(page, &|entry| self.has_keys.then(|| first + other.page_of(entry)))?;
                let title = &self.parts[part].section.title;
                let head = if side == 0 {
                    title.clone()
                } else {
                    say!("solutions-of", "Solutions: {title}", title = title)
                };
                self.frame.page(index + 1, Some(&head), body)
            }
        }
    }
}
