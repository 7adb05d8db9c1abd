//! The TOML form.

use super::puzzle::{Counter, Move, Puzzle};
use std::ops::RangeInclusive;
use sumsmith_core::Result;
use sumsmith_kit::table::{Field, Table, unknown};

const MAX_COUNTERS: usize = 40;
const MAX_MOVES: usize = 400;
const MAX_GOALS: usize = 40;
const MAX_STARTS: i64 = 200;
pub(super) const MAX_VALUE: i64 = 1_000_000_000;

pub(super) fn read(text: &str) -> Result<Puzzle> {
    let file = Table::parse(text)?;
    file.check_version(1)?;
    file.allow_only(
        &["version", "story", "counters", "switches", "move", "goal"],
        "a key of this file",
    )?;
    let mut counters: Vec<Counter> = Vec::new();
    for (key, is_switch) in [("counters", false), ("switches", true)] {
        for field in file.get(key).map(Field::table).transpose()?.iter().flat_map(|it| &it.fields) {
            let start = span(field, if is_switch { 1 } else { MAX_VALUE })?;
            let spread = start.end() - start.start();
            if counters.len() == MAX_COUNTERS || counters.iter().any(|it| it.name == field.key) {
                return Err(field
                    .key_place
                    .error("there may be at most 40 counters, each with its own name"));
            } else if spread >= MAX_STARTS
                || (spread > 0 && counters.iter().any(|it| it.start.start() != it.start.end()))
            {
                return Err(field
                    .place
                    .error("one counter may have several starts, and at most 200"));
            }
            counters.push(Counter { name: field.key.clone(), start, is_switch });
        }
    }
    if counters.is_empty() {
        return Err(file
            .place
            .error("name the counters and their starts, as in counters = { red = 13 }"));
    }
    let listed = |key, most| match file.require(key)? {
        field if (1..=most).contains(&field.items().len()) => Ok(field.items()),
        field => Err(field.key_place.error(format!("there must be from 1 to {most} of these"))),
    };
    let moves =
        listed("move", MAX_MOVES)?.iter().zip(1..).map(|(it, n)| read_move(it, n, &counters));
    let goals = listed("goal", MAX_GOALS)?.iter().map(|goal| {
        let mut aims = vec![None; counters.len()];
        for (counter, field) in by_counter(Some(goal), &counters)? {
            aims[counter] =
                Some(integer(field, 0, if counters[counter].is_switch { 1 } else { MAX_VALUE })?);
        }
        Some(aims)
            .filter(|it| it.iter().any(Option::is_some))
            .ok_or_else(|| goal.place.error("this goal sets nothing"))
    });
    let (moves, goals) = (moves.collect::<Result<_>>()?, goals.collect::<Result<_>>()?);
    Ok(Puzzle { counters, moves, goals, story: file.wording("story")?, preset: None })
}

fn read_move(entry: &Field, number: usize, counters: &[Counter]) -> Result<Move> {
    let table = entry.table()?;
    table.allow_only(&["name", "change", "when"], "a key of a move")?;
    let mut change = vec![0; counters.len()];
    for (counter, field) in by_counter(Some(table.require("change")?), counters)? {
        change[counter] = integer(field, -MAX_VALUE, MAX_VALUE)?;
    }
    if change.iter().all(|&it| it == 0) {
        return Err(table.require("change")?.place.error("this move changes nothing"));
    }
    let when = by_counter(table.get("when"), counters)?
        .into_iter()
        .map(|(at, field)| Ok((at, span(field, i64::MAX)?)));
    let name = table.wording("name")?.unwrap_or_else(|| format!("move {number}"));
    Ok(Move { name, change, when: when.collect::<Result<_>>()? })
}

fn by_counter<'a>(
    table: Option<&'a Field>,
    counters: &[Counter],
) -> Result<Vec<(usize, &'a Field)>> {
    let names: Vec<_> = counters.iter().map(|it| it.name.as_str()).collect();
    let place = |field: &'a Field| match names.iter().position(|&name| name == field.key) {
        Some(index) => Ok((index, field)),
        None => Err(field.key_place.error(unknown(&field.key, "a counter", &names))),
    };
    table.map(Field::table).transpose()?.iter().flat_map(|it| &it.fields).map(place).collect()
}

fn integer(field: &Field, least: i64, most: i64) -> Result<i64> {
    let value = field.text()?.parse().ok().filter(|it| (least..=most).contains(it));
    value
        .ok_or_else(|| field.place.error(format!("expected a whole number from {least} to {most}")))
}

/// `3`, `"0..7"` or `"2.."`.
fn span(field: &Field, most: i64) -> Result<RangeInclusive<i64>> {
    let Some((from, to)) = field.text()?.split_once("..") else {
        return integer(field, 0, most).map(|it| it..=it);
    };
    let ends = from.trim().parse().ok().zip(if to.is_empty() {
        Some(most)
    } else {
        to.trim().parse().ok()
    });
    let ends = ends.filter(|&(from, to)| 0 <= from && from <= to && to <= most);
    ends.map(|(from, to)| from..=to)
        .ok_or_else(|| field.place.error("expected a range, as in \"0..7\" or \"2..\""))
}

pub(super) fn range(range: &RangeInclusive<i64>) -> String {
    match (*range.start(), *range.end()) {
        (from, i64::MAX) => format!("\"{from}..\""),
        (from, to) if from == to => from.to_string(),
        (from, to) => format!("\"{from}..{to}\""),
    }
}

pub(super) fn written(puzzle: &Puzzle) -> String {
    let string = |text: &str| serde_json::Value::from(text).to_string();
    let table = |values: &mut dyn Iterator<Item = (usize, String)>| {
        let key = |name: &str| {
            if name.bytes().all(|it| it.is_ascii_alphanumeric()) {
                name.to_owned()
            } else {
                string(name)
            }
        };
        let pairs: Vec<_> = values
            .map(|(at, value)| format!("{} = {value}", key(&puzzle.counters[at].name)))
            .collect();
        format!("{{ {} }}", pairs.join(", "))
    };
    let mut lines: Vec<_> =
        puzzle.story.iter().map(|story| format!("story = {}", string(story))).collect();
    for (key, is_switch) in [("counters", false), ("switches", true)] {
        let own = || puzzle.counters.iter().enumerate().filter(|(_, it)| it.is_switch == is_switch);
        lines.extend(own().next().map(|_| {
            format!("{key} = {}", table(&mut own().map(|(at, it)| (at, range(&it.start)))))
        }));
    }
    let goal = |goal: &Vec<Option<i64>>| {
        table(&mut goal.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?.to_string()))))
    };
    lines
        .push(format!("goal = [{}]", puzzle.goals.iter().map(goal).collect::<Vec<_>>().join(", ")));
    for Move { name, change, when } in &puzzle.moves {
        let mut change = change
            .iter()
            .enumerate()
            .filter(|(_, it)| **it != 0)
            .map(|(at, it)| (at, it.to_string()));
        lines.push(format!("[[move]]\nname = {}\nchange = {}", string(name), table(&mut change)));
        lines.extend(when.first().map(|_| {
            format!("when = {}", table(&mut when.iter().map(|(at, it)| (*at, range(it)))))
        }));
    }
    lines.join("\n")
}
