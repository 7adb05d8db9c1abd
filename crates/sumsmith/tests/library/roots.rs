//! Polynomial roots against published values, known factors and the Sturm count behind `check`.

use serde_json::{Value, json};
use sumsmith::roots::{Options, Point, Polynomial, Solved, check, explain, solve};
use sumsmith::{Budget, ErrorKind};
use sumsmith_core::Rng;

const QUINTIC: &str = "x⁵– 4x⁴+ 3x³+ x²– x";

fn read(text: &str) -> Polynomial {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn solved(text: &str, digits: usize) -> Solved {
    solve(&read(text), &Options::default().digits(digits), &mut Budget::nodes(50_000_000)).unwrap()
}

fn values(found: &Solved) -> Vec<&str> {
    found.roots.iter().map(|it| it.value.as_str()).collect()
}

fn points(points: &[Point]) -> Vec<[&str; 2]> {
    points.iter().map(|it| [it.x.as_str(), it.y.as_str()]).collect()
}

fn fault(text: &str, answer: &str) -> Option<String> {
    let verdict = check(&read(text), answer, &mut Budget::unlimited()).unwrap();
    (!verdict.correct).then_some(verdict.reason)
}

fn ask(verb: &str, text: &str, values: Value) -> Value {
    crate::verbs::ask("roots", verb, text, values).unwrap()
}

fn column(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

#[test]
fn the_reference_cases_agree_in_every_digit() {
    for line in include_str!("../data/roots.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["polynomial"].as_str().unwrap();
        let found = ask("solve", text, json!({}));
        for field in ["value", "multiplicity"] {
            assert_eq!(column(&found["roots"], field), column(&case["roots"], field), "{text}");
        }
        assert_eq!(read(&read(text).to_string()), read(text));
        assert!(!explain(&read(text), &mut Budget::nodes(50_000_000)).unwrap().is_empty());
        assert!(ask("graph", text, json!({}))["curve"].is_array());
    }
}

#[test]
fn roots_that_nearly_meet_are_parted_and_a_near_miss_has_none() {
    for (degree, steep) in [(12, 30), (21, 1000), (64, 100), (9, 1 << 20)] {
        for sign in ['-', '+'] {
            let text = format!("x^{degree} {sign} 2({steep}x - 1)^2");
            let options = Options::default().digits(90).exact_forms(false).shape(false);
            let found = solve(&read(&text), &options, &mut Budget::nodes(5_000_000)).unwrap();
            let is_close =
                |it: &&str| (it.parse::<f64>().unwrap() * f64::from(steep) - 1.0).abs() < 1e-3;
            let mut close = Vec::from_iter(values(&found).into_iter().filter(is_close));
            close.dedup();
            assert_eq!(close.len(), if sign == '-' { 2 } else { 0 }, "{text}");
            let answer =
                if found.roots.is_empty() { "none".into() } else { values(&found).join(", ") };
            assert_eq!(fault(&text, &answer), None, "{text}");
        }
    }
}

#[test]
fn random_polynomials_agree_with_sturm_and_with_the_textbook_methods() {
    let mut rng = Rng::new(1);
    for round in 0..300 {
        let mut text = String::new();
        let stride = 1 + round % 2;
        for _ in 0..=rng.below(3) {
            let degree = 1 + rng.below(5);
            let term = |power| format!("+ {}x^{}", i64::from(rng.below(19)) - 9, power * stride);
            let terms: String = (0..degree).map(term).collect();
            let (lead, power) = (1 + rng.below(4), 1 + rng.below(5) / 3);
            text += &format!("({lead}x^{} {terms})^{power}", degree * stride);
        }
        let found = solved(&text, 12);
        let answer = if found.roots.is_empty() { "none".into() } else { values(&found).join(", ") };
        assert_eq!(fault(&text, &answer), None, "{text}");
        assert!(values(&found).is_sorted_by_key(|it| it.parse::<f64>().unwrap()), "{text}");
        let exact = found.roots.iter().map(|it| it.exact.as_deref().unwrap_or(&it.value));
        if !found.roots.is_empty() {
            assert_eq!(fault(&text, &exact.collect::<Vec<_>>().join(", ")), None, "{text}");
            assert!(fault(&text, &(values(&found)[1..].join(", ") + ", 1000")).is_some());
        }
        explain(&read(&text), &mut Budget::nodes(5_000_000)).unwrap();
        if round % 10 < 2 {
            for method in ["scan", "bisection", "newton"] {
                let options =
                    json!({"method": method, "digits": 12, "from": -11, "to": 11, "step": 0.3});
                let scan = ask("solve", &text, options);
                let mut all =
                    [column(&scan["roots"], "value"), column(&scan["missed"], "value")].concat();
                let number = |it: &Value| it.as_str().unwrap().parse::<f64>().unwrap();
                all.sort_by(|a, b| number(a).total_cmp(&number(b)));
                assert_eq!(all, values(&found), "{method}: {text}");
            }
        }
    }
}

#[test]
fn known_factors_come_back_with_their_multiplicities() {
    let found = solved("x^2 (3x + 7)^3 (x^2 - x - 1)^2 (2x^2 - 9)(x^3 - 2)(x^2 + 1)^4", 5);
    let roots: Vec<_> = found
        .roots
        .iter()
        .map(|it| (it.exact.as_deref().unwrap_or(&it.value), it.multiplicity))
        .collect();
    let expected = [
        ("-7/3", 3),
        ("-3√2/2", 1),
        ("(1 - √5)/2", 2),
        ("0", 2),
        ("1.2599", 1),
        ("(1 + √5)/2", 2),
        ("3√2/2", 1),
    ];
    assert_eq!(roots, expected);
}

#[test]
fn digits_are_rounded_correctly_on_and_beside_a_half() {
    assert_eq!(values(&solved("(x - 0.15)(x + 0.25)", 1)), ["-0.3", "0.2"]);
    assert_eq!(values(&solved("x - 0.15 + 1e-60", 1)), ["0.1"]);
    assert_eq!(
        values(&solved("(x - 9.9996)(x - 123456)(x - 0.99949)", 3)),
        ["0.999", "10.0", "123000"]
    );
    assert!(values(&solved("x^2 - 2", 1001))[1].ends_with("229518488472"));
    assert_eq!(points(&solved("(x^2 - 2)^2 + 0.15", 1).minima), [["-1", "0.2"], ["1", "0.2"]]);
}

#[test]
fn turning_points_and_inflections_are_changes_of_sign() {
    let found = solved(QUINTIC, 10);
    let xs = |list: &[Point]| list.iter().map(|it| it.x.clone()).collect::<Vec<_>>();
    assert_eq!(xs(&found.maxima), ["-0.3345546244", "0.8473437554"]);
    assert_eq!(xs(&found.minima), ["0.2949084725", "2.392302396"]);
    assert_eq!(points(&solved("y = 3x - x^3", 3).maxima), [["1.00", "2.00"]]);
    assert_eq!(points(&solved("-(x^2 - 2)^2", 3).maxima), [["-1.41", "0"], ["1.41", "0"]]);
    let [cube, fourth] = ["x^3", "x^4/3"].map(|text| solved(text, 3));
    assert_eq!((cube.maxima.len(), cube.minima.len(), cube.inflections.len()), (0, 0, 1));
    assert_eq!((fourth.maxima.len(), fourth.minima.len(), fourth.inflections.len()), (0, 1, 0));
}

#[test]
fn a_scan_reports_each_root_once_and_tells_what_it_missed() {
    let options = json!({"method": "brute", "from": -2, "to": 3, "step": "1/2", "digits": 2});
    let scan = ask("solve", "(x + 1)(x - 0.3)^2(x - 1.1)(x - 1.2)(x - 2.2)(x - 9)", options);
    assert_eq!(column(&scan["roots"], "value"), ["-1.0", "2.2"]);
    assert_eq!(column(&scan["missed"], "value"), ["0.30", "1.1", "1.2", "9.0"]);
    assert_eq!(scan["tried"], "11");
}

#[test]
fn every_usual_spelling_is_read() {
    for text in [
        "y = x² − x − 2",
        "f(x) = (x + 1)(x — 2)",
        "x^2 = x + 2",
        "\u{feff}x**2 - 1*x - 2 = 0\r\n",
        "0 = x·x – x – 2",
        "2(½x^{2} - x/2 - 1)",
        "0.1e1x^2 + -x - 2.",
        "xx - [x + 2]",
    ] {
        assert_eq!(read(text).to_string(), "x^2 - x - 2", "{text}");
    }
    assert_eq!(read("y = y^2/3").to_string(), "-(1/3)y^2 + y");
    assert_eq!(read("-θ^2 + 0.25").to_string(), "-θ^2 + 0.25");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let deep = "(".repeat(5000);
    for (text, cause) in [
        ("x - x", "zero polynomial"),
        ("x^2 + y", "second variable"),
        ("xy", "second variable"),
        ("sin x", "`sin`"),
        ("x + cos(x)", "`cos`"),
        ("x^501", "limit of 500"),
        ("x^99999999999999999999", "limit of 500"),
        ("(x^30)^30", "degree"),
        ("x^-1", "whole numbers"),
        ("x^0.5", "whole numbers"),
        ("1/x", "divide"),
        ("x/0", "zero"),
        ("(999^500)x", "1,000 digits"),
        ("1e999999x", "1,000 digits"),
        ("(x", "bracket"),
        ("", "expected"),
        (&deep, "nested"),
    ] {
        let error = text.parse::<Polynomial>().unwrap_err();
        assert!(error.message().contains(cause), "{text}: {error}");
    }
    let stopped =
        solve(&read("x^64 - 2(100x - 1)^2"), &Options::default(), &mut Budget::nodes(1000));
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::OutOfBudget);
}

#[test]
fn check_takes_exact_and_rounded_roots_and_no_others() {
    let text = "(2x + 1)^2(x^2 - 2x - 1)";
    for right in
        ["x = -1/2 or x = 1 ± √2", "-0.5 2.41 -0.414", "{(2 - sqrt(8))/2; 1+sqrt2; -½; -.5}"]
    {
        assert_eq!(fault(text, right), None, "{right}");
    }
    for wrong in [
        "none",
        "1 ± √2",
        "-1/2, 1 ± √3",
        "-0.5, 2.42, -0.41",
        "-0.5, 2.4, -0.4",
        "-0.5, 2.41, 2.414",
    ] {
        assert!(fault(text, wrong).is_some(), "{wrong}");
    }
}

#[test]
fn a_quadratic_is_explained_by_its_discriminant_and_the_formula() {
    let steps = explain(&read("2x^2 - 4x - 1"), &mut Budget::unlimited()).unwrap();
    assert!(steps[0].text.contains("(−4)² − 4 × 2 × (−1) = 24"));
    assert!(steps[1].text.contains("(4 ± √24)/4 = (4 ± 2√6)/4"));
}
