//! Finds the final answer in free text. `docs/datasets.md` states the rule.

use super::markup::{braced, plain};
use crate::Written;

/// Only the end of a longer reply is read, which bounds the work.
const MOST_BYTES: usize = 256 << 10;
const FENCE: &str = "```";
const PHRASES: [&str; 3] = ["answer is", "answer:", "answer**:"];
/// Answers that have no digit in them.
const CLAIMS: [&str; 6] = ["yes", "no", "none", "possible", "impossible", "not possible"];
const LEAD_INS: [&str; 6] = ["so", "thus", "therefore", "hence", "solution", "result"];
const ALTERNATIVES: [&str; 3] = ["or", "alternatively", "otherwise"];

/// The different answers that a reply ends with, without their markup, up to `most` of them.
pub fn final_answers(reply: &str, written: Written, most: usize) -> Vec<String> {
    let reply = &reply[reply.ceil_char_boundary(reply.len().saturating_sub(MOST_BYTES))..];
    let reply = Text::new(reply);
    let reply = reply.lower.rfind("</think>").map_or(reply.clone(), |at| reply.from(at + 8));
    let found = match tagged(&reply) {
        tags if tags.is_empty() => {
            marked(&reply).unwrap_or_else(|| vec![ending(reply.text, written)])
        }
        tags => {
            tags.into_iter().flat_map(|it| marked(&Text::new(it)).unwrap_or(vec![it])).collect()
        }
    };
    let mut answers = Vec::new();
    for answer in found.into_iter().map(plain) {
        if !answers.contains(&answer) {
            answers.push(answer);
        }
        if answers.len() == most {
            break;
        }
    }
    answers
}

/// A text, and the same in small letters to search in.
#[derive(Clone)]
struct Text<'a> {
    text: &'a str,
    lower: String,
}

impl<'a> Text<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, lower: text.to_ascii_lowercase() }
    }

    fn from(&self, at: usize) -> Self {
        Self::new(&self.text[at..])
    }
}

/// What each pair of tags holds. An empty pair only quotes the instructions.
fn tagged<'a>(reply: &Text<'a>) -> Vec<&'a str> {
    let (mut found, mut from) = (Vec::new(), 0);
    for (end, _) in reply.lower.match_indices("</answer>") {
        if let Some(start) = reply.lower[from..end].rfind("<answer>") {
            found.push(&reply.text[from + start + 8..end]);
        }
        from = end;
    }
    found.retain(|it| !it.trim_matches([' ', '.', '…', '\n']).is_empty());
    found
}

/// The boxes, or else whichever comes later of the fenced blocks and the stated answers.
fn marked<'a>(reply: &Text<'a>) -> Option<Vec<&'a str>> {
    let boxes = boxed(reply.text);
    if !boxes.is_empty() {
        return Some(boxes);
    }
    let kinds = [stated(reply), fenced(reply)].into_iter().flatten();
    kinds.max_by_key(|(at, _)| *at).map(|(_, found)| found)
}

fn boxed(mut text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    while let Some((inside, rest)) = text.split_once("\\boxed").and_then(|it| braced(it.1)) {
        found.extend(Some(inside).filter(|it| !it.trim().is_empty()));
        text = rest;
    }
    found
}

/// The last block and where it starts, with any before it that an "or" joins to it.
fn fenced<'a>(reply: &Text<'a>) -> Option<(usize, Vec<&'a str>)> {
    let fences = Vec::from_iter(reply.text.match_indices(FENCE).map(|(at, _)| at));
    let (blocks, _) = fences.as_chunks::<2>();
    let inside = |&[open, close]: &[usize; 2]| {
        let block = &reply.text[open + FENCE.len()..close];
        // A word that touches the fence names the language.
        let is_language = |word: &str| word.trim_end().chars().all(|c| c.is_ascii_lowercase());
        block.split_once('\n').filter(|it| is_language(it.0)).map_or(block, |it| it.1)
    };
    let joined =
        blocks.windows(2).rev().take_while(|it| offers_another(&reply.lower[it[0][1]..it[1][0]]));
    let found = joined.map(|pair| inside(&pair[0])).chain(blocks.last().map(inside));
    Some((blocks.last()?[0], found.collect()))
}

