//! Just past each limit of `docs/limits.md` comes a refusal that names it, in little memory.

use crate::run::finish;
use std::process::{Command, Stdio};

const MEMORY_KB: u32 = 500_000;

/// Runs a command whose input is on standard input and also in the file `in.toml`.
fn assert_refused(line: &str, input: &str, limit: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.toml"), input).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -v {MEMORY_KB}; exec \"$0\" \"$@\"")]);
    shell.arg(env!("CARGO_BIN_EXE_sumsmith")).args(line.split(' ')).current_dir(&folder);
    if !line.contains("--threads") {
        shell.args(["--threads", "1"]);
    }
    let ran =
        finish(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), input);
    let said: String = (ran.err + &ran.out).chars().take(400).collect();
    assert!(ran.status == 2 && said.contains(limit), "{line}: status {}, {said}", ran.status);
}

fn grid(cell: &str, width: usize, height: usize) -> String {
    (vec![cell; width].join(" ") + "\n").repeat(height)
}

/// As many different words, each put into `form` in place of its `@`.
fn words(count: usize, form: &str) -> String {
    let letter = |index: usize, place| char::from(b'a' + (index / 26usize.pow(place) % 26) as u8);
    let word = |index| (0..5).map(|place| letter(index, place)).collect::<String>();
    (0..count).map(|index| form.replace('@', &word(index))).collect()
}

#[test]
fn an_argument_past_its_limit_is_refused() {
    for (line, limit) in [
        ("kakuro generate --count 100000001", "100,000,000"),
        ("kakuro generate --threads 1025", "1,024"),
        ("kakuro generate --count 10001 -o a.pdf", "10,000"),
        ("nim draw 3 4 -o a.png --dpi 2401", "2,400"),
        ("factor compare --sizes 1-21", "20 numbers"),
        ("bank fill a.bank nim --count 100000001", "100,000,000"),
        ("bank fill a.bank nim --count 5 --seed 1 --shard 1/100001", "100,000"),
        ("kakuro generate --size 101x5", "100x100"),
        ("kakuro generate --base 17", "to 16"),
        ("kakuro census --size 16x16", "250 white cells"),
        ("alphametic generate --addends 51", "to 50"),
        ("alphametic solve a+b=c --base 37", "to 36"),
        ("krypto solve 1 2 3 4 5 6 7 8 9 10 11 --target 5", "10 cards"),
        ("krypto count 1 2 3 4 5 6 --target 4 --list", "1,000,000"),
        ("countdown census --targets 1-100001", "100,000"),
        ("magic make --order 2001", "2,000"),
        ("magic generate --numbers 999999993..1000000001", "1,000,000,000"),
        ("yohaku generate --size 6", "5x5"),
        ("square generate --size 5", "4x4"),
        ("crossnumber generate --size 16x16", "to 15"),
        ("codeword generate --size 23", "to 21"),
        ("fillin generate --size 26", "to 25"),
        ("crossword generate --style american --size 22", "to 21"),
        ("nim solve 9223372036854775809", "9,223,372,036,854,775,808"),
        ("nim solve 3 --game subtract:1000001", "1,000,000"),
        ("nim values --upto 8388609", "8,388,608"),
        ("crossing solve couples --n 1001", "1,000"),
        ("crossing solve jugs 10001 3 = 1", "10,000"),
        ("column generate --addends 10", "to 9"),
        ("column generate --digits 1000001", "1,000,000"),
        ("roots solve x^501", "500"),
        ("roots solve x-1 --digits 100001", "100,000"),
        ("roots solve x-1 --method scan --from 0 --to 1000001 --step 1", "1,000,000"),
        ("factor solve 2^128", "2^128 - 1"),
    ] {
        assert_refused(line, "", limit);
    }
    let nested = format!("{}1{}", "(".repeat(41), ")".repeat(41));
    assert_refused(&format!("24 check 1 2 3 4 --answer {nested}"), "", "40 deep");
    let theme = words(20, "@,") + "extra";
    assert_refused(&format!("crossword generate --style american --theme {theme}"), "", "20 theme");
}

