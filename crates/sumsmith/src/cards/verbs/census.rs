//! `census`.

use super::options::{CARDS, DECK, LARGE, apply_switches, deck_of, switches};
use crate::cards::{self, Census, Game, Group, Number, Survey, Tally};
use serde::Serialize;
use std::fmt;
use std::ops::RangeInclusive;
use sumsmith_core::words::{counted, grouped, quoted};
use sumsmith_core::{Error, Result};
use sumsmith_kit::{Action, Answer, Args, Kind, Opt, Outcome, Request, Verb};

const TARGETS: Opt = Opt::new(
    "targets",
    "RANGE",
    Kind::Text,
    "The targets: 100-999, -5..5, one whole number, or `deck` for one more card",
);
const TARGET: Opt = Opt::new("target", "N", Kind::Text, "One whole number as the only target");

/// How many of the hardest and of the easiest targets are named.
const NAMED: usize = 5;

pub(super) fn verb(game: Game) -> Verb {
    let examples = match game {
        Game::Countdown => ["--large 4", "--cards 4 --targets 1-100 -o targets.png"],
        Game::TwentyFour => ["--no-fractions", "--deck 1-9x4 --targets 1-50 -o targets.png"],
        _ => ["--deck primary --largest 20", "--cards 3 -o targets.png"],
    };
    let about = "Solve every hand of a deck for every target, and count";
    Verb::new("census", about, Action::query(move |request| census(game, request)))
        .options([DECK, CARDS, LARGE, TARGETS, TARGET])
        .options(switches())
        .pictured()
        .timeout(300)
        .example(examples[0])
        .example(examples[1])
}

fn census(game: Game, request: &mut Request<'_>) -> Result<Answer> {
    let survey = survey_of(game, request.args)?;
    let census = cards::census(&survey, request.workers, &request.budget)?;
    let outcome = if census.bound.is_some() { Outcome::Unknown } else { Outcome::Answered };
    let title = format!("{}, with {}", game.title(), hands_in_words(&survey));
    let answer = Answer::new(outcome, Report::new(&survey, &census));
    Ok(answer.with_picture(move || census.picture(&title)))
}

fn survey_of(game: Game, args: &Args) -> Result<Survey> {
    let mut survey = Survey::of(game);
    apply_switches(&mut survey.rules, args)?;
    survey.deck = deck_of(game, args)?;
    survey.cards = args.number(CARDS.name).unwrap_or(survey.cards);
    survey.large = args.number(LARGE.name);
    match (args.text(TARGETS.name), args.text(TARGET.name)) {
        (Some(_), Some(_)) => return Err(Error::bad_input("give --target or --targets, not both")),
        (Some(text), _) | (_, Some(text)) => survey.targets = read_targets(text)?,
        _ => {}
    }
    survey.rules = survey.rules_in_play();
    Ok(survey)
}

fn read_targets(text: &str) -> Result<Option<RangeInclusive<i64>>> {
    let plain = text.trim().to_lowercase().replace(['−', '–'], "-");
    if plain == "deck" {
        return Ok(None);
    }
    let whole = |text: &str| text.trim().parse::<Number>().ok()?.to_i64();
    // A dash in first place is a minus.
    let dash = plain.match_indices('-').map(|(at, _)| at).find(|&at| at > 0);
    let (first, last) = (plain.split_once("..").or_else(|| plain.split_once("to")))
        .or_else(|| dash.map(|at| (&plain[..at], &plain[at + 1..])))
        .unwrap_or((&plain, &plain));
    let range = whole(first).zip(whole(last)).map(|(first, last)| Some(first..=last));
    range.ok_or_else(|| {
        Error::bad_input(format!(
            "the targets of a census are whole numbers, as in 100-999 or 24, or `deck`, not {}",
            quoted(text)
        ))
    })
}

fn hands_in_words(survey: &Survey) -> String {
    let large = survey.large.map(|large| format!(", {large} of them over 10"));
    counted(survey.cards, "card") + &large.unwrap_or_default()
}

#[derive(Clone, Serialize)]
struct Games {
    games: String,
    solvable: String,
    impossible: String,
    deals: String,
    solvable_deals: String,
    #[serde(skip)]
    tally: Tally,
}

impl From<Tally> for Games {
    fn from(tally: Tally) -> Self {
        Self {
            games: tally.games.to_string(),
            solvable: tally.solvable.to_string(),
            impossible: (tally.games - tally.solvable).to_string(),
            deals: tally.deals.to_string(),
            solvable_deals: tally.solvable_deals.to_string(),
            tally,
        }
    }
}

#[derive(Serialize)]
struct Hands {
    #[serde(skip_serializing_if = "Option::is_none")]
    large: Option<usize>,
    hands: String,
    #[serde(flatten)]
    games: Games,
    perfect_hands: String,
}

