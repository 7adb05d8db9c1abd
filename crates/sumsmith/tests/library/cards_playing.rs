//! Reading, checking, explaining and dealing card games.

use sumsmith::cards::{self, Deck, Game, Options, Puzzle, Question, Verdict};
use sumsmith::{Budget, Grade};

fn judged(game: Game, puzzle: &str, answer: &str) -> Verdict {
    cards::check(&Puzzle::parse(puzzle, game).unwrap(), answer, &mut Budget::unlimited()).unwrap()
}

#[test]
fn a_hand_is_read_as_people_type_it() {
    let read = |text| Puzzle::parse(text, Game::Krypto).map(|puzzle| puzzle.to_string());
    for text in [
        "8 6 3 = 4",
        "8-6-3 -> 4",
        "8,6,3: 4",
        "8;6;3;target 4",
        "\u{feff}Round 1\r\n\r\nCards: 8\t6\t3\r\nTarget: 4 # easy",
    ] {
        assert_eq!(read(text).unwrap(), "8 6 3 = 4", "{text}");
    }
    assert_eq!(
        read("25,100 (1 1/2) -0.25 K = 1,000").unwrap(),
        "25 100 3/2 -1/4 13 = 1000; fractions; negatives"
    );
    let ruled = "1 2 3 = 4; use 2; powers; roots; ops +*^sqrt; require *; largest 9";
    assert_eq!(read(ruled).unwrap(), ruled);
    for bad in
        ["", "8 - 6", "8 six", "1 2 =", "1 2 = 3 = 4", "1 2; use 3", "1/0", "1 1 1 1 1 1 1 1 1 1 1"]
    {
        assert!(read(bad).is_err(), "{bad}");
    }
}

#[test]
fn decks_have_their_sizes() {
    for (text, size) in
        [("countdown", 24), ("56", 56), ("52", 52), ("primary", 30), ("-2..2x2, 1/2", 11)]
    {
        let deck: Deck = text.parse().unwrap();
        assert_eq!(deck.counts().iter().map(|(_, count)| count).sum::<u8>(), size);
        assert_eq!(deck.to_string().parse(), Ok(deck));
    }
    assert!("1-99999999999".parse::<Deck>().is_err());
}

#[test]
fn a_right_answer_is_right_however_it_is_written() {
    for answer in [
        "8/(3-8/3)",
        "24 = 8 ÷ [3 − 8 ÷ 3]",
        r"$\frac{8}{3-\frac{8}{3}}$",
        "8/3 = 2 2/3, 3 - 2 2/3 = 1/3, 8 / (1/3) = 24",
        "8/3=8/3\n3-8/3=1/3\n8 ÷ 1/3=24",
        "8/(3-8/3) = 8/(1/3) = 24",
    ] {
        assert!(judged(Game::TwentyFour, "3 3 8 8", answer).correct, "{answer}");
    }
    for answer in [
        "100+6=106x3=318x75=23,850-50=23800/25=952",
        "100+6=106,106*3=318,318*75=23850,23850-50=23800,23800/25=952",
        "100 plus 6 is 106, then 106 times 3 times 75 is 23850 and (23850 - 50) divided by 25",
    ] {
        assert_eq!(judged(Game::Countdown, "25 50 75 100 3 6 = 952", answer).score, 10, "{answer}");
    }
    assert!(judged(Game::TwentyFour, "1 4 6 7", "4/(7/6-1)").correct);
    assert!(judged(Game::TwentyFour, "1 1 4 6", "4x6=24x1=24x1=24").correct);
    assert!(judged(Game::TwentyFour, "3 9 3 1", "-3+9*3*1").correct);
    assert!(judged(Game::Krypto, "1/2 1 2 3 = 12", "3 / 1/2 * 2 * 1").correct);
    assert!(judged(Game::Krypto, "2 2 = 2; roots", "√2 × √2").correct);
}

#[test]
fn a_wrong_answer_names_its_rule() {
    for (puzzle, answer, rule) in [
        ("4 6 1 1 = 24", "4*6", "left_out"),
        ("4 6 1 1 = 24", "4*6*1*1*1", "used_twice"),
        ("4 6 1 1 = 24", "3*8", "not_held"),
        ("4 6 1 1 = 24", "4/6*1*1", "fraction"),
        ("4 6 1 1 = 24", "(1-4)*(1-6)", "negative"),
        ("4 6 1 1 = 24", "4*6=25, 25-1=24, 24*1=24", "slip"),
        ("4 6 1 1 = 24", "4*6/(1-1)", "undefined"),
        ("4 6 1 1 = 24", "4*6^1^1", "operator"),
        ("4 6 1 1 = 24", "4*6+1+1", "target"),
        ("4 6 1 1 = 24", "impossible", "claim"),
        ("4 6 1 1 = 23; largest 23", "4*6-1*1", "largest"),
        ("4 6 1 1 = 24; require /", "4*6*1*1", "required"),
        ("4 6 1 1 = 24; use 3", "4*6", "card_count"),
    ] {
        let verdict = judged(Game::Krypto, puzzle, answer);
        assert_eq!((verdict.correct, verdict.rule), (false, Some(rule)), "{answer}");
    }
    let tower = Puzzle::parse("9 9 9 9 = 1; powers", Game::Krypto).unwrap();
    assert!(cards::check(&tower, "9^9^9^9", &mut Budget::unlimited()).is_err());
}

