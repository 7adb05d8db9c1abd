//! A book's cover, its own pages and its language.

use crate::desk::{Desk, GRIDS};

const BOOK: &str = "title = \"Sums\"\npaper = \"cream\"\nseed = 1\n";
const SECTION: &str =
    "[[section]]\nfamily = \"sudoku\"\ngrade = \"easy\"\ncount = 30\nper-page = 1\n";

fn picture(desk: &Desk, name: &str, [wide, tall]: [u32; 2]) {
    image::RgbaImage::from_pixel(wide, tall, image::Rgba([200, 30, 30, 128]))
        .save(desk.0.path().join(name))
        .unwrap();
}

fn pages(desk: &Desk, keys: &str) -> u64 {
    desk.write("b.toml", [BOOK, keys, SECTION].concat());
    desk.done("book b.toml --json").json()["pages"].as_u64().unwrap()
}

#[test]
fn the_cover_is_as_wide_as_the_paper_and_the_pages_make_it() {
    let desk = Desk::with("");
    let pages = pages(&desk, "");
    let cover = String::from_utf8_lossy(&desk.read("b-cover.pdf")).into_owned();
    let sides = cover.split("/MediaBox [0 0 ").nth(1).unwrap().split([' ', ']']).take(2);
    let inches = Vec::from_iter(sides.map(|side| side.parse::<f64>().unwrap() / 72.0));
    assert!(
        (inches[0] - (12.25 + pages as f64 * 0.0025)).abs() < 0.001 && inches[1] == 9.25,
        "{inches:?}"
    );
}

#[test]
fn an_authors_own_cover_is_never_replaced() {
    let desk = Desk::with(GRIDS);
    desk.write("b-cover.pdf", "%PDF mine");
    let ran = desk.done("book b.toml --json");
    assert!(ran.json()["cover"].is_null() && ran.err.contains("left as it is"));
    assert_eq!(desk.read("b-cover.pdf"), b"%PDF mine");
}

#[test]
fn a_coarse_front_and_a_wrong_isbn_are_refused() {
    let desk = Desk::with("");
    picture(&desk, "small.png", [600, 900]);
    picture(&desk, "large.png", [1838, 2775]);
    for (keys, said) in [
        ("cover-picture = \"small.png\"\n", "1838x2775"),
        ("isbn = \"978-0-306-40615-8\"\n", "check digit"),
    ] {
        desk.write("b.toml", [BOOK, keys, SECTION].concat());
        desk.refuses("book b.toml", &[said]);
    }
    pages(&desk, "cover-picture = \"large.png\"\nisbn = \"978-0-306-40615-7\"\n");
}

#[test]
fn own_pages_and_solutions_change_the_pages_and_not_the_puzzles() {
    let desk = Desk::with("");
    picture(&desk, "logo.png", [300, 200]);
    desk.write("in.md", "# Welcome\n\nA **bold** <b>start</b>.\n\n![me](logo.png)\n\n- one\n- two\n\n| a | b |\n|---|---|\n| 1 | 2 |\n");
    let (plain, puzzles) = (pages(&desk, ""), desk.locked("b.lock"));
    let own = "logo = \"logo.png\"\ndedication = \"For us\"\nintroduction = \"in.md\"\nother-titles = \"More\"\n";
    assert_eq!(pages(&desk, own), plain + 4);
    assert!(
        pages(&desk, "solutions = \"none\"\n") < plain
            && pages(&desk, "solutions-per-page = 1\n") > plain + 20
    );
    pages(&desk, "language = \"de\"\nsolutions = \"after-section\"\n");
    assert!(desk.locked("b.lock") == puzzles && desk.lock().contains("Sudoku: Leicht"));
}

#[test]
fn large_print_works_at_the_defaults_of_every_family() {
    let desk = Desk::with("");
    for family in sumsmith::registry::families() {
        let section = format!("[[section]]\nfamily = \"{}\"\ncount = 3\n", family.name());
        desk.write(
            "b.toml",
            format!("title = \"Large\"\nlarge-print = true\npreflight = false\n{section}"),
        );
        assert_eq!(desk.done("book b.toml --json").json()["puzzles"], 3);
    }
}
