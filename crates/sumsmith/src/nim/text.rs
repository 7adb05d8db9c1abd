//! The text form: `misere nim 3 4 + kayles 7`, and `a -> b, c; b -> c; c ->; at a`.

use super::game::Game;
use super::graph::{Graph, Line};
use super::{MAX_GAMES, MAX_HEAP, MAX_HEAPS, Puzzle, Rule};
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use sumsmith_core::text::{Token, tidy};
use sumsmith_core::words::{grouped, quoted};
use sumsmith_core::{Error, Result};

/// A piece of a line between `;` and `+`.
#[derive(Clone, Copy)]
struct Clause<'a> {
    text: &'a str,
    whole: &'a str,
    line: usize,
}

impl<'a> Clause<'a> {
    fn token(self, text: &'a str) -> Token<'a> {
        Token::new(text, self.whole, self.line)
    }

    fn names(self, text: &'a str) -> impl Iterator<Item = Token<'a>> {
        let names = text.split(|c: char| c == ',' || c.is_whitespace());
        names.filter(|it| !it.is_empty()).map(move |it| self.token(it))
    }

    /// The position and moves that it gives, if it has an arrow.
    fn graph_line(self) -> Option<Result<Line<'a>>> {
        let (from, to) = self.text.split_once("->").or_else(|| self.text.split_once('→'))?;
        let mut names = self.names(from);
        Some(match (names.next(), names.next()) {
            (Some(name), None) => Ok((name, self.names(to).collect())),
            _ => Err(self.token(self.text.trim()).error("expected one position before the arrow")),
        })
    }
}

/// The heaps in a word such as `7`, `3,4,5` or `1,000`.
fn sizes<'a>(clause: Clause<'a>, word: &'a str) -> Result<Vec<u64>> {
    let size = |digits: &str, token: Token<'_>| {
        digits.parse().ok().filter(|size| *size <= MAX_HEAP).ok_or_else(|| {
            let most = grouped(MAX_HEAP);
            token.error(format!(
                "a heap is a whole number from 0 to {most}, not {}",
                quoted(token.text)
            ))
        })
    };
    let groups: Vec<&str> = word.split(',').collect();
    if groups.len() == 1 || groups[0].len() > 3 || groups[1..].iter().any(|it| it.len() != 3) {
        return clause.names(word).map(|it| size(&it.text.replace('_', ""), it)).collect();
    }
    if groups[1..].iter().any(|it| it.starts_with('0')) {
        return Ok(vec![size(&groups.concat(), clause.token(word))?]);
    }
    let message = format!("{} may be one heap or several: write it without commas", quoted(word));
    Err(clause.token(word).error(message))
}

struct Reader<'a> {
    puzzle: Puzzle,
    graph: Option<Arc<Graph>>,
    game: Game,
    /// The name of a game that has no heap yet.
    waiting: Option<Token<'a>>,
}

impl<'a> Reader<'a> {
    fn word(&mut self, clause: Clause<'a>, word: &'a str) -> Result<()> {
        let token = clause.token(word);
        let sizes = match &self.game {
            Game::Graph(graph) => {
                clause.names(word).map(|it| graph.find(&it)).collect::<Result<_>>()?
            }
            _ if word.starts_with(char::is_alphabetic) => return self.keyword(token),
            _ => sizes(clause, word)?,
        };
        self.waiting = None;
        sizes.into_iter().for_each(|size| self.puzzle.push(&self.game, size));
        if self.puzzle.heaps.len() > MAX_HEAPS || self.puzzle.games.len() > MAX_GAMES {
            let most = grouped(MAX_HEAPS);
            return Err(
                token.error(format!("a sum has at most {most} heaps and {MAX_GAMES} games"))
            );
        }
        Ok(())
    }

    fn keyword(&mut self, token: Token<'a>) -> Result<()> {
        let word = token.text.trim_end_matches(':').to_lowercase();
        self.game = match (word.as_str(), &self.graph) {
            ("misere" | "misère", _) => {
                self.puzzle.misere = true;
                return Ok(());
            }
            ("at", Some(graph)) => Game::Graph(Arc::clone(graph)),
            ("at", None) => {
                return Err(token.error("`at` needs a graph, as in `a -> b; b ->; at a`"));
            }
            _ => Game::Heap(word.parse().map_err(|error: Error| token.error(error.message()))?),
        };
        self.expect_no_wait()?;
        self.waiting = Some(token);
        Ok(())
    }

    fn expect_no_wait(&self) -> Result<()> {
        self.waiting.as_ref().map_or(Ok(()), |name| {
            Err(name
                .error(format!("{} must be followed by its heaps or positions", quoted(name.text))))
        })
    }
}

impl Puzzle {
    /// Reads the text form. Heaps that come before any game's name are played by `rule`.
    pub fn parse(text: &str, rule: &Rule, misere: bool) -> Result<Self> {
        let text = tidy(text);
        let (mut lines, mut terms) = (Vec::new(), Vec::new());
        for (line, whole) in (1..).zip(text.lines()) {
            for text in whole.split('#').next().unwrap_or("").split([';', '+']) {
                let clause = Clause { text, whole, line };
                match clause.graph_line() {
                    Some(moves) => lines.push(moves?),
                    None => terms.push(clause),
                }
            }
        }
        let graph = if lines.is_empty() { None } else { Some(Arc::new(Graph::new(&lines)?)) };
        let unnamed = Game::Heap(rule.clone());
        let mut reader =
            Reader { puzzle: Self::empty(misere), graph, game: unnamed.clone(), waiting: None };
        for clause in terms {
            for word in clause.text.split_whitespace() {
                let word = word.trim_matches([',', '[', ']', '(', ')', '"']);
                if !word.is_empty() {
                    reader.word(clause, word)?;
                }
            }
            if matches!(reader.game, Game::Graph(_)) {
                reader.expect_no_wait()?;
                reader.game = unnamed.clone();
            }
        }
        reader.expect_no_wait()?;
        let has_token = reader.puzzle.games.iter().any(|it| matches!(it, Game::Graph(_)));
        match lines.first() {
            Some((name, _)) if !has_token => {
                Err(name.error(format!("say where play starts, as in `at {}`", name.text)))
            }
            _ if reader.puzzle.heaps.is_empty() => {
                Err(Error::bad_input("give the sizes of the heaps, as in `3 4 5`"))
            }
            _ => Ok(reader.puzzle),
        }
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, &Rule::Nim, false)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for game in &self.games {
            if let Game::Graph(graph) = game {
                write!(f, "{graph}; ")?;
            }
        }
        f.write_str(if self.misere { "misere " } else { "" })?;
        for (index, run) in self.heaps.chunk_by(|a, b| a.game == b.game).enumerate() {
            let game = &self.games[run[0].game];
            write!(f, "{}{}", if index == 0 { "" } else { " + " }, game.keyword())?;
            run.iter().try_for_each(|heap| write!(f, " {}", game.name(heap.size)))?;
        }
        Ok(())
    }
}
