//! The name and type of every JSON field, as a snapshot.

use crate::run::{command, finish};
use crate::snapshot;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use sumsmith::Budget;
use sumsmith::registry::{self, Family, Role};
use tempfile::TempDir;

/// Objects whose keys are data. So are the capital letters of an alphametic.
const MAPS: [&str; 7] = ["techniques", "solution", "weights", "start", "end", "lengths", "grades"];

/// Lines that bring out fields which the usual question does not. In a word with `|`, that is a
/// space and `/` ends a line.
const RARER: &str = r"
    kakuro solve X|40\/\40|.
    kakuro count X|40\/\40|.
    kakuro check X|4\/\4|. --answer X|4\/\4|5
    kakuro generate --size 2x2 --method brute --seed 1
    kakuro combos --crossings --sum 4 --length 2
    kakuro census --size 3x3 --estimate --samples 100 --seed 1
    alphametic solve a+a=bcd
    alphametic check send more money --answer S=1|E=1
    countdown solve 2 3 --target 100
    countdown solve 2 3 --target 6 --method random --seed 1
    krypto solve 8 6 3 --target 4 --all
    krypto count 8 6 3 --target 4 --list
    24 check 3 3 8 8 --answer 3+3
    magic check 1|2|3/4|5|6/7|8|9
    nim period --game kayles
    nim solve 1 1
    crossing solve couples --n 4 --boat 2
    invariant solve chameleons 13 15 17
    column check 58+67 --answer 115
    column solve 4?7+38?=?43
    roots solve x^3-2x-5 --method newton --from 0 --to 3 --step 1
    bank fill a.bank kakuro --size 4x4 --count 3 --seed 1
    bank merge b.bank a.bank
    bank export a.bank -o a.jsonl
    bank import c.bank a.jsonl
    bank pick a.bank --for one --seed 1
    bank export a.bank
    bank stats a.bank
    bank verify a.bank
    bank regrade a.bank
    bank remove a.bank 1
    book init";

/// Puzzles that brute force finishes at once.
const BRUTE: [(&str, &str); 14] = [
    ("kakuro", "X X\nX ."),
    ("alphametic", "to go out"),
    ("krypto", "8 6 3 = 4"),
    ("magic", "order 3"),
    ("yohaku", "_ _ 3\n_ _ 7\n4 6 +"),
    ("square", "_ + _ x _ = 78\nx + +\n_ - _ x _ = 45\n+ / x\n_ x _ - _ = 1\n39 10 45"),
    ("fillin", ".4./.#./...\n247 258 713 863"),
    ("crossnumber", "..\n..\n1A: a cube\n3A: a square\n1D: a square\n2D: a prime"),
    ("nim", "1 2"),
    ("crossing", "wolf"),
    ("invariant", "tumblers 7 2"),
    ("column", "1 + 2"),
    ("factor", "221"),
    ("roots", "x^2 - 2"),
];

/// For each verb, the path of each field and the types that it had.
struct Shapes {
    verbs: BTreeMap<String, BTreeMap<String, BTreeSet<&'static str>>>,
    folder: TempDir,
    refused: Vec<String>,
}

impl Shapes {
    fn note(&mut self, verb: &str, path: &str, value: &Value) {
        let kind = match value {
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::Number(_) => "number",
            Value::String(_) => "string",
            Value::Array(items) => {
                items.iter().for_each(|item| self.note(verb, &format!("{path}[]"), item));
                "array"
            }
            Value::Object(fields) => {
                let is_map = path.rsplit('.').next().is_some_and(|last| MAPS.contains(&last));
                for (name, field) in fields {
                    let is_data = is_map || name.starts_with(char::is_uppercase);
                    self.note(verb, &format!("{path}.{}", if is_data { "*" } else { name }), field);
                }
                "object"
            }
        };
        self.verbs.entry(verb.into()).or_default().entry(path.into()).or_default().insert(kind);
    }

    /// Runs a line, notes its output under `verb`, and gives that output.
    fn run(&mut self, verb: &str, line: &str, input: &str) -> String {
        let (first, rest) = line.split_once(' ').unwrap();
        let mut command = command(first);
        let spelt = |word: &str| match word.contains('|') {
            true => word.replace('|', " ").replace('/', "\n"),
            false => word.to_owned(),
        };
        command.args(rest.split_whitespace().map(spelt)).arg("--json");
        let ran = finish(command.current_dir(&self.folder), input);
        if verb != "error" && ran.status == 2 {
            self.refused.push(format!("{line}: {}", ran.out.lines().last().unwrap_or(&ran.err)));
        }
        ran.lines().iter().for_each(|answer| self.note(verb, "", answer));
        ran.out
    }

