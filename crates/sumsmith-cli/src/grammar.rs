//! The command line's grammar and help, derived from the registry.

use crate::flags::{self, file, option, switch, value};
use clap::builder::ValueHint;
use clap::{Arg, ArgAction, Command, value_parser};
use std::ffi::OsString;
use std::time::Duration;
use sumsmith::registry::{self, Family, Role, Split, Verb, Written};
use sumsmith_print::Worksheet;

const AFTER_HELP: &str = "\
Examples:
  sumsmith kakuro generate --size 15x25 --grade hard -o puzzle.png
  sumsmith sheet --age 9 -o monday.pdf
  sumsmith kakuro explain puzzle.txt --hint
  sumsmith kakuro --help

Exit status: 0 answered, 1 a proved no, 2 bad input, 3 unknown or out of time.";

const BOOK_AFTER_HELP: &str = "\
The puzzles are kept in a .lock file beside the book file, so a reprint has the same ones.

Examples:
  sumsmith book init
  sumsmith book book.toml -o interior.pdf
  sumsmith book book.toml --replace 17";

type Tool = (&'static str, fn() -> Command);

/// The commands that stand beside the families.
const TOOLS: [Tool; 9] = [
    ("sheet", crate::sheet::command),
    ("lesson", crate::lesson::command),
    ("book", book_command),
    ("bank", crate::bank::command),
    ("check", crate::check::command),
    ("language", crate::language::command),
    ("serve", crate::serve::command),
    ("completions", completions_command),
    ("manpages", crate::manpages::command),
];

const SHARED: &str = "Options of every family";

/// The command with only the verb that these arguments name built in full. Building every one
/// would take longer than most answers.
pub fn command_for(arguments: &[OsString]) -> Command {
    let word = |position: usize| arguments.get(position).and_then(|word| word.to_str());
    let is_tool = |name| TOOLS.iter().any(|it| it.0 == name);
    match (word(1), word(2)) {
        (Some(name), Some("help")) if registry::family(name).is_some() => {
            command(|it| it == name, |_| true)
        }
        (Some(name), verb) if registry::family(name).is_some() || is_tool(name) => {
            command(|it| it == name, |it| Some(it) == verb)
        }
        (Some("--version" | "-V"), _) => command(|_| false, |_| false),
        (None | Some("--help" | "-h"), _) => command(|_| true, |_| false),
        _ => whole_command(),
    }
}

/// The command with every family and verb.
pub fn whole_command() -> Command {
    command(|_| true, |_| true)
}

fn encoding() -> Arg {
    let help = "The encoding of text files, such as windows-1252 or macintosh [default: detected]";
    value("encoding", "NAME", help).global(true).help_heading(SHARED).display_order(200)
}

fn completions_command() -> Command {
    Command::new("completions")
        .about("Print the script that completes this command in a shell")
        .arg(Arg::new("shell").required(true).value_parser(value_parser!(clap_complete::Shell)))
        .after_help("Examples:\n  sumsmith completions bash > ~/.local/share/bash-completion/completions/sumsmith")
}

fn command(wants: impl Fn(&str) -> bool, wants_verb: impl Fn(&str) -> bool) -> Command {
    let families = registry::families().iter().filter(|family| wants(family.name()));
    Command::new("sumsmith")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Create, solve, explain and print number puzzles")
        .override_usage("sumsmith <FAMILY> [VERB] [PUZZLE] [OPTIONS]")
        .subcommand_help_heading("Families and commands")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .max_term_width(100)
        .arg(encoding())
        .after_help(AFTER_HELP)
        .subcommands(families.map(|&family| family_command(family, &wants_verb)))
        .subcommands(TOOLS.iter().filter(|it| wants(it.0)).map(|it| it.1()))
}

fn book_command() -> Command {
    let book_file =
        |help| Arg::new("file").value_name("FILE").value_hint(ValueHint::FilePath).help(help);
    let json = switch("json", "Report as one JSON object");
    let init = Command::new("init")
        .about("Write a book file to start from")
        .args([book_file("The file to create [default: book.toml]"), json.clone()]);
    let replace = value("replace", "N", "Swap puzzle N for another of its section and grade")
        .action(ArgAction::Append)
        .value_delimiter(',')
        .value_parser(value_parser!(u32).range(1..));
    Command::new("book")
        .about("Typeset a puzzle book and its cover as PDFs that are ready for the printer")
        .args_conflicts_with_subcommands(true)
        .subcommand_negates_reqs(true)
        .disable_help_subcommand(true)
        .arg_required_else_help(true)
        .subcommand(init)
        .args([
            book_file("The book file, in TOML").required(true),
            file("output", "The PDF to write [default: the book file's name with .pdf]").short('o'),
            replace,
            json,
            flags::timeout("search", crate::job::TIMEOUT),
            flags::threads(),
        ])
        .after_help(BOOK_AFTER_HELP)
}

fn family_command(family: &dyn Family, wants_verb: impl Fn(&str) -> bool) -> Command {
    let verbs = family.all_verbs();
    let first_examples = verbs.iter().flat_map(|verb| examples(family, verb).take(1));
    let subcommand = |verb: &Verb| {
        let command = Command::new(verb.name).about(verb.about);
        if wants_verb(verb.name) { with_arguments(command, family, verb) } else { command }
    };
    Command::new(family.name())
        .about(family.about())
        .subcommand_help_heading("Verbs (`solve` may be left out)")
        .subcommand_value_name("VERB")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .after_help(format!("Examples:{}", first_examples.collect::<String>()))
        .subcommands(verbs.iter().map(subcommand))
}

fn examples(family: &dyn Family, verb: &Verb) -> impl Iterator<Item = String> {
    let start = format!("\n  sumsmith {} {}", family.name(), verb.name);
    verb.examples.iter().map(move |rest| format!("{start} {rest}").trim_end().to_owned())
}

fn with_arguments(command: Command, family: &dyn Family, verb: &Verb) -> Command {
    let (is_generate, is_draw) = (verb.role() == Role::Generate, verb.role() == Role::Draw);
    let is_asked = is_draw || verb.role() == Role::Question;
    let draws = is_generate || is_draw || verb.has_picture;
    let output_help = match is_generate {
        true => {
            "Write to a file: .pdf for a worksheet, .png or .svg for a picture of each puzzle, or .txt, .csv or .jsonl"
        }
        false => "Write a picture: FILE.pdf, FILE.png or FILE.svg",
    };
    let formats = family.formats().iter().map(|format| format!(".{format}"));
    let output_help = match sumsmith_core::words::list(formats, "or").as_str() {
        "" => output_help.to_owned(),
        formats => format!("{output_help}; or {formats}, for other programs"),
    };
    let own = [
        (verb.takes_puzzle(), puzzle(family.written())),
        (
            is_generate,
            value(
                "count",
                "N",
                "How many puzzles, all different [default: 1, or in a PDF a full page]",
            )
            .short('n'),
        ),
        (is_generate || is_draw, switch("solution", "With the solution")),
        (
            is_generate,
            switch("prompts", "As JSON, with a prompt that stands alone and the worked steps"),
        ),
        (is_generate, option(&Split::OPTION)),
        (draws, file("output", &output_help).short('o')),
        (draws, value("dpi", "N", "Pixels to the inch in a PNG [default: 150]")),
    ];
    let shared = [
        (
            verb.takes_puzzle(),
            value("code", "CODE", "The puzzle as its code").conflicts_with("puzzle"),
        ),
        (is_asked, input(verb)),
        (
            is_asked && verb.options.iter().any(|option| option.name == "answer"),
            value(
                "answer-field",
                "NAME",
                "The field of a batch's lines that holds the answer [default: answer]",
            )
            .requires("input"),
        ),
        (verb.is_seeded, flags::seed()),
        (true, switch("json", "Print one JSON object a line")),
        (true, flags::timeout("search", Duration::from_secs(verb.timeout.into()))),
        (true, flags::threads()),
    ];
    let shared = shared.map(|(is_wanted, arg)| (is_wanted, arg.help_heading(SHARED)));
    let sheet = Worksheet::OPTIONS.iter().filter(|_| is_generate);
    let sheet = sheet.map(|it| option(it).help_heading("Worksheet, with -o FILE.pdf"));
    command
        .args_override_self(true)
        .args(family.options_of(verb).iter().map(option))
        .args(own.into_iter().chain(shared).filter_map(|(is_wanted, arg)| is_wanted.then_some(arg)))
        .args(sheet)
        .after_help(format!("Examples:{}", examples(family, verb).collect::<String>()))
}

fn puzzle(written: Written) -> Arg {
    let arg = Arg::new("puzzle").value_name("PUZZLE");
    match written {
        Written::AsWords => arg
            .num_args(1..)
            .action(ArgAction::Append)
            .help("The puzzle, or - to read it from standard input"),
        _ => arg
            .value_hint(ValueHint::FilePath)
            .help("A file, a link, a code, or - for standard input"),
    }
}

fn input(verb: &Verb) -> Arg {
    let arg = file("input", "Answer a batch: one JSON object a line, or - for standard input");
    if verb.takes_puzzle() { arg.conflicts_with_all(["puzzle", "code"]) } else { arg }
}
