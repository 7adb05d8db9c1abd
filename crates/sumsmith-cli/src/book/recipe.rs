//! A section's recipe: its family and options in one spelling, by which the lock knows it.

use sumsmith::registry::{Args, Family, Generator, Kind};

/// Whether two recipes ask for the same puzzles. To state an option's default changes nothing.
pub fn is_same(family: &dyn Family, one: &str, other: &str) -> bool {
    let (one, other) = (without_defaults(family, one), without_defaults(family, other));
    one == other
        || meaning(family, &one)
            .zip(meaning(family, &other))
            .is_some_and(|(one, other)| one.1 == other.1 && one.0.is_like(other.0.as_ref()))
}

fn without_defaults(family: &dyn Family, recipe: &str) -> String {
    let options = family.generate_options().into_iter().chain(family.puzzle_options());
    let defaults = options.filter_map(|it| Some(format!(" {}={} ", it.name, it.default?)));
    defaults.fold(format!("{recipe} "), |recipe, default| recipe.replace(&default, " "))
}

/// The generator of a recipe's numbers and choices, and its other words. Some defaults, such as
/// base 10, are the family's own and stand in no option.
fn meaning<'a>(family: &dyn Family, recipe: &'a str) -> Option<(Box<dyn Generator>, Vec<&'a str>)> {
    let options = family.verb("generate")?.options;
    let mut args = Args::defaults(&options);
    let mut is_read = |word: &str| {
        let (name, value) = word.split_once('=')?;
        let option = options.iter().find(|option| option.name == name)?;
        // A file stands as its hash, and a text may have spaces.
        let is_whole = !matches!(option.kind, Kind::File | Kind::FileOrText | Kind::Text)
            || value.parse::<u32>().is_ok()
                && recipe.split(' ').skip(1).all(|it| it.is_empty() || it.contains('='));
        is_whole.then(|| args.set(option, value).ok())?
    };
    let rest = recipe.split(' ').filter(|word| is_read(word).is_none()).collect();
    Some((family.generator(&args).ok()?, rest))
}
