//! `bank stats`.

use super::common;
use crate::failure::Failure;
use clap::{ArgMatches, Command};
use serde_json::{Value, json};
use sumsmith::registry::Outcome;
use sumsmith_bank::Shelf;
use sumsmith_core::words::{counted, grouped};

const MOST_BARS: u64 = 8;
const BAR_WIDTH: u64 = 30;
const EXAMPLES: &str = "\
Examples:
  sumsmith bank stats stock.bank
  sumsmith bank stats stock.bank --json";

/// How many puzzles have a score from `least` to `most`.
struct Bar {
    least: u64,
    most: u64,
    puzzles: u64,
}

pub fn command() -> Command {
    let about = "Count the puzzles by family, rules, size and grade, with a histogram of scores";
    common::verb("stats", about, "The bank").after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    crate::job::threads(matches)?;
    let shelves = common::open(matches)?.stats()?;
    let puzzles: u64 = shelves.iter().map(|shelf| shelf.puzzles).sum();
    let unused: u64 = shelves.iter().map(|shelf| shelf.unused).sum();
    let groups: Vec<_> = shelves.iter().map(as_json).collect();
    let json = json!({"puzzles": puzzles, "unused": unused, "groups": groups});
    let head = format!("{}: {}", common::path(matches), amounts(puzzles, unused));
    let parts: Vec<_> = [head].into_iter().chain(shelves.iter().map(as_text)).collect();
    common::report(matches, &json, &parts.join("\n\n"))?;
    Ok(Outcome::Answered)
}

fn amounts(puzzles: u64, unused: u64) -> String {
    format!("{}, {} unused", counted(puzzles, "puzzle"), grouped(unused))
}

/// Bars of one round width that cover the scores, which come lowest first.
fn histogram(scores: &[(u32, u64)]) -> Vec<Bar> {
    let (Some(first), Some(last)) = (scores.first(), scores.last()) else { return Vec::new() };
    let (lowest, highest) = (u64::from(first.0), u64::from(last.0));
    let mut widths = (0..=10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let width = widths.find(|width| highest / width - lowest / width < MOST_BARS);
    let width = width.expect("the widest covers every score");
    let bar = |index: u64| {
        let inside = scores.iter().filter(|(score, _)| u64::from(*score) / width == index);
        let puzzles = inside.map(|(_, puzzles)| puzzles).sum();
        Bar { least: index * width, most: (index + 1) * width - 1, puzzles }
    };
    (lowest / width..=highest / width).map(bar).collect()
}

fn as_json(shelf: &Shelf) -> Value {
    let bar = |bar: &Bar| json!({"from": bar.least, "to": bar.most, "puzzles": bar.puzzles});
    json!({
        "family": shelf.family, "rules": shelf.rules, "size": shelf.size, "grade": shelf.grade.name(),
        "puzzles": shelf.puzzles, "unused": shelf.unused,
        "scores": histogram(&shelf.scores).iter().map(bar).collect::<Vec<_>>(),
    })
}

fn as_text(shelf: &Shelf) -> String {
    let Shelf { family, rules, size, grade, puzzles, unused, .. } = shelf;
    let bars = histogram(&shelf.scores);
    let tallest = bars.iter().map(|bar| bar.puzzles).max().unwrap_or(0).max(1);
    let rules = if rules.is_empty() { String::new() } else { format!(" ({rules})") };
    let mut text = format!("{family}{rules}, {size}, {grade}: {}", amounts(*puzzles, *unused));
    text += &format!("\n{:>13} {:>10}", "score", "puzzles");
    for Bar { least, most, puzzles } in bars {
        let range = if least == most { least.to_string() } else { format!("{least}-{most}") };
        let bar = "#".repeat(puzzles.saturating_mul(BAR_WIDTH).div_ceil(tallest) as usize);
        text += format!("\n{range:>13} {:>10}  {bar}", grouped(puzzles)).trim_end();
    }
    text
}
