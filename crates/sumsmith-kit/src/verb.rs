//! The things that can be asked of a family, and the one dispatch that answers them.

use crate::erased::typed;
use crate::{Answer, AnyPuzzle, Args, Entries, Family, Game, Opt, Workers};
use sumsmith_core::{Budget, Error, Result};

/// All that a verb is given besides its puzzle.
#[non_exhaustive]
pub struct Request<'a> {
    /// The options.
    pub args: &'a Args,
    /// The bound on the search. Parts of a job each take a clone.
    pub budget: Budget,
    /// Who does a job that comes in parts.
    pub workers: &'a dyn Workers,
    /// The seed, for a verb that is [`Verb::seeded`].
    pub seed: u64,
    /// What is written on the board, in place of the option `answer`.
    pub entries: Option<&'a Entries>,
    pub(crate) notation: Option<&'static str>,
}

impl<'a> Request<'a> {
    /// A request from its parts.
    pub fn new(args: &'a Args, budget: Budget, workers: &'a dyn Workers, seed: u64) -> Self {
        Self { args, budget, workers, seed, entries: None, notation: None }
    }

    /// The option `answer`, which must have been given.
    pub fn answer(&self) -> Result<&'a str> {
        self.args.text("answer").ok_or_else(Self::no_answer)
    }

    /// The error for a `check` with nothing to judge.
    pub fn no_answer() -> Error {
        Error::bad_input("give the `answer` to check")
    }
}

