use super::*;
use sumsmith_core::Rng;

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

fn covering(rule: &Rule, heap: u64) -> Sequence {
    Sequence::covering(rule, heap, &mut Budget::unlimited()).unwrap()
}

fn random_rules(count: usize) -> Vec<Rule> {
    let mut rng = Rng::new(8);
    let mut draw = move |bound: u64| rng.bits() % bound;
    let text = |index: usize| match index % 6 {
        0 => format!("subtract:{},{},{}", 1 + draw(9), 1 + draw(20), 1 + draw(40)),
        1 => format!("octal:4.{}{}", draw(8), draw(8)),
        2 => format!("octal:0.{:o}", draw(1 << 18)),
        _ => format!("octal:0.{}{}{}", draw(8), draw(8), draw(8)),
    };
    let named = ["nim", "take:1", "take:7", "grundy", "kayles", "0.0", "4.0", "0.1"].map(rule);
    (0..count).map(text).map(|text| rule(&text)).chain(named).collect()
}

fn assert_matches_brute(rule: &Rule, upto: u64) {
    let (plain, _) = brute::values(rule, upto, &mut Budget::unlimited()).unwrap();
    let sequence = covering(rule, upto);
    for (heap, &value) in (0..).zip(&plain) {
        assert_eq!(sequence.value(heap), value, "{rule} at {heap}");
    }
    if let Some(Period { start, length }) = sequence.period() {
        let (start, length) = (start as usize, length as usize);
        assert!(start == 0 || plain[start - 1] != plain[start - 1 + length], "{rule}");
        let repeats =
            |by: usize| plain[start..].iter().zip(&plain[start + by..]).all(|(a, b)| a == b);
        assert!(!(1..length).any(repeats), "{rule}");
    }
}

#[test]
fn values_and_periods_match_the_plain_mex() {
    random_rules(90).iter().for_each(|rule| assert_matches_brute(rule, 2200));
}

#[test]
fn games_with_rare_heaps_match_the_plain_mex() {
    for text in ["0.16", "0.56", "0.127", "0.376"] {
        assert_matches_brute(&rule(text), 7000);
    }
    assert_matches_brute(&Rule::Grundy, 20_000);
}

#[test]
fn an_option_is_found_for_exactly_the_values_reached() {
    for rule in random_rules(60) {
        let sequence = covering(&rule, 300);
        let sum = |[large, small]: [u64; 2]| sequence.value(large) ^ sequence.value(small);
        for heap in (0..20).chain([150, 299, 300]) {
            let options: Vec<_> = rule.options(heap).collect();
            for value in 0..20 {
                match sequence.option_with_value(heap, value) {
                    Some(found) => assert!(options.contains(&found) && sum(found) == value),
                    None => assert!(options.iter().all(|&option| sum(option) != value), "{rule}"),
                }
            }
        }
    }
}

#[test]
fn a_huge_heap_reaches_every_smaller_value() {
    for text in ["kayles", "0.137", "0.156", "subtract:2,4,7", "take:10"] {
        let (heap, sequence) = ((1 << 63) - 5, covering(&rule(text), 1 << 63));
        for value in 0..sequence.value(heap) {
            let [large, small] = sequence.option_with_value(heap, value).unwrap();
            assert_eq!(sequence.value(large) ^ sequence.value(small), value);
        }
        assert_eq!(sequence.option_with_value(heap, 1000), None);
    }
}

fn assert_period(text: &str, start: u64, length: u64) {
    assert_eq!(covering(&rule(text), u64::MAX).period(), Some(Period { start, length }), "{text}");
}

#[test]
fn known_values_and_periods_are_found() {
    let lines = include_str!("../../../tests/data/games.jsonl").lines();
    let cases = lines.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let cases: Vec<_> = cases.filter(|case| case["first"].is_array()).collect();
    assert!(cases.len() > 20);
    for case in cases {
        let game = case["game"].as_str().unwrap();
        let sequence = covering(&rule(game), 5000);
        let first: Vec<_> = (0..40).map(|heap| sequence.value(heap)).collect();
        assert_eq!(case["first"], serde_json::json!(first), "{game}");
        match case["preperiod"].as_u64().zip(case["period"].as_u64()) {
            Some((start, length)) if start < 1_000_000 => assert_period(game, start, length),
            _ => assert_eq!(sequence.period(), None, "{game}"),
        }
    }
}

#[test]
fn a_period_that_starts_past_two_million_is_proved() {
    assert_period("0.376", 2_268_248, 4);
}

#[test]
fn a_million_values_have_their_known_sum() {
    let sequence = covering(&rule("0.6"), 1 << 20);
    assert_eq!((0..1 << 20).map(|heap| sequence.value(heap)).sum::<u64>(), 119_235_220);
}

#[test]
fn a_search_stops_with_its_budget() {
    let error = Sequence::covering(&Rule::Grundy, 1 << 40, &mut Budget::nodes(5000)).unwrap_err();
    assert_eq!(error.kind(), Error::from(sumsmith_core::OutOfBudget).kind());
}

#[test]
fn rules_are_read_back_as_written() {
    random_rules(30).iter().for_each(|made| assert_eq!(&rule(&made.to_string()), made));
    assert_eq!(rule(" Subtract: {4, 1, 3, 1} ").to_string(), "subtract:1,3,4");
    assert_eq!(rule("octal:.770"), rule("kayles"));
}

#[test]
fn a_bad_rule_is_refused_at_its_place() {
    let faults = [
        ("subtract:1,0,3", 12),
        ("subtract:1,-2", 12),
        ("subtract:1000001", 10),
        ("subtract:", 10),
        ("take:0", 6),
        ("take", 5),
        ("octal:0.78", 10),
        ("octal:0·7é", 10),
        ("octal:2.7", 7),
        (" chess", 2),
        ("", 1),
    ];
    for (text, column) in faults {
        assert_eq!(text.parse::<Rule>().unwrap_err().position().unwrap().column, column, "{text}");
    }
    for made in [Rule::UpTo(0), Rule::Subtract(vec![0, 1])] {
        assert!(Sequence::covering(&made, 5, &mut Budget::unlimited()).is_err());
    }
}