impl Hands {
    fn new(large: Option<usize>, group: &Group) -> Self {
        let (hands, perfect_hands) = (group.hands.to_string(), group.perfect_hands.to_string());
        Self { large, hands, games: group.tally.into(), perfect_hands }
    }
}

#[derive(Clone, Serialize)]
struct Target {
    target: String,
    #[serde(flatten)]
    games: Games,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    all: Hands,
    bound: Option<String>,
    hardest: Vec<Target>,
    easiest: Vec<Target>,
    by_large: Vec<Hands>,
    by_target: Vec<Target>,
    #[serde(skip)]
    heading: String,
}

impl Report {
    fn new(survey: &Survey, census: &Census) -> Self {
        let by_target: Vec<_> = (census.by_target.iter())
            .map(|(target, tally)| Target { target: target.to_string(), games: (*tally).into() })
            .collect();
        let ranked = |sign: f64| {
            let key = |target: &Target| sign * target.games.tally.share();
            let mut ranked: Vec<_> = by_target.iter().collect();
            ranked.sort_by(|a, b| key(a).total_cmp(&key(b)));
            ranked.into_iter().take(NAMED.min(by_target.len().div_ceil(2))).cloned().collect()
        };
        let targets = match survey.targets.clone().map(RangeInclusive::into_inner) {
            None => "The target is one more card.".to_owned(),
            Some((first, last)) if first == last => format!("The target is {first}."),
            Some((first, last)) => format!("The targets are {first} to {last}."),
        };
        let (deck, rules) = (survey.deck.in_words(), survey.rules.in_words());
        let hands = hands_in_words(survey);
        let groups = census.by_large.iter();
        Self {
            all: Hands::new(None, &census.all),
            bound: census.bound.clone(),
            hardest: ranked(1.0),
            easiest: ranked(-1.0),
            by_large: groups.map(|(&large, group)| Hands::new(Some(large), group)).collect(),
            by_target,
            heading: format!("The deck has {deck}.\nA hand is {hands}. {targets}\n{rules}"),
        }
    }
}

/// A share that is rounded neither to all nor to none.
fn percent(share: f64) -> String {
    let is_between = 0.0 < share && share < 1.0;
    format!("{:.2}%", 100.0 * if is_between { share.clamp(0.0001, 0.9999) } else { share })
}

/// Rows under a header, after a blank line, with each column to the right. A column with no header
/// is left out.
fn table<const N: usize>(
    f: &mut fmt::Formatter<'_>,
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> fmt::Result {
    let rows: Vec<_> = [header.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let columns = header.iter().take_while(|name| !name.is_empty()).count();
    writeln!(f)?;
    rows.iter().try_for_each(|row| {
        let cells =
            row.iter().zip(widths).take(columns).map(|(cell, width)| format!("{cell:>width$}"));
        write!(f, "\n{}", cells.collect::<Vec<_>>().join("  "))
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Hands { hands, games, perfect_hands, .. } = &self.all;
        let (at_least, rest) =
            if self.bound.is_some() { ("at least ", "not solved") } else { ("", "impossible") };
        writeln!(f, "{}\n", self.heading)?;
        writeln!(f, "Different hands: {}", grouped(hands))?;
        writeln!(f, "Different games: {} (a hand and a target)", grouped(&games.games))?;
        let share = percent(games.tally.share());
        writeln!(
            f,
            "Solvable:        {at_least}{} ({share}), which leaves {} {rest}",
            grouped(&games.solvable),
            grouped(&games.impossible)
        )?;
        let as_dealt = percent(games.tally.share_as_dealt());
        write!(f, "As dealt:        {at_least}{as_dealt} solvable, from a shuffled deck")?;
        if self.by_target.len() > 1 {
            let perfect = grouped(perfect_hands);
            write!(f, "\nPerfect hands:   {at_least}{perfect} (they reach every target)")?;
        }
        if let Some(bound) = &self.bound {
            write!(f, "\nSome games are undecided: {bound}.")?;
        }
        if self.by_large.len() > 1 {
            let rows = self.by_large.iter().map(|Hands { large, hands, games, perfect_hands }| {
                let shares = [games.tally.share(), games.tally.share_as_dealt()];
                let ([share, as_dealt], large) = (shares.map(percent), large.unwrap_or(0));
                [large.to_string(), grouped(hands), share, as_dealt, grouped(perfect_hands)]
            });
            let perfect = if self.by_target.len() > 1 { "perfect hands" } else { "" };
            table(f, ["cards over 10", "hands", "solvable", "as dealt", perfect], rows)?;
        }
        if self.by_target.len() > 1 {
            for (name, targets) in [("hardest", &self.hardest), ("easiest", &self.easiest)] {
                let rows = targets.iter().map(|Target { target, games }| {
                    [target.clone(), percent(games.tally.share()), grouped(&games.impossible)]
                });
                let (name, missed) = (format!("{name} targets"), format!("games {rest}"));
                table(f, [&name, "solvable", &missed], rows)?;
            }
        }
        Ok(())
    }
}
