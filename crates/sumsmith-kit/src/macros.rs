//! The functions that a family's module offers, with its own types in their signatures.
//!
//! Generic functions would do the same work, but a caller could not then write `&text.parse()?`.

/// `generate`, `Generated`, `Solution` and `written`, in a module with `Puzzle` and `Options`.
#[macro_export]
macro_rules! family_api {
    () => {
        $crate::family_api!(types);

        /// Makes a puzzle. The same options and seed always give the same one.
        ///
        /// After an error of the kind `GaveUp`, another seed may do better.
        pub fn generate(
            options: &Options,
            seed: u64,
            budget: &mut $crate::Budget,
        ) -> $crate::Result<Generated> {
            $crate::Recipe::validate(options)?;
            $crate::Recipe::make(options, seed, budget)
        }
    };
    (types) => {
        /// What a key shows.
        pub type Solution = <Puzzle as $crate::Puzzle>::Solution;
        /// A new puzzle, with its solution and grade.
        pub type Generated = $crate::Generated<Puzzle>;

        /// A solution as text that `check` reads.
        pub fn written(puzzle: &Puzzle, solution: &Solution) -> String {
            $crate::json_as_text(&$crate::Puzzle::spell(puzzle, solution))
        }
    };
}

/// `explain`, `hint`, `grade` and `rate`, in the module of a [`Worked`](crate::Worked) puzzle.
#[macro_export]
macro_rules! worked_api {
    () => {
        /// The steps that a person would take, each with its reason.
        pub fn explain(
            puzzle: &Puzzle,
            budget: &mut $crate::Budget,
        ) -> $crate::Result<Vec<$crate::Step>> {
            $crate::Worked::steps(puzzle, budget)
        }

        /// The first step.
        pub fn hint(
            puzzle: &Puzzle,
            budget: &mut $crate::Budget,
        ) -> $crate::Result<Vec<$crate::Step>> {
            Ok($crate::Worked::steps(puzzle, budget)?.into_iter().take(1).collect())
        }

        $crate::worked_api!(grades);
    };
    (grades) => {
        /// How hard it is.
        pub fn grade(
            puzzle: &Puzzle,
            budget: &mut $crate::Budget,
        ) -> $crate::Result<$crate::Grade> {
            Ok($crate::Worked::difficulty(puzzle, budget)?.grade)
        }

        /// The grade, with a finer score.
        pub fn rate(
            puzzle: &Puzzle,
            budget: &mut $crate::Budget,
        ) -> $crate::Result<$crate::Rating> {
            Ok($crate::Rating::new($crate::Worked::difficulty(puzzle, budget)?, []))
        }
    };
}

/// `check` and what it takes, in the module of a puzzle with [`Cells`](crate::Cells) of this value.
#[macro_export]
macro_rules! cells_api {
    ($value:ty, $solution:ty) => {
        pub use $crate::{Checked, Fault};

        impl $crate::ToCheck<Puzzle> for str {
            fn so_far(&self, puzzle: &Puzzle) -> $crate::Result<Vec<Option<$value>>> {
                $crate::Cells::read_answer(puzzle, self)
            }
        }

        impl $crate::ToCheck<Puzzle> for String {
            fn so_far(&self, puzzle: &Puzzle) -> $crate::Result<Vec<Option<$value>>> {
                self.as_str().so_far(puzzle)
            }
        }

        impl $crate::ToCheck<Puzzle> for Vec<Option<$value>> {
            fn so_far(&self, _: &Puzzle) -> $crate::Result<Vec<Option<$value>>> {
                Ok(self.clone())
            }
        }

        impl $crate::ToCheck<Puzzle> for $solution {
            fn so_far(&self, puzzle: &Puzzle) -> $crate::Result<Vec<Option<$value>>> {
                $crate::Cells::values(puzzle, self)
            }
        }

        impl $crate::ToCheck<Puzzle> for [Option<$value>] {
            fn so_far(&self, _: &Puzzle) -> $crate::Result<Vec<Option<$value>>> {
                Ok(self.to_vec())
            }
        }

        /// Judges a whole or partial answer by the rules alone. The answer is text, a solution, or
        /// a slice with a value or `None` for each cell.
        pub fn check(
            puzzle: &Puzzle,
            answer: &(impl $crate::ToCheck<Puzzle> + ?Sized),
        ) -> $crate::Result<Checked> {
            let so_far = $crate::cells::with_givens(puzzle, answer.so_far(puzzle)?)?;
            $crate::cells::check(
                puzzle,
                &so_far,
                &mut $crate::Budget::nodes($crate::cells::CHECK_NODES),
            )
        }
    };
}

