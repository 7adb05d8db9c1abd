//! The liberties that people may take with a command line, undone before it is parsed.

use std::ffi::OsString;
use std::path::Path;
use sumsmith::registry::{self, Family, Kind, Written};
use sumsmith_core::text::nearest;

/// The flags that only `explain` has.
const HINTS: [&str; 3] = ["--hint", "--nudge", "--stage"];
/// Words that people take for a verb of every family.
const OTHER_VERBS: [&str; 3] = ["hint", "play", "count"];

/// The arguments with the verb in its place, and a space before any value with a leading minus.
pub fn normalised(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let family_at = |at: usize| match arguments.get(at)?.to_str()? {
        name if name.eq_ignore_ascii_case("kenken") => registry::family("calcudoku"),
        name => registry::family(name),
    };
    let is_verb =
        |family: &&dyn Family| arguments[1].to_str().is_some_and(|it| is_verb_of(*family, it));
    let (first, second) = (family_at(1), family_at(2).filter(is_verb));
    let Some(family) = first.or(second) else { return arguments };
    if first.is_none() {
        arguments.swap(1, 2);
    }
    arguments[1] = family.name().into();
    for argument in arguments.iter_mut().skip(2).take_while(|argument| *argument != "--") {
        if argument.to_str().is_some_and(is_value_with_minus) {
            *argument = [" ".into(), argument.clone()].into_iter().collect::<OsString>();
        }
    }
    let words: Vec<_> = arguments[2..].iter().map(|word| word.to_string_lossy()).collect();
    if words.first().is_some_and(|word| !["-h", "--help", "help"].contains(&word.as_ref()))
        || (words.len() > 1 && words[0] == "help" && family.verb(&words[1]).is_none())
    {
        let verb = match verb_position(family, &words) {
            Some(position) => arguments.remove(2 + position),
            None if words.iter().any(|it| HINTS.contains(&it.as_ref())) => "explain".into(),
            None => "solve".into(),
        };
        let verb =
            if verb == "hint" { vec!["explain".into(), HINTS[0].into()] } else { vec![verb] };
        arguments.splice(2..2, verb);
    }
    arguments
}

fn is_verb_of(family: &dyn Family, word: &str) -> bool {
    word == "hint" || family.verb(word).is_some()
}

fn is_value_with_minus(word: &str) -> bool {
    word.starts_with('-') && !word.starts_with("--") && !["-", "-h", "-o", "-n"].contains(&word)
}

/// Whether the first of these words reads as part of a puzzle, as in `hint + hint = think`.
fn is_a_word_of_a_puzzle(family: &dyn Family, words: &[impl AsRef<str>]) -> bool {
    let words =
        Vec::from_iter(words.iter().map(AsRef::as_ref).take_while(|it| !it.starts_with("--")));
    family.parse(&words.join(" "), &[]).is_ok()
}

/// Where the verb is, if the first word that is no option or option's value is one.
fn verb_position(family: &dyn Family, words: &[impl AsRef<str>]) -> Option<usize> {
    let verbs = family.all_verbs();
    let is_switch = |word: &str| {
        let mut options = verbs.iter().flat_map(|verb| family.options_of(verb));
        word.contains('=')
            || ["--json", "--solution", "--quiet"].contains(&word)
            || options.any(|option| option.kind == Kind::Flag && word.get(2..) == Some(option.name))
    };
    let mut position = 0;
    loop {
        match words.get(position)?.as_ref() {
            "--" => return None,
            word if word.len() > 1 && word.starts_with('-') => {
                position += if is_switch(word) { 1 } else { 2 };
            }
            word => {
                let names = verbs.iter().map(|verb| verb.name).chain(OTHER_VERBS);
                // A near miss that is no file is left as a verb, for the parser to correct.
                let is_mistyped = family.written() == Written::AsFile
                    && nearest(word, names).is_some()
                    && !Path::new(word).exists();
                // Among other words, these may be a puzzle's own.
                let is_alone =
                    words.get(position + 1).is_none_or(|it| it.as_ref().starts_with("--"));
                let is_known = family.verb(word).is_some()
                    || OTHER_VERBS.contains(&word) && is_alone
                    || word == "hint" && !is_a_word_of_a_puzzle(family, &words[position..]);
                return (is_mistyped || is_known).then_some(position);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    fn normalised(line: &str) -> String {
        let words = super::normalised(line.split(' ').map(Into::into).collect());
        words.iter().map(|word| word.to_str().unwrap()).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn the_verb_is_found_or_supplied() {
        assert_eq!(normalised("s Kakuro a.txt"), "s|kakuro|solve|a.txt");
        assert_eq!(
            normalised("s kakuro --json --base 9 count -"),
            "s|kakuro|count|--json|--base|9|-"
        );
        assert_eq!(normalised("s kakuro --input count"), "s|kakuro|solve|--input|count");
        assert_eq!(normalised("s kakuro -3 -o x"), "s|kakuro|solve| -3|-o|x");
        assert_eq!(normalised("s solve kenken a.txt"), "s|calcudoku|solve|a.txt");
        assert_eq!(normalised("s sudoku hint a.txt"), "s|sudoku|explain|--hint|a.txt");
        assert_eq!(normalised("s sudoku a.txt --nudge"), "s|sudoku|explain|a.txt|--nudge");
        assert_eq!(normalised("s nim hint 3 4"), "s|nim|explain|--hint|3|4");
        assert_eq!(normalised("s alphametic hint me think"), "s|alphametic|solve|hint|me|think");
        assert_eq!(normalised("s nim count --input -"), "s|nim|count|--input|-");
        assert_eq!(normalised("s kakuro help count"), "s|kakuro|help|count");
    }
}
