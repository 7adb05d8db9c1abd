//! What stands under a printed grid: the numbers to use, and the rules of marked cells.

use super::puzzle::{Demand, Puzzle};
use super::rule::{Class, Pool};
use sumsmith_core::language::word;
use sumsmith_core::say;
use sumsmith_core::words::sentence;

fn plural(class: Class) -> String {
    word(&format!("{} numbers", class.name()))
}

impl Puzzle {
    /// Its paragraphs.
    pub(super) fn caption(&self) -> Vec<String> {
        let regions = self.regions.iter().map(|region| {
            let demand = match &region.demand {
                Demand::Class(class) => plural(*class),
                Demand::Sum(total) => say!("yohaku-sum", "sum {total}", total = self.write(total)),
            };
            sentence(&format!("{}: {demand}", word(&region.name)))
        });
        [self.numbers_to_use()].into_iter().chain(regions).collect()
    }

    fn numbers_to_use(&self) -> String {
        let (rule, class) = (&self.rule, self.rule.class.map(plural));
        let kind = |usual| class.clone().unwrap_or_else(|| word(usual));
        let is_all = rule.is_different && rule.listed().is_some_and(|it| it.len() == self.cells());
        let only = |pool: String| {
            class.iter().fold(pool, |pool, kind| {
                format!("{pool} {}", say!("yohaku-only", "Only {kind}.", kind = kind))
            })
        };
        let pool = match &rule.pool {
            Pool::Consecutive => {
                return say!(
                    "yohaku-consecutive",
                    "Use {count} consecutive {kind}.",
                    count = self.cells(),
                    kind = kind("numbers")
                );
            }
            Pool::Range(least, most) if is_all && class.is_none() => {
                return say!(
                    "yohaku-all",
                    "Use all the numbers from {least} to {most}.",
                    least = least,
                    most = most
                );
            }
            Pool::Range(least, most) => say!(
                "use-range",
                "Use {kind} from {least} to {most}.",
                kind = kind("numbers"),
                least = least,
                most = most
            ),
            Pool::Listed(values) => {
                let numbers = Vec::from_iter(values.iter().map(|it| self.write(it))).join(", ");
                say!(
                    "yohaku-listed",
                    "Use {kind} from {numbers}.",
                    kind = kind("numbers"),
                    numbers = numbers
                )
            }
            Pool::Multiples(step) if step.is_one() => {
                say!("yohaku-positive", "Use positive {kind}.", kind = kind("whole numbers"))
            }
            Pool::Multiples(step) => only(say!(
                "yohaku-multiples",
                "Use positive multiples of {step}.",
                step = self.write(step)
            )),
            Pool::Integers => only(say!("yohaku-integers", "Use integers.")),
            Pool::Fractions => say!("yohaku-fractions", "Use positive fractions."),
            Pool::Decimals => say!("yohaku-decimals", "Use positive decimals."),
        };
        let repeats = if rule.is_different {
            say!("yohaku-different", "They all differ.")
        } else {
            say!("yohaku-repeat", "They may repeat.")
        };
        format!("{pool} {repeats}")
    }
}
