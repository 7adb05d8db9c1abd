//! `lesson`: a lesson of the course as a handout, with fresh exercises and a key.

use crate::failure::Failure;
use crate::worksheet::{self, Printing};
use crate::{job, output, sheet};
use clap::{Arg, ArgMatches, Command};
use sumsmith::registry::Outcome;
use sumsmith::{Error, Result};
use sumsmith_kit::table::unknown;
use sumsmith_print::{Markdown, Worksheet};

struct Lesson {
    /// Its number and its name, as in `2-brute-force`.
    file: &'static str,
    text: &'static str,
    /// Its exercises, as `sheet` takes them.
    exercises: &'static str,
}

macro_rules! lessons {
    ($($file:literal => $exercises:literal,)*) => {
        [$(Lesson { file: $file, text: include_str!(concat!(env!("LESSONS"), "/", $file, ".md")), exercises: $exercises }),*]
    };
}

const LESSONS: [Lesson; 11] = lessons! {
    "1-algorithms" => "column:6:digits=5 column:3:missing=3",
    "2-brute-force" => "krypto:4:cards=3 24:4:medium",
    "3-permutations" => "alphametic:4:easy:addends=2",
    "4-making-and-solving" => "kakuro:4:easy:size=4x4",
    "5-invariants" => "invariant:4",
    "6-winning-strategies" => "nim:2:easy nim:2:game=nim",
    "7-magic-squares" => "magic:3:order=3 magic:3:medium",
    "8-yohaku" => "yohaku:3:easy:operation=product yohaku:3:medium:operation=product",
    "9-crossnumbers" => "crossnumber:2:easy:size=4x4",
    "10-crosswords" => "fillin:2:easy:size=7x7:kind=words",
    "11-sudoku" => "sudoku:2:easy:size=6 sudoku:2:medium",
};

pub fn command() -> Command {
    Command::new("lesson")
        .about("Print a lesson on algorithms as a handout, with fresh exercises and a key")
        .arg(
            Arg::new("name")
                .value_name("NAME")
                .help("The lesson's name or number. Without it, they are listed"),
        )
        .args(worksheet::flags("The PDF to write [default: NAME.pdf]"))
        .after_help("Examples:\n  sumsmith lesson\n  sumsmith lesson magic-squares -o handout.pdf")
}

impl Lesson {
    fn name(&self) -> &'static str {
        self.file.split_once('-').map_or(self.file, |it| it.1)
    }

    /// Its number, its name or the start of that, or the family of its exercises.
    fn named(typed: &str) -> Result<&'static Self> {
        let typed = typed.trim().trim_end_matches(".md").to_lowercase().replace([' ', '_'], "-");
        let is_it = |it: &&Self| {
            it.file == typed
                || it.file.starts_with(&format!("{typed}-"))
                || it.exercises.starts_with(&format!("{typed}:"))
                || typed.len() > 3 && it.name().starts_with(&typed)
        };
        let names = || LESSONS.each_ref().map(Self::name);
        LESSONS
            .iter()
            .find(is_it)
            .ok_or_else(|| Error::bad_input(unknown(&typed, "a lesson", &names())))
    }
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let Some(name) = job::value(matches, "name") else {
        let line = |it: &Lesson| {
            format!(
                "{:<20} {}",
                it.name(),
                it.text.lines().next().unwrap_or("").trim_start_matches("# ")
            )
        };
        output::print(&LESSONS.each_ref().map(line).join("\n"))?;
        return Ok(Outcome::Answered);
    };
    let lesson = Lesson::named(name)?;
    let (text, answer) = lesson
        .text
        .split_once("<details><summary>Answer</summary>")
        .expect("a lesson ends in an answer");
    let read = |text: &str| {
        Markdown::new(text, |name| Err(Error::bad_input(format!("a lesson has no picture {name}"))))
    };
    // Those comments are for the tests of the manual.
    let text =
        text.lines().map(|line| line.split(" # exits with").next().unwrap_or(line).trim_end());
    let text = read(&Vec::from_iter(text).join("\n"))?;
    let mut sheet = Worksheet::from_args(&job::args_of(&Worksheet::OPTIONS, matches)?)?;
    sheet.title = sheet.title.or(text.title());
    sheet.lesson = Some([
        text,
        read(&format!("**The lesson's exercise.** {}", answer.replace("</details>", "").trim()))?,
    ]);
    if job::value(matches, "language").is_some_and(|it| !it.eq_ignore_ascii_case("en")) {
        output::remark(
            "note: the lesson itself is in English, and only its exercises are translated",
        );
    }
    let orders = lesson.exercises.split(' ').map(sheet::order).collect::<Result<Vec<_>>>()?;
    Printing::new(matches, &format!("{}.pdf", lesson.name()))?.fill(&sheet, &orders)
}
