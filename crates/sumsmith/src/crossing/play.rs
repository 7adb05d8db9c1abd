//! Making the moves yourself.

use super::draw::banks;
use super::puzzle::{Move, Position, Puzzle, World};
use super::river::PLACES;
use super::solve::{solve, solve_from};
use sumsmith_core::words::sentence;
use sumsmith_core::{Budget, Result};
use sumsmith_kit::{Game, Reply, Tap, Turn};

/// The bound on each search, a few seconds of work.
const NODES: u64 = 50_000_000;

pub(super) struct Journey {
    pub(super) puzzle: Puzzle,
    pub(super) made: Vec<Move>,
    /// Who has been put in the boat, a tap at a time.
    pub(super) aboard: Vec<usize>,
}

impl Journey {
    fn position(&self) -> Position {
        self.made.last().map_or_else(|| self.puzzle.start(), |last| last.after.clone())
    }

    fn turn(&self, remark: &str) -> Result<Turn> {
        let (puzzle, position) = (&self.puzzle, self.position());
        let (mut picture, mut taps) = (puzzle.position_picture(&position), Vec::new());
        if puzzle.is_goal(&position) {
            let best = solve(puzzle, &mut Budget::nodes(NODES)).plan;
            let best =
                best.map_or(String::new(), |it| format!(" The best is {}.", puzzle.length(&it)));
            let text = format!("You win, in {}.{best}", puzzle.length(&self.made));
            return Ok(Turn { text, picture: Some(picture), is_won: true, ..Turn::default() });
        }
        let button =
            |label: &str, line: &str| Tap { label: label.into(), line: line.into(), area: None };
        match &puzzle.world {
            World::River(river) => {
                let (boat, areas);
                (boat, (picture, areas)) =
                    (position[river.people.len()], banks(river, &position, &self.aboard));
                for (person, area) in
                    areas.into_iter().filter(|(person, _)| position[*person] == boat)
                {
                    let name = &river.people[person].0;
                    taps.push(Tap { area: Some(area), ..button(name, &format!("+{name}")) });
                }
                for place in
                    (0..river.places()).filter(|&it| it != boat).map(|it| PLACES[usize::from(it)])
                {
                    taps.push(button(&format!("Go to the {place}"), &format!("to {place}")));
                }
            }
            World::Jugs(jugs) => {
                taps.extend(jugs.moves(&position).iter().map(|it| button(&it.text, &it.text)))
            }
        }
        taps.push(button("Hint", "hint"));
        let so_far = format!("So far: {}.", puzzle.length(&self.made));
        let text = format!("{remark}\n{} {so_far}", puzzle.describe(&position));
        Ok(Turn {
            text: text.trim().into(),
            prompt: Some(">".into()),
            caption: Some(format!("{remark}\n{so_far}").trim().into()),
            picture: Some(picture),
            taps,
            ..Turn::default()
        })
    }

    fn help(&self) -> String {
        let how = match self.puzzle.world {
            World::River(_) => "Make a move by naming who goes",
            World::Jugs(_) => {
                "Make a move with `fill N`, `empty N` or `pour N into M`, by the jugs' sizes"
            }
        };
        format!("{}\n{how}, or ask for `hint`, `undo` or `quit`.", self.puzzle.story)
    }

    /// Puts someone in the boat or takes them out, if that is what the line says.
    fn board(&mut self, line: &str) -> Option<()> {
        let World::River(river) = &self.puzzle.world else { return None };
        let person =
            river.people.iter().position(|it| Some(it.0.as_str()) == line.strip_prefix('+'))?;
        if self.aboard.extract_if(.., |it| *it == person).count() == 0 {
            self.aboard.push(person);
        }
        Some(())
    }
}

impl Game for Journey {
    fn start(&mut self) -> Result<Turn> {
        let caption = match self.puzzle.world {
            World::River(_) => "Tap who gets into the boat, and then send it.",
            World::Jugs(_) => "Choose a move.",
        };
        let turn = self.turn(&self.help())?;
        Ok(Turn { caption: turn.caption.map(|_| caption.into()), ..turn })
    }

    fn reply(&mut self, reply: Reply<'_>) -> Result<Turn> {
        let line = match reply {
            Reply::Line(line, _) if !line.eq_ignore_ascii_case("quit") => line,
            _ => return Ok(Turn { text: "Stopped.".into(), ..Turn::default() }),
        };
        let remark = match line.to_lowercase().as_str() {
            _ if self.board(line).is_some() => String::new(),
            "help" => self.help(),
            "undo" => {
                self.aboard.clear();
                self.made.pop().map_or("There is nothing to undo.".into(), |_| String::new())
            }
            "hint" => match solve_from(&self.puzzle, self.position(), &mut Budget::nodes(NODES))
                .decided()?
                .plan
            {
                Some(plan) => format!("Try: {}.", plan[0].text),
                None => "It cannot be finished from here.".into(),
            },
            _ => {
                let World::River(river) = &self.puzzle.world else { return self.make(line) };
                return self.make(&format!("{} {line}", river.names(&self.aboard).join(" ")));
            }
        };
        self.turn(&remark)
    }
}

impl Journey {
    fn make(&mut self, line: &str) -> Result<Turn> {
        match self.puzzle.read_move(&self.position(), line) {
            Ok(made) => {
                self.made.push(made);
                self.aboard.clear();
                self.turn("")
            }
            Err(cause) => self.turn(&sentence(&cause)),
        }
    }
}
