//! The pictures.

use super::bracket::{Bracket, row};
use super::puzzle::{Fraction, LARGEST_SHORT, Problem, Puzzle, Sign};
use crate::column::draw::{LEAST_SCALE, LINE, SIZE};
use sumsmith_core::say;
use sumsmith_core::scene::{Ink, Scene, Text};

/// The width of a digit in running text.
pub(super) const DIGIT: f32 = SIZE * 0.66;
const MIDDLE: f32 = 27.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Question,
    /// With a box for each part of the answer.
    Board,
    Solution,
}

/// A picture as it grows from left to right, and its boxes.
pub(super) struct Drawn {
    pub scene: Scene,
    pub boxes: Vec<[f32; 4]>,
    look: Look,
}

impl Drawn {
    fn word(&mut self, text: &str) {
        let wide = (text.chars().count() as f32 * DIGIT).max(14.0) + 6.0;
        self.scene.write(Text::new(text, [self.scene.width + wide / 2.0, MIDDLE], SIZE));
        self.scene.width += wide;
    }

    fn fraction(&mut self, [top, bottom]: Fraction) {
        if bottom == 1 {
            return self.word(&top.to_string());
        }
        let (left, wide) =
            (self.scene.width + 3.0, top.max(bottom).to_string().len() as f32 * DIGIT + 4.0);
        for (number, y) in [(top, MIDDLE - 12.0), (bottom, MIDDLE + 12.0)] {
            self.scene.write(Text::new(number, [left + wide / 2.0, y], SIZE));
        }
        self.scene.line([left, MIDDLE], [left + wide, MIDDLE], Ink::Black, 1.2);
        self.scene.width += wide + 6.0;
    }

    /// A box for a number of the answer.
    fn gap(&mut self, number: u64, area @ [x, y, wide, tall]: [f32; 4]) {
        self.scene.frame(area, 3.0, Ink::Grey, 1.0);
        if self.look == Look::Solution {
            self.scene.write(
                Text::new(number, [x + wide / 2.0, y + tall / 2.0], SIZE)
                    .ink(Ink::Answer)
                    .within(wide - 3.0),
            );
        }
        self.boxes.push(area);
        self.scene.width = self.scene.width.max(x + wide + 4.0);
    }

    fn wide_enough(number: u64) -> f32 {
        number.to_string().len().max(3) as f32 * DIGIT + 4.0
    }

    fn fractions(&mut self, one: Fraction, sign: Sign, other: Fraction, [top, bottom]: Fraction) {
        self.fraction(one);
        self.word(&if sign == Sign::Of { say!("column-of", "of") } else { sign.printed().into() });
        self.fraction(other);
        self.word("=");
        let (left, wide) = (self.scene.width + 2.0, Self::wide_enough(top.max(bottom)));
        match self.look {
            Look::Question => {
                self.scene.frame([left, 2.0, wide, 50.0], 3.0, Ink::Grey, 1.0);
                self.scene.width += wide + 4.0;
            }
            _ if bottom == 1 => self.gap(top, [left, MIDDLE - 13.0, wide, 26.0]),
            _ => {
                self.gap(top, [left, 1.0, wide, 23.0]);
                self.gap(bottom, [left, MIDDLE + 3.0, wide, 23.0]);
                self.scene.line([left, MIDDLE], [left + wide, MIDDLE], Ink::Black, 1.2);
            }
        }
        self.scene.height = 2.0 * MIDDLE + LINE;
    }

    fn fact(&mut self, numbers: [u64; 3], sign: Sign, gap: usize) {
        for (at, after) in [sign.printed(), "=", ""].into_iter().enumerate() {
            match at == gap {
                true => self.gap(
                    numbers[at],
                    [self.scene.width + 2.0, MIDDLE - 14.0, Self::wide_enough(numbers[at]), 28.0],
                ),
                false => self.word(&numbers[at].to_string()),
            }
            if !after.is_empty() {
                self.word(after);
            }
        }
        self.scene.height = MIDDLE + 17.0;
    }

    /// The divisor, and the dividend under its bracket.
    fn division(&mut self, dividend: u64, divisor: u64) {
        let bracket = Bracket::new(dividend, divisor);
        let (Bracket { left, all, .. }, right) = (&bracket, bracket.right());
        let (left, scene, is_long) = (*left, &mut self.scene, divisor > LARGEST_SHORT);
        scene.write(Text::new(divisor, [left / 2.0 - 2.0, row(1)], SIZE));
        scene.line([left, LINE + 1.4], [left, 2.0 * LINE + 2.0], Ink::Black, 1.2);
        scene.line([left, LINE + 2.0], [right, LINE + 2.0], Ink::Black, 1.2);
        let (last, [quotient, remainder]) =
            (all.len() - 1, [dividend / divisor, dividend % divisor]);
        bracket.digits(scene, dividend, last, row(1), Ink::Black);
        if self.look == Look::Solution {
            bracket.digits(scene, quotient, last, row(0), Ink::Answer);
            bracket.working(scene, usize::MAX);
        }
        let turns =
            if is_long { (all.len() + 1).saturating_sub(divisor.to_string().len()) } else { 0 };
        (scene.width, scene.height) = (right + 50.0, row(2 + 2 * turns) - 6.0);
        if self.look != Look::Question && remainder > 0 {
            scene.write(Text::new(say!("column-remainder", "r"), [right + 7.0, row(0)], SIZE));
            self.gap(
                remainder,
                [right + 16.0, 2.0, (Self::wide_enough(remainder) - 8.0).max(30.0), LINE - 3.0],
            );
        }
        if self.look == Look::Board {
            self.gap(quotient, [left + 2.0, 2.0, right - left - 2.0, LINE - 3.0]);
            self.boxes.reverse();
        }
    }
}

impl Puzzle {
    /// Adds what a division writes beside its answer in so many steps.
    pub(super) fn add_working(&self, scene: &mut Scene, steps: usize) {
        if let Problem::Division(dividend, divisor) = self.0 {
            Bracket::new(dividend, divisor).working(scene, steps);
        }
    }

    pub(super) fn drawn(&self, look: Look) -> Drawn {
        let mut drawn = Drawn { scene: Scene::new(0.0, 0.0, LEAST_SCALE), boxes: Vec::new(), look };
        match self.0 {
            Problem::Division(dividend, divisor) => drawn.division(dividend, divisor),
            Problem::Fractions(one, sign, other) => {
                drawn.fractions(one, sign, other, self.answer())
            }
            Problem::Fact { numbers, sign, gap } => drawn.fact(numbers, sign, gap),
        }
        drawn
    }
}
