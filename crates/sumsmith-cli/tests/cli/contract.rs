//! What holds for every family: batches, seeds, threads, pipes and help.

use crate::run::{command, finish, run};
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use sumsmith::registry;

#[test]
fn a_seed_gives_the_same_batch_on_any_number_of_threads() {
    for family in registry::families().iter().map(|family| family.name()) {
        let batch = |rest| run(&format!("{family} generate --json --seed 3 {rest}"), "").out;
        let twelve = batch("--count 12 --threads 1");
        assert_eq!(twelve.lines().count(), 12);
        assert_eq!(twelve, batch("--count 12 --threads 3"));
        assert!(twelve.starts_with(&batch("--count 5")));
    }
}

#[test]
fn generated_lines_are_input_for_the_other_verbs() {
    for family in registry::families().iter().map(|family| family.name()) {
        let made = run(&format!("{family} generate --json --seed 1 --count 3 --grade medium"), "");
        for verb in ["solve", "explain", "check --answer-field solution", "draw"] {
            let answers = run(&format!("{family} {verb} --input - --json"), &made.out);
            assert_eq!(
                (answers.status, answers.lines().len()),
                (i32::from(verb == "solve" && made.out.contains("\"impossible\"")), 3),
                "{family} {verb}: {}",
                answers.out
            );
        }
        let first = &made.lines()[0];
        let by_code =
            run(&format!("{family} solve --json --code {}", first["code"].as_str().unwrap()), "");
        assert_eq!(
            by_code.json(),
            run(&format!("{family} solve --json -"), first["puzzle"].as_str().unwrap()).json()
        );
    }
}

#[test]
fn the_library_gives_what_the_command_gives() {
    let budget = &sumsmith::Budget::unlimited();
    for family in registry::families() {
        let made = family.generate(&[("grade", "easy")], 3, budget).unwrap();
        let line = run(&format!("{} generate --json --seed 3 --grade easy", family.name()), "");
        assert_eq!(line.json()["code"], made.puzzle.code());
        let solved = run(&format!("{} solve --input -", family.name()), line.out);
        assert_eq!(
            family.ask("solve", &*made.puzzle, &[], budget).unwrap().fields(),
            solved.json()
        );
        assert!(family.query("solve", &[], budget).is_err());
        let refusal = family.generate(&[("grde", "easy")], 3, budget).err().unwrap();
        assert!(refusal.message().ends_with("did you mean `grade`?"));
    }
    let sum = [("sum", "4"), ("length", "2")];
    let combos = registry::family("kakuro").unwrap().query("combos", &sum, budget).unwrap();
    assert_eq!(combos.fields()["combinations"], json!([[1, 3]]));
}

#[test]
fn a_drawn_seed_is_reported_and_repeats_the_run() {
    let first = run("kakuro generate --size 6x6", "");
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(run(&format!("kakuro generate --size 6x6 --seed {seed}"), "").out, first.out);
}

#[test]
fn a_bad_line_is_reported_and_the_rest_run() {
    let good = json!({"puzzle": "X 4\\\n\\4 .", "extra": 1});
    let text = format!(
        "\u{feff}{good}\r\n\r\nnonsense\r\n{{}}\r\n{}\r\n{good}",
        json!({"puzzle": "X 4\\\n\\5 ."})
    );
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.into_bytes(), utf16] {
        let ran = run("kakuro solve --input - --json", input);
        let lines = ran.lines();
        assert_eq!((ran.status, lines.len()), (2, 5));
        assert_eq!([&lines[1]["error"]["line"], &lines[2]["error"]["line"]], [3, 4]);
        assert_eq!([0, 3, 4].map(|n| lines[n]["status"].clone()), ["unique", "none", "unique"]);
    }
}

#[test]
fn a_batch_answers_before_its_input_ends() {
    let mut child = command("kakuro count --input - --threads 2").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_mut().unwrap(), "{}", json!({"puzzle": "X X\nX ."})).unwrap();
        assert!(answers.next().unwrap().unwrap().contains("\"count\":\"9\""));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command("kakuro generate --count 1000000 --seed 1 --json").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_whole_lines() {
    let mut child =
        command("kakuro generate --size 40x40 --count 1000000 --seed 1 --json").spawn().unwrap();
    let mut out = BufReader::new(child.stdout.take().unwrap());
    let mut text = String::new();
    out.read_line(&mut text).unwrap();
    let kill = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    out.read_to_string(&mut text).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(130), Vec::new()));
    assert!(text.ends_with("}\n"));
}

#[test]
fn pictures_are_written_and_a_failure_harms_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let inside = |line, input| finish(command(line).current_dir(&folder), input).status;
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    assert_eq!(inside("kakuro generate --size 6x6 -o one.png", ""), 0);
    assert_eq!(inside("kakuro generate --size 6x6 --count 2 --solution -o set.svg", ""), 0);
    let picture = read("one.png");
    assert!(picture.starts_with(b"\x89PNG") && read("set-002-key.svg").starts_with(b"<svg"));
    assert_eq!(inside("kakuro draw - --solution -o one.png", "X X\nX ."), 1);
    assert_eq!((read("one.png"), folder.path().read_dir().unwrap().count()), (picture, 5));
    assert_eq!(inside("kakuro draw - -o grid.PDF", "X X\nX ."), 0);
    assert_eq!(inside("countdown values 2 3 -o reach.pdf", ""), 0);
    assert!(read("grid.PDF").starts_with(b"%PDF-") && read("reach.pdf").starts_with(b"%PDF-"));
}

#[test]
fn every_verb_has_help_and_every_shell_completions() {
    for family in registry::families() {
        for verb in family.all_verbs() {
            let start = format!("{} {}", family.name(), verb.name);
            let help = run(&format!("{start} --help"), "");
            assert!(help.out.contains(&format!("Examples:\n  sumsmith {start}")), "{}", help.err);
        }
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}"), "").out.contains("cut-corners"));
    }
}

#[test]
fn a_question_with_no_answer_still_prints_its_line_of_json() {
    let late = run("factor solve 2^61-1 --method brute --timeout 0 --json", "");
    assert_eq!((late.status, late.json()["error"]["kind"].as_str()), (3, Some("unknown")));
    let stuck = run("crossword fill - --json", "QXZ..\n.#.#.\n.....");
    assert_eq!((stuck.status, stuck.json()["error"]["kind"].as_str()), (1, Some("impossible")));
}
