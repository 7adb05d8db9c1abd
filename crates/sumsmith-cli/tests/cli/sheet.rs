//! `sheet` and `lesson`.

use crate::desk::Desk;

#[test]
fn a_sheet_comes_back_from_its_pdf_byte_for_byte() {
    let desk = Desk::with("");
    let first = desk
        .done("sheet --age 9 --levels 3 --language fr --title Lundi --seed 1 --json -o a.pdf")
        .lines();
    let again = desk.done("sheet --again a.pdf --json -o b.pdf").lines();
    assert!(desk.read("a.pdf") == desk.read("b.pdf"));
    assert!(
        (first.len(), again.len()) == (60, 60)
            && first
                .iter()
                .zip(&again)
                .all(|(one, other)| one["code"] == other["code"]
                    && one["solution"] == other["solution"])
    );
    desk.refuses("sheet --again a.pdf -o a.pdf", &["an input of this run"]);
    desk.refuses("sheet --again b.toml", &["holds no sheet"]);
    desk.refuses("sheet --again sheet-2-AAAA", &["later release"]);
}

#[test]
fn a_code_of_format_1_is_printed_again() {
    let lines = Desk::with("")
        .done(&format!("sheet --again {} --json", include_str!("../data/format-1.sheet").trim()))
        .lines();
    assert_eq!(
        Vec::from_iter(lines.iter().map(|it| it["family"].as_str().unwrap())),
        ["column", "column", "pyramid", "crossmath"]
    );
}

#[test]
fn levels_have_the_same_parts_at_rising_grades() {
    let lines = Desk::with("").done("sheet pyramid:2 magic:1 --levels 3 --seed 1 --json").lines();
    let each = lines
        .iter()
        .map(|it| format!("{} {}", it["family"].as_str().unwrap(), it["grade"].as_str().unwrap()));
    let wanted = ["easy", "medium", "hard"]
        .map(|grade| ["pyramid", "pyramid", "magic"].map(|it| format!("{it} {grade}")));
    assert_eq!(Vec::from_iter(each), wanted.concat());
}

#[test]
fn a_file_and_arguments_give_the_same_sheet() {
    let desk = Desk::with("");
    desk.write("s.toml", "title = \"Monday\"\n[[section]]\nfamily = \"sudoku\"\nsize = 6\ngrade = \"easy\"\ncount = 2\n[[section]]\nfamily = \"24\"\n");
    desk.done("sheet s.toml --seed 4 -o a.pdf");
    desk.done("sheet sudoku:2:easy:size=6 24 --title Monday --seed 4 -o b.pdf");
    assert!(desk.read("a.pdf") == desk.read("b.pdf"));
    desk.refuses("sheet sudok", &["sudoku"]);
    desk.refuses("sheet sudoku:sise=6", &["size"]);
}

#[test]
fn every_age_and_every_lesson_prints() {
    let desk = Desk::with("");
    (7..=16).for_each(|age| drop(desk.done(&format!("sheet --age {age} --levels 3 --seed 1"))));
    let lessons = desk.done("lesson").out;
    assert_eq!(lessons.lines().count(), 11);
    for name in lessons.lines().map(|line| line.split(' ').next().unwrap()) {
        assert!(desk.done(&format!("lesson {name} --seed 1 --json")).lines().len() >= 2);
        assert!(desk.read(&format!("{name}.pdf")).starts_with(b"%PDF"));
    }
}
