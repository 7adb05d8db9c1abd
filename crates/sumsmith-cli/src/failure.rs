//! Telling the user what went wrong, and where.

use crate::output;
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use clap::error::{ContextKind, ContextValue};
use sumsmith::registry::{self, Outcome};
use sumsmith::{Error, ErrorKind, Position};
use sumsmith_api::placed_error_json;
use sumsmith_core::text::tidy;

/// Ends the run on a command line that cannot be parsed, or that asks for help.
pub fn exit_for_usage(mut error: clap::Error, first_word: &str, as_json: bool) -> ! {
    // Its only tip there is to pass the word as a value, which is never what was meant.
    error.remove(ContextKind::Suggested);
    let word = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    if let Some(tip) = word.and_then(|word| tip_for_verb(&word, first_word)) {
        error.remove(ContextKind::SuggestedSubcommand);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    if as_json && error.use_stderr() {
        let text = error.render().to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        let _ = output::print(&placed_error_json(&Error::bad_input(cause)).to_string());
    }
    error.exit()
}

/// What to say of a word that is some family's verb, and is out of place.
fn tip_for_verb(word: &str, first_word: &str) -> Option<String> {
    let family = registry::families().iter().find(|it| it.verb(word).is_some())?.name();
    Some(match (registry::family(first_word).is_some(), word) {
        (false, _) if word != first_word => return None,
        (false, _) => format!("name the kind of puzzle first, as in `sumsmith {family} {word}`"),
        (true, "play") => "this kind is played on the page: run `sumsmith serve`".to_owned(),
        (true, _) => format!("this kind of puzzle has no `{word}`"),
    })
}

/// An error, with the text that its place refers to.
pub struct Failure {
    error: Error,
    source: Option<Box<Source>>,
}

struct Source {
    name: String,
    text: String,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { error, source: None }
    }
}

impl Failure {
    /// An error in the text of this name.
    pub fn in_text(error: Error, name: &str, text: &str) -> Self {
        let source = Source { name: name.to_owned(), text: tidy(text).into_owned() };
        Self { error, source: Some(Box::new(source)) }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::from(&self.error)
    }

    /// Prints it for a person, and for a program too if that asked for JSON.
    pub fn report(&self, as_json: bool, is_question: bool) {
        crate::progress::clear();
        let advice = match self.error.kind() {
            ErrorKind::OutOfBudget => " (--timeout allows more)",
            _ => "",
        };
        output::remark(&match (&self.source, self.error.position()) {
            (Some(source), Some(position)) => self.with_caret(source, position),
            (Some(source), None) => format!("error: {}: {}{advice}", source.name, self.error),
            (None, _) => format!("error: {}{advice}", self.error),
        });
        // A batch that ran out has printed its puzzles, and its reader expects nothing but those.
        if as_json && (is_question || self.error.kind() == ErrorKind::BadInput) {
            let _ = output::print(&placed_error_json(&self.error).to_string());
        }
    }

    fn with_caret(&self, source: &Source, position: Position) -> String {
        let line = source.text.lines().nth(position.line - 1).unwrap_or("");
        let offset = |chars| line.char_indices().nth(chars).map_or(line.len(), |(at, _)| at);
        let span = offset(position.column - 1)..offset(position.column - 1 + position.width);
        let snippet = Snippet::source(line).line_start(position.line).path(&source.name);
        let title = self.error.to_string();
        let report = Level::ERROR
            .primary_title(&title)
            .element(snippet.annotation(AnnotationKind::Primary.span(span)));
        Renderer::styled().render(&[report])
    }
}
