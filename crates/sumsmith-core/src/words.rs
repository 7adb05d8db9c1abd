//! Small pieces of English for messages and explanations.

use std::fmt::{Display, Write};

/// Items as a sentence lists them: `1, 2 or 6` with `last_link` "or".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, last_link: &str) -> String {
    let (mut text, mut items) = (String::with_capacity(32), items.into_iter().peekable());
    let mut is_first = true;
    while let Some(item) = items.next() {
        match (std::mem::take(&mut is_first), items.peek()) {
            (true, _) => {}
            (false, Some(_)) => text.push_str(", "),
            (false, None) => text.extend([" ", last_link, " "]),
        }
        write!(text, "{item}").expect("a string takes text");
    }
    text
}

/// A list in which like names are joined: `rows 1 and 2 and column 3`.
pub fn numbered_list(names: impl IntoIterator<Item = String>, last_link: &str) -> String {
    let names = Vec::from_iter(names);
    let parts = |name: &'_ String| {
        let (noun, number) = name.split_once(' ').filter(|it| it.1.parse::<u32>().is_ok())?;
        Some((noun.to_owned(), number.to_owned()))
    };
    let noun = |name: &String| parts(name).map(|it| it.0);
    let groups = names.chunk_by(|a, b| noun(a).is_some() && noun(a) == noun(b)).map(|group| {
        let (Some(noun), [_, _, ..]) = (noun(&group[0]), group) else { return group[0].clone() };
        let numbers = list(group.iter().filter_map(parts).map(|it| it.1), last_link);
        format!("{noun}{} {numbers}", if noun.ends_with('x') { "es" } else { "s" })
    });
    list(groups, last_link)
}

/// A what-if: a sentence that supposes, clauses that follow, a line each, and a last sentence.
pub fn numbered_chain(start: &str, links: &[String], end: &str) -> String {
    if let [only] = links {
        return format!("{start} {} {end}", sentence(&only.replacen("but ", "then ", 1)));
    }
    let links = links.iter().zip(1..).map(|(link, at)| format!("\n({at}) {}", sentence(link)));
    format!("{start}{}\n{end}", String::from_iter(links))
}

/// A small number as a word, and a larger one in digits.
pub fn number(n: usize) -> String {
    const WORDS: [&str; 16] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve", "thirteen", "fourteen", "fifteen",
    ];
    WORDS.get(n).map_or_else(|| n.to_string(), |word| (*word).to_owned())
}

/// A whole number with commas between its thousands.
pub fn grouped(n: impl Display) -> String {
    let written = n.to_string();
    let digits = written.trim_start_matches('-');
    let mut out = written[..written.len() - digits.len()].to_owned();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// A formula as it is printed: `2^10` becomes `2¹⁰`.
pub fn with_superscripts(formula: &str) -> String {
    let mut is_raised = false;
    let printed = |c: char| {
        is_raised = c == '^' || is_raised && c.is_ascii_digit();
        if is_raised {
            "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(c.to_digit(10)? as usize)
        } else {
            Some(c)
        }
    };
    formula.chars().filter_map(printed).collect()
}

/// A count with its noun: `1 cell`, `1,200 cells`.
pub fn counted(n: impl Display, noun: &str) -> String {
    let n = grouped(n);
    format!("{n} {noun}{}", if n == "1" { "" } else { "s" })
}

/// A clause as a sentence, with its capital and full stop. A cell's name keeps its small `r`.
pub fn sentence(clause: &str) -> String {
    let is_word =
        clause.split(' ').next().is_some_and(|word| word.chars().all(char::is_alphabetic));
    let (first, rest) = clause.split_at_checked(1).filter(|_| is_word).unwrap_or(("", clause));
    format!("{}{}.", first.to_uppercase(), rest.trim_end_matches('.'))
}

/// Text in lines of about this many characters. Its own line ends are kept.
pub fn wrapped(text: &str, characters: usize) -> Vec<String> {
    let options = textwrap::Options::new(characters)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter();
    lines.filter(|line| !line.is_empty()).map(Into::into).collect()
}

/// A user's text in backticks, cut short if long, with control characters made visible.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 40;
    let mut out = String::from("`");
    for c in text.chars().take(MOST) {
        if c.is_control() { out.extend(c.escape_default()) } else { out.push(c) }
    }
    out + if text.chars().nth(MOST).is_some() { "…`" } else { "`" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_read_as_english() {
        assert_eq!(list([1, 2, 6], "or"), "1, 2 or 6");
        assert_eq!(list([1], "or"), "1");
        assert_eq!(grouped(-1_814_400), "-1,814,400");
        assert_eq!(counted(1, "cell"), "1 cell");
        assert_eq!(counted(1200, "cell"), "1,200 cells");
        assert_eq!(quoted("a\u{1b}b"), "`a\\u{1b}b`");
    }
}
