//! A verb of any family, asked as the command would ask it.

use serde_json::Value;
use sumsmith::registry::{
    self, Answer, AnyPuzzle, Args, Entries, Family, Made, OneThread, Request,
};
use sumsmith::{Budget, Result};

pub fn args(family: &dyn Family, verb: &str, values: &Value) -> Result<Args> {
    let options = family.options_of(&family.verb(verb).unwrap());
    let mut args = Args::defaults(&options);
    args.set_from_json(&options, values).map(|()| args)
}

/// A question with all that may go with it.
pub fn answer(
    family: &dyn Family,
    verb: &str,
    puzzle: Option<&dyn AnyPuzzle>,
    values: &Value,
    (entries, budget): (Option<&Entries>, Budget),
) -> Result<Answer> {
    let args = args(family, verb, values)?;
    let mut request = Request::new(&args, budget, &OneThread, 1);
    request.entries = entries;
    family.verb(verb).unwrap().answer(family, puzzle, &mut request)
}

pub fn ask(family: &str, verb: &str, text: &str, values: Value) -> Result<Value> {
    let family = registry::family(family).unwrap();
    let puzzle = family.read(text, &args(family, verb, &values)?)?;
    Ok(answer(family, verb, Some(&*puzzle), &values, (None, Budget::unlimited()))?.fields())
}

pub fn make(family: &str, values: &Value, seed: u64) -> Result<Made> {
    let family = registry::family(family).unwrap();
    family.generator(&args(family, "generate", values)?)?.make(seed, &mut Budget::unlimited())
}

pub fn generate(family: &str, values: &Value, count: u64) -> Vec<Made> {
    let family = registry::family(family).unwrap();
    let generator = family.generator(&args(family, "generate", values).unwrap()).unwrap();
    (0..count).map(|seed| generator.make(seed, &mut Budget::unlimited()).unwrap()).collect()
}
