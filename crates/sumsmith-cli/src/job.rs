//! A parsed command line as checked settings.

use crate::failure::Failure;
use crate::files;
use crate::threads::Threads;
use clap::ArgMatches;
use serde_json::{Map, Value};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};
use sumsmith::registry::Made;
use sumsmith::registry::{Args, Family, Kind, Opt, Verb, seed_from};
use sumsmith::{Budget, Error, Result};
use sumsmith_core::text::{is_aside, without_lines};
use sumsmith_core::words::quoted;

/// For a search whose verb names no time of its own.
pub const TIMEOUT: Duration = Duration::from_secs(60);

/// One verb of one family, ready to run.
pub struct Job<'a> {
    pub family: &'static dyn Family,
    pub verb: Verb,
    /// The options that the family declared, and their values.
    pub options: Vec<Opt>,
    pub args: Args,
    pub seed: u64,
    pub threads: Threads,
    timeout: Duration,
    pub matches: &'a ArgMatches,
}

impl<'a> Job<'a> {
    pub fn new(family: &'static dyn Family, matches: &'a ArgMatches) -> Result<Self, Failure> {
        let (name, matches) = matches.subcommand().expect("clap requires a verb");
        let verb = family.verb(name).expect("clap knows only the family's verbs");
        let options = family.options_of(&verb);
        let args = args_of(&options, matches)?;
        let timeout = value(matches, "timeout").map(seconds).transpose()?;
        let timeout = timeout.unwrap_or(Duration::from_secs(verb.timeout.into()));
        let threads = threads(matches)?;
        let seed = seed(matches)?.unwrap_or_else(fresh_seed);
        Ok(Self { family, verb, options, args, seed, threads, timeout, matches })
    }

    /// What `--json` prints for a new puzzle.
    pub fn line_of(&self, made: &Made) -> Map<String, Value> {
        let mut fields = made.to_json(self.family.name());
        fields.insert("seed".into(), self.seed.to_string().into());
        fields
    }

    /// The bound for a search that starts now.
    pub fn budget(&self) -> Budget {
        budget_for(self.timeout)
    }

    pub fn value(&self, name: &str) -> Option<&'a str> {
        value(self.matches, name)
    }

    pub fn number(&self, name: &'static str, least: u64, most: u64) -> Result<Option<u64>> {
        number(self.matches, name, least, most)
    }

    /// The values of options that the family did not declare.
    pub fn args_of(&self, options: &[Opt]) -> Result<Args> {
        args_of(options, self.matches)
    }

    pub fn switch(&self, name: &str) -> bool {
        matches!(self.matches.try_get_one(name), Ok(Some(true)))
    }

    /// The puzzle's arguments, joined.
    pub fn words(&self) -> Option<String> {
        let words = self.matches.try_get_many::<String>("puzzle").ok()??;
        Some(words.map(|word| word.trim_matches(' ')).collect::<Vec<_>>().join(" "))
    }

    /// Tells the user a seed that they did not choose.
    pub fn report_seed(&self) {
        if self.value("seed").is_none() {
            crate::output::remark(&format!("seed {}", self.seed));
        }
    }
}

/// The system's randomness, cut to a length that people can copy.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) >> 16
}

/// A budget that ends after this long.
pub fn budget_for(timeout: Duration) -> Budget {
    let start = Instant::now();
    Budget::timed(timeout, move || start.elapsed())
}

/// The values that a command line gives to declared options, with their files read.
pub fn args_of(options: &[Opt], matches: &ArgMatches) -> Result<Args> {
    let contents = |path| files::read_option(path).map(|text| without_lines(&text, is_aside));
    let mut args = Args::defaults(options);
    for option in options {
        if let Some(installed) = option.installed {
            let text = files::read_installed(installed, value(matches, option.name), &args)?;
            text.map(|text| args.set(option, &text)).transpose()?;
            continue;
        }
        match (option.kind, value(matches, option.name)) {
            (Kind::Flag, _) if matches.get_flag(option.name) => args.set(option, "true")?,
            (_, None) => {}
            (Kind::File, Some(path)) => args.set(option, &contents(path)?)?,
            (Kind::FileOrText, Some(word)) if files::is_meant(word) => {
                args.set(option, &contents(word)?)?
            }
            (_, Some(text)) => args.set(option, text)?,
        }
    }
    Ok(args)
}

/// A flag's value, if the command has the flag and it was given.
pub fn value<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    let value = matches.try_get_one::<String>(name).ok()??;
    Some(value.strip_prefix(' ').filter(|rest| rest.starts_with('-')).unwrap_or(value))
}

/// A flag's value as a number in a range.
pub fn number(
    matches: &ArgMatches,
    name: &'static str,
    least: u64,
    most: u64,
) -> Result<Option<u64>> {
    let option = Opt::new(name, "", Kind::Number(least, most), "");
    Ok(args_of(&[option], matches)?.number(name))
}

/// The seed that `--seed` gives.
pub fn seed(matches: &ArgMatches) -> Result<Option<u64>> {
    value(matches, "seed").map(seed_from).transpose()
}

/// The time that `--timeout` gives.
pub fn timeout(matches: &ArgMatches) -> Result<Duration> {
    value(matches, "timeout").map_or(Ok(TIMEOUT), seconds)
}

/// The threads that `--threads` asks for.
pub fn threads(matches: &ArgMatches) -> Result<Threads> {
    Ok(Threads::new(number(matches, "threads", 1, 1024)?.map(|n| n as usize)))
}

/// The value of `--timeout`.
pub fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.trim().trim_end_matches('s').parse::<f64>().ok().filter(|&n| n >= 0.0);
    let seconds = seconds.ok_or_else(|| {
        Error::bad_input(format!("`timeout` must be a number of seconds, not {}", quoted(text)))
    })?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
