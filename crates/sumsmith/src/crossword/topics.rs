//! The words and clues that need nothing installed, and sums for the number entries of a hybrid.

use super::ClueList;
use super::list::Clued;
use sumsmith_core::{Grade, Rng};

pub(super) const NAMES: [&str; 3] = ["maths", "science", "nature"];
/// Each list runs from its easiest word to its hardest.
const LISTS: [&str; 3] = [
    include_str!("topics/maths.txt"),
    include_str!("topics/science.txt"),
    include_str!("topics/nature.txt"),
];
/// Answers with both digits and letters, through which numbers cross into words.
const MEASURES: &str = include_str!("topics/measures.txt");

fn read(list: &str) -> Vec<Clued> {
    let lines = list.lines().filter_map(|line| line.split_once(": "));
    lines.filter_map(|(answer, clue)| Clued::new(answer, clue)).collect()
}

/// Every word of every topic.
pub(super) fn all() -> ClueList {
    LISTS.into_iter().chain([MEASURES]).flat_map(read).collect()
}

/// So many entries from the part of a list that suits a grade.
fn choose(list: &str, grade: Grade, count: usize, rng: &mut Rng) -> Vec<Clued> {
    let list = read(list);
    let (from, to) = match grade {
        Grade::Easy => (0, 4),
        Grade::Medium => (1, 7),
        Grade::Hard => (3, 9),
        _ => (3, 10),
    };
    let mut chosen = list[list.len() * from / 10..list.len() * to / 10].to_vec();
    rng.shuffle(&mut chosen);
    chosen.truncate(count);
    chosen
}

/// The entries for one puzzle. About half of a hybrid's have digits.
pub(super) fn entries(
    topic: usize,
    grade: Grade,
    count: usize,
    is_hybrid: bool,
    rng: &mut Rng,
) -> Vec<Clued> {
    let quarter = if is_hybrid { count / 4 } else { 0 };
    let mut entries = choose(LISTS[topic], grade, count - 2 * quarter, rng);
    entries.extend(choose(MEASURES, grade, quarter, rng));
    while entries.len() < count {
        let (value, clue) = sum(grade, rng);
        let entry = Clued { answer: value.to_string(), clue, lengths: String::new() };
        if entries.iter().all(|other| other.answer != entry.answer) {
            entries.push(entry);
        }
    }
    entries
}

/// The value of a clue in one of the forms of [`sum`].
pub(super) fn value_of(clue: &str) -> Option<u64> {
    let number = |text: &str| text.parse::<u16>().ok().map(u64::from);
    match *clue.split(' ').collect::<Vec<_>>() {
        [a, "×" | "x", b] => Some(number(a)? * number(b)?),
        [a, "+", b] => Some(number(a)? + number(b)?),
        [a, "-", b] => number(a)?.checked_sub(number(b)?),
        [a, "squared"] => Some(number(a)?.pow(2)),
        [b, "cubed", "plus", a, "squared"] => Some(number(b)?.pow(3) + number(a)?.pow(2)),
        [share, "of", a] => Some(number(share.strip_suffix('%')?)? * number(a)?)
            .filter(|hundredths| hundredths % 100 == 0)
            .map(|hundredths| hundredths / 100),
        _ => None,
    }
}

/// A number of two digits or more, and a sum that makes it.
fn sum(grade: Grade, rng: &mut Rng) -> (u32, String) {
    let kind = rng.below(3);
    let mut from = |least: u32, most: u32| least + rng.below(most - least + 1);
    let (a, b) = match grade {
        Grade::Easy => (from(4, 10), from(3, 10)),
        Grade::Medium => (from(12, 40), from(3, 9)),
        _ => (from(13, 60), from(6, 19)),
    };
    let large = from(5 * a, 12 * a);
    match (kind, grade) {
        (0, _) => (a * b, format!("{a} × {b}")),
        (1, Grade::Easy | Grade::Medium) => (large + a * b, format!("{large} + {}", a * b)),
        (_, Grade::Easy | Grade::Medium) => (large, format!("{} - {}", large + a + b, a + b)),
        (1, Grade::Hard) => (a * a, format!("{a} squared")),
        (1, _) => (b * b * b + a * a, format!("{b} cubed plus {a} squared")),
        _ => (a * b, format!("{}% of {}", 5 * b, 20 * a)),
    }
}
