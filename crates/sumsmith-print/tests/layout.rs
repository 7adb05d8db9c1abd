//! Worksheets and books of every family.

use sumsmith::registry::{self, Args, Family, OneThread};
use sumsmith::scene::{Anchor, Item, Scene, Text};
use sumsmith::{Budget, Result};
use sumsmith_print::{
    Book, Cover, Design, Entry, Order, Part, Section, Sheet, Typeface, Worksheet, paper_size,
};

type Settings<'a> = &'a [(&'a str, &'a str)];

fn set(options: &[registry::Opt], settings: Settings<'_>) -> Args {
    let mut args = Args::defaults(options);
    settings.iter().for_each(|(name, value)| {
        args.set(options.iter().find(|it| it.name == *name).unwrap(), value).unwrap()
    });
    args
}

fn worksheet(settings: Settings<'_>) -> Worksheet {
    Worksheet::from_args(&set(&Worksheet::OPTIONS, settings)).unwrap()
}

fn deal_with(
    sheet: &Worksheet,
    family: &'static dyn Family,
    settings: Settings<'_>,
    count: Option<u64>,
) -> Vec<Sheet> {
    let order = Order { family, args: set(&family.generate_options(), settings), count };
    let dealt = sheet.deal(&[order], 3, &OneThread, &Budget::unlimited);
    dealt.unwrap_or_else(|error| panic!("{}: {error}", family.name())).sheets
}

fn deal(sheet: &Worksheet, family: &'static dyn Family, count: u64) -> Vec<Sheet> {
    let settings: Settings<'_> = match family.name() {
        "kakuro" => &[("size", "6x6")],
        "crossword" => &[("grade", "easy")],
        _ => &[],
    };
    deal_with(sheet, family, settings, Some(count))
}

fn pages(sheet: &Worksheet, sheets: &[Sheet]) -> Result<Vec<Scene>> {
    let mut pages = Vec::new();
    sheet.pdf(sheets, &Budget::unlimited, &mut |page| {
        pages.push(page.clone());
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
        let sheet = worksheet(&[("key", "steps"), ("show-grades", "true")]);
        pages(&sheet, &deal(&sheet, family, 5))
            .unwrap()
            .iter()
            .for_each(|page| assert_legible(page, 7.0));
    }
}

#[test]
fn large_print_fits_a4_at_the_defaults_of_every_family() {
    let sheet = worksheet(&[("large-print", "true")]);
    for &family in registry::families() {
        let pages = pages(&sheet, &deal_with(&sheet, family, &[], Some(2)));
        pages
            .unwrap_or_else(|error| panic!("{}: {error}", family.name()))
            .iter()
            .for_each(|page| assert_legible(page, 16.0));
    }
}

/// The English that is written in the code is that of `en.ftl`, and none of it is left in German.
#[test]
fn all_printed_matter_is_in_the_language_that_is_asked_for() {
    let english = sumsmith_print::Language::file("en").unwrap();
    let [plain, from_file, german] =
        [[("language", "en")], [("wording", english)], [("language", "de")]]
            .map(|it| worksheet(&it));
    for &family in registry::families() {
        for variant in [&[][..]].iter().chain(family.variants()) {
            let sheets = deal_with(&plain, family, variant, Some(2));
            let words = |sheet| {
                Vec::from_iter(
                    pages(sheet, &sheets).unwrap().iter().flat_map(texts).map(|it| it.text.clone()),
                )
                .join(" ")
            };
            let squeezed = |sheet| words(sheet).replace(' ', "");
            assert_eq!(squeezed(&plain), squeezed(&from_file));
            let german = words(&german).to_lowercase();
            let has_clues = ["crossnumber", "crossword", "codeword", "alphametic", "fillin"]
                .contains(&family.name());
            let common = [
                "the", "of", "to", "and", "or", "from", "use", "each", "numbers", "across",
                "digits", "target", "heap", "easy", "sheet", "not",
            ];
            let left = german
                .split(|c: char| !c.is_alphabetic())
                .find(|word| common.contains(word) && (!has_clues || *word == "sheet"));
            assert_eq!(left, None, "{german}");
        }
    }
}

#[test]
fn a_sheet_with_no_count_is_one_page_and_four_yohaku_stand_two_by_two() {
    let sheet = worksheet(&[("key", "none")]);
    for &family in registry::families() {
        assert_eq!(
            pages(&sheet, &deal_with(&sheet, family, &[], None)).unwrap().len(),
            1,
            "{}",
            family.name()
        );
    }
    let page = &pages(&sheet, &deal(&sheet, registry::family("yohaku").unwrap(), 4)).unwrap()[0];
    let labels = Vec::from_iter(
        texts(page).filter(|it| it.bold && it.size == 13.0 && it.anchor == Anchor::Start),
    );
    assert!(
        labels[0].y == labels[1].y
            && labels[2].y == labels[3].y
            && labels[0].x == labels[2].x
            && labels[2].y > page.height * 0.45
    );
}

#[test]
fn versions_differ_in_puzzles_and_not_in_grades_and_each_names_its_key() {
    let sheet = worksheet(&[("versions", "3")]);
    let sheets = deal(&sheet, kakuro(), 6);
    let grades =
        |sheet: &Sheet| sheet.parts[0].entries.iter().map(|it| it.grade).collect::<Vec<_>>();
    assert!(sheets.iter().all(|sheet| grades(sheet) == grades(&sheets[0])));
    let codes = sheets.iter().flat_map(|it| &it.parts[0].entries).map(|entry| entry.puzzle.code());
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
    let mut sheet = worksheet(&[]);
    let sheets = deal(&sheet, kakuro(), 12);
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
        Section::new(
            family.title(),
            family,
            deal(&worksheet(&[]), family, 12).remove(0).parts.remove(0).entries,
        )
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
    for (design, trim) in [Design::Fan, Design::Bold, Design::Classic]
        .into_iter()
        .flat_map(|it| ["4x6", "6x9", "8.25x6", "8.5x11"].map(|trim| (it, trim)))
    {
        book.style.paper = paper_size(trim).unwrap();
        let drawn = Cover { design, ..Cover::default() }.pdf(&book, 300, &Budget::unlimited);
        assert_eq!(drawn.map(drop), Ok(()), "{design:?} {trim}");
    }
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
        let pages = pages(
            &worksheet(&[]),
            &[Sheet { parts: vec![Part { family, entries: vec![entry] }], ..Sheet::default() }],
        )
        .unwrap();
        assert_eq!(pages.len(), 2);
        pages.iter().for_each(|page| assert_legible(page, 7.0));
    }
}

/// `SUMSMITH_BLESS=1` stores the pictures afresh. Look at them before you commit them.
#[test]
fn the_default_sheet_of_every_family_looks_as_it_is_stored() {
    let sheet = worksheet(&[("key", "none")]);
    for &family in registry::families() {
        let page = pages(&sheet, &deal_with(&sheet, family, &[], None)).unwrap().remove(0);
        let path = format!("{}/tests/pictures/{}.png", env!("CARGO_MANIFEST_DIR"), family.name());
        let drawn = sumsmith_print::png(&page, 40).unwrap();
        if std::env::var_os("SUMSMITH_BLESS").is_some() {
            std::fs::write(&path, &drawn).unwrap();
        }
        assert!(std::fs::read(&path).unwrap() == drawn, "{path} is not what is printed now");
    }
}
