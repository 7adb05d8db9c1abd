//! The pages of a sheet, and of its key.

use super::frame::qr_code;
use super::{Key, Part, SHOW_GRADES, Sheet, Take, Worksheet};
use crate::language::title;
use crate::layout::{Block, Budgets, Flow, Gallery, Markdown, common_rules, paper_size, stack};
use sumsmith_core::code::fingerprint;
use sumsmith_core::language::{list, named};
use sumsmith_core::scene::Scene;
use sumsmith_core::{Error, Result, say};
use sumsmith_kit::View;
use sumsmith_kit::illustrate::panels;

/// How many steps of a worked key share a picture.
const STEPS_TO_A_PICTURE: usize = 12;
/// Characters that are not mistaken for one another.
const ID_CHARACTERS: &[u8; 24] = b"34679ACDEFGHJKLMNPRTVWXY";
/// A pupil sees only the shape of a level, and the key has its name.
const LEVELS: [(char, &str); 4] =
    [('■', "Support"), ('●', "Core"), ('◆', "Stretch"), ('▲', "Challenge")];

/// A sheet on its way to paper.
pub(super) struct Copy<'a> {
    worksheet: &'a Worksheet,
    pub sheet: &'a Sheet,
    budgets: Budgets<'a>,
    /// What ties it to its key.
    id: String,
    qr: Option<Scene>,
}

fn rules_of(part: &Part) -> String {
    common_rules(part.entries.iter().map(|entry| entry.puzzle.as_ref()))
}

impl<'a> Copy<'a> {
    pub(super) fn new(worksheet: &'a Worksheet, sheet: &'a Sheet, budgets: Budgets<'a>) -> Self {
        let codes: String =
            sheet.parts.iter().flat_map(|it| &it.entries).map(|it| it.puzzle.code()).collect();
        let hash = fingerprint(codes.as_bytes()).to_le_bytes();
        let id = hash[..5]
            .iter()
            .map(|byte| char::from(ID_CHARACTERS[usize::from(byte % 24)]))
            .collect();
        Self { worksheet, sheet, budgets, id, qr: qr_code(&worksheet.code([sheet])) }
    }

    fn name(&self) -> String {
        let id = self
            .sheet
            .level
            .map_or(self.id.clone(), |level| format!("{} {}", self.id, LEVELS[level].0));
        self.sheet.version.map_or(id.clone(), |number| {
            say!("version", "{id} (version {number})", id = id, number = number)
        })
    }

