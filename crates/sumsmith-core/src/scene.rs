//! A picture as a list of shapes, which knows no file format.

use serde::Serialize;
use std::sync::Arc;

/// A colour by its job. The painter chooses the shade, so one scene serves screen and paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ink {
    /// The background.
    Paper,
    /// Text and lines.
    Black,
    /// Text and lines that matter less.
    Grey,
    /// A light background.
    Pale,
    /// A cell that takes nothing.
    Block,
    /// Text and lines on a block.
    OnBlock,
    /// What the solver writes in.
    Answer,
    /// A background for a quantity, from 0 (least) to 255. Black text stays legible on it.
    Heat(u8),
    /// This red, green and blue in any palette, as on a cover.
    Exact([u8; 3]),
}

/// An outline or a line's look.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pen {
    /// The colour.
    pub ink: Ink,
    /// The width.
    pub width: f32,
    /// The length of each dash and of each gap, if the line is broken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dash: Option<f32>,
}

impl Pen {
    /// An unbroken line.
    pub fn new(ink: Ink, width: f32) -> Self {
        Self { ink, width, dash: None }
    }

    /// In dashes and gaps of this length.
    #[must_use]
    pub fn dashed(self, length: f32) -> Self {
        Self { dash: Some(length), ..self }
    }
}

/// Which part of a text stands at its `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Anchor {
    /// The left end.
    Start,
    /// The centre.
    Middle,
    /// The right end.
    End,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Text {
    /// What it says.
    pub text: String,
    /// Where its anchor is.
    pub x: f32,
    /// Where the middle of a capital letter is.
    pub y: f32,
    /// The font size.
    pub size: f32,
    /// Which part stands at `x`.
    pub anchor: Anchor,
    /// Whether it is bold.
    pub bold: bool,
    /// The colour.
    pub ink: Ink,
    /// The width of its box. A longer text is set smaller, to fit.
    pub room: Option<f32>,
}

impl Text {
    /// Black text centred on a point.
    pub fn new(text: impl ToString, [x, y]: [f32; 2], size: f32) -> Self {
        let (text, anchor, ink) = (text.to_string(), Anchor::Middle, Ink::Black);
        Self { text, x, y, size, anchor, bold: false, ink, room: None }
    }

    /// With another part at its point.
    #[must_use]
    pub fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// In bold.
    #[must_use]
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// In another colour.
    #[must_use]
    pub fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// No wider than `room`.
    #[must_use]
    pub fn within(self, room: f32) -> Self {
        Self { room: Some(room), ..self }
    }
}

/// One shape. Later ones cover earlier ones. A painter refuses a shape that it does not know.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase", tag = "shape")]
#[non_exhaustive]
pub enum Item {
    /// A rectangle. With corners of half its side, it is a circle.
    Rect {
        /// Left, top, width and height.
        area: [f32; 4],
        /// The radius of the corners.
        corner: f32,
        /// The inside.
        fill: Option<Ink>,
        /// The outline.
        pen: Option<Pen>,
    },
    /// A straight line.
    Line {
        /// One end.
        from: [f32; 2],
        /// The other end.
        to: [f32; 2],
        /// Its look.
        pen: Pen,
    },
    /// Straight lines end to end, with the dashes running on round the corners.
    Path {
        /// The corners. To close it, end with the first.
        points: Vec<[f32; 2]>,
        /// Its look.
        pen: Pen,
    },
    /// A filled polygon.
    Polygon {
        /// The corners.
        points: Vec<[f32; 2]>,
        /// The inside.
        fill: Ink,
    },
    /// A line of text.
    Text(Text),
    /// A user's own picture.
    Image {
        /// Left, top, width and height.
        area: [f32; 4],
        /// Its pixels.
        #[serde(skip)]
        bitmap: Arc<Bitmap>,
    },
}

/// A picture in pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    /// The width and height.
    pub size: [usize; 2],
    /// The red, green and blue of each pixel, row by row.
    pub rgb: Vec<u8>,
}

/// A picture at its natural size, in points, with `y` growing downwards.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Scene {
    /// The width.
    pub width: f32,
    /// The height.
    pub height: f32,
    /// The smallest scale at which it is still of use, such as room to write in a cell. A page may
    /// ask for more, to keep the smallest text legible.
    pub least_scale: f32,
    /// The shapes, back to front.
    pub items: Vec<Item>,
}

impl Scene {
    /// An empty picture.
    pub fn new(width: f32, height: f32, least_scale: f32) -> Self {
        Self { width, height, least_scale, items: Vec::new() }
    }

    /// Adds a filled rectangle: left, top, width, height.
    pub fn fill(&mut self, area: [f32; 4], ink: Ink) {
        self.items.push(Item::Rect { area, corner: 0.0, fill: Some(ink), pen: None });
    }

    /// Adds a rectangle's outline, with corners of this radius.
    pub fn frame(&mut self, area: [f32; 4], corner: f32, ink: Ink, width: f32) {
        self.items.push(Item::Rect { area, corner, fill: None, pen: Some(Pen::new(ink, width)) });
    }

    /// Adds a line.
    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], ink: Ink, width: f32) {
        self.items.push(Item::Line { from, to, pen: Pen::new(ink, width) });
    }

    /// Adds a line of text.
    pub fn write(&mut self, text: Text) {
        self.items.push(Item::Text(text));
    }

    /// Adds text under all that is there, in lines that are sure to fit the picture's width.
    pub fn append_prose(&mut self, prose: &str, size: f32, ink: Ink) {
        for line in crate::words::wrapped(prose, (self.width / size / 0.58) as usize) {
            let text = Text::new(line, [0.0, self.height + size * 0.7], size);
            self.write(text.anchor(Anchor::Start).ink(ink).within(self.width));
            self.height += size * 1.4;
        }
    }

    /// Adds lines to write on under all that is there.
    pub fn append_lines(&mut self, count: usize) {
        for _ in 0..count {
            self.height += 20.0;
            self.line([0.0, self.height - 1.0], [self.width, self.height - 1.0], Ink::Grey, 0.75);
        }
    }

    /// Adds another picture with its top left corner here, at this scale, and with no line
    /// thinner than `least_line`.
    pub fn place(&mut self, other: Self, [left, top]: [f32; 2], scale: f32, least_line: f32) {
        let moved = |[x, y]: &mut [f32; 2]| (*x, *y) = (left + *x * scale, top + *y * scale);
        let scaled = |pen: &mut Pen| {
            pen.width = (pen.width * scale).max(least_line);
            pen.dash = pen.dash.map(|dash| dash * scale);
        };
        self.items.extend(other.items.into_iter().map(|mut item| {
            match &mut item {
                Item::Rect { area, corner, pen, .. } => {
                    let [x, y, width, height] = area.map(|length| length * scale);
                    (*area, *corner) = ([left + x, top + y, width, height], *corner * scale);
                    pen.iter_mut().for_each(scaled);
                }
                Item::Line { from, to, pen } => {
                    [from, to].into_iter().for_each(moved);
                    scaled(pen);
                }
                Item::Path { points, pen } => {
                    points.iter_mut().for_each(moved);
                    scaled(pen);
                }
                Item::Image { area, .. } => {
                    let [x, y, width, height] = area.map(|length| length * scale);
                    *area = [left + x, top + y, width, height];
                }
                Item::Polygon { points, .. } => points.iter_mut().for_each(moved),
                Item::Text(text) => {
                    (text.x, text.y) = (left + text.x * scale, top + text.y * scale);
                    (text.size, text.room) = (text.size * scale, text.room.map(|it| it * scale));
                }
            }
            item
        }));
    }
}
