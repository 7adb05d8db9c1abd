//! A batch of `check` never passes an answer that was not given.

use crate::run::run;
use serde_json::{Value, json};
use sumsmith::registry;

#[test]
fn only_the_answer_field_is_judged() {
    for name in registry::families().iter().map(|family| family.name()) {
        let made = run(&format!("{name} generate --seed 1 --grade easy --json"), "").json();
        let check = |flags: &str, field: &str, answer: Value| {
            let mut line = made.clone();
            line[field] = answer;
            let ran = run(&format!("{name} check --input -{flags}"), line.to_string());
            (ran.status, ran.json())
        };
        for nothing in [Value::Null, json!(""), json!(" \n"), json!([])] {
            let (status, reply) = check("", "answer", nothing);
            assert_eq!((status, &reply["correct"]), (1, &json!(false)), "{name}");
        }
        let (status, reply) = check("", "response", json!("wrong"));
        assert!(status == 2 && reply["error"]["line"] == 1, "{name}: {reply}");
        assert_eq!(check("", "answer", made["solution"].clone()).1["correct"], true, "{name}");
        let (status, reply) = check(" --answer-field solution", "answer", Value::Null);
        assert_eq!((status, &reply["correct"]), (0, &json!(true)), "{name}");
    }
}

#[test]
fn every_reply_has_the_id_of_its_line() {
    let lines = [json!({"id": 7, "puzzle": "6"}), json!({"id": "b"}), json!({"puzzle": "6"})];
    let input = lines.each_ref().map(Value::to_string).join("\n");
    for verb in ["solve", "check", "draw"] {
        let replies = run(&format!("factor {verb} --input -"), &input).lines();
        assert!(replies.iter().map(|it| it.get("id")).eq(lines.iter().map(|it| it.get("id"))));
    }
}
