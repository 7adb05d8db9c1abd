//! New questions: tumblers, boxes, chameleons and trades, from easy to expert.

use super::{Finding, Generated, Proof, Puzzle, explain, invariants, solve};
use sumsmith_core::{Budget, Grade, Result, Rng};
use sumsmith_kit::{Recipe, on_ladder};

/// The bound on the search of one question. One that needs more is no exercise.
const NODES: u64 = 40_000;

/// The question to make: by default of any grade.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) grade: Option<Grade>,
}

impl Options {
    sumsmith_kit::setters! {
        /// Exactly this grade.
        grade: Grade,
    }
}

fn random(grade: Grade, rng: &mut Rng) -> String {
    let mut from = |least: usize, most: usize| least + rng.index(most - least + 1);
    match grade {
        Grade::Easy => {
            let all = from(5, 40);
            format!("tumblers {all} {} {}", from(2, 4), from(1, all))
        }
        Grade::Medium => format!("boxes {} {} {}", from(3, 20), from(3, 9), from(30, 200)),
        Grade::Hard => format!("chameleons {} {} {}", from(2, 25), from(2, 25), from(2, 25)),
        _ => {
            let names = ["gold", "silver", "copper", "tin"];
            let counters = names.map(|name| format!("{name} = {}", from(2, 12))).join(", ");
            let trade = |at: usize| {
                format!(
                    "[[move]]\nchange = {{ {} = -{}, {} = {} }}\n",
                    names[at],
                    from(1, 3),
                    names[at + 1],
                    from(2, 5)
                )
            };
            let trades: String = (0..3).map(trade).collect();
            format!(
                "counters = {{ {counters} }}\ngoal = {{ gold = 0, silver = 0, copper = {}, tin = {} }}\n{trades}",
                from(0, 6),
                from(10, 60)
            )
        }
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        on_ladder(self.grade)
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let mut rng = Rng::new(seed);
        let (grade, is_possible) =
            (self.grade.unwrap_or(Grade::LADDER[rng.index(4)]), rng.index(2) == 0);
        loop {
            budget.spend(1000)?;
            let puzzle: Puzzle = random(grade, &mut rng).parse()?;
            let findings = solve(&puzzle, &mut Budget::nodes(NODES))?;
            // An impossible one must be so for a reason that a person can find.
            if matches!(
                (&findings[0], is_possible),
                (Finding::Reached(..), true) | (Finding::Barred(_), false)
            ) {
                let proof = Proof { invariants: invariants(&puzzle, budget)?, findings };
                return Ok(Generated::new(puzzle, proof, grade));
            }
        }
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let answer = with_solution.then(|| explain::last_word(&made.puzzle, &made.solution));
        Ok(answer.iter().fold(made.puzzle.question(), |text, it| format!("{text}\n{it}")))
    }
}
