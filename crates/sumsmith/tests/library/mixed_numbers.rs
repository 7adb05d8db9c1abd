//! `2 1/2` and `2½` are two and a half, in every family that has fractions.

use crate::verbs::ask;
use serde_json::json;

#[test]
fn a_mixed_number_is_one_number_in_an_answer() {
    let halves = "numbers: ½ to 4 1/2 by ½\n2 1½ . / . . . / . . .";
    let yohaku = "_ _ 4\n_ _ 3\n3½ 3½ +\nuse 1, 1 1/2, 2, 2 1/2";
    for (family, puzzle, answer, is_correct) in [
        ("roots", "2x-5", "2 1/2", true),
        ("roots", "2x-5", "2½", true),
        ("roots", "2x+5", "x = -2 ½", true),
        ("roots", "(2x-5)(3x+4)", "2 1/2 or -1 1/3", true),
        ("roots", "(x-2)(2x-1)", "2 1/2", true),
        ("roots", "(x-2)(2x-1)", "2½", false),
        ("roots", "2x-3", "2 1/2", false),
        ("roots", "2x+3", "-2 1/2", false),
        ("magic", halves, "2, 1 1/2, 4 / 4 1/2, 2 1/2, 1/2 / 1, 3 1/2, 3", true),
        ("magic", halves, "2 1½ 4\n4½ 2½ ½\n1 3½ 3", true),
        ("magic", halves, "2, 1 1/2, 4\n4 1/2, 2 1/2, 1/2\n1, 3 1/2, 3", true),
        ("yohaku", yohaku, "2 1/2, 1 1/2, 1, 2", true),
        ("yohaku", yohaku, "2½ 1½ 2 1", false),
        ("24", "3 3 8 8", "8/3 = 2 2/3; 3 - 2 2/3 = 1/3; 8 / (1/3) = 24", true),
        ("24", "3 3 8 8", "8/3 = 2⅔; 3 - 2⅔ = ⅓; 8 / ⅓ = 24", true),
    ] {
        let verdict = ask(family, "check", puzzle, json!({"answer": answer}));
        assert_eq!(verdict.map(|it| it["correct"].clone()), Ok(is_correct.into()), "{answer}");
    }
    let wrong = ask("roots", "check", "2x-3", json!({"answer": "2 1/2"})).unwrap();
    assert!(wrong["reason"].as_str().unwrap().starts_with("5/2 is not a root"));
}
