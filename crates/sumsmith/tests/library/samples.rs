//! Small puzzles of every family, at each grade and under each of its variants.

use crate::verbs::args;
use serde_json::{Map, Value};
use sumsmith::registry::{self, Batch, Ending, Family, Made, OneThread};
use sumsmith::{Budget, Grade};

/// The options of `generate` for each sample.
fn recipes(family: &dyn Family) -> Vec<Value> {
    let with = |more: &[(&str, &str)]| {
        let pairs = family.small().iter().chain(more);
        Value::Object(Map::from_iter(pairs.map(|&(name, value)| (name.to_owned(), value.into()))))
    };
    let graded = Grade::LADDER.map(|grade| with(&[("grade", grade.name())]));
    graded.into_iter().chain(family.variants().iter().map(|variant| with(variant))).collect()
}

pub fn of(family: &dyn Family, count: u64) -> Vec<Made> {
    let mut all = Vec::new();
    for recipe in recipes(family) {
        let generator = family.generator(&args(family, "generate", &recipe).unwrap()).unwrap();
        let keep = |made: Made| {
            assert!(
                recipe.get("grade").is_none_or(|it| it == made.grade.name()),
                "{}",
                made.puzzle
            );
            assert!(!generator.show(&made, true).unwrap().is_empty());
            all.push(made);
            true
        };
        let mut batch = Batch::new(generator.as_ref(), 5, &OneThread, &Budget::unlimited);
        assert_eq!(
            batch.take(count, |made| made, keep),
            Ok(Ending::Complete),
            "{} {recipe}",
            family.name()
        );
    }
    all
}

pub fn for_each_puzzle(count: u64, test: impl Fn(&dyn Family, &Made)) {
    for &family in registry::families() {
        of(family, count).iter().for_each(|made| test(family, made));
    }
}
