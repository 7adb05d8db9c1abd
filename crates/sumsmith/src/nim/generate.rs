//! "Find the winning move" exercises.

use super::game::Game;
use super::{Generated, Player, Puzzle, Rule, solve};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::Recipe;

/// Draws after which a grade is taken to be out of the options' reach.
const DRAWS: usize = 3000;
/// Positions tried for the wanted winner before either will do.
const POSITIONS: usize = 40;
const SPLITTING: [&str; 4] = ["kayles", "grundy", "octal:0.07", "octal:0.137"];

/// What to make. Whatever is left open is drawn at random.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) rule: Option<Rule>,
    pub(super) misere: bool,
    pub(super) heaps: Option<u32>,
    pub(super) largest: Option<u32>,
    pub(super) grade: Option<Grade>,
}

fn random_rule(rng: &mut Rng) -> Result<Rule> {
    Ok(match rng.below(10) {
        0..3 => Rule::Nim,
        3..5 => Rule::UpTo(u64::from(2 + rng.below(6))),
        5..8 => {
            let mut takes: Vec<u64> = (1..=9).collect();
            rng.shuffle(&mut takes);
            takes.truncate(2 + rng.index(3));
            takes.sort_unstable();
            match takes.len() as u64 {
                most if takes.last() == Some(&most) => Rule::UpTo(most),
                _ => Rule::Subtract(takes),
            }
        }
        _ => SPLITTING[rng.index(SPLITTING.len())].parse()?,
    })
}

impl Options {
    sumsmith_kit::setters! {
        /// Exactly this grade.
        grade: Grade,
        /// Of this one game.
        rule: Rule,
        /// Whether the player who makes the last move loses.
        misere: bool,
        /// With this many heaps, from 1 to 10.
        heaps: u32,
        /// With at most this many matches in a heap, from 3 to 10,000.
        largest: u32,
    }

    /// Games and a number of heaps on the grade, with every heap still of size 1.
    fn outline(&self, rng: &mut Rng) -> Result<Puzzle> {
        for _ in 0..DRAWS {
            let is_mixed = self.rule.is_none() && rng.chance(1, 5);
            let mut game = Game::Heap(self.rule.clone().map_or_else(|| random_rule(rng), Ok)?);
            let drawn =
                if game.is_nim() && !is_mixed { 2 + rng.below(4) } else { 1 + rng.below(3) };
            let mut puzzle = Puzzle::empty(self.misere);
            for _ in 0..self.heaps.unwrap_or(drawn) {
                puzzle.push(&game, 1);
                if is_mixed {
                    game = Game::Heap(random_rule(rng)?);
                }
            }
            // Misère play that needs a search is no exercise, so it comes only on request.
            let is_open = self.rule.is_none() || self.grade.is_some();
            puzzle.misere |=
                is_open && puzzle.games.iter().all(Game::is_subtraction) && rng.chance(1, 5);
            let needs_search = puzzle.misere && !puzzle.games.iter().all(Game::is_subtraction);
            if self.grade.is_none_or(|grade| grade == puzzle.grade())
                && (self.rule.is_some() || !needs_search)
            {
                return Ok(puzzle);
            }
        }
        Err(Error::bad_input(
            "these options make no puzzle of that grade: one heap or two of Nim is easy, more of \
             Nim medium, more of another game hard, a mix of games expert, and misère one grade up",
        ))
    }

    fn size(&self, game: &Game, heaps: usize, rng: &mut Rng) -> u64 {
        let (least, most) = match (game.is_nim(), game.is_subtraction(), heaps) {
            (true, _, ..=2) => (2, 25),
            (true, ..) => (1, 15),
            (_, true, 1) => (10, 40),
            (_, true, _) => (5, 20),
            (.., 1) => (5, 16),
            _ => (3, 12),
        };
        let most = self.largest.unwrap_or(most);
        let least = least.min(most.div_ceil(3));
        u64::from(least + rng.below(most - least + 1))
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        if !(1..=10).contains(&self.heaps.unwrap_or(1))
            || !(3..=10_000).contains(&self.largest.unwrap_or(3))
        {
            return Err(Error::bad_input(
                "`heaps` is from 1 to 10, and `largest` from 3 to 10,000",
            ));
        }
        self.outline(&mut Rng::new(0)).map(drop)
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let line = format!("{}  # {}", made.puzzle, made.grade);
        Ok(if with_solution {
            format!("{line}: {}", made.puzzle.key_line(&made.solution))
        } else {
            line
        })
    }

    /// About one exercise in eight has no winning move.
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let rng = &mut Rng::new(seed);
        let mut puzzle = self.outline(rng)?;
        let wanted = if rng.chance(1, 8) { Player::Second } else { Player::First };
        let mut found = None;
        for _ in 0..POSITIONS {
            for heap in 0..puzzle.heaps.len() {
                puzzle.heaps[heap].size = self.size(puzzle.game_of(heap), puzzle.heaps.len(), rng);
            }
            puzzle.heaps.sort_unstable();
            if puzzle.heaps.iter().all(|it| puzzle.games[it.game].can_move(it.size)) {
                let solved = solve(&puzzle, budget)?;
                if found
                    .insert(Generated::new(puzzle.clone(), solved, puzzle.grade()))
                    .solution
                    .winner
                    == wanted
                {
                    break;
                }
            }
        }
        found.ok_or_else(|| Error::new(ErrorKind::GaveUp, "heaps this small have no move"))
    }
}