    /// Each part with the number of its first puzzle.
    fn parts(&self) -> impl Iterator<Item = (&'a Part, usize)> + use<'a> {
        self.sheet
            .parts
            .iter()
            .scan(1, |next, part| Some((part, std::mem::replace(next, *next + part.entries.len()))))
    }

    /// What the key calls a part of it, where it must say.
    fn caption(&self, part: Option<&Part>) -> String {
        let level = self
            .sheet
            .level
            .map(|level| format!("{} {}", LEVELS[level].0, named("level", LEVELS[level].1)));
        let family = part.filter(|_| self.sheet.parts.len() > 1).map(|it| title(it.family));
        Vec::from_iter(level.into_iter().chain(family)).join(" · ")
    }

    fn block(
        &self,
        (part, first): (&'a Part, usize),
        view: View,
        heading: &str,
        rules: &str,
    ) -> Result<Block<'a>> {
        let (sheet, mut flow) =
            (self.worksheet, Flow::new(&self.worksheet.style, self.worksheet.area()));
        flow.heading(heading)?;
        flow.paragraph(rules)?;
        let gallery = Gallery::new(&part.entries, first, view, rules, &sheet.style, self.budgets)?;
        let gallery = gallery.graded(view == View::Key || sheet.args.flag(SHOW_GRADES.name));
        Ok(Block {
            head: flow.piece().ok_or_else(|| Error::bad_input("the rules fill the page"))?,
            gallery,
        })
    }

    pub(super) fn sheet(&self, take: Take<'_>) -> Result<()> {
        let sheet = self.worksheet;
        let blocks = self
            .parts()
            .map(|it| self.block(it, View::Puzzle, &title(it.0.family), &rules_of(it.0)));
        let rules = if let [only] = &self.sheet.parts[..] { rules_of(only) } else { String::new() };
        let (head, area) =
            sheet.head(&sheet.heading(&self.sheet.parts), &rules, true, self.qr.clone())?;
        let foot = say!("sheet-foot", "Sheet {id}", id = self.name());
        sheet.set(
            &blocks.collect::<Result<Vec<_>>>()?,
            (&head, area),
            (sheet.per_page, &foot),
            Vec::new(),
            take,
        )
    }

    fn worked(&self, flow: &mut Flow<'_>) -> Result<()> {
        for (part, first) in self.parts() {
            part.family.notation().map(|notation| flow.paragraph(notation)).transpose()?;
            for (entry, number) in part.entries.iter().zip(first..) {
                let steps = entry.steps(self.budgets)?;
                let most = steps.len().div_ceil(STEPS_TO_A_PICTURE);
                let panels =
                    panels(entry.puzzle.as_ref(), &[], &steps, most, &mut (self.budgets)())?;
                flow.keep(panels[0].picture.height.min(self.worksheet.area()[1] * 0.35) + 60.0);
                flow.heading(
                    format!(
                        "{} {}",
                        self.caption(None),
                        say!("puzzle", "Puzzle {number}", number = number)
                    )
                    .trim(),
                )?;
                flow.panels(panels, &steps)?;
            }
        }
        Ok(())
    }
}

impl Worksheet {
    /// Gives the pages of some blocks, and then of more bodies. A lone block needs no heading.
    fn set(
        &self,
        blocks: &[Block<'_>],
        (head, area): (&Scene, [f32; 2]),
        (per_page, foot): (Option<usize>, &str),
        more: Vec<Scene>,
        take: Take<'_>,
    ) -> Result<()> {
        let (hung, stacked) = match blocks {
            [only] => {
                let hung = only.gallery.hang(area, per_page);
                (Some(hung.map_err(|it| self.with_paper_for(&only.gallery, area, it))?), Vec::new())
            }
            _ if per_page.is_some() => {
                return Err(Error::bad_input("`per-page` is for a sheet of one part"));
            }
            _ => (None, stack(blocks, area)?),
        };
        let count = hung.as_ref().map_or(0, |it| it.pages());
        let pages = count + stacked.len() + more.len();
        let hung = hung.iter().flat_map(|hung| (0..count).map(|page| hung.body(page, &|_| None)));
        let mut bodies = hung.chain(stacked.into_iter().chain(more).map(Ok)).enumerate();
        bodies.try_for_each(|(page, body)| take(self.page(head, body?, foot, [page, pages])?))
    }

    /// A refusal with the name of a paper that has room, where this one has none for one picture.
    fn with_paper_for(&self, gallery: &Gallery<'_>, area: [f32; 2], refusal: Error) -> Error {
        let has_room = |paper: [f32; 2]| {
            let area = [0, 1].map(|side| area[side] + paper[side] - self.style.paper[side]);
            gallery.hang(area, Some(1)).is_ok()
        };
        let mut papers = ["a4-landscape", "a3", "a3-landscape"].into_iter();
        match papers.find(|name| paper_size(name).is_ok_and(has_room)) {
            Some(name) if !has_room(self.style.paper) => {
                refusal.advised(&format!("the paper {name} has room"))
            }
            _ => refusal,
        }
    }

    pub(super) fn key_pages(&self, levels: &[Copy<'_>], take: Take<'_>) -> Result<()> {
        let id = list(levels.iter().map(Copy::name), "and");
        let title = say!("key-title", "{title}: key", title = self.heading(&levels[0].sheet.parts));
        let (mut head, mut area) =
            self.head(&title, &say!("key-about", "Answers to sheet {id}.", id = id), false, None)?;
        if let Some([_, answers]) = &self.lesson {
            let mut flow = Flow::new(&self.style, self.area());
            flow.picture(head);
            flow.markdown(answers, false)?;
            head = flow.piece().ok_or_else(|| {
                Error::bad_input("the lesson's answers fill the page: use larger paper")
            })?;
            area[1] = self.area()[1] - head.height;
        }
        let blocks = levels.iter().flat_map(|copy| {
            copy.parts().map(|it| copy.block(it, View::Key, &copy.caption(Some(it.0)), ""))
        });
        let mut flow = Flow::new(&self.style, area);
        let worked = match self.key {
            Key::Steps => {
                levels.iter().try_for_each(|copy| copy.worked(&mut flow)).map(|()| flow.finish())?
            }
            _ => Vec::new(),
        };
        self.set(
            &blocks.collect::<Result<Vec<_>>>()?,
            (&head, area),
            (None, &say!("key-foot", "Key {id}", id = id)),
            worked,
            take,
        )
    }

    /// Gives the pages of a text.
    pub(super) fn reading(&self, text: &Markdown, take: Take<'_>) -> Result<()> {
        let mut flow = Flow::new(&self.style, self.area());
        flow.markdown(text, false)?;
        let (bodies, head, foot) =
            (flow.finish(), Scene::new(0.0, 0.0, 1.0), text.title().unwrap_or_default());
        let pages = bodies.len();
        bodies
            .into_iter()
            .enumerate()
            .try_for_each(|(page, body)| take(self.page(&head, body, &foot, [page, pages])?))
    }
}
