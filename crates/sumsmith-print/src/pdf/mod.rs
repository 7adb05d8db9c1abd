//! Scenes as the pages of a PDF.

mod content;
mod subset;

use crate::{MARGIN, Palette, Typeface};
use content::Content;
use pdf_writer::{Filter, Finish, Name, Rect, Ref, TextStr};
use subset::Subset;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Error, Result};

/// The longest side of a page that readers must accept, in points.
const MAX_SIDE: f32 = 14_400.0;
/// What pages call the regular and the bold font.
const FONT_NAMES: [&[u8]; 2] = [b"R", b"B"];

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
const INFO: Ref = Ref::new(4);

/// A PDF being written, a page at a time. The same pages give the same bytes.
pub struct Pdf {
    file: pdf_writer::Pdf,
    next: Ref,
    pages: Vec<Ref>,
    typeface: Typeface,
    palette: Palette,
    subsets: [Subset; 2],
}

/// The picture as a PDF of one page, at its natural size with a small margin.
pub fn pdf(scene: &Scene) -> Result<Vec<u8>> {
    let mut pdf = Pdf::new(&Typeface::sans(), Palette::default(), "", "");
    pdf.page_with_margin(scene, MARGIN)?;
    pdf.finish()
}

impl Pdf {
    /// A document with no pages yet. An empty title or author is left out.
    pub fn new(typeface: &Typeface, palette: Palette, title: &str, author: &str) -> Self {
        let mut file = pdf_writer::Pdf::new();
        let mut info = file.document_info(INFO);
        info.producer(TextStr("Sumsmith"));
        if !title.is_empty() {
            info.title(TextStr(title));
        }
        if !author.is_empty() {
            info.author(TextStr(author));
        }
        info.finish();
        let (next, typeface) = (INFO.next(), typeface.clone());
        Self { file, next, pages: Vec::new(), typeface, palette, subsets: Default::default() }
    }

    /// Adds a page of the scene's size. Only its compressed form is kept.
    pub fn page(&mut self, scene: &Scene) -> Result<()> {
        self.page_with_margin(scene, 0.0)
    }

    fn page_with_margin(&mut self, scene: &Scene, margin: f32) -> Result<()> {
        let [width, height] = [scene.width, scene.height].map(|side| side + 2.0 * margin);
        if ![width, height].iter().all(|side| (3.0..=MAX_SIDE).contains(side)) {
            return Err(Error::bad_input(format!(
                "a PDF page cannot be {width:.0}x{height:.0} points: a side is from 3 to {MAX_SIDE}"
            )));
        }
        let origin = [margin, height - margin];
        let content =
            Content::new(&self.typeface, self.palette, &mut self.subsets, origin).paint(scene)?;
        let (page, stream) = (self.next.bump(), self.next.bump());
        self.file.stream(stream, &deflate(&content)).filter(Filter::FlateDecode);
        let paper = Rect::new(0.0, 0.0, width, height);
        let mut entry = self.file.page(page);
        entry.parent(PAGE_TREE).media_box(paper).trim_box(paper).contents(stream);
        entry.pair(Name(b"Resources"), RESOURCES);
        self.pages.push(page);
        Ok(())
    }

    /// The file, with the glyphs that its pages use embedded.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        if self.pages.is_empty() {
            return Err(Error::bad_input("a PDF needs at least one page"));
        }
        let mut fonts = Vec::new();
        for (index, subset) in self.subsets.iter().enumerate().filter(|(_, s)| !s.is_empty()) {
            let font = subset.embed(self.typeface.font(index == 1), &mut self.file, &mut self.next);
            fonts.push((Name(FONT_NAMES[index]), font?));
        }
        self.file.indirect(RESOURCES).dict().insert(Name(b"Font")).dict().pairs(fonts);
        self.file.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        self.file.catalog(CATALOG).pages(PAGE_TREE);
        Ok(self.file.finish())
    }
}

fn deflate(data: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(data, 1)
}
