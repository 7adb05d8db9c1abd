//! New Calcudoku.

use super::rules::Calcudoku;
use super::{Generated, Puzzle};
use crate::latin::{cage_text, making};
use sumsmith_core::{Budget, Error, Grade, Result};
use sumsmith_engine::{Op, make};
use sumsmith_kit::Recipe;

/// The puzzle to make: by default 6x6, and easy, medium or hard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) size: usize,
    pub(super) grade: Option<Grade>,
    ops: Vec<Op>,
    pub(super) hidden: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 6, grade: None, ops: Op::ALL[..4].into(), hidden: false }
    }
}

impl Options {
    sumsmith_kit::setters! {
        /// With 3 to 9 cells to a side.
        size: usize,
        /// Exactly this grade, from easy to expert.
        grade: Grade,
        /// With clues that hide their signs.
        hidden: bool,
    }

    /// With only these operations, such as `+-` or `x/`.
    pub fn ops(self, signs: &str) -> Result<Self> {
        let signs = signs
            .chars()
            .filter(|it| !" ,".contains(*it))
            .map(|it| cage_text::op_of(&it.to_string()));
        let ops: Option<Vec<_>> = signs.map(|op| op.filter(|&op| op != Op::Hidden)).collect();
        let ops = ops
            .filter(|it| !it.is_empty())
            .ok_or_else(|| Error::bad_input("`ops` is some of + - x and /"))?;
        Ok(Self { ops: Op::ALL.into_iter().filter(|op| ops.contains(op)).collect(), ..self })
    }

    fn style(&self) -> make::Style {
        let has_large = self.ops.contains(&Op::Add) || self.ops.contains(&Op::Multiply);
        let (sizes, most_lone) = match self.size {
            _ if !has_large => (vec![1, 12], self.size * self.size),
            ..=5 => (vec![8, 50, 34, 8], 2),
            6 => (vec![5, 44, 38, 13], 2),
            _ => (vec![4, 33, 39, 17, 5, 2], 2),
        };
        make::Style {
            sizes,
            most_lone,
            ops: self.ops.clone(),
            is_hidden: self.hidden,
            is_distinct: false,
        }
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        making::validate::<Calcudoku>(self.size, self.grade)
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let style = self.style();
        making::made((self.size, self.grade), seed, budget, |square, aim, rng, budget| {
            Ok(make::caged(square, &style, aim, rng, budget)?.map(|model| (model, aim)))
        })
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        making::show(made, with_solution)
    }
}
