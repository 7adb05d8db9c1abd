//! The liberties that people may take with a command line, undone before it is parsed.

use std::ffi::OsString;
use std::path::Path;
use sumsmith::registry::{self, Family, Kind, Written};
use sumsmith_core::text::nearest;

/// The arguments with the verb in its place, and a space before any value with a leading minus.
pub fn normalised(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let family = arguments.get(1).and_then(|name| registry::family(name.to_str()?));
    let Some(family) = family else { return arguments };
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
            None => "solve".into(),
        };
        arguments.insert(2, verb);
    }
    arguments
}

fn is_value_with_minus(word: &str) -> bool {
    word.starts_with('-') && !word.starts_with("--") && !["-", "-h", "-o", "-n"].contains(&word)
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
                let mut names = verbs.iter().map(|verb| verb.name);
                // A near miss that is no file is left as a verb, for the parser to correct.
                let is_mistyped = family.written() == Written::AsFile
                    && nearest(word, names.clone()).is_some()
                    && !Path::new(word).exists();
                return (is_mistyped || names.any(|name| name == word)).then_some(position);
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
        assert_eq!(normalised("s kakuro help count"), "s|kakuro|help|count");
    }
}
