//! A verb of any family, asked as the command would ask it.

use serde_json::Value;
use sumsmith::registry::{self, Action, Args, Family, Made, OneThread, Request, Verb};
use sumsmith::{Budget, Result};

fn prepared(family: &str, verb: &str, values: &Value) -> (&'static dyn Family, Verb, Args) {
    let family = registry::family(family).unwrap();
    let verb = family.verb(verb).unwrap();
    let options = family.options_of(&verb);
    let mut args = Args::defaults(&options);
    args.set_from_json(&options, values).unwrap();
    (family, verb, args)
}

pub fn ask(family: &str, verb: &str, text: &str, values: Value) -> Result<Value> {
    let (family, verb, args) = prepared(family, verb, &values);
    let Action::OnPuzzle(action) = verb.action else { panic!("{} takes no puzzle", verb.name) };
    let request = &mut Request::new(&args, Budget::unlimited(), &OneThread, 1);
    Ok(action(family.read(text, &args)?.as_ref(), request)?.fields())
}

pub fn generate(family: &str, values: &Value, count: u64) -> Vec<Made> {
    let (family, _, args) = prepared(family, "generate", values);
    let generator = family.generator(&args).unwrap();
    (0..count).map(|seed| generator.make(seed, &mut Budget::unlimited()).unwrap()).collect()
}
