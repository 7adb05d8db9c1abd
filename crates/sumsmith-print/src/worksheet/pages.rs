//! The pages of one version of a sheet, and of its key.

use super::{Key, Worksheet};
use crate::layout::{BODY, Budgets, Entry, Flow, Gallery, SMALL, common_rules, put};
use crate::preflight::LEAST_LINE;
use sumsmith_core::code::fingerprint;
use sumsmith_core::scene::{Anchor, Ink, Scene};
use sumsmith_core::{Error, Result};
use sumsmith_kit::View;
use sumsmith_kit::illustrate::panels;

const MARGIN: f32 = 40.0;
/// How many steps of a worked key share a picture.
const STEPS_TO_A_PICTURE: usize = 12;
/// Characters that are not mistaken for one another.
const ID_CHARACTERS: &[u8; 24] = b"34679ACDEFGHJKLMNPRTVWXY";

type Take<'a> = &'a mut dyn FnMut(Scene) -> Result<()>;

pub(super) struct Version<'a> {
    sheet: &'a Worksheet,
    entries: &'a [Entry],
    budgets: Budgets<'a>,
    /// What ties a sheet to its key.
    name: String,
}

impl<'a> Version<'a> {
    pub(super) fn new(
        sheet: &'a Worksheet,
        all: &'a [Vec<Entry>],
        index: usize,
        budgets: Budgets<'a>,
    ) -> Self {
        let entries = &all[index];
        let codes: String = entries.iter().map(|entry| entry.puzzle.code()).collect();
        let hash = fingerprint(codes.as_bytes()).to_le_bytes();
        let id: String = hash[..5]
            .iter()
            .map(|byte| char::from(ID_CHARACTERS[usize::from(byte % 24)]))
            .collect();
        let name = if all.len() > 1 { format!("{id} (version {})", index + 1) } else { id };
        Self { sheet, entries, budgets, name }
    }

    /// The room inside the margins and above the foot.
    fn area(&self) -> [f32; 2] {
        let style = &self.sheet.style;
        [style.paper[0] - 2.0 * MARGIN, style.paper[1] - 2.0 * MARGIN - style.size(SMALL) * 1.5]
    }

    /// What stands at the top of every page, and the room that it leaves.
    fn head(&self, title: &str, rules: &str, has_name: bool) -> Result<(Scene, [f32; 2])> {
        let (style, [wide, tall]) = (&self.sheet.style, self.area());
        let mut flow = Flow::new(style, [wide, tall]);
        flow.title(title)?;
        let y = flow.height() + style.size(BODY) * 1.2;
        flow.skip(if has_name { style.size(BODY) * 2.8 } else { 0.0 });
        flow.paragraph(rules)?;
        let height = flow.height() + 14.0;
        let [mut head] = <[Scene; 1]>::try_from(flow.finish())
            .map_err(|_| Error::bad_input("the title and rules fill the page: use larger paper"))?;
        let fields = [("Name", 0.0, wide * 0.6), ("Date", wide * 0.64, wide)];
        for (name, from, to) in fields.into_iter().filter(|_| has_name) {
            let label = style.text(name, [from, y], BODY);
            let low = y + label.size * 0.45;
            head.line([from + style.width(&label)? + 5.0, low], [to, low], Ink::Grey, LEAST_LINE);
            head.write(label);
        }
        head.line([0.0, height - 13.0], [wide, height - 13.0], Ink::Black, 1.0);
        head.height = height;
        Ok((head, [wide, tall - height]))
    }

    fn page(
        &self,
        head: &Scene,
        body: Scene,
        kind: &str,
        [page, pages]: [usize; 2],
    ) -> Result<Scene> {
        let style = &self.sheet.style;
        let mut whole = style.blank_page();
        put(&mut whole, head.clone(), [MARGIN, MARGIN], 1.0);
        put(&mut whole, body, [MARGIN, MARGIN + head.height], 1.0);
        let y = style.paper[1] - MARGIN;
        let count =
            style.text(format!("{} of {pages}", page + 1), [style.paper[0] - MARGIN, y], SMALL);
        let name = style.text(format!("{kind} {}", self.name), [MARGIN, y], SMALL);
        whole.write(
            style.fitted(name, self.area()[0] - style.width(&count)? - 10.0)?.ink(Ink::Grey),
        );
        whole.write(count.anchor(Anchor::End).ink(Ink::Grey));
        Ok(whole)
    }

    pub(super) fn sheet(&self, take: Take<'_>) -> Result<()> {
        let rules = common_rules(self.entries.iter().map(|entry| entry.puzzle.as_ref()));
        let (head, area) = self.head(&self.sheet.title, &rules, true)?;
        let gallery =
            Gallery::new(self.entries, 1, View::Puzzle, &rules, &self.sheet.style, self.budgets)?;
        let hung = gallery.hang(area, self.sheet.per_page)?;
        (0..hung.pages()).try_for_each(|page| {
            take(self.page(&head, hung.body(page, &|_| None)?, "Sheet", [page, hung.pages()])?)
        })
    }

    pub(super) fn key(&self, take: Take<'_>) -> Result<()> {
        let (title, style) = (format!("{}: key", self.sheet.title), &self.sheet.style);
        let (head, area) = self.head(&title, &format!("Answers to sheet {}.", self.name), false)?;
        let gallery = Gallery::new(self.entries, 1, View::Key, "", style, self.budgets)?;
        let hung = gallery.hang(area, None)?;
        let worked = if self.sheet.key == Key::Steps { self.worked(area)? } else { Vec::new() };
        let pages = hung.pages() + worked.len();
        let answers = (0..hung.pages()).map(|page| hung.body(page, &|_| None));
        answers
            .chain(worked.into_iter().map(Ok))
            .enumerate()
            .try_for_each(|(page, body)| take(self.page(&head, body?, "Key", [page, pages])?))
    }

    fn worked(&self, area: [f32; 2]) -> Result<Vec<Scene>> {
        let (family, mut flow) = (self.sheet.family, Flow::new(&self.sheet.style, area));
        family.notation().map(|notation| flow.paragraph(notation)).transpose()?;
        for (entry, number) in self.entries.iter().zip(1..) {
            let heading = format!("Puzzle {number}");
            let puzzle = entry.puzzle.as_ref();
            let steps = puzzle.steps(&mut (self.budgets)())?;
            let most = steps.len().div_ceil(STEPS_TO_A_PICTURE);
            let panels = panels(puzzle, &[], &steps, most, &mut (self.budgets)())?;
            flow.keep(panels[0].picture.height.min(area[1] * 0.4) + 60.0);
            flow.heading(&heading)?;
            flow.panels(panels, &steps)?;
        }
        Ok(flow.finish())
    }
}
