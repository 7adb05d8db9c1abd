//! The picture of a problem, and its board.

use super::number::BLANK;
use super::puzzle::MAX_MISSING_COLUMNS;
use super::sheet::{Role, Row, width};
use super::solve::only_solution;
use super::{Operation, Puzzle, Working, solve};
use sumsmith_core::registry::{Board, BoardCell, Entries, View};
use sumsmith_core::scene::{Anchor, Ink, Scene, Text};
use sumsmith_core::{Budget, Error, Result};

const MAX_COLUMNS: usize = MAX_MISSING_COLUMNS;
const PITCH: f32 = 22.0;
const LINE: f32 = 26.0;
const CARRY_LINE: f32 = 18.0;
const SIZE: f32 = 17.0;
const SMALL_SIZE: f32 = 11.0;
const RULE_GAP: f32 = 5.0;
const LEAST_SCALE: f32 = 0.65;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    /// Only what is given, with boxes for missing digits.
    Question,
    /// A box for everything to be written.
    Board,
    Solution,
}

fn set_out(rows: &[Row], columns: usize, look: Look) -> (Scene, Vec<BoardCell>) {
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
                cells.push(if is_scratch {
                    BoardCell::scratch(name, area)
                } else {
                    BoardCell::new(name, area)
                });
            }
            if let Some(mark) = row.mark_after(slot.place) {
                scene.write(Text::new(mark, [x + PITCH / 2.0, y], SIZE));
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
    fn room(&self) -> usize {
        match self.operation {
            _ if self.has_result => self.width(),
            Operation::Add => self.width() + if self.numbers.len() > 10 { 2 } else { 1 },
            Operation::Subtract => self.width(),
            Operation::Multiply => self.columns(),
        }
    }

    pub(super) fn picture(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        if self.room() > MAX_COLUMNS {
            return Err(Error::bad_input(format!("a picture has room for {MAX_COLUMNS} columns")));
        }
        if view == View::Puzzle {
            return Ok(self.question());
        }
        let working = only_solution(self, budget)?;
        Ok(match view {
            View::Key => working.key(),
            _ => set_out(&working.rows(self), self.room(), Look::Solution).0,
        })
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

    /// There is none for a puzzle that is too wide, has nothing to fill, or is not unique.
    pub(super) fn to_board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        if self.room() > MAX_COLUMNS {
            return Ok(None);
        }
        let [working] = &solve(self, budget)?.solutions[..] else { return Ok(None) };
        let rows = working.rows(self);
        let (scene, cells) = set_out(&rows, self.room().max(width(&rows)), Look::Board);
        let answers = rows.iter().filter(|row| matches!(row.role, Role::Operand | Role::Result));
        let slots = answers.flat_map(|row| &row.slots);
        let key: Entries =
            slots.filter_map(|it| Some((it.cell.clone()?, it.text.clone()))).collect();
        let mut board = Board::new(scene, cells, '0'..='9');
        board.solution = Some(key).filter(|key| !key.is_empty());
        Ok(board.solution.is_some().then_some(board))
    }

    /// What is written on the board, as an answer with `?` for each empty cell.
    pub(super) fn written_in(&self, entries: &Entries) -> Result<String> {
        let is_scratch =
            |name: &str| name.starts_with(['c', 'p']) && name[1..].starts_with(char::is_numeric);
        let mut filled = self.clone();
        if !self.has_result {
            let mut answer = Working::new(self, &mut Budget::unlimited())?.answer;
            answer.digits.fill(BLANK);
            filled.numbers.push(answer);
            filled.has_result = true;
        }
        let blanks: Vec<_> = filled.blanks().filter(|&(_, index)| index < MAX_COLUMNS).collect();
        for (name, entry) in entries.iter().filter(|(name, _)| !is_scratch(name)) {
            let blank = blanks.iter().find(|&&(row, index)| self.cell(row, index) == *name);
            let &(row, index) = blank.ok_or_else(|| Board::no_such_cell(name))?;
            filled.numbers[row].digits[index] = match entry.as_bytes() {
                [] => BLANK,
                [digit @ b'0'..=b'9'] => digit - b'0',
                _ => return Err(Board::bad_entry(name, entry)),
            };
        }
        Ok(if self.has_result {
            filled.to_string()
        } else {
            filled.numbers[self.numbers.len()].plain()
        })
    }
}

impl Working {
    /// The equation, small, for a page of answers.
    fn key(&self) -> Scene {
        const CHARACTERS: usize = 24;
        let lines = sumsmith_core::words::wrapped(&self.pretty_equation(), CHARACTERS);
        let longest = lines.iter().map(|line| line.chars().count()).fold(CHARACTERS, usize::max);
        let (wide, step) = (longest as f32 * SMALL_SIZE * 0.66, SMALL_SIZE * 1.4);
        let mut scene = Scene::new(wide, lines.len() as f32 * step, LEAST_SCALE);
        for (index, line) in lines.iter().enumerate() {
            let text = Text::new(line, [0.0, (index as f32 + 0.5) * step], SMALL_SIZE);
            scene.write(text.anchor(Anchor::Start).within(wide));
        }
        scene
    }
}
