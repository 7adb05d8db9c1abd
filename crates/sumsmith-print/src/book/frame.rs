//! What surrounds a page's body: mirrored margins, the running head and the page number.

use crate::layout::{BODY, SMALL, Style, put};
use crate::preflight::LEAST_LINE;
use sumsmith_core::Result;
use sumsmith_core::scene::{Anchor, Ink, Scene};

const OUTSIDE: f32 = 34.0;
const TOP: f32 = 32.0;
/// Room beyond the printer's least gutter, so that a pencil clears the binding.
const BINDING: f32 = 14.0;

#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub(super) style: &'a Style,
    pub(super) title: &'a str,
    pub(super) gutter: f32,
}

impl Frame<'_> {
    fn head_height(&self) -> f32 {
        self.style.size(SMALL) * 1.4 + 14.0
    }

    /// The room for a body.
    pub(super) fn area(&self) -> [f32; 2] {
        let [wide, tall] = self.style.paper;
        let foot = self.style.size(BODY) + 12.0;
        [wide - self.gutter - BINDING - OUTSIDE, tall - 2.0 * TOP - self.head_height() - foot]
    }

    /// The page with this number. One with no running head has no number either.
    pub(super) fn page(&self, number: usize, head: Option<&str>, body: Scene) -> Result<Scene> {
        let (style, wide, is_right) = (self.style, self.area()[0], number % 2 == 1);
        let left = if is_right { self.gutter + BINDING } else { OUTSIDE };
        let mut page = style.blank_page();
        if let Some(head) = head {
            let mut ends = [(left, Anchor::Start), (left + wide, Anchor::End)];
            ends.rotate_left(usize::from(is_right));
            let [(outer, outward), (inner, inward)] = ends;
            let y = TOP + style.size(SMALL) / 2.0;
            let head =
                style.fitted(style.text(head, [outer, y], SMALL).anchor(outward).bold(), wide)?;
            let title = style.text(self.title, [inner, y], SMALL).anchor(inward).ink(Ink::Grey);
            if style.width(&head)? + style.width(&title)? + 12.0 <= wide {
                page.write(title);
            }
            page.write(head);
            let rule = TOP + style.size(SMALL) * 1.4;
            page.line([left, rule], [left + wide, rule], Ink::Grey, LEAST_LINE);
            let y = style.paper[1] - TOP - style.size(BODY) / 2.0;
            page.write(style.text(number, [outer, y], BODY).anchor(outward));
        }
        put(&mut page, body, [left, TOP + self.head_height()], 1.0);
        Ok(page)
    }
}
