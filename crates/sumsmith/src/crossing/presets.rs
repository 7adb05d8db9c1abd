//! The classic puzzles, each in a line: `couples 3; boat 2; island`.

use super::jugs::Jugs;
use super::puzzle::{Puzzle, World};
use super::river::{Danger, Kind, MAX_PEOPLE, River};
use std::str::FromStr;
use sumsmith_core::language;
use sumsmith_core::say;
use sumsmith_core::text::tidy;
use sumsmith_core::words::{counted, number};
use sumsmith_core::{Error, Result};
use sumsmith_kit::table::unknown;

const NAMES: [&str; 6] = ["couples", "missionaries", "wolf", "bridge", "weights", "jugs"];
const MAX_NUMBER: u64 = 10_000;

/// What options say, over what the text does.
#[derive(Clone, Copy, Default)]
pub(super) struct Changes {
    pub(super) n: Option<u64>,
    pub(super) boat: Option<u64>,
    pub(super) island: bool,
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, Changes::default())
    }
}

impl Puzzle {
    pub(super) fn read(text: &str, mut changes: Changes) -> Result<Self> {
        if text.contains('[') {
            return super::file::read(text, changes);
        }
        let text = tidy(text).to_lowercase();
        let mut words = text
            .split(|c: char| !c.is_alphanumeric() && !".-".contains(c))
            .filter(|it| !it.is_empty());
        let name = words.next().unwrap_or("");
        if !NAMES.contains(&name) {
            return Err(Error::bad_input(unknown(name, "a crossing", &NAMES)));
        }
        let (mut numbers, mut boat, mut limit) = (Vec::new(), None, None);
        let amount = |word: Option<&str>| {
            let amount =
                word.and_then(|it| it.parse().ok()).filter(|it| (1..=MAX_NUMBER).contains(it));
            let word = word.unwrap_or("");
            amount.ok_or_else(|| {
                Error::bad_input(unknown(
                    word,
                    "a number from 1 to 10,000",
                    &["boat N", "limit N", "island"],
                ))
            })
        };
        while let Some(word) = words.next() {
            match word {
                "boat" => boat = Some(amount(words.next())?),
                "limit" => limit = Some(amount(words.next())?),
                "island" => changes.island = true,
                "goat" | "cabbage" | "and" | "make" | "torch" | "cannibals" => {}
                _ => numbers.push(amount(Some(word))?),
            }
        }
        if name == "jugs" {
            return jugs(if numbers.is_empty() { vec![3, 5, 4] } else { numbers });
        }
        let seats = changes.boat.or(boat).unwrap_or(2) as usize;
        let (mut river, head, story) = match name {
            "wolf" => wolf(seats),
            "bridge" | "weights" => party(name, numbers, seats, limit)?,
            _ if numbers.len() > 1 => {
                return Err(Error::bad_input(format!("`{name}` takes one number")));
            }
            _ => pairs(name, changes.n.or(numbers.first().copied()).unwrap_or(3), seats)?,
        };
        river.has_island = changes.island;
        let (clause, island) = if changes.island { ("; island", ISLAND) } else { ("", "") };
        Ok(Self {
            world: World::River(river),
            text: format!("{head}; boat {seats}{clause}"),
            story: story + island,
        })
    }
}

pub(super) const ISLAND: &str = " They may stop at an island.";

fn pairs(name: &str, n: u64, seats: usize) -> Result<(River, String, String)> {
    if n as usize > MAX_PEOPLE / 2 {
        return Err(Error::bad_input("there may be at most 1,000 pairs"));
    }
    let (kinds, danger, who, rule) = match name {
        "couples" => (
            ["P", "B"],
            Danger::Jealousy,
            format!("{} (P), each with a bodyguard (B)", counted(n, "president")),
            "No president may be with another's bodyguard, on a bank or in the boat, unless their own is there.",
        ),
        _ => (
            ["M", "C"],
            Danger::Outnumbered(0, 1),
            format!("the missionaries (M) and the cannibals (C), {n} of each"),
            "The cannibals may never outnumber the missionaries who are with them.",
        ),
    };
    let story = format!(
        "Ferry {who}, in as few crossings as you can. The boat holds {}. {rule}",
        number(seats)
    );
    Ok((
        River::new(kinds.map(|it| Kind::new(it, n as u16)).into(), vec![danger], seats),
        format!("{name} {n}"),
        story,
    ))
}