#[test]
fn countdown_scores_a_near_miss() {
    let scores = [900, 905, 906, 910, 911]
        .map(|target| judged(Game::Countdown, &format!("100 9 1 = {target}"), "9x100").score);
    assert_eq!(scores, [10, 7, 5, 5, 0]);
}

#[test]
fn each_variant_has_its_own_checking() {
    for (puzzle, answer, correct, score) in [
        ("8 6 3 = 22; is it possible", "no", true, 2),
        ("8 6 3 = 4; is it possible", "yes", true, 1),
        ("8 6 3 = 22; closest wins", "8*3-6", false, 0),
        ("8 6 3 = 22; closest wins", "8*(6-3)", true, 2),
        ("8 6 3; make a prime", "8+6+3", true, 2),
        ("8 6 3; make a prime", "8+6-3", true, 1),
        ("8 6 3; make a multiple of 7", "8+6-3", false, 0),
        ("8 3 6 = 4; guess the operators in 8 ? 3 ? 6", "x ÷", true, 2),
        ("8 3 6 = 4; guess the operators in 8 ? 3 ? 6", "8*3/6 = 4", true, 2),
        ("8 3 6 = 4; guess the operators in 8 ? 3 ? 6", "8/(6/3)", false, 0),
        ("8 3 6 = 4; guess the cards in ? * ? / ? from deck 56", "2, 10, 5", true, 2),
        ("8 3 6 = 4; guess the cards in ? * ? / ? from deck 56", "4x1/1", true, 2),
        ("8 3 6 = 4; guess the cards in ? * ? / ? from deck 56", "4 25 25", false, 0),
    ] {
        let verdict = judged(Game::Krypto, puzzle, answer);
        assert_eq!((verdict.correct, verdict.score), (correct, score), "{puzzle}: {answer}");
    }
}

#[test]
fn every_deal_reads_back_and_its_best_answer_is_right() {
    use Question::*;
    let budget = &mut Budget::unlimited();
    for (game, deck) in [
        (Game::Countdown, "countdown"),
        (Game::Insumnia, "fractions"),
        (Game::Insumnia, "negatives"),
        (Game::TwentyFour, "playing"),
    ] {
        for question in
            [Classic, Possible, Cards, Operators, Closest, Prime, Multiple, EveryOperator]
        {
            let options = Options::of(game).deck(deck.parse().unwrap()).question(question);
            for seed in 0..if game == Game::Countdown { 1 } else { 8 } {
                let deal = cards::generate(&options, seed, budget).unwrap();
                let puzzle = &deal.puzzle;
                assert_eq!(Puzzle::from_code(&puzzle.code(), game).as_ref(), Ok(puzzle));
                assert_eq!(cards::grade(puzzle, budget), Ok(deal.grade));
                assert!(!cards::explain(puzzle, budget).unwrap().is_empty());
                let answers = match deal
                    .solution
                    .solutions
                    .first()
                    .filter(|_| deal.solution.solvable == Some(true) || question == Closest)
                {
                    Some(best) if matches!(question, Cards | Operators) => vec![best.to_string()],
                    Some(best) if best.cards().len() > 1 => {
                        vec![best.to_string(), best.pretty(), best.latex(), best.steps().join("\n")]
                    }
                    Some(best) => vec![best.to_string()],
                    None => vec!["impossible".to_owned()],
                };
                for answer in answers {
                    let verdict = cards::check(puzzle, &answer, budget).unwrap();
                    assert!(verdict.correct, "{puzzle}: {answer}: {verdict:?}");
                }
            }
        }
    }
}

#[test]
fn a_grade_is_the_least_arithmetic_that_does_it() {
    let grade = |text| {
        cards::grade(&Puzzle::parse(text, Game::TwentyFour).unwrap(), &mut Budget::unlimited())
            .unwrap()
    };
    assert_eq!(
        ["6 6 6 6", "1 2 3 4", "5 5 7 7", "3 3 8 8", "1 1 1 1"].map(grade),
        [Grade::Easy, Grade::Medium, Grade::Easy, Grade::Expert, Grade::Beyond]
    );
    assert_eq!(grade("1 2 7 7"), Grade::Hard);
    assert_eq!(grade("12 12 1 1; require /"), Grade::Hard);
}
