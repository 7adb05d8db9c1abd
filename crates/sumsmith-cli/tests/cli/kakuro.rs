//! Kakuro's verbs.

use crate::run::run;
use serde_json::json;

const SMALL: &str = "X 4\\ 11\\\n\\3 . .\n\\12 . .";

#[test]
fn solve_has_a_status_for_each_case() {
    let unique = run("kakuro - --json", SMALL);
    assert_eq!(
        (unique.status, &unique.json()["solution"]),
        (0, &json!("X 4\\ 11\\\n\\3 1 2\n\\12 3 9"))
    );
    let multiple = run("kakuro solve - --json", "X 3\\ 3\\\n\\3 . .\n\\3 . .");
    assert_eq!(
        (multiple.status, &multiple.json()["differences"]),
        (0, &json!(["r2c2", "r2c3", "r3c2", "r3c3"]))
    );
    let none = run("kakuro count - --json", SMALL.replace("\\3", "\\99"));
    assert_eq!((none.status, &none.json()["count"]), (1, &json!("0")));
    assert!(none.json()["reason"].as_str().unwrap().contains("99"));
    let ragged = run("kakuro solve -", "X 4\\ 11\\\n\\3 . .\n\\12 .");
    assert!(ragged.status == 2 && ragged.out.is_empty() && ragged.err.contains("line 3, column 5"));
}

#[test]
fn a_count_out_of_time_is_only_a_bound() {
    let ran = run("kakuro count - --json --timeout 0.05", ". . . . . . . . .\n".repeat(9));
    assert_eq!((ran.status, &ran.json()["exact"]), (3, &json!(false)));
    assert!(ran.json()["at_least"].is_string() && ran.json().get("count").is_none());
}

#[test]
fn a_hint_first_points_out_a_wrong_digit() {
    let hint = run("kakuro explain - --hint --json", SMALL.replacen('.', "2", 1)).json();
    assert_eq!(
        (&hint["steps"][0]["technique"], &hint["steps"][0]["cells"]),
        (&json!("mistake"), &json!(["r2c2"]))
    );
}

#[test]
fn a_size_that_runs_out_says_so() {
    for (options, count) in [("", 79), (" --grade medium", 17), (" --grade hard", 0)] {
        let ran =
            run(&format!("kakuro generate --size 2x2 --count 100 --seed 1 --json{options}"), "");
        assert_eq!((ran.status, ran.lines().len()), (1, count), "{}", ran.err);
    }
    assert_eq!(run("kakuro generate --size 2x2 --count 79 --json", "").status, 0);
}

#[test]
fn combos_are_counted_and_filtered() {
    assert_eq!(run("kakuro combos --json", "").json()["count"], "502");
    let filtered = run("kakuro combos --sum 20 --length 3 --with 8 --without 9 --json", "");
    assert_eq!(filtered.json()["combinations"], json!([[5, 7, 8]]));
    assert_eq!(
        run("kakuro combos --sum 21 --length 2 --base 12 --json", "").json()["combinations"],
        json!([[10, 11]])
    );
}

#[test]
fn a_picture_gives_the_shape_that_its_rows_do() {
    let folder = tempfile::tempdir().unwrap();
    let is_dark =
        |x: u32, y: u32| (20..80).contains(&x) && (10..70).contains(&y) && (x < 50 || y >= 40);
    let ink = |x, y| image::Rgba([0, 0, 0, if is_dark(x, y) { 255 } else { 0 }]);
    image::RgbaImage::from_fn(200, 200, ink).save(folder.path().join("l.png")).unwrap();
    std::fs::write(folder.path().join("l.txt"), "#.\n##\n").unwrap();
    let made = |file: &str| {
        let line = format!("kakuro generate --json --seed 1 --size 12x12 --shape {file}");
        crate::run::finish(crate::run::command(&line).current_dir(&folder), "").json()
    };
    assert_eq!(made("l.png"), made("l.txt"));
}