type OnPuzzle = dyn Fn(&dyn AnyPuzzle, &mut Request<'_>) -> Result<Answer> + Send + Sync;
type Query = dyn Fn(&mut Request<'_>) -> Result<Answer> + Send + Sync;
type Play = dyn Fn(&Args, u64) -> Result<Box<dyn Game>> + Send + Sync;
type PlayPuzzle = dyn Fn(&dyn AnyPuzzle, &Args, u64) -> Result<Box<dyn Game>> + Send + Sync;
type Start<P> = fn(&P, &Args, u64) -> Result<Box<dyn Game>>;

/// What a verb does.
#[non_exhaustive]
pub enum Action {
    /// Answers a question about a puzzle.
    OnPuzzle(Box<OnPuzzle>),
    /// Answers a question that needs no puzzle.
    Query(Box<Query>),
    /// Runs the family's generator.
    Generate,
    /// Draws a puzzle.
    Draw,
    /// Runs each method of `solve`.
    Compare,
    /// Starts a game from options and a seed.
    Play(Box<Play>),
    /// Starts a game from a puzzle, options and a seed.
    PlayPuzzle(Box<PlayPuzzle>),
}

impl Action {
    /// A question about the family's own type of puzzle.
    pub fn on_puzzle<P: AnyPuzzle>(answer: fn(&P, &mut Request<'_>) -> Result<Answer>) -> Self {
        Self::OnPuzzle(Box::new(move |puzzle, request| answer(typed(puzzle)?, request)))
    }

    /// A game that starts from the family's own type of puzzle.
    pub fn play_puzzle<P: AnyPuzzle>(start: Start<P>) -> Self {
        Self::PlayPuzzle(Box::new(move |puzzle, args, seed| start(typed(puzzle)?, args, seed)))
    }

    /// A question that needs no puzzle.
    pub fn query(
        answer: impl Fn(&mut Request<'_>) -> Result<Answer> + Send + Sync + 'static,
    ) -> Self {
        Self::Query(Box::new(answer))
    }
}

/// What kind of thing a verb does, which decides how a program runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It has an [`Answer`].
    Question,
    /// It runs the family's generator.
    Generate,
    /// It draws a puzzle.
    Draw,
    /// It starts a game.
    Play,
}

/// One thing that can be asked of a family.
#[non_exhaustive]
pub struct Verb {
    /// Its name on the command line.
    pub name: &'static str,
    /// One line of help.
    pub about: &'static str,
    /// Examples: what follows `sumsmith <family> <verb>`.
    pub examples: Vec<String>,
    /// Its own options. One that takes a puzzle also has the family's puzzle options.
    pub options: Vec<Opt>,
    action: Action,
    /// Whether its answer can be drawn.
    pub has_picture: bool,
    /// Whether it may draw random numbers.
    pub is_seeded: bool,
    /// The seconds that one search gets unless the caller says otherwise.
    pub timeout: u32,
}

#[doc(hidden)]
impl Verb {
    /// A verb with no options, and a minute for each search.
    pub fn new(name: &'static str, about: &'static str, action: Action) -> Self {
        let is_seeded =
            matches!(action, Action::Generate | Action::Play(_) | Action::PlayPuzzle(_));
        let (examples, options) = (Vec::new(), Vec::new());
        Self { name, about, examples, options, action, has_picture: false, is_seeded, timeout: 60 }
    }

    /// The verb `generate`.
    pub fn generate(about: &'static str, options: impl IntoIterator<Item = Opt>) -> Self {
        Self::new("generate", about, Action::Generate).options(options).options([Opt::AGE])
    }

    /// With its answer for the family's [`Second`](crate::Second) type of puzzle.
    #[must_use]
    pub(crate) fn or<P: AnyPuzzle>(
        self,
        second: fn(&P, &mut Request<'_>) -> Result<Answer>,
    ) -> Self {
        let Action::OnPuzzle(first) = self.action else { return self };
        let either = move |puzzle: &dyn AnyPuzzle, request: &mut Request<'_>| match (puzzle
            as &dyn std::any::Any)
            .downcast_ref()
        {
            Some(own) => second(own, request),
            None => first(puzzle, request),
        };
        Self { action: Action::OnPuzzle(Box::new(either)), ..self }
    }

    /// With another line of help.
    #[must_use]
    pub fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    /// With one more example.
    #[must_use]
    pub fn example(mut self, arguments: impl Into<String>) -> Self {
        self.examples.push(arguments.into());
        self
    }

    /// With more options.
    #[must_use]
    pub fn options(mut self, options: impl IntoIterator<Item = Opt>) -> Self {
        self.options.extend(options);
        self
    }

    /// Its answer can be drawn.
    #[must_use]
    pub fn pictured(self) -> Self {
        Self { has_picture: true, ..self }
    }

    /// It may draw random numbers, so its answer names the seed when it does.
    #[must_use]
    pub fn seeded(self) -> Self {
        Self { is_seeded: true, ..self }
    }

    /// With another default for the seconds of one search.
    #[must_use]
    pub fn timeout(self, seconds: u32) -> Self {
        Self { timeout: seconds, ..self }
    }
}

impl Verb {
    /// Whether it is asked of a puzzle.
    pub fn takes_puzzle(&self) -> bool {
        matches!(
            self.action,
            Action::OnPuzzle(_) | Action::Draw | Action::Compare | Action::PlayPuzzle(_)
        )
    }

    /// Whether it has a puzzle of its own for when none is given.
    pub fn may_lack_puzzle(&self) -> bool {
        matches!(self.action, Action::Compare | Action::PlayPuzzle(_))
    }

    /// What kind of thing it does.
    pub fn role(&self) -> Role {
        match self.action {
            Action::OnPuzzle(_) | Action::Query(_) | Action::Compare => Role::Question,
            Action::Generate => Role::Generate,
            Action::Draw => Role::Draw,
            Action::Play(_) | Action::PlayPuzzle(_) => Role::Play,
        }
    }

    /// Its answer. The command, the JSON interface, the library and `compare` all come here.
    #[doc(hidden)]
    pub fn answer(
        &self,
        family: &dyn Family,
        puzzle: Option<&dyn AnyPuzzle>,
        request: &mut Request<'_>,
    ) -> Result<Answer> {
        request.notation = family.notation();
        let takes_entries =
            || family.has_cells() && self.options.iter().any(|it| it.name == "answer");
        let fault = match (&self.action, puzzle) {
            _ if request.entries.is_some() && !takes_entries() => "takes no entries here",
            (Action::OnPuzzle(answer), Some(puzzle)) => {
                return Ok(answer(puzzle, request)?.with_note(puzzle.note()));
            }
            (Action::Query(answer), None) => return answer(request),
            (Action::Compare, _) => return crate::compare::compare(family, puzzle, request),
            (Action::OnPuzzle(_), None) => "needs a puzzle",
            (Action::Query(_), Some(_)) => "takes no puzzle",
            _ => "answers no question",
        };
        Err(Error::bad_input(format!("`{}` {fault}", self.name)))
    }

    /// Its game. One that starts from a puzzle takes the family's example if it is given none.
    #[doc(hidden)]
    pub fn play(
        &self,
        family: &dyn Family,
        puzzle: Option<&dyn AnyPuzzle>,
        args: &Args,
        seed: u64,
    ) -> Result<Box<dyn Game>> {
        match (&self.action, puzzle) {
            (Action::Play(start), _) => start(args, seed),
            (Action::PlayPuzzle(start), Some(puzzle)) => start(puzzle, args, seed),
            (Action::PlayPuzzle(start), None) => {
                start(family.read(family.example(), args)?.as_ref(), args, seed)
            }
            _ => Err(Error::bad_input(format!("`{}` is no game", self.name))),
        }
    }
}