fn offers_another(lower: &str) -> bool {
    lower.split(|c: char| !c.is_alphabetic()).any(|word| ALTERNATIVES.contains(&word))
}

/// What follows each "answer is", and where the last stands. A "final answer" sets the others aside.
fn stated<'a>(reply: &Text<'a>) -> Option<(usize, Vec<&'a str>)> {
    let places = PHRASES.iter().flat_map(|phrase| reply.lower.match_indices(phrase));
    let mut places = Vec::from_iter(places.map(|(at, phrase)| (at, at + phrase.len())));
    places.sort_unstable();
    let ends = places.iter().skip(1).map(|it| it.0).chain([reply.text.len()]);
    let statements = places.iter().zip(ends);
    let statements = statements
        .filter_map(|(&(at, from), to)| Some((at, statement(reply.text.get(from..to)?)?)));
    let mut statements = Vec::from_iter(statements);
    let is_final = |&(at, _): &(usize, &str)| reply.lower[..at].ends_with("final ");
    if statements.iter().any(is_final) {
        statements.retain(is_final);
    }
    Some((statements.last()?.0, statements.iter().map(|it| it.1).collect()))
}

/// The rest of a sentence with any rows below it, or the paragraph that a bare phrase opens.
fn statement(rest: &str) -> Option<&str> {
    let rest = rest.trim_start_matches([':', '*', ' ', '\t']);
    let (line, below) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
    if line.trim().is_empty() {
        let below = below.trim_start();
        let end = below.find("\n\n").or(below.find("\r\n\r\n")).unwrap_or(below.len());
        return Some(&below[..end]).filter(|it| !it.is_empty() && !it.starts_with(FENCE));
    }
    // A full stop touches its sentence and ends it, unless what follows offers something else.
    let is_stop = |at: &usize| {
        line[..*at].ends_with(|c: char| !" .#".contains(c))
            && line[at + 1..].chars().next().is_none_or(char::is_whitespace)
    };
    let stop = line.match_indices('.').map(|it| it.0).find(is_stop);
    let rows =
        below.split_inclusive('\n').skip(1).take_while(|it| is_row(it) && !it.trim().is_empty());
    let said = match (stop, rows.map(str::len).sum::<usize>()) {
        (Some(at), _) if !offers_another(&line[at..].to_ascii_lowercase()) => &line[..at],
        (Some(_), _) | (_, 0) => line,
        (None, rows) => &rest[..line.len() + 1 + rows],
    };
    let is_claim = || CLAIMS.contains(&plain(said).to_lowercase().as_str());
    (said.contains(|c: char| c.is_ascii_digit() || c == ';') || is_row(said) || is_claim())
        .then_some(said)
}

/// Whether a line has no word in small letters, and so may be a row of a grid.
fn is_row(line: &str) -> bool {
    !line.contains(FENCE)
        && !line.as_bytes().windows(2).any(|it| it.iter().all(u8::is_ascii_lowercase))
}

/// The last line, and for a grid the rows above it.
fn ending(text: &str, written: Written) -> &str {
    let text = text.trim_end();
    let lines = || text.split_inclusive('\n').rev();
    let rows = lines().take_while(|line| written == Written::AsFile && is_row(line)).count();
    let last = &text[text.len() - lines().take(rows.max(1)).map(str::len).sum::<usize>()..];
    let is_lead_in = |word: &str| LEAD_INS.iter().any(|it| it.eq_ignore_ascii_case(word));
    last.split_once([' ', ',', ':']).filter(|it| is_lead_in(it.0)).map_or(last, |it| it.1)
}