#[test]
fn a_file_past_its_limit_is_refused() {
    let section = |count| format!("[[section]]\nfamily = 'nim'\ncount = {count}\n");
    let invariant = |counters, goals, moves| {
        let (counters, goals) = (words(counters, "@ = 1,"), "{ aaaaa = 2 },".repeat(goals));
        let moves = "[[move]]\nchange = { aaaaa = 1 }\n".repeat(moves);
        format!("counters = {{ {counters} }}\ngoal = [{goals}]\n{moves}")
    };
    let games: Vec<_> = (1..=17).map(|most| format!("take:{most} 3")).collect();
    for (line, input, limit) in [
        ("factor solve -", " ".repeat(32 << 20) + "6", "32 MB"),
        ("factor solve --input -", " ".repeat(4 << 20) + "{}", "4 MB"),
        ("book in.toml", format!("title = 'A'\n{}", section(1).repeat(201)), "200 sections"),
        ("book in.toml", format!("title = 'A'\n{}{}", section(20_000), section(1)), "20,000"),
        ("magic draw - -o a.png --dpi 2400", grid(".", 11, 11), "million"),
        ("kakuro solve -", " ".repeat(2 << 20) + "X", "2 MB"),
        ("kakuro solve -", grid("X", 102, 2), "100 columns"),
        ("kakuro solve -", grid("X", 2, 102), "100 rows"),
        ("alphametic solve -", "A".repeat(201) + "+B=C", "200 letters"),
        ("alphametic solve -", "A+".repeat(499) + "A=B", "500 words"),
        ("alphametic generate --words -", words(500_001, "@\n"), "500,000"),
        ("krypto solve -", "1".repeat(41) + " 2 = 3", "40 digits"),
        ("krypto generate --deck -", "1 ".repeat(1001), "1000 cards"),
        ("magic draw -", grid("1", 101, 101), "to 100"),
        ("magic solve -", grid(".", 12, 12), "128 numbers"),
        ("magic solve -", format!("numbers: 1/10001\n{}", grid(".", 3, 3)), "10,000"),
        ("yohaku solve -", "_ _ 1000000000000\n_ _ 3\n3 3 +".into(), "12 digits"),
        (
            "square solve -",
            format!("1001 + _ + _ = 9\n{}", "+ + +\n_ + _ + _ = 9\n".repeat(2)) + "9 9 9",
            "1,000",
        ),
        ("crossnumber solve -", ".".repeat(16) + "\n\n1A: a square", "limit is 15"),
        ("crossnumber solve -", format!("..\n\n1A: {}", "1 + ".repeat(30) + "1"), "60 words"),
        ("crossnumber solve -", format!("..\n\n{}", "Fact: 1A is even\n".repeat(101)), "100 `Let`"),
        ("crossnumber solve -", "..\n\nLet age be from 1 to 1000001".into(), "a million"),
        ("crossnumber solve -", grid(".", 41, 3), "40x40"),
        ("codeword solve -", grid("1", 41, 3), "40x40"),
        ("codeword generate --words -", "ab\n".repeat(2_000_001), "2,000,000 lines"),
        ("fillin solve -", grid(".", 41, 3), "40x40"),
        ("crossword solve -", grid(".", 41, 3), "40x40"),
        ("crossword generate --clues -", words(201, "@,A clue\n"), "200"),
        ("crossword draw -", format!("AB\nCD\n\n1A: {}", "x".repeat(501)), "500 characters"),
        ("nim solve -", "1 ".repeat(1001), "1,000 heaps"),
        ("nim solve -", games.join(" + "), "16 games"),
        ("crossing solve -", words(41, "[[who]]\nname = '@'\n"), "40 kinds"),
        ("invariant solve -", invariant(41, 1, 1), "40 counters"),
        ("invariant solve -", invariant(1, 41, 1), "to 40 "),
        ("invariant solve -", invariant(1, 1, 401), "to 400 "),
        ("column solve -", "1".repeat(10_000_000) + "+1", "10,000,000 digits"),
        ("column solve -", "1+".repeat(100) + "1", "100 numbers"),
        ("column solve -", "1".repeat(1001) + "*2", "1,000 digits"),
        ("column explain -", "1".repeat(201) + "+2", "200 columns"),
        ("column draw - -o a.svg", "1".repeat(33) + "+2", "32 columns"),
        ("roots solve -", "1".repeat(1001) + "x-1", "1,000 digits"),
        ("roots solve -", format!("{}x{}", "(".repeat(101), ")".repeat(101)), "100 deep"),
    ] {
        assert_refused(line, &input, limit);
    }
}
