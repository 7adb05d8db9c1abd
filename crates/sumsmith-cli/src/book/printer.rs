//! The keys of a book file that say where and how it will be printed.

use sumsmith::Result;
use sumsmith_kit::table::{Field, Table};
use sumsmith_print::{Palette, Paper, is_trim, paper_size};

const DEFAULT_TRIM: &str = "6x9";

pub struct Printer {
    /// The width and height, in points.
    pub trim: [f32; 2],
    pub palette: Palette,
    /// The paper, if the book is held to the printer's rules.
    pub preflight: Option<Paper>,
}

impl Printer {
    pub fn read(table: &Table) -> Result<Self> {
        let name = table.text("trim")?.unwrap_or(DEFAULT_TRIM);
        let blame = |error| table.get("trim").map_or(table.place, |it| it.place).blame(error);
        let trim = paper_size(name).map_err(blame)?;
        let paper = table.get("paper").map(paper).transpose()?;
        // The printer calls these sizes 8.27x11.69 and 8.5x11.
        let is_office = name.to_lowercase().contains("letter") || Ok(trim) == paper_size("a4");
        let is_on_demand = paper.is_some() || (is_trim(trim) && !is_office);
        let is_checked = table.flag("preflight")?.unwrap_or(is_on_demand);
        let palette = match table.get("palette").map(palette).transpose()? {
            Some(palette) => palette,
            None if (is_on_demand || is_checked) && !paper.is_some_and(Paper::has_colour) => {
                Palette::Grey
            }
            None => Palette::Colour,
        };
        let usual = if palette == Palette::Colour { Paper::PremiumColour } else { Paper::White };
        let preflight = is_checked.then_some(paper.unwrap_or(usual));
        // A trim that does not exist is refused before any puzzle is made.
        preflight.map(|paper| paper.pages(trim)).transpose().map_err(blame)?;
        Ok(Self { trim, palette, preflight })
    }
}

fn paper(field: &Field) -> Result<Paper> {
    let names = [&Paper::ALL.map(Paper::name)[..], &["standard-color", "premium-color"]].concat();
    let name = field.one_of(&names, "a paper")?.replace("color", "colour");
    Ok(Paper::ALL.into_iter().find(|paper| paper.name() == name).expect("the name is a paper's"))
}

fn palette(field: &Field) -> Result<Palette> {
    Ok(match field.one_of(&["colour", "color", "grey", "gray", "ink-saving"], "a palette")? {
        "grey" | "gray" => Palette::Grey,
        "ink-saving" => Palette::InkSaving,
        _ => Palette::Colour,
    })
}
