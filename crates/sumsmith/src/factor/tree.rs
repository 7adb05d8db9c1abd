//! The factor tree: each number parts into two of about the same size.

use super::puzzle::power;
use sumsmith_core::scene::{Ink, Scene, Text};
use sumsmith_core::words::with_superscripts;

/// With more primes than this, a prime's power is one leaf.
const MOST_LEAVES: usize = 12;
const SIZE: f32 = 12.0;
const ROW: f32 = 32.0;

pub(super) struct Tree {
    label: String,
    branches: Vec<Tree>,
}

impl Tree {
    /// The tree of these primes, of which there must be some.
    pub fn new(primes: &[u128]) -> Self {
        let is_long = primes.len() > MOST_LEAVES;
        Self::of(primes.chunk_by(|a, b| is_long && a == b).collect())
    }

    fn of(mut leaves: Vec<&[u128]>) -> Self {
        let value = |leaves: &[&[u128]]| leaves.iter().copied().flatten().product::<u128>();
        if let [leaf] = leaves[..] {
            return Self { label: with_superscripts(&power(leaf)), branches: Vec::new() };
        }
        let (label, mut sides) = (value(&leaves).to_string(), [Vec::new(), Vec::new()]);
        leaves.sort_by_key(|&it| value(&[it]));
        for leaf in leaves.into_iter().rev() {
            sides[0].push(leaf);
            sides.sort_by_key(|it| value(it));
        }
        Self { label, branches: sides.map(Self::of).into() }
    }

    /// As lines of text.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.label.clone()];
        for (branch, [first, rest]) in self.branches.iter().zip([["├─ ", "│  "], ["└─ ", "   "]])
        {
            let below = branch.lines().into_iter().enumerate();
            lines.extend(
                below.map(|(at, line)| format!("{}{line}", if at == 0 { first } else { rest })),
            );
        }
        lines
    }

    fn label_width(&self) -> f32 {
        self.label.chars().count() as f32 * SIZE * 0.7 + 12.0
    }

    fn branches_width(&self) -> f32 {
        self.branches.iter().map(Self::width).sum()
    }

    pub fn width(&self) -> f32 {
        self.branches_width().max(self.label_width() + 10.0)
    }

    /// Draws it below a point, with its primes ringed, and lengthens the scene to hold it.
    pub fn draw(&self, scene: &mut Scene, [x, y]: [f32; 2], ink: Ink) {
        scene.write(Text::new(&self.label, [x, y], SIZE).ink(ink));
        scene.height = scene.height.max(y + 12.0);
        if self.branches.is_empty() {
            let width = self.label_width();
            scene.frame([x - width / 2.0, y - 10.0, width, 20.0], 10.0, ink, 0.75);
        }
        let mut left = x - self.branches_width() / 2.0;
        for branch in &self.branches {
            let centre = left + branch.width() / 2.0;
            scene.line([x, y + 8.0], [centre, y + ROW - 11.0], Ink::Grey, 0.75);
            branch.draw(scene, [centre, y + ROW], Ink::Answer);
            left += branch.width();
        }
    }
}
