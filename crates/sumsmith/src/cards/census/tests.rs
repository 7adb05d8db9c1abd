//! The census against its published figures, and against a plain count.

use super::{Census, Survey, census};
use crate::cards::Game;
use crate::cards::solve::tests::{brute, random_rules};
use std::collections::{BTreeMap, BTreeSet};
use sumsmith_core::{Budget, ErrorKind, Rng};
use sumsmith_kit::OneThread;

fn take(survey: &Survey) -> Census {
    census(survey, &OneThread, &Budget::unlimited()).unwrap()
}

#[test]
fn countdown() {
    let Census { all, by_large, by_target, .. } = take(&Survey::of(Game::Countdown));
    assert_eq!((all.hands, all.perfect_hands), (13_243, 1226));
    assert_eq!((all.tally.solvable, all.tally.games), (10_871_986, 11_918_700));
    assert_eq!(all.tally.deals, 134_596 * 900);
    assert_eq!(by_target.iter().min_by_key(|(_, tally)| tally.solvable).unwrap().0, 947.into());
    let four_large = take(&Survey { large: Some(4), ..Survey::of(Game::Countdown) }).all;
    assert_eq!((four_large, four_large.hands), (by_large[&4], 55));
}

#[test]
fn agrees_with_dealing_every_game() {
    let mut rng = Rng::new(5);
    for round in 0..240 {
        let size = if round % 12 == 0 { 6 } else { 1 + rng.index(5) };
        let most = [5, 12, 60][rng.index(3)];
        let mut deck: Vec<i64> = (0..=size).map(|_| rng.below(most).into()).collect();
        deck.sort_unstable();
        let first = if round % 5 == 0 { 0 } else { i64::from(rng.below(30)) };
        let survey = Survey {
            rules: random_rules(size, &mut rng),
            deck: deck.iter().map(|card| format!("{card} ")).collect::<String>().parse().unwrap(),
            cards: size,
            large: None,
            targets: rng.chance(3, 4).then(|| first..=first + i64::from(rng.below(400))),
        };
        // Each deal leaves out one card, which may be the target.
        let (mut solvable, mut deals) = (BTreeSet::new(), BTreeMap::new());
        for spare in 0..deck.len() {
            let mut hand = deck.clone();
            let spare = hand.remove(spare);
            let reached = brute(&hand, &survey.rules);
            for target in survey.targets.clone().unwrap_or(spare..=spare) {
                let (all, solved) = deals.entry(target).or_insert((0, 0));
                *all += 1;
                if reached.contains_key(&target) {
                    *solved += 1;
                    solvable.insert((hand.clone(), target));
                }
            }
        }
        let census = take(&survey);
        let by_target = census.by_target.iter();
        let found = by_target.map(|(t, n)| (t.to_i64().unwrap(), (n.deals, n.solvable_deals)));
        assert_eq!(found.collect::<BTreeMap<_, _>>(), deals, "{survey:?}");
        assert_eq!(census.all.tally.solvable, solvable.len() as u64, "{survey:?}");
    }
}

#[test]
fn eight_cards_reach_what_seven_cannot() {
    let hand = [1, 1, 1, 2, 2, 2, 3, 3];
    for game in [Game::Countdown, Game::Krypto] {
        let deck = "1-2x3 3x2".parse().unwrap();
        let survey = Survey { deck, cards: 8, targets: Some(0..=300), ..Survey::of(game) };
        let by_target = take(&survey).by_target.into_iter();
        let solved = by_target.filter(|(_, tally)| tally.solvable == 1);
        let found: Vec<_> = solved.map(|(target, _)| target.to_i64().unwrap()).collect();
        assert_eq!(found, brute(&hand, &survey.rules).into_keys().collect::<Vec<_>>());
    }
}

#[test]
fn refuses_what_it_cannot_count() {
    let countdown = || Survey::of(Game::Countdown);
    let refused = [
        Survey { cards: 0, ..countdown() },
        Survey { large: Some(5), ..countdown() },
        Survey { targets: Some(1..=i64::MAX), ..countdown() },
        Survey { deck: "1 2 3".parse().unwrap(), ..countdown() },
        Survey { deck: "1-1000".parse().unwrap(), ..countdown() },
    ];
    for survey in refused {
        let error = census(&survey, &OneThread, &Budget::unlimited()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::BadInput, "{error}");
    }
    for game in [Game::Countdown, Game::TwentyFour] {
        let error = census(&Survey::of(game), &OneThread, &Budget::nodes(1030)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OutOfBudget);
    }
}