    fn add_family(&mut self, family: &dyn Family) {
        let name = family.name();
        let generate = format!("{name} generate");
        let made = self.run(&generate, &format!("{generate} --seed 1 --grade easy --count 2"), "");
        let example = json!({"puzzle": family.example()}).to_string();
        for verb in family.all_verbs() {
            let start = format!("{name} {}", verb.name);
            // Whatever dictionary this machine has must not show.
            let has_dictionary = verb.options.iter().any(|it| it.name == "dictionary");
            let fixed = if has_dictionary { "--dictionary meanings.txt" } else { "" };
            let mut run =
                |rest: &str, input| self.run(&start, &format!("{start} {fixed} {rest}"), input);
            match (verb.role(), verb.name) {
                (Role::Generate, _) => continue,
                (Role::Play, _) => run("--seed 1", ""),
                (_, "census") if name != "kakuro" => run("--cards 2", ""),
                _ if !verb.takes_puzzle() => run(&verb.examples[0], ""),
                // One report serves every family, and which fields it fills depends on the clock.
                (_, "compare") => self.run("compare", &format!("{start} --each 1"), ""),
                (_, "check") => run("--input - --answer-field solution", &made),
                (_, "count" | "values") if is_cards(family) => run("8 6 3 --target 4", ""),
                (_, "graph") => run("--input -", &example),
                (_, "words") => run("-", "S.P/.../..."),
                (_, "explain") => run("--input -", &made) + &run("--input - --hint", &example),
                _ => run("--input -", &made) + &run("--input -", &example),
            };
        }
    }

    fn add_requests(&mut self) {
        let mut ask = |request: Value| {
            let reply = sumsmith_api::ask(&request, &Budget::unlimited);
            assert!(reply.get("error").is_none(), "{request}: {reply}");
            self.note(&format!("request {}", request["verb"].as_str().unwrap()), "", &reply);
        };
        let of = |verb, family| json!({"verb": verb, "family": family, "puzzle": registry::family(family).unwrap().example()});
        ask(json!({"verb": "families"}));
        let sheet =
            json!({"width": 4, "height": 4, "marks": {"givens": {"r1c1": "1", "r1c2": "1"}}});
        ask(json!({"verb": "sheet", "family": "sudoku", "sheet": sheet, "search": true}));
        ask(json!({"verb": "generate", "family": "factor"}));
        ask(json!({"verb": "print", "family": "factor"}));
        ask(
            json!({"verb": "export", "family": "crossword", "format": "ipuz", "puzzle": "SAP/ORE/BET"}),
        );
        ask(json!({"verb": "values", "family": "24", "puzzle": "1 2", "picture": true}));
        for (verb, family) in
            [("open", "kakuro"), ("open", "24"), ("draw", "roots"), ("play", "nim")]
        {
            ask(of(verb, family));
        }
        let bad = json!({"verb": "open", "family": "kakuro", "puzzle": "X what"});
        self.note("request error", "", &sumsmith_api::ask(&bad, &Budget::unlimited));
    }
}

fn is_cards(family: &dyn Family) -> bool {
    family.puzzle_options().iter().any(|option| option.name == "target")
}

#[test]
fn json_fields_match_their_snapshot() {
    let mut shapes =
        Shapes { verbs: BTreeMap::new(), folder: TempDir::new().unwrap(), refused: Vec::new() };
    fs::write(shapes.folder.path().join("meanings.txt"), "sum: A total").unwrap();
    registry::families().iter().for_each(|&family| shapes.add_family(family));
    for line in RARER.trim().lines().map(str::trim) {
        shapes.run(&line.split(' ').take(2).collect::<Vec<_>>().join(" "), line, "");
    }
    for (family, puzzle) in BRUTE {
        for verb in ["solve", "count"].map(|it| registry::family(family).unwrap().verb(it)) {
            let Some(start) = verb.map(|it| format!("{family} {}", it.name)) else { continue };
            shapes.run(&start, &format!("{start} - --method brute"), puzzle);
        }
    }
    shapes.run("compare", "factor compare --sizes 2,3 --seed 1", "");
    shapes.run("compare", "column compare 5702819764713+6433694588018", "");
    shapes.run("error", "kakuro solve -", "X what");
    shapes.run("error", "kakuro solve --input -", "{}");
    let book = "title = 'T'\npreflight = false\n[[section]]\nfamily = 'factor'\ncount = 1";
    fs::write(shapes.folder.path().join("small.toml"), book).unwrap();
    shapes.run("book", "book small.toml --replace 1", "");
    assert!(shapes.refused.is_empty(), "{:#?}", shapes.refused);
    shapes.add_requests();

    let mut text = String::new();
    for (verb, fields) in &shapes.verbs {
        for (path, kinds) in fields.iter().filter(|(path, _)| !path.is_empty()) {
            let kinds: Vec<_> = kinds.iter().copied().collect();
            text += &format!("{verb} {path}: {}\n", kinds.join(" or "));
        }
    }
    snapshot::assert_matches("shapes.txt", &text);
}
