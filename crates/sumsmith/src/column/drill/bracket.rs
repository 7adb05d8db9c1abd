//! Where the digits of a division stand, and its working.

use super::draw::DIGIT;
use super::puzzle::{LARGEST_SHORT, Stage, stages};
use crate::column::draw::{LINE, PITCH, SIZE, SMALL_SIZE};
use sumsmith_core::scene::{Ink, Scene, Text};

pub(super) struct Bracket {
    divisor: u64,
    pub left: f32,
    /// One for each digit of the dividend.
    pub all: Vec<Stage>,
}

/// The middle of a line: 0 for the quotient's, and 1 for the dividend's.
pub(super) fn row(row: usize) -> f32 {
    (row as f32 + 0.5) * LINE + 2.0
}

impl Bracket {
    pub fn new(dividend: u64, divisor: u64) -> Self {
        let left = divisor.to_string().len() as f32 * DIGIT + 12.0;
        Self { divisor, left, all: stages(dividend, divisor) }
    }

    pub fn right(&self) -> f32 {
        self.left + self.all.len() as f32 * PITCH + 4.0
    }

    fn x(&self, place: usize) -> f32 {
        self.left + 4.0 + (place as f32 + 0.5) * PITCH
    }

    /// Writes a number with its last digit at this place.
    pub fn digits(&self, scene: &mut Scene, number: u64, last: usize, y: f32, ink: Ink) {
        for (digit, place) in number.to_string().chars().rev().zip((0..=last).rev()) {
            scene.write(Text::new(digit, [self.x(place), y], SIZE).ink(ink));
        }
    }

    /// The subtractions of a long division, or the carries of a short one, for so many digits of
    /// the quotient.
    pub fn working(&self, scene: &mut Scene, steps: usize) {
        let (all, last) = (&self.all, self.all.len() - 1);
        let first = all.iter().position(|it| it.digit > 0).unwrap_or(last);
        let end = first.saturating_add(steps);
        if self.divisor <= LARGEST_SHORT {
            for at in (0..last.min(end)).filter(|&at| all[at].left > 0) {
                let place = [self.x(at + 1) - 11.0, row(1) - 5.0];
                scene.write(Text::new(all[at].left, place, SMALL_SIZE).ink(Ink::Answer));
            }
            return;
        }
        let taken = Vec::from_iter((0..all.len()).filter(|&at| all[at].digit > 0));
        for (turn, &at) in taken.iter().enumerate().take_while(|it| *it.1 < end) {
            let (next, rest) =
                taken.get(turn + 1).map_or((last, all[last].left), |&next| (next, all[next].part));
            let y = row(2 + 2 * turn);
            self.digits(scene, all[at].digit * self.divisor, at, y, Ink::Answer);
            self.digits(scene, rest, next, row(3 + 2 * turn), Ink::Answer);
            scene.line(
                [self.left, y + LINE / 2.0],
                [self.right(), y + LINE / 2.0],
                Ink::Answer,
                0.9,
            );
        }
    }
}
