//! A puzzle's picture: the sum in letters, and the same in boxes to fill in.

use super::layout::{Row, number, width};
use super::puzzle::{Expr, Puzzle, Symbol, digit_char};
use sumsmith_core::scene::{Anchor, Ink, Scene, Text};
use sumsmith_kit::Spot;

const BOX: f32 = 27.0;
const CARRY_BOX: f32 = 18.0;
const LINE: f32 = 31.0;
/// The width of a column of letters, and of a sign.
const PITCH: f32 = 17.0;
const SIZE: f32 = 17.0;
const RULE_GAP: f32 = 6.0;
/// Where an equation on one line wraps.
const MAX_WIDTH: f32 = 460.0;
const LEAST_SCALE: f32 = 0.65;

/// A box to write in, and where it is.
type Boxed = (Spot, [f32; 4]);

impl Puzzle {
    /// Its picture, with these digits in the boxes.
    pub fn picture(&self, digits: Option<&[u8]>) -> Scene {
        let digits = digits.filter(|digits| digits.len() == self.letters.len());
        match self.rows() {
            Some(rows) => self.in_columns(&rows, digits, 0.0).0,
            None => self.in_lines(digits).0,
        }
    }

    /// Its empty picture and the boxes in it. A column sum gains small boxes for its carries.
    pub(super) fn picture_to_play(&self) -> (Scene, Vec<Boxed>) {
        let Some(rows) = self.rows() else { return self.in_lines(None) };
        let carries =
            if matches!(self.equations[0].left, Expr::Sum(_)) { width(&rows) - 1 } else { 0 };
        let top = if carries > 0 { CARRY_BOX + 3.0 } else { 0.0 };
        let (mut scene, mut cells) = self.in_columns(&rows, None, top);
        // The carry out of a column is written above the next.
        for column in (1..=carries).rev() {
            let middle = scene.width - (column as f32 + 0.5) * (BOX + 2.0);
            let area = [middle - CARRY_BOX / 2.0, 1.0, CARRY_BOX, CARRY_BOX];
            scene.frame(area, 3.0, Ink::Grey, 0.5);
            cells.push((Spot::Scratch(format!("c{column}")), area));
        }
        (scene, cells)
    }

    /// The equations in digits, for a page of answers.
    pub(super) fn key_picture(&self, digits: &[u8]) -> Scene {
        const KEY_SIZE: f32 = 11.0;
        const CHARACTERS: usize = 30;
        let equations =
            self.equations.iter().map(|it| Self::equation(it, &|word| number(word, digits)));
        let texts = equations.map(|text| pretty(&text)).chain([self.key_line(digits)]);
        let lines: Vec<_> =
            texts.flat_map(|it| sumsmith_core::words::wrapped(&it, CHARACTERS)).collect();
        let longest = lines.iter().map(|line| line.chars().count()).fold(CHARACTERS, usize::max);
        let (wide, step) = (longest as f32 * KEY_SIZE * 0.64, KEY_SIZE * 1.4);
        let mut scene = Scene::new(wide, lines.len() as f32 * step, LEAST_SCALE);
        for (index, line) in lines.iter().enumerate() {
            let text = Text::new(line, [0.0, (index as f32 + 0.5) * step], KEY_SIZE);
            scene.write(text.anchor(Anchor::Start).within(wide));
        }
        scene
    }

    fn in_columns(
        &self,
        rows: &[Row<'_>],
        digits: Option<&[u8]>,
        mut top: f32,
    ) -> (Scene, Vec<Boxed>) {
        let columns = width(rows) as f32;
        let letters_end = (columns + 1.0) * PITCH;
        let boxes_start = letters_end + PITCH;
        let boxes_end = boxes_start + PITCH + columns * (BOX + 2.0);
        let (mut scene, mut cells) = (Scene::new(boxes_end, 0.0, LEAST_SCALE), Vec::new());
        for row in rows {
            if row.is_under_rule {
                let y = top + RULE_GAP / 2.0;
                for [from, to] in [[0.0, letters_end], [boxes_start, boxes_end]] {
                    scene.line([from, y], [to, y], Ink::Black, 1.5);
                }
                top += RULE_GAP;
            }
            let y = top + LINE / 2.0;
            for left in [0.0, boxes_start].into_iter().filter(|_| !row.sign.is_empty()) {
                scene.write(Text::new(row.sign, [left + PITCH / 2.0 - 1.0, y], SIZE));
            }
            for (place, &symbol) in row.word.iter().enumerate() {
                let place = (row.word.len() - place + row.shift) as f32 - 0.5;
                self.letter(&mut scene, symbol, [letters_end - place * PITCH, y]);
                let centre = [boxes_end - place * (BOX + 2.0), y];
                cells.extend(self.digit_box(&mut scene, symbol, centre, digits));
            }
            top += LINE;
        }
        scene.height = top;
        (scene, cells)
    }

    fn in_lines(&self, digits: Option<&[u8]>) -> (Scene, Vec<Boxed>) {
        const STEP: f32 = 2.0 * LINE;
        let mut cells = Vec::new();
        let (mut scene, mut top) = (Scene::new(0.0, 0.0, LEAST_SCALE), 0.0);
        for equation in &self.equations {
            let (mut words, mut x) = (equation.words().into_iter(), 0.0);
            for mark in pretty(&Self::equation(equation, &|_| "#".into())).replace(' ', "").chars()
            {
                let word = if mark == '#' { words.next() } else { None };
                let wide = word.map_or(PITCH + 4.0, |word| word.len() as f32 * (BOX + 2.0));
                if x > 0.0 && x + wide > MAX_WIDTH {
                    (x, top) = (0.0, top + STEP);
                }
                let [upper, lower] = [top + SIZE * 0.7, top + SIZE * 1.4 + BOX / 2.0];
                for y in [upper, lower].into_iter().filter(|_| word.is_none()) {
                    scene.write(Text::new(mark, [x + wide / 2.0, y], SIZE));
                }
                for (place, &symbol) in word.into_iter().flatten().enumerate() {
                    let middle = x + (place as f32 + 0.5) * (BOX + 2.0);
                    self.letter(&mut scene, symbol, [middle, upper]);
                    cells.extend(self.digit_box(&mut scene, symbol, [middle, lower], digits));
                }
                x += wide;
                scene.width = scene.width.max(x);
            }
            top += STEP;
        }
        scene.height = top - 8.0;
        (scene, cells)
    }

    fn letter(&self, scene: &mut Scene, symbol: Symbol, centre: [f32; 2]) {
        scene.write(Text::new(self.symbol(symbol), centre, SIZE).bold());
    }

    /// Draws a letter's box, or a given digit, which has none.
    fn digit_box(
        &self,
        scene: &mut Scene,
        symbol: Symbol,
        [x, y]: [f32; 2],
        digits: Option<&[u8]>,
    ) -> Option<Boxed> {
        let digit = |digits| Text::new(digit_char(symbol.digit(digits)), [x, y], SIZE);
        if symbol.letter().is_none() {
            scene.write(digit(&[]));
            return None;
        }
        let area = [x - BOX / 2.0, y - BOX / 2.0, BOX, BOX];
        scene.frame(area, 3.0, Ink::Grey, 1.0);
        digits.into_iter().for_each(|digits| scene.write(digit(digits).ink(Ink::Answer)));
        Some((Spot::Slot(symbol.letter()?), area))
    }
}

fn pretty(ascii: &str) -> String {
    ascii.replace('*', "×").replace('/', "÷").replace('-', "−")
}