/// Every function of a [`Logic`](crate::Logic) puzzle with this value and this solution.
#[macro_export]
macro_rules! logic_api {
    ($value:ty, $solution:ty) => {
        $crate::cells_api!($value, $solution);

        pub use $crate::{Counted, Rating};
        /// What a search for solutions found.
        pub type Solved = $crate::Solved<$solution>;
        /// A whole solve in steps.
        pub type Explanation = $crate::Explanation<$solution>;

        /// Finds a solution, and either proves it the only one or finds a second.
        pub fn solve(puzzle: &Puzzle, budget: &mut $crate::Budget) -> Solved {
            solutions(puzzle, 2, budget)
        }

        /// Finds up to `most` solutions.
        pub fn solutions(puzzle: &Puzzle, most: usize, budget: &mut $crate::Budget) -> Solved {
            $crate::logic::solutions(puzzle, most, false, budget)
        }

        /// Counts the solutions exactly, or as many as the budget allows.
        pub fn count(puzzle: &Puzzle, budget: &mut $crate::Budget) -> Counted {
            $crate::logic::count(puzzle, false, budget)
        }

        /// As [`solve`], by the plain textbook search.
        pub fn solve_brute(puzzle: &Puzzle, budget: &mut $crate::Budget) -> Solved {
            solutions_brute(puzzle, 2, budget)
        }

        /// As [`solutions`], by the plain textbook search.
        pub fn solutions_brute(
            puzzle: &Puzzle,
            most: usize,
            budget: &mut $crate::Budget,
        ) -> Solved {
            $crate::logic::solutions(puzzle, most, true, budget)
        }

        /// As [`count`], by the plain textbook search.
        pub fn count_brute(puzzle: &Puzzle, budget: &mut $crate::Budget) -> Counted {
            $crate::logic::count(puzzle, true, budget)
        }

        /// Solves as a person would, as far as the techniques go, with the reason for each step.
        pub fn explain(
            puzzle: &Puzzle,
            budget: &mut $crate::Budget,
        ) -> $crate::Result<Explanation> {
            $crate::logic::explain(puzzle, &[], budget)
        }

        /// The next steps for a player who has written this, in any form that [`check`] takes: one
        /// that points out a mistake, or those that fill one more cell.
        pub fn hint(
            puzzle: &Puzzle,
            so_far: &(impl $crate::ToCheck<Puzzle> + ?Sized),
            budget: &mut $crate::Budget,
        ) -> $crate::Result<Vec<$crate::Step>> {
            let so_far = $crate::cells::with_givens(puzzle, so_far.so_far(puzzle)?)?;
            $crate::logic::hint(puzzle, &so_far, budget)
        }

        /// The lowest rung of techniques that finishes it, or `Beyond`.
        pub fn grade(
            puzzle: &Puzzle,
            budget: &mut $crate::Budget,
        ) -> $crate::Result<$crate::Grade> {
            $crate::Logic::grade(puzzle, budget)
        }

        /// The grade, with a finer score and the techniques that it needs.
        pub fn rate(puzzle: &Puzzle, budget: &mut $crate::Budget) -> $crate::Result<Rating> {
            $crate::Logic::rate(puzzle, budget)
        }
    };
}

/// A builder's method for each of these fields, which have the type named or an `Option` of it.
#[macro_export]
macro_rules! setters {
    ($($(#[$doc:meta])* $field:ident: $type:ty),* $(,)?) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $field(mut self, $field: $type) -> Self {
            self.$field = $field.into();
            self
        }
    )*};
}
