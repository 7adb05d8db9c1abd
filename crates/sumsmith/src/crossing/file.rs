//! A user's own crossing, in TOML.

use super::presets::{Changes, ISLAND};
use super::puzzle::{Puzzle, World};
use super::river::{Danger, Kind, MAX_PEOPLE, River};
use sumsmith_core::Result;
use sumsmith_core::words::{list, number};
use sumsmith_kit::table::{Field, Table};

const MAX_KINDS: usize = 40;
const MAX_AMOUNT: u64 = 1_000_000;

pub(super) fn read(text: &str, changes: Changes) -> Result<Puzzle> {
    let file = Table::parse(text)?;
    file.check_version(1)?;
    file.allow_only(
        &["version", "title", "boat", "limit", "island", "who", "rule"],
        "a key of a crossing",
    )?;
    let mut kinds: Vec<Kind> = Vec::new();
    for entry in file.require("who")?.items() {
        let kind = kind(entry.table()?)?;
        if kinds.iter().any(|it| it.name.to_lowercase() == kind.name.to_lowercase()) {
            return Err(entry
                .place
                .error(format!("`{}` is named twice: give it a `count`", kind.name)));
        }
        kinds.push(kind);
        if kinds.len() > MAX_KINDS
            || kinds.iter().map(|it| usize::from(it.count)).sum::<usize>() > MAX_PEOPLE
        {
            return Err(entry.place.error("a crossing has at most 40 kinds and 2,000 people"));
        }
    }
    if kinds.is_empty() {
        return Err(file.require("who")?.place.error("there is nobody to ferry"));
    }
    let names: Vec<_> = kinds.iter().map(|kind| kind.name.as_str()).collect();
    let dangers =
        file.items("rule").iter().map(|it| danger(it.table()?, &names)).collect::<Result<_>>()?;
    let seats = changes.boat.or(file.number("boat", 1, MAX_PEOPLE as u64)?).unwrap_or(2);
    let mut river = River::new(kinds, dangers, seats as usize);
    river.most_weight = file.number("limit", 1, MAX_AMOUNT)?.unwrap_or(u64::MAX);
    river.has_island = changes.island || file.flag("island")? == Some(true);
    Ok(Puzzle { text: written(&river), story: story(&river), world: World::River(river) })
}

fn kind(who: &Table) -> Result<Kind> {
    who.allow_only(&["name", "count", "rows", "weight", "time"], "a key of [[who]]")?;
    let field = who.require("name")?;
    let name = field.text()?.trim();
    if name.is_empty() || name.len() > 40 || !name.chars().all(char::is_alphabetic) {
        return Err(field.place.error("a name is one word of at most 40 letters"));
    }
    Ok(Kind {
        rows: who.flag("rows")?.unwrap_or(true),
        weight: who.number("weight", 0, MAX_AMOUNT)?.unwrap_or(0),
        time: who.number("time", 1, MAX_AMOUNT)?.unwrap_or(1),
        ..Kind::new(name, who.number("count", 1, MAX_PEOPLE as u64)?.unwrap_or(1) as u16)
    })
}

fn danger(rule: &Table, names: &[&str]) -> Result<Danger> {
    let index = |field: &Field| {
        let name = field.one_of(names, "anyone in this crossing")?;
        Ok(names.iter().position(|&it| it == name).unwrap_or(0))
    };
    if let Some(few) = rule.get("protect") {
        rule.allow_only(&["protect", "outnumbered-by"], "a key of this rule")?;
        return Ok(Danger::Outnumbered(index(few)?, index(rule.require("outnumbered-by")?)?));
    }
    rule.allow_only(&["apart", "unless", "protect"], "a key of a rule")?;
    let (apart, all) = (rule.require("apart")?, |fields: &[Field]| {
        fields.iter().map(index).collect::<Result<Vec<_>>>()
    });
    let who = all(apart.items())?;
    if who.len() < 2 || who.iter().enumerate().any(|(at, kind)| who[..at].contains(kind)) {
        return Err(apart.place.error("`apart` takes two or more different names"));
    }
    Ok(Danger::Together { who, guards: all(rule.items("unless"))? })
}

fn written(river: &River) -> String {
    let name = |&kind: &usize| format!("\"{}\"", river.kinds[kind].name);
    let names = |kinds: &[usize]| kinds.iter().map(name).collect::<Vec<_>>().join(", ");
    let mut lines = vec![format!("boat = {}", river.seats)];
    lines.extend((river.most_weight < u64::MAX).then(|| format!("limit = {}", river.most_weight)));
    lines.extend(river.has_island.then(|| "island = true".to_owned()));
    for Kind { name, count, rows, weight, time } in &river.kinds {
        lines.push(format!("[[who]]\nname = \"{name}\""));
        let numbers = [("count", u64::from(*count), 1), ("weight", *weight, 0), ("time", *time, 1)];
        lines.extend(
            numbers.iter().filter(|it| it.1 != it.2).map(|it| format!("{} = {}", it.0, it.1)),
        );
        lines.extend((!rows).then(|| "rows = false".to_owned()));
    }
    lines.extend(river.dangers.iter().filter_map(|danger| match danger {
        Danger::Together { who, guards } => {
            Some(format!("[[rule]]\napart = [{}]\nunless = [{}]", names(who), names(guards)))
        }
        Danger::Outnumbered(few, many) => {
            Some(format!("[[rule]]\nprotect = {}\noutnumbered-by = {}", name(few), name(many)))
        }
        Danger::Jealousy => None,
    }));
    lines.join("\n")
}

fn story(river: &River) -> String {
    let name = |&kind: &usize| &river.kinds[kind].name;
    let one = |kind: &Kind| {
        let count = if kind.count > 1 { format!("{} × ", kind.count) } else { String::new() };
        let weight =
            if kind.weight > 0 { format!(" (weight {})", kind.weight) } else { String::new() };
        let time = if river.is_timed() { format!(" ({} min)", kind.time) } else { String::new() };
        format!("{count}{}{weight}{time}", kind.name)
    };
    let mut story = format!(
        "Ferry {}. The boat holds {}",
        list(river.kinds.iter().map(one), "and"),
        number(river.seats)
    );
    story += &if river.most_weight < u64::MAX {
        format!(", and a weight of {}.", river.most_weight)
    } else {
        ".".into()
    };
    if river.kinds.iter().any(|kind| !kind.rows) {
        let rowers = list(river.kinds.iter().filter(|kind| kind.rows).map(|kind| &kind.name), "or");
        story += &format!(
            " Every trip needs {} to row.",
            if rowers.is_empty() { "someone" } else { &rowers }
        );
    }
    for danger in &river.dangers {
        story += &match danger {
            Danger::Together { who, guards } => {
                let unless = if guards.is_empty() { "" } else { " without " };
                format!(
                    " Never leave {} together{unless}{}.",
                    list(who.iter().map(name), "and"),
                    list(guards.iter().map(name), "or")
                )
            }
            Danger::Outnumbered(few, many) => {
                format!(" Never let {} outnumber {}.", name(many), name(few))
            }
            Danger::Jealousy => String::new(),
        };
    }
    story + if river.has_island { ISLAND } else { "" }
}
