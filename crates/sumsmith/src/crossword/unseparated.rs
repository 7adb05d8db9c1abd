//! The lines of a clue list that have only a space between the answer and its clue.

const ARTICLES: [&str; 3] = ["a", "an", "the"];

/// How the lines of one list are written.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether most are too long for an answer alone.
    has_clues: bool,
    /// Whether a clue starts with a capital, so that `ice cream Cold` can be parted.
    has_capitals: bool,
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

fn is_article(word: &str) -> bool {
    ARTICLES.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// How many words the answer has, where the line's own capitals show it.
fn marked_answer(words: &[&str]) -> Option<usize> {
    let capitals = words.iter().take_while(|it| !it.contains(char::is_lowercase)).count();
    let is_short = |at: usize| ["A", "I"].contains(&words[at]);
    let capitals =
        capitals - usize::from(capitals > 0 && capitals < words.len() && is_short(capitals - 1));
    match *words {
        _ if words[..capitals].concat().len() > 1 => Some(capitals),
        [first, next, _, ..] if is_capitalised(next) && is_article(next) && first.len() > 1 => {
            Some(1)
        }
        [first, next, ..]
            if !is_capitalised(first) && !is_article(first) && is_capitalised(next) =>
        {
            // Not `vitamin C`.
            (words.len() > 2 || next.len() > 1).then_some(1)
        }
        _ => None,
    }
}

/// Whether the first words are an answer with no separator in or just after it, and more follow.
fn is_clean(words: &[&str], count: usize) -> bool {
    let is_plain =
        |word: &&str| !word.ends_with('-') && word.chars().all(|c| c.is_alphanumeric() || c == '-');
    words.get(count).is_some_and(|next| !next.starts_with(['|', ';', ':', ',', '=', '-', '–', '—']))
        && words[..count].iter().all(is_plain)
        && words[..count].concat().contains(char::is_alphabetic)
}

/// Whether a line plainly has this form, so that any comma or colon in it is the clue's own.
pub(super) fn is_unseparated(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    let before_article = matches!(words[..], [_, "a" | "an", _, ..]).then_some(1);
    let count = marked_answer(&words).or(before_article);
    !line.contains('\t') && count.is_some_and(|count| is_clean(&words, count))
}

impl Style {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let lines: Vec<Vec<_>> = lines.map(|line| line.split_whitespace().collect()).collect();
        let mostly = |test: fn(&[&str]) -> bool| {
            2 * lines.iter().filter(|words| test(words)).count() > lines.len()
        };
        let has_clue = |words: &[&str]| {
            words.len() > 3
                || words.len() == 3 && is_article(words[1])
                || marked_answer(words).is_some_and(|count| count < words.len())
        };
        Self {
            has_clues: mostly(has_clue),
            has_capitals: mostly(|words| words.iter().skip(1).take(2).any(|it| is_capitalised(it))),
        }
    }

    /// How many words come before the capital that starts a line's clue.
    fn before_capital(self, words: &[&str]) -> Option<usize> {
        let capital_at = |at: usize| words.get(at).filter(|it| is_capitalised(it));
        // In `New York A large city`, the second capital is still the answer's.
        let starts_clue = |&at: &usize| {
            capital_at(at).is_some() && !capital_at(at + 1).is_some_and(|next| is_article(next))
        };
        (1..4).find(starts_clue).filter(|_| self.has_clues && self.has_capitals)
    }

    /// Whether a line of this list has this form.
    pub fn covers(self, line: &str) -> bool {
        let words: Vec<_> = line.split_whitespace().collect();
        let by_capital = self.before_capital(&words).is_some_and(|count| is_clean(&words, count));
        is_unseparated(line) || by_capital && !line.contains('\t')
    }

    /// A line's answer, and its clue, which may be empty.
    pub fn split(self, line: &str) -> (String, String) {
        let words: Vec<_> = line.split_whitespace().collect();
        let otherwise = if self.has_clues { words.len().min(1) } else { words.len() };
        let count = marked_answer(&words).or(self.before_capital(&words)).unwrap_or(otherwise);
        (words[..count].join(" "), words[count..].join(" "))
    }
}