fn wolf(seats: usize) -> (River, String, String) {
    let kind = |name| Kind { rows: name == "farmer", ..Kind::new(name, 1) };
    let dangers = [[1, 2], [2, 3]].map(|who| Danger::Together { who: who.into(), guards: vec![0] });
    let story = format!(
        "A farmer must ferry a wolf, a goat and a cabbage. The boat holds {}, and only the farmer rows. \
         Left without the farmer, the wolf eats the goat and the goat eats the cabbage.",
        number(seats)
    );
    (
        River::new(["farmer", "wolf", "goat", "cabbage"].map(kind).into(), dangers.into(), seats),
        "wolf".into(),
        story,
    )
}

/// People known by their times or their weights.
fn party(
    name: &str,
    mut numbers: Vec<u64>,
    seats: usize,
    limit: Option<u64>,
) -> Result<(River, String, String)> {
    let is_bridge = name == "bridge";
    if numbers.is_empty() {
        numbers = if is_bridge { vec![1, 2, 5, 10] } else { vec![40, 40, 80, 80] };
    }
    if numbers.len() > 26 {
        return Err(Error::bad_input(format!("`{name}` takes at most 26 people")));
    }
    numbers.sort_unstable();
    let kind = |(&amount, letter): (&u64, char)| match is_bridge {
        true => Kind { time: amount, ..Kind::new(letter, 1) },
        false => Kind { weight: amount, ..Kind::new(letter, 1) },
    };
    let mut river = River::new(numbers.iter().zip('A'..).map(kind).collect(), Vec::new(), seats);
    let head =
        format!("{name} {}", numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" "));
    let who = language::list(river.people.iter().map(|it| &it.0), "and");
    let amounts = language::list(&numbers, "and");
    if is_bridge {
        let story = say!(
            "crossing-bridge",
            "{who} take {amounts} minutes to cross a bridge. At most {seats} cross at once, with the only torch, at the slower pace. Get everyone over as quickly as you can.",
            who = who,
            amounts = amounts,
            seats = seats
        );
        return Ok((river, head, story));
    }
    river.most_weight = limit.unwrap_or(numbers[numbers.len() - 1]);
    let most = river.most_weight;
    let story = say!(
        "crossing-weights",
        "{who} weigh {amounts} kg. The boat holds {seats}, and at most {most} kg. Get everyone over in as few crossings as you can.",
        who = who,
        amounts = amounts,
        seats = seats,
        most = most
    );
    Ok((river, format!("{head}; limit {most}"), story))
}

fn jugs(numbers: Vec<u64>) -> Result<Puzzle> {
    let mut sizes: Vec<u16> = numbers.into_iter().map(|it| it as u16).collect();
    let target = sizes.pop().unwrap_or(1);
    sizes.sort_unstable();
    if !(2..=6).contains(&sizes.len()) || sizes.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(Error::bad_input(
            "give two to six different jugs and the amount, as in `jugs 3 5 = 4`",
        ));
    }
    let text = format!(
        "jugs {} = {target}",
        sizes.iter().map(u16::to_string).collect::<Vec<_>>().join(" ")
    );
    let story = say!(
        "crossing-jugs",
        "The jugs hold {sizes} litres. Fill, empty and pour until one holds exactly {target}, in as few steps as you can.",
        sizes = language::list(&sizes, "and"),
        target = target
    );
    Ok(Puzzle { world: World::Jugs(Jugs { sizes, target }), text, story })
}
