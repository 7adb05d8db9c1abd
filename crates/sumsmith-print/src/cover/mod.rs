//! A book's cover: its back, spine and front on one page, with bleed.

mod back;
mod canvas;
mod front;

use crate::layout::{Budgets, Markdown};
use crate::{Book, Palette, Paper, Pdf};
use canvas::{BLEED, Canvas, Role};
use std::sync::Arc;
use sumsmith_core::scene::{Bitmap, Scene, Text};
use sumsmith_core::{Error, Result};

/// KDP prints text on the spine of a book with more pages than this.
const BARE_SPINE_PAGES: usize = 79;

/// How a front is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Design {
    /// Three puzzles like a hand of cards, on a deep colour.
    #[default]
    Fan,
    /// A huge title and one puzzle, on a bright colour.
    Bold,
    /// One framed puzzle on cream, between dark bands.
    Classic,
}

/// What a cover has beyond the book's own title and puzzles.
#[derive(Default)]
pub struct Cover {
    /// The layout.
    pub design: Design,
    /// Its main colour, if not the design's own.
    pub colour: Option<[u8; 3]>,
    /// A picture that is the whole front.
    pub picture: Option<Arc<Bitmap>>,
    /// What the back says.
    pub blurb: Option<Markdown>,
}

impl Cover {
    /// The cover of a book of so many pages, as a PDF. It is checked if the book is.
    pub fn pdf(&self, book: &Book, pages: usize, budgets: Budgets<'_>) -> Result<Vec<u8>> {
        let spine = book.preflight.unwrap_or(Paper::White).spine(pages.next_multiple_of(2));
        let mut canvas = Canvas::new(book, self, spine);
        let drawn = book.style.language.speak(|| {
            let puzzles = front::samples(book, budgets)?;
            front::draw(&mut canvas, self, &puzzles)?;
            back::draw(&mut canvas, self, &puzzles)?;
            if pages > BARE_SPINE_PAGES { letter_the_spine(&mut canvas) } else { Ok(()) }
        });
        drawn.map_err(|error: Error| error.within("the cover"))?;
        if book.preflight.is_some() {
            canvas.preflight().map_err(|error| error.within("preflight: the cover"))?;
        }
        let mut pdf = Pdf::new(&book.style.typeface, Palette::Colour, &book.title, &book.author);
        pdf.layered(canvas.size, BLEED, canvas.layers.iter().map(|it| &it.1))?;
        pdf.finish()
    }
}

/// Writes the title and the author down the spine, if it has room for legible letters.
fn letter_the_spine(canvas: &mut Canvas<'_>) -> Result<()> {
    let (book, style) = (canvas.book, canvas.style.clone());
    let tall = (canvas.spine - 2.0 * canvas::FOLD).min(28.0);
    let (size, length) = (tall / 1.2, style.paper[1] - 4.0 * canvas::SAFE);
    if size < style.least_text() {
        return Ok(());
    }
    let mut scene = Scene::new(length, tall, 1.0);
    let text = |text: &str, x: f32, size: f32| {
        Text::new(text, [x, tall * 0.47], size).ink(canvas.colours.on_deep)
    };
    let author = style
        .fitted(text(&book.author, length, (size * 0.8).max(style.least_text())), length * 0.35)?;
    let title =
        style.fitted(text(&book.title, 0.0, size).bold(), length - style.width(&author)? - 14.0)?;
    scene.write(title.anchor(sumsmith_core::scene::Anchor::Start));
    scene.write(author.anchor(sumsmith_core::scene::Anchor::End));
    canvas.add(Role::Spine, scene, canvas.size.map(|side| side / 2.0), 90.0);
    Ok(())
}
