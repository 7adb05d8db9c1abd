//! Scenes as the pages of a PDF.

mod content;
mod subset;

use crate::{MARGIN, Palette, Typeface};
use content::Content;
use pdf_writer::{Filter, Finish, Name, Rect, Ref, TextStr};
use std::sync::Arc;
use subset::Subset;
use sumsmith_core::scene::{Bitmap, Scene};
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
    images: Vec<Arc<Bitmap>>,
    attachment: Option<Ref>,
}

/// A picture on a page, turned clockwise about its middle.
pub(crate) struct Layer {
    pub scene: Scene,
    pub middle: [f32; 2],
    pub degrees: f32,
}

/// Whether Sumsmith wrote a PDF that starts with these bytes.
pub fn is_own_pdf(head: &[u8]) -> bool {
    const PRODUCER: &[u8] = b"/Producer (Sumsmith)";
    head.windows(PRODUCER.len()).take(200).any(|it| it == PRODUCER)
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
        Self {
            file,
            next,
            pages: Vec::new(),
            typeface,
            palette,
            subsets: Default::default(),
            images: Vec::new(),
            attachment: None,
        }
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
        let content = self.painted(scene, [margin, height - margin])?;
        self.add_page(&content, [width, height], 0.0);
        Ok(())
    }

    fn painted(&mut self, scene: &Scene, origin: [f32; 2]) -> Result<Vec<u8>> {
        Content::new(&self.typeface, self.palette, &mut self.subsets, &mut self.images, origin)
            .paint(scene)
    }

    /// Adds a page of layers, from the back one on, whose edges are trimmed by `bleed`.
    pub(crate) fn layered<'a>(
        &mut self,
        size: [f32; 2],
        bleed: f32,
        layers: impl Iterator<Item = &'a Layer>,
    ) -> Result<()> {
        let mut content = Vec::new();
        for Layer { scene, middle, degrees } in layers {
            let ((sin, cos), [x, y]) =
                (degrees.to_radians().sin_cos(), [middle[0], size[1] - middle[1]]);
            content.extend(
                format!("q {cos:.4} {:.4} {sin:.4} {cos:.4} {x:.2} {y:.2} cm\n", -sin).bytes(),
            );
            content.extend(self.painted(scene, [-scene.width / 2.0, scene.height / 2.0])?);
            content.extend(b"Q\n");
        }
        self.add_page(&content, size, bleed);
        Ok(())
    }

    /// Keeps a text in the file, uncompressed, where no reader shows it.
    pub(crate) fn attach(&mut self, text: &str) {
        let stream = *self.attachment.insert(self.next.bump());
        self.file.stream(stream, text.as_bytes());
    }

    fn add_page(&mut self, content: &[u8], [width, height]: [f32; 2], bleed: f32) {
        let (page, stream) = (self.next.bump(), self.next.bump());
        self.file.stream(stream, &deflate(content)).filter(Filter::FlateDecode);
        let paper = Rect::new(0.0, 0.0, width, height);
        let mut entry = self.file.page(page);
        entry
            .parent(PAGE_TREE)
            .media_box(paper)
            .trim_box(Rect::new(bleed, bleed, width - bleed, height - bleed))
            .contents(stream);
        entry.pair(Name(b"Resources"), RESOURCES);
        self.pages.push(page);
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
        let mut images = Vec::new();
        for (index, bitmap) in self.images.iter().enumerate() {
            let luma = |it: &[u8]| {
                ((30 * u16::from(it[0]) + 59 * u16::from(it[1]) + 11 * u16::from(it[2])) / 100)
                    as u8
            };
            let grey = (self.palette != Palette::Colour)
                .then(|| Vec::from_iter(bitmap.rgb.chunks_exact(3).map(luma)));
            let (id, data) = (self.next.bump(), deflate(grey.as_ref().unwrap_or(&bitmap.rgb)));
            let mut image = self.file.image_xobject(id, &data);
            image.width(bitmap.size[0] as i32).height(bitmap.size[1] as i32).bits_per_component(8);
            image.color_space_name(Name(if grey.is_some() { b"DeviceGray" } else { b"DeviceRGB" }));
            image.filter(Filter::FlateDecode);
            images.push((format!("I{index}"), id));
        }
        let mut resources = self.file.indirect(RESOURCES).dict();
        resources.insert(Name(b"Font")).dict().pairs(fonts);
        if !images.is_empty() {
            resources
                .insert(Name(b"XObject"))
                .dict()
                .pairs(images.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        }
        resources.finish();
        self.file.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        self.file
            .catalog(CATALOG)
            .pages(PAGE_TREE)
            .pairs(self.attachment.map(|it| (Name(b"SumsmithSheet"), it)));
        Ok(self.file.finish())
    }
}

fn deflate(data: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(data, 1)
}
