//! The picture of a problem, and its board.

use super::puzzle::MAX_MISSING_COLUMNS;
use super::sheet::{Role, Row, width};
use super::{Operation, Puzzle, Working, solve};
use sumsmith_core::language::numerals;
use sumsmith_core::scene::{Anchor, Ink, Scene, Text};
use sumsmith_core::{Budget, Error, Result};
use sumsmith_kit::{Layout, Shown, Spot};

pub(super) const MAX_COLUMNS: usize = MAX_MISSING_COLUMNS;
pub(super) const PITCH: f32 = 22.0;
pub(super) const LINE: f32 = 26.0;
const CARRY_LINE: f32 = 18.0;
pub(super) const SIZE: f32 = 17.0;
pub(super) const SMALL_SIZE: f32 = 11.0;
const RULE_GAP: f32 = 5.0;
pub(super) const LEAST_SCALE: f32 = 0.65;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    /// Only what is given, with boxes for missing digits.
    Question,
    /// A box for everything to be written.
    Board,
    Solution,
}

/// The picture, and the name and area of each box.
fn set_out(rows: &[Row], columns: usize, look: Look) -> (Scene, Vec<(String, [f32; 4])>) {
    let right = (columns + 1) as f32 * PITCH;
    let (mut scene, mut cells) = (Scene::new(right, 0.0, LEAST_SCALE), Vec::new());
    for row in rows {
        if row.is_under_rule {
            rule(&mut scene);
        }
        let (height, size, side) = match row.role {
            Role::Carries => (CARRY_LINE, SMALL_SIZE, [15.0, 15.0]),
            _ => (LINE, SIZE, [17.0, 23.0]),
        };
        let y = scene.height + height / 2.0;
        if row.sign != ' ' {
            scene.write(Text::new(row.sign, [PITCH / 2.0, y], SIZE));
        }
        for slot in row.slots.iter().rev() {
            let x = right - (slot.place as f32 + 0.5) * PITCH;
            let ink = if slot.cell.is_some() { Ink::Answer } else { Ink::Black };
            if !slot.text.is_empty() && (slot.cell.is_none() || look == Look::Solution) {
                scene.write(Text::new(&slot.text, [x, y], size).ink(ink));
            } else if let Some(name) = slot.cell.as_ref().filter(|_| look != Look::Solution) {
                let area = [x - side[0] / 2.0, y - side[1] / 2.0, side[0], side[1]];
                let is_scratch = matches!(row.role, Role::Carries | Role::Partial);
                scene.frame(area, 3.0, Ink::Grey, if is_scratch { 0.5 } else { 1.0 });
                cells.push((name.clone(), area));
            }
            if let Some(mark) = row.mark_after(slot.place) {
                scene.write(Text::new(numerals(&mark.to_string()), [x + PITCH / 2.0, y], SIZE));
            }
        }
        scene.height += height;
    }
    (scene, cells)
}

fn rule(scene: &mut Scene) {
    let y = scene.height + RULE_GAP / 2.0;
    scene.line([0.0, y], [scene.width, y], Ink::Black, 1.2);
    scene.height += RULE_GAP;
}

impl Puzzle {
    /// The columns that it may come to, whatever its digits are.
    pub(super) fn room(&self) -> usize {
        match self.operation {
            _ if self.has_result => self.width(),
            Operation::Add => self.width() + if self.numbers.len() > 10 { 2 } else { 1 },
            Operation::Subtract => self.width(),
            Operation::Multiply => self.columns(),
        }
    }

    pub(super) fn picture(&self, shown: Shown<'_, Working>) -> Result<Scene> {
        if self.room() > MAX_COLUMNS {
            return Err(Error::bad_input(format!("a picture has room for {MAX_COLUMNS} columns")));
        }
        Ok(match shown {
            Shown::Puzzle => self.question(),
            Shown::Key(working) => working.key(),
            Shown::Solution(working) => {
                let mut scene = set_out(&working.rows(self), self.room(), Look::Solution).0;
                self.cross_out(&mut scene, working, usize::MAX);
                scene
            }
        })
    }

    /// Draws the exchanges that the first so many columns of a subtraction make: a stroke through
    /// each digit that gives, and a small 1 before each that gains.
    pub(super) fn cross_out(&self, scene: &mut Scene, working: &Working, columns: usize) {
        if !working.is_difference() || self.has_result {
            return;
        }
        let right = scene.width;
        let x = |place: usize| right - (place as f32 + 0.5) * PITCH;
        let (above, top) = (CARRY_LINE / 2.0, CARRY_LINE + LINE / 2.0);
        for place in (0..columns.min(working.last.digits.len())).filter(|&it| working.gains_ten(it))
        {
            let y = if working.reduced(place).is_some() { above - 1.0 } else { top - 6.0 };
            scene.write(Text::new(1, [x(place) - 9.0, y], SMALL_SIZE).ink(Ink::Answer));
            for giver in place + 1.. {
                scene.line(
                    [x(giver) - 6.0, top + 8.0],
                    [x(giver) + 6.0, top - 8.0],
                    Ink::Answer,
                    1.2,
                );
                if working.pair(giver)[0] != 0 {
                    break;
                }
            }
        }
    }

    /// With room for the carries and the working.
    fn question(&self) -> Scene {
        let mut rows = self.rows(self);
        rows.insert(0, Row::new(Role::Carries, std::iter::empty()));
        let mut scene = set_out(&rows, self.room(), Look::Question).0;
        if !self.has_result {
            rule(&mut scene);
            if self.operation == Operation::Multiply && self.factors()[1].len() > 1 {
                scene.height += LINE * self.factors()[1].len() as f32;
                rule(&mut scene);
            }
            scene.height += LINE;
            rule(&mut scene);
        }
        scene
    }

    /// A puzzle that is too wide, has nothing to fill, or is not unique has no boxes.
    pub(super) fn boxes(&self, budget: &mut Budget) -> Result<Layout> {
        let (mut layout, slots) =
            (Layout::new(Scene::new(0.0, 0.0, 1.0), [], '0'..='9'), self.slot_names());
        if self.room() <= MAX_COLUMNS
            && !slots.is_empty()
            && let [working] = &solve(self, budget)?.solutions[..]
        {
            let rows = working.rows(self);
            let (scene, cells) = set_out(&rows, self.room().max(width(&rows)), Look::Board);
            let spot = |name: String| {
                slots.iter().position(|it| *it == name).map_or(Spot::Scratch(name), Spot::Slot)
            };
            layout.boxes = cells.into_iter().map(|(name, area)| (spot(name), area)).collect();
            layout.scene = scene;
        }
        Ok(layout)
    }
}

impl Working {
    fn key(&self) -> Scene {
        key_line(&self.pretty_equation())
    }
}

/// An equation, small, for a page of answers.
pub(super) fn key_line(equation: &str) -> Scene {
    const CHARACTERS: usize = 24;
    let lines = sumsmith_core::words::wrapped(equation, CHARACTERS);
    let longest = lines.iter().map(|line| line.chars().count()).fold(CHARACTERS, usize::max);
    let (wide, step) = (longest as f32 * SMALL_SIZE * 0.66, SMALL_SIZE * 1.4);
    let mut scene = Scene::new(wide, lines.len() as f32 * step, LEAST_SCALE);
    for (index, line) in lines.iter().enumerate() {
        let text = Text::new(numerals(line), [0.0, (index as f32 + 0.5) * step], SMALL_SIZE);
        scene.write(text.anchor(Anchor::Start).within(wide));
    }
    scene
}
