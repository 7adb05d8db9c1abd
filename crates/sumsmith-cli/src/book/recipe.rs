//! A section's recipe: its family and options in one spelling, by which the lock knows it.

use sumsmith::registry::Family;

/// Whether two recipes ask for the same puzzles. To state an option's default changes nothing.
pub fn is_same(family: &dyn Family, one: &str, other: &str) -> bool {
    one == other || without_defaults(family, one) == without_defaults(family, other)
}

fn without_defaults(family: &dyn Family, recipe: &str) -> String {
    let generate = family.verb("generate").into_iter().flat_map(|verb| verb.options);
    let options = generate.chain(family.puzzle_options());
    let defaults = options.filter_map(|it| Some(format!(" {}={} ", it.name, it.default?)));
    defaults.fold(format!("{recipe} "), |recipe, default| recipe.replace(&default, " "))
}
