use sumsmith_core::scene::{Anchor, Ink, Item, Scene, Text};
use sumsmith_print::preflight::{Preflight, gutter};
use sumsmith_print::{Palette, Paper, Typeface};

const MIDDLE: [f32; 2] = [216.0, 300.0];

/// The complaint about a 6x9 book that is blank but for one page, or "passed".
fn verdict(palette: Palette, pages: usize, drawn: usize, draw: impl Fn(&mut Scene)) -> String {
    let mut preflight = Preflight::new(&Typeface::sans(), palette, Paper::White);
    let checked = (1..=pages).try_for_each(|number| {
        let mut page = Scene::new(432.0, 648.0, 1.0);
        if number == drawn {
            draw(&mut page);
        }
        preflight.page(&page)
    });
    let checked = checked.and_then(|()| preflight.finish());
    checked.map_or_else(|error| error.message().to_owned(), |()| "passed".into())
}

#[track_caller]
fn breaks(complaint: &str, draw: impl Fn(&mut Scene)) {
    let verdict = verdict(Palette::Grey, 24, 3, draw);
    assert!(verdict.starts_with(&format!("preflight: page 3: {complaint}")), "{verdict}");
}

#[test]
fn a_page_at_every_limit_passes() {
    let verdict = verdict(Palette::Grey, 24, 3, |page| {
        page.fill([0.0, 0.0, 432.0, 648.0], Ink::Paper);
        page.fill([27.0, 18.0, 387.0, 612.0], Ink::Pale);
        page.line([27.0, 100.0], [414.0, 100.0], Ink::Black, 0.75);
        page.write(Text::new("17", MIDDLE, 7.0));
    });
    assert_eq!(verdict, "passed");
}

#[test]
fn text_is_measured_after_fitting() {
    breaks("the text \"17\" is 6.90 pt", |page| page.write(Text::new("17", MIDDLE, 6.9)));
    breaks("the text \"17\" is 6.29", |page| page.write(Text::new("17", MIDDLE, 12.0).within(8.0)));
}

#[test]
fn thin_lines_fail_even_in_white() {
    breaks("a line's width is 0.70", |page| page.line(MIDDLE, [99.0, 99.0], Ink::Paper, 0.7));
    breaks("a line's width is 0.50", |page| page.frame([99.0; 4], 0.0, Ink::Black, 0.5));
}

#[test]
fn no_palette_has_too_light_a_tint() {
    let palest = |page: &mut Scene| {
        [Ink::Pale, Ink::Block, Ink::Heat(0)].into_iter().for_each(|ink| page.fill([99.0; 4], ink));
    };
    let lighter = |page: &mut Scene| page.fill([100.0, 100.0, 9.0, 9.0], Ink::Exact([240; 3]));
    assert!(verdict(Palette::Grey, 24, 1, lighter).contains("page 1: a tint is 5.9% grey"));
    assert_eq!(verdict(Palette::Colour, 24, 1, palest), verdict(Palette::Grey, 24, 1, palest));
    assert_eq!(verdict(Palette::Grey, 24, 1, palest), "passed");
    assert_eq!(verdict(Palette::InkSaving, 24, 1, palest), "passed");
}

#[test]
fn margins_are_measured_to_the_edge_of_the_ink() {
    breaks("the top margin is 17.00", |p| p.frame([99.0, 18.0, 9.0, 9.0], 0.0, Ink::Black, 2.0));
    breaks("the outside margin is 17.00", |p| p.line([414.0, 50.0], [414.0, 90.0], Ink::Grey, 2.0));
    breaks("the outside", |p| p.write(Text::new("Long", [400.0, 99.0], 9.0).anchor(Anchor::Start)));
    breaks("the top margin is 5.00", |page| {
        let points = vec![MIDDLE, [99.0, 5.0], [99.0, 99.0]];
        page.items.push(Item::Polygon { points, fill: Ink::Black });
    });
    let footer = |text| move |page: &mut Scene| page.write(Text::new(text, [216.0, 626.0], 10.0));
    assert_eq!(verdict(Palette::Grey, 24, 3, footer("nine")), "passed");
    breaks("the bottom margin", footer("eighty"));
}

#[test]
fn the_gutter_changes_sides_and_widens_with_the_book() {
    let from = |x| move |page: &mut Scene| page.fill([x, 99.0, 9.0, 9.0], Ink::Black);
    breaks("the gutter of this 24-page book is 20.00 pt", from(20.0));
    assert_eq!(verdict(Palette::Grey, 24, 4, from(20.0)), "passed");
    assert!(verdict(Palette::Grey, 24, 4, from(403.0)).contains("page 4: the gutter"));
    assert_eq!(verdict(Palette::Grey, 150, 1, from(30.0)), "passed");
    assert!(verdict(Palette::Grey, 151, 1, from(30.0)).ends_with("at least 36 pt"));
    let widths = [0, 300, 301, 500, 501, 700, 701, 828, 9000].map(gutter);
    assert_eq!(widths, [27.0, 36.0, 45.0, 45.0, 54.0, 54.0, 63.0, 63.0, 63.0]);
}

#[test]
fn a_book_has_24_to_828_pages() {
    let blank = |pages| verdict(Palette::Grey, pages, 0, |_| {});
    assert!(blank(23).contains("has 23 pages") && blank(829).contains("has 829 pages"));
    assert_eq!([blank(24), blank(828)], ["passed"; 2]);
}

#[test]
fn pages_are_of_one_size() {
    breaks("its size is 500x648 pt", |page| page.width = 500.0);
}
