//! Files with a puzzle to a line.

use crate::desk::Desk;
use crate::run::run;

#[test]
fn a_line_is_an_argument_a_batch_and_a_file_to_import() {
    let made = run("sudoku generate --count 3 --seed 1 --json", "").lines();
    let lines = Vec::from_iter(made.iter().map(|it| it["puzzle"].as_str().unwrap()));
    assert_eq!(
        run(&format!("sudoku solve {} --json", lines[0]), "").json()["solution"],
        made[0]["solution"]
    );

    let file = format!("# three\r\n{}\r\n2x2:1e2b3e4\r\n", lines.join("\r\n"));
    let solved = run("sudoku solve --input -", &file).lines();
    assert_eq!((solved.len(), &solved[2]["solution"]), (4, &made[2]["solution"]));

    let desk = Desk::empty();
    std::fs::write(desk.0.path().join("lines.txt"), file).unwrap();
    desk.done("bank import b.bank lines.txt --family sudoku");
    assert_eq!(desk.codes("bank export b.bank").len(), 4);
}
