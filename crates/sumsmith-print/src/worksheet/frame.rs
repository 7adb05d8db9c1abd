//! What surrounds the body of a sheet: its head, its QR code and its foot.

use super::{Part, Worksheet};
use crate::language::title;
use crate::layout::{BODY, Flow, SMALL, put};
use crate::preflight::LEAST_LINE;
use qrcode::{Color, EcLevel, QrCode};
use sumsmith_core::scene::{Anchor, Ink, Scene};
use sumsmith_core::{Error, Result, say};

const MARGIN: f32 = 40.0;
/// The most that a QR code takes, and the least of one of its squares that a phone reads.
const QR_SIDE: f32 = 68.0;
const QR_MODULE: f32 = 0.7;

/// A code as a picture, unless it is too long for the corner of a sheet.
pub(super) fn qr_code(code: &str) -> Option<Scene> {
    let qr = QrCode::with_error_correction_level(code, EcLevel::L).ok()?;
    let module = Some((QR_SIDE / qr.width() as f32).min(1.1)).filter(|&it| it >= QR_MODULE)?;
    let mut scene = Scene::new(module * qr.width() as f32, module * qr.width() as f32, 1.0);
    for (row, y) in qr.to_colors().chunks(qr.width()).zip(0u16..) {
        let mut x = 0.0;
        for run in row.chunk_by(|a, b| a == b) {
            let wide = run.len() as f32 * module;
            if run[0] == Color::Dark {
                scene.fill([x, f32::from(y) * module, wide, module], Ink::Black);
            }
            x += wide;
        }
    }
    Some(scene)
}

impl Worksheet {
    pub(super) fn heading(&self, parts: &[Part]) -> String {
        self.title.clone().unwrap_or_else(|| match parts {
            [first, rest @ ..] if rest.iter().all(|it| it.family.name() == first.family.name()) => {
                title(first.family)
            }
            _ => say!("mixed-title", "Number puzzles"),
        })
    }

    /// The room inside the margins and above the foot.
    pub(super) fn area(&self) -> [f32; 2] {
        let style = &self.style;
        [style.paper[0] - 2.0 * MARGIN, style.paper[1] - 2.0 * MARGIN - style.size(SMALL) * 1.5]
    }

    /// The room under a head with two lines of rules, or in large print four.
    pub(super) fn usual_room(&self) -> [f32; 2] {
        let [wide, tall] = self.area();
        [wide, tall - if self.style.large_print { 196.0 } else { 110.0 }]
    }

    /// What stands at the top of every page, and the room that it leaves.
    pub(super) fn head(
        &self,
        title: &str,
        rules: &str,
        has_name: bool,
        qr: Option<Scene>,
    ) -> Result<(Scene, [f32; 2])> {
        let (style, [wide, tall]) = (&self.style, self.area());
        let too_long = || Error::bad_input("the title and rules fill the page: use larger paper");
        let narrow = wide - qr.as_ref().map_or(0.0, |_| QR_SIDE + 12.0);
        let mut top = Flow::new(style, [narrow, tall]);
        top.title(title)?;
        let y = top.height() + style.size(BODY) * 1.2;
        top.skip(if has_name { style.size(BODY) * 2.8 } else { 0.0 });
        let mut top = top.piece().ok_or_else(too_long)?;
        let fields = [
            (say!("name", "Name"), 0.0, narrow * 0.6),
            (say!("date", "Date"), narrow * 0.64, narrow),
        ];
        for (name, from, to) in fields.into_iter().filter(|_| has_name) {
            let label = style.text(name, [from, y], BODY);
            let low = y + label.size * 0.45;
            top.line([from + style.width(&label)? + 5.0, low], [to, low], Ink::Grey, LEAST_LINE);
            top.write(label);
        }
        if let Some(qr) = qr {
            let at = [wide - qr.width, y + style.size(BODY) * 0.45 - qr.height];
            put(&mut top, qr, at, 1.0);
        }
        top.width = wide;
        let mut flow = Flow::new(style, [wide, tall]);
        flow.picture(top);
        flow.paragraph(rules)?;
        let mut head = flow.piece().ok_or_else(too_long)?;
        head.line([0.0, head.height + 1.0], [wide, head.height + 1.0], Ink::Black, 1.0);
        head.height += 14.0;
        let room = [wide, tall - head.height];
        Ok((head, room))
    }

    pub(super) fn page(
        &self,
        head: &Scene,
        body: Scene,
        foot: &str,
        [page, pages]: [usize; 2],
    ) -> Result<Scene> {
        let style = &self.style;
        let mut whole = style.blank_page();
        put(&mut whole, head.clone(), [MARGIN, MARGIN], 1.0);
        put(&mut whole, body, [MARGIN, MARGIN + head.height], 1.0);
        let y = style.paper[1] - MARGIN;
        let count = style.text(
            say!("page-of", "{page} of {pages}", page = page + 1, pages = pages),
            [style.paper[0] - MARGIN, y],
            SMALL,
        );
        let room = self.area()[0] - style.width(&count)? - 10.0;
        whole.write(style.fitted(style.text(foot, [MARGIN, y], SMALL), room)?.ink(Ink::Grey));
        whole.write(count.anchor(Anchor::End).ink(Ink::Grey));
        Ok(whole)
    }
}
