//! Worksheets and books of every family.

use sumsmith::registry::{self, Args, Batch, Family, Made, OneThread};
use sumsmith::scene::{Anchor, Item, Scene, Text};
use sumsmith::{Budget, Result};
use sumsmith_print::{Book, Entry, Key, Section, Typeface, Worksheet, paper_size};

fn deal(sheet: &Worksheet, count: u64) -> Vec<Vec<Entry>> {
    let options = sheet.family.verb("generate").unwrap().options;
    let mut args = Args::defaults(&options);
    if sheet.family.name() == "kakuro" {
        args.set(options.iter().find(|option| option.name == "size").unwrap(), "6x6").unwrap();
    }
    if sheet.family.name() == "crossword" {
        args.set(&registry::Opt::GRADE, "easy").unwrap();
    }
    let generator = sheet.family.generator(&args).unwrap();
    let mut batch = Batch::new(generator.as_ref(), 3, &OneThread, &Budget::unlimited);
    let entries =
        |made: Vec<Made>| made.into_iter().map(|it| Entry::new(it.puzzle, it.grade)).collect();
    sheet.deal(&mut batch, count).unwrap().into_iter().map(entries).collect()
}

fn pages(sheet: &Worksheet, sheets: &[Vec<Entry>]) -> Result<Vec<Scene>> {
    let mut pages = Vec::new();
    sheet.pages(sheets, &Budget::unlimited, &mut |page| {
        pages.push(page);
        Ok(())
    })?;
    Ok(pages)
}

fn texts(page: &Scene) -> impl Iterator<Item = &Text> {
    page.items.iter().filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None })
}

/// The size at which a text is set, and the left, top, right and bottom of its capitals.
fn measured(text: &Text) -> (f32, [f32; 4]) {
    let ems = Typeface::sans().width(&text.text, text.bold).unwrap();
    let size = text.room.map_or(text.size, |room| text.size.min(room / ems));
    let before =
        [Anchor::Start, Anchor::Middle, Anchor::End].iter().position(|&it| it == text.anchor);
    let left = text.x - ems * size * before.unwrap() as f32 / 2.0;
    (size, [left, text.y - size * 0.36, left + ems * size, text.y + size * 0.36])
}

fn assert_legible(page: &Scene, least: f32) {
    let boxes: Vec<_> = texts(page).map(|text| (text, measured(text))).collect();
    for (index, (text, (size, [left, top, right, bottom]))) in boxes.iter().enumerate() {
        assert!(*size >= least, "{text:?}");
        assert!(
            left.min(*top) > 25.0 && *right < page.width - 25.0 && *bottom < page.height - 25.0
        );
        for (other, (_, its)) in &boxes[..index] {
            let overlap =
                [right.min(its[2]) - left.max(its[0]), bottom.min(its[3]) - top.max(its[1])];
            assert!(overlap[0] < 1.0 || overlap[1] < 1.0, "{text:?} covers {other:?}");
        }
    }
}

fn kakuro() -> &'static dyn Family {
    registry::family("kakuro").unwrap()
}

#[test]
fn no_text_is_small_clipped_or_covered() {
    for &family in registry::families() {
        let mut sheet = Worksheet::new(family);
        let sheets = deal(&sheet, 5);
        sheet.key = Key::Steps;
        pages(&sheet, &sheets).unwrap().iter().for_each(|page| assert_legible(page, 7.0));
        (sheet.style.large_print, sheet.style.paper) = (true, paper_size("a3").unwrap());
        pages(&sheet, &sheets).unwrap().iter().for_each(|page| assert_legible(page, 16.0));
    }
}

#[test]
fn versions_differ_in_puzzles_and_not_in_grades_and_each_names_its_key() {
    let mut sheet = Worksheet::new(kakuro());
    sheet.versions = 3;
    let sheets = deal(&sheet, 6);
    let grades = |entries: &[Entry]| entries.iter().map(|it| it.grade).collect::<Vec<_>>();
    assert!(sheets.iter().all(|entries| grades(entries) == grades(&sheets[0])));
    let codes = sheets.iter().flatten().map(|entry| entry.puzzle.code());
    assert_eq!(codes.collect::<std::collections::HashSet<_>>().len(), 18);

    let pages = pages(&sheet, &sheets).unwrap();
    let names = |kind| -> Vec<_> {
        pages.iter().flat_map(texts).filter_map(|text| text.text.strip_prefix(kind)).collect()
    };
    assert_eq!((pages.len(), names("Sheet ")), (6, names("Key ")));
    assert_ne!(names("Key ")[0][..5], names("Key ")[1][..5]);
}

#[test]
fn a_crowded_page_is_refused_with_what_would_fit() {
    let mut sheet = Worksheet::new(kakuro());
    let sheets = deal(&sheet, 12);
    sheet.per_page = Some(30);
    let refusal = pages(&sheet, &sheets).unwrap_err();
    let most: usize = refusal.message().split_once("room for ").unwrap().1.parse().unwrap();
    sheet.per_page = Some(most + 1);
    assert!(pages(&sheet, &sheets).is_err());
    sheet.per_page = Some(most);
    pages(&sheet, &sheets).unwrap().iter().for_each(|page| assert_legible(page, 7.0));
}

#[test]
fn a_book_of_every_family_passes_preflight_and_is_always_the_same() {
    let section = |&family: &&'static dyn Family| {
        Section::new(family.title(), family, deal(&Worksheet::new(family), 12).remove(0))
    };
    let mut book = Book {
        title: "Все & <all>".into(),
        preflight: Some(sumsmith_print::Paper::White),
        ..Book::default()
    };
    book.sections = registry::families().iter().map(section).collect();
    (book.style.paper, book.references) = (paper_size("8.5x11").unwrap(), vec![kakuro()]);
    let [first, second] = [(); 2].map(|()| book.pdf(&Budget::unlimited).unwrap());
    assert!(first.pages % 2 == 0 && first.bytes == second.bytes);
}

#[test]
fn a_full_size_crossword_fits_one_sheet_with_its_clues() {
    let family = registry::family("crossword").unwrap();
    let options = family.verb("generate").unwrap().options;
    for (name, value) in [("style", "american"), ("style", "british"), ("grade", "expert")] {
        let mut args = Args::defaults(&options);
        args.set(options.iter().find(|option| option.name == name).unwrap(), value).unwrap();
        let made = family.generator(&args).unwrap().make(1, &mut Budget::unlimited()).unwrap();
        let text =
            made.puzzle.to_string().replace("Anagram of", "A clue that needs two lines, for");
        let entry = Entry::new(family.read(&text, &args).unwrap(), made.grade);
        let pages = pages(&Worksheet::new(family), &[vec![entry]]).unwrap();
        assert_eq!(pages.len(), 2);
        pages.iter().for_each(|page| assert_legible(page, 7.0));
    }
}
