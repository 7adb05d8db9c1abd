//! PDFs read back by poppler's programs. Run these with `--ignored`.

use std::process::Command;
use sumsmith_core::scene::{Anchor, Ink, Item, Scene, Text};
use sumsmith_print::{Palette, Pdf, Typeface};

const LINES: [&str; 5] =
    ["Énigmes à Zürich", "Γρίφοι με αριθμούς", "Головоломки", "<b> & (a\\b) %", "AVATAR To 1947"];

/// What a program prints about a file. Any complaint of its fails the test.
fn read(program: &str, options: &[&str], pdf: &[u8]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    let mut command = Command::new(program);
    command.args(options).arg(file.path()).args((program == "pdftotext").then_some("-"));
    let output = command.output().expect("poppler-utils is installed");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    output.stdout
}

fn report(program: &str, options: &[&str], pdf: &[u8]) -> String {
    String::from_utf8(read(program, options, pdf)).unwrap()
}

/// A page for each of the lines, every other one bold.
fn book(typeface: &Typeface) -> Vec<u8> {
    let mut pdf = Pdf::new(typeface, Palette::Grey, "Γρίφοι (1) <&", "Zoë");
    for (index, line) in LINES.iter().enumerate() {
        let (mut page, text) =
            (Scene::new(432.0, 648.0, 1.0), Text::new(line, [216.0, 99.0], 20.0));
        page.write(if index % 2 == 1 { text.bold() } else { text });
        pdf.page(&page).unwrap();
    }
    pdf.finish().unwrap()
}

/// One of each kind of shape.
fn sampler() -> Scene {
    let mut scene = Scene::new(200.0, 100.0, 1.0);
    scene.fill([0.0, 0.0, 50.0, 40.0], Ink::Block);
    scene.write(Text::new("17", [25.0, 20.0], 24.0).ink(Ink::OnBlock));
    scene.write(Text::new("Tovább AV", [200.0, 20.0], 24.0).anchor(Anchor::End).bold());
    scene.write(Text::new("fitted", [40.0, 70.0], 50.0).within(70.0).ink(Ink::Answer));
    scene.frame([90.0, 50.0, 40.0, 40.0], 20.0, Ink::Grey, 4.0);
    let (points, pen) = (
        vec![[60.0, 4.0], [140.0, 44.0], [60.0, 44.0]],
        sumsmith_core::scene::Pen::new(Ink::Black, 3.0),
    );
    scene.items.push(Item::Path { points, pen: pen.dashed(7.0) });
    scene.line([0.0, 98.0], [200.0, 90.0], Ink::Black, 3.0);
    let points = vec![[150.0, 50.0], [190.0, 50.0], [150.0, 85.0]];
    scene.items.push(Item::Polygon { points, fill: Ink::Heat(200) });
    scene
}

/// The red, green and blue of a one-page file at 288 dpi.
fn pixels(pdf: &[u8]) -> Vec<u8> {
    read("pdftoppm", &["-r", "288"], pdf).splitn(4, |&byte| byte == b'\n').last().unwrap().to_vec()
}

#[test]
fn the_same_pages_give_the_same_bytes() {
    assert_eq!(book(&Typeface::sans()), book(&Typeface::sans()));
}

#[test]
fn no_pages_and_vast_pages_are_refused() {
    let mut pdf = Pdf::new(&Typeface::sans(), Palette::Grey, "", "");
    assert!(pdf.page(&Scene::new(20_000.0, 99.0, 1.0)).unwrap_err().message().contains("14400"));
    assert!(pdf.finish().is_err());
}

#[test]
#[ignore = "needs poppler"]
fn text_reads_back_page_by_page() {
    let own = Typeface::from_files(dejavu::sans_mono::regular().to_vec(), None).unwrap();
    for typeface in [Typeface::sans(), Typeface::serif(), own] {
        let text = report("pdftotext", &["-enc", "UTF-8"], &book(&typeface));
        assert_eq!(text.split_terminator('\x0C').map(str::trim).collect::<Vec<_>>(), LINES);
    }
}

#[test]
#[ignore = "needs poppler"]
fn fonts_are_embedded_subsets_with_unicode() {
    let pdf = book(&Typeface::serif());
    let table = report("pdffonts", &[], &pdf);
    let fonts: Vec<&str> = table.lines().skip(2).collect();
    assert_eq!(fonts.len(), 2, "{table}");
    assert!(
        fonts.iter().all(|f| f.contains("+DejaVuSerif") && f.contains("yes yes yes")),
        "{table}"
    );
    assert!(pdf.len() < 30_000, "{} bytes", pdf.len());
}

#[test]
#[ignore = "needs poppler"]
fn the_document_has_a_title_and_a_size_but_no_date() {
    let info = report("pdfinfo", &["-enc", "UTF-8"], &book(&Typeface::sans()));
    for fact in ["Γρίφοι (1) <&", "Zoë", "432 x 648 pts"] {
        assert!(info.contains(fact), "{info}");
    }
    assert!(!info.contains("Date"), "{info}");
}

#[test]
#[ignore = "needs poppler"]
fn the_pdf_looks_like_the_png() {
    let png = std::io::Cursor::new(sumsmith_print::png(&sampler(), 288).unwrap());
    let mut reader = png::Decoder::new(png).read_info().unwrap();
    let mut expected = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut expected).unwrap();
    let found = pixels(&sumsmith_print::pdf(&sampler()).unwrap());
    assert_eq!(found.len(), expected.len());
    // The two rasterisers smooth edges differently.
    let unlike = found.iter().zip(&expected).filter(|(a, b)| a.abs_diff(**b) > 128).count();
    assert!(unlike * 200 < found.len(), "{unlike} of {} differ", found.len());
}

#[test]
#[ignore = "needs poppler"]
fn grey_has_no_colour_and_ink_saving_saves_ink() {
    let [colour, grey, saving] =
        [Palette::Colour, Palette::Grey, Palette::InkSaving].map(|palette| {
            let mut pdf = Pdf::new(&Typeface::sans(), palette, "", "");
            pdf.page(&sampler()).unwrap();
            pixels(&pdf.finish().unwrap())
        });
    let is_neutral = |image: &[u8]| image.chunks(3).all(|pixel| pixel == [pixel[0]; 3]);
    assert!(!is_neutral(&colour) && is_neutral(&grey) && is_neutral(&saving));
    let ink = |image: &[u8]| image.iter().map(|&level| u64::from(255 - level)).sum::<u64>();
    assert!(ink(&saving) < ink(&grey) && ink(&grey) < ink(&colour));
}
