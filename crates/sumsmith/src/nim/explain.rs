//! The reasoning: labels worked back from the end, each mex, the nim-sum and the strategy.

use super::game::Game;
use super::puzzle::Heap;
use super::solve::{Judge, Table, nim_sum};
use super::{Move, Player, Puzzle, Rule, Solved};
use sumsmith_core::words::{list, sentence};
use sumsmith_core::{Budget, Result, Step};

/// The most heap sizes or positions of one game that are worked through.
const WORKED: usize = 40;
/// The positions whose values are worked out in full.
const SHOWN: usize = 6;
/// The most moves from one position that are written out.
const LISTED: usize = 12;

/// The steps from the rules to the winning move.
pub(super) fn explain(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Step>> {
    let mut judge = Judge::new(puzzle, budget)?;
    let solved = judge.solve(puzzle, budget)?;
    let mut steps = Vec::new();
    let is_lone = puzzle.heaps.len() == 1;
    let is_listed = is_lone && puzzle.score() as usize <= WORKED;
    let has_pattern = is_lone && matches!(puzzle.games[0], Game::Heap(Rule::UpTo(_)));
    for game in (0..puzzle.games.len()).filter(|&it| !puzzle.games[it].is_nim()) {
        if is_lone || solved.values.is_none() {
            steps.push(labels(puzzle, game, &mut judge, budget)?);
        }
        match &judge {
            Judge::Values(_) if is_lone && (puzzle.misere || is_listed || has_pattern) => {}
            Judge::Values(tables) => steps.push(mexes(puzzle, game, &tables[game])),
            Judge::Search(_) => {}
        }
    }
    match &solved.values {
        Some(_) if !steps.is_empty() && (is_listed || has_pattern) => {}
        Some(values) => {
            steps.push(binary(puzzle, values));
            steps.push(aim(puzzle, values, solved.moves.first()));
        }
        None => steps.push(replies(puzzle, &mut judge, budget)?),
    }
    steps.push(strategy(puzzle, &solved));
    Ok(steps.into_iter().flat_map(Step::in_parts).collect())
}

/// A game's first sizes or positions, each after those that it can reach.
fn first_sizes(puzzle: &Puzzle, game: usize) -> Vec<u64> {
    match &puzzle.games[game] {
        Game::Graph(graph) => graph.backwards.iter().copied().take(WORKED + 1).collect(),
        Game::Heap(_) => (0..=puzzle.largest(game).min(WORKED as u64)).collect(),
    }
}

fn labels(puzzle: &Puzzle, game: usize, judge: &mut Judge, budget: &mut Budget) -> Result<Step> {
    let (mut alone, rules) = (puzzle.clone(), &puzzle.games[game]);
    let mut labelled = [Vec::new(), Vec::new()];
    for size in first_sizes(puzzle, game) {
        alone.heaps = vec![Heap { game, size }];
        labelled[usize::from(judge.wins(&alone, budget)?)].push(rules.name(size));
    }
    let losing = match list(&labelled[0], "and").as_str() {
        "" => format!("No {} here is losing.", rules.noun()),
        losing => format!("The losing ones are {losing}."),
    };
    let pattern = match rules {
        Game::Heap(Rule::UpTo(most))
            if puzzle.largest(game) > WORKED as u64 && *most < WORKED as u64 =>
        {
            format!(" They go on in steps of {}.", most + 1)
        }
        _ => String::new(),
    };
    let (noun, end) = (rules.noun(), if puzzle.misere { "won" } else { "lost" });
    let text = format!(
        "Work back from the end: with no move, you have {end}. A {noun} is winning if some move \
         leaves a losing one, and losing if none does. {losing}{pattern}"
    );
    let tip = "Mark each as winning or losing, from the end of the game backwards.";
    Ok(Step::new("labels", text).nudging("the smallest positions", tip))
}

fn mexes(puzzle: &Puzzle, game: usize, table: &Table) -> Step {
    let rules = &puzzle.games[game];
    let mut text = format!(
        "A move is to {}. Give each position a value: the least number, from 0, that is not the \
         value of a position one move away.",
        rules.describe()
    );
    let mut sizes = first_sizes(puzzle, game);
    if sizes.iter().any(|&size| rules.options(size).any(|[_, small]| small > 0)) {
        text += " Two parts have the nim-sum of their values: their binary sum without carries.";
    }
    if let Game::Heap(Rule::UpTo(most)) = rules {
        sizes.retain(|&size| size <= most.saturating_add(2));
    }
    // The first few show the method, and the rest are only listed.
    let rest = sizes.split_off(sizes.len().min(SHOWN));
    for &size in &sizes {
        let mut reached: Vec<_> = rules.options(size).map(|it| table.value_of_parts(it)).collect();
        reached.sort_unstable();
        reached.dedup();
        let (name, value) = (rules.name(size), table.value(size));
        text += &match reached.len() {
            0 => format!("\n{name} has no move, so its value is 0."),
            _ => format!(
                "\nFrom {name} the values are {}, so its own is {value}.",
                list(reached, "and")
            ),
        };
    }
    for part in rest.chunks(SHOWN * 2) {
        let values = list(part.iter().map(|&size| table.value(size)), "and");
        let names = match rules {
            Game::Heap(_) if part.len() > 2 => format!("{} to {}", part[0], part[part.len() - 1]),
            _ => list(part.iter().map(|&size| rules.name(size)), "and"),
        };
        text += &format!("\nIn the same way, for {names}: {values}.");
    }
    sizes.extend(rest);
    if let Game::Heap(Rule::UpTo(most)) = rules {
        let period = u128::from(*most) + 1;
        text += &format!(
            "\nThe values repeat: each is the remainder when the heap is divided by {period}."
        );
    }
    let further = puzzle.heaps.iter().filter(|it| it.game == game && !sizes.contains(&it.size));
    let further: Vec<_> = further
        .map(|it| format!("{} has the value {}", rules.name(it.size), table.value(it.size)))
        .collect();
    if !further.is_empty() {
        text += &format!("\nGoing on in this way, {}.", list(further, "and"));
    }
    Step::new("values", text).nudging(
        "the smallest positions",
        "Give each a value, from the values of those that it can reach.",
    )
}

fn binary(puzzle: &Puzzle, values: &[u64]) -> Step {
    let width = values.iter().max().and_then(|it| it.checked_ilog2()).unwrap_or(0) as usize + 1;
    let mut text = if puzzle.games.iter().all(Game::is_nim) {
        "Write the heaps in binary, and add each column without carrying.".to_owned()
    } else {
        "Each heap plays like a Nim heap of its value. Write the values in binary, and add each \
         column without carrying."
            .to_owned()
    };
    for (heap, value) in values.iter().enumerate() {
        text += &format!("\n{value:0width$b} = {value} ({})", puzzle.label(heap));
    }
    let sum = nim_sum(values);
    Step::new("nim-sum", format!("{text}\n{sum:0width$b} = {sum}, the nim-sum."))
        .nudging("the heaps", "Write them in binary, and add each column without carrying.")
}

fn aim(puzzle: &Puzzle, values: &[u64], best: Option<&Move>) -> Step {
    let what = if puzzle.games.iter().all(Game::is_nim) { "size" } else { "value" };
    let (sum, large) = (nim_sum(values), values.iter().filter(|&&it| it > 1).count());
    let rule = if puzzle.misere {
        format!(
            "The last move loses, so leave a nim-sum of 0 while some {what} is above 1, and an \
             odd number of 1s once none is."
        )
    } else {
        "The end has a nim-sum of 0. Every move from 0 spoils it, and from any other nim-sum some \
         move restores it. So a nim-sum of 0 loses for the player to move."
            .to_owned()
    };
    let here = match (puzzle.misere, large, best.map(|it| it.heap)) {
        (true, 0, _) => {
            let parity = if sum == 1 { "odd" } else { "even" };
            format!("Here no {what} is above 1, and the number of 1s is {parity}.")
        }
        (true, 1, _) => format!("Here just one {what} is above 1, and it can be made 0 or 1."),
        (.., None) => "Here it is 0 already.".to_owned(),
        (.., Some(heap)) if values[heap] ^ sum > values[heap] => format!(
            "Flipping the digits of {} wherever the nim-sum has a 1 raises its value from {} to \
             {}, and in this game a move can do that.",
            puzzle.label(heap),
            values[heap],
            values[heap] ^ sum
        ),
        (.., Some(heap)) => format!(
            "{} has a 1 in the nim-sum's highest column. Flipping its digits wherever the \
             nim-sum has a 1 takes its {what} from {} to {}.",
            sentence(&puzzle.label(heap)).trim_end_matches('.'),
            values[heap],
            values[heap] ^ sum
        ),
    };
    Step::new("balance", format!("{rule} {here}"))
        .nudging("the nim-sum", "Find the heap that can be changed to balance it.")
}

fn replies(puzzle: &Puzzle, judge: &mut Judge, budget: &mut Budget) -> Result<Step> {
    let mut text = "When the last move loses, the heaps' values do not decide this game, so whole \
                    positions are labelled, back from the end."
        .to_owned();
    for candidate in puzzle.moves().take(LISTED) {
        let next = puzzle.after(candidate);
        let solved = judge.solve(&next, budget)?;
        let result = match (solved.winner, solved.moves.first()) {
            (Player::Second, _) => "wins".to_owned(),
            (_, Some(&reply)) => format!("loses to {}", next.write_move(reply)),
            (_, None) => "is the last move, and loses".to_owned(),
        };
        text += &format!("\n{} {result}", puzzle.write_move(candidate));
    }
    if puzzle.moves().nth(LISTED).is_some() {
        text += "\nThe other moves are tried in the same way.";
    }
    Ok(Step::new("search", text)
        .nudging("each move in turn", "Ask whether the other player has a winning reply."))
}

fn strategy(puzzle: &Puzzle, solved: &Solved) -> Step {
    let plan = match (puzzle.games.as_slice(), puzzle.heaps.len()) {
        ([Game::Heap(Rule::UpTo(most))], 1) if *most < puzzle.heaps[0].size => {
            format!("answer each move so that the two together take {}", most + 1)
        }
        (_, 2..) if !puzzle.misere => "always bring the nim-sum back to 0".to_owned(),
        _ => "always move to a losing position".to_owned(),
    };
    let text = match (solved.winner, solved.moves.first()) {
        (_, Some(&best)) => {
            format!("The first player wins: {}. After that, {plan}.", puzzle.say_move(best))
        }
        (Player::First, None) => "There is no move, so the first player has won.".to_owned(),
        (Player::Second, None) => format!("No move wins. The second player's plan: {plan}."),
    };
    Step::new("strategy", text)
        .nudging("the moves from here", "Find one that leaves a losing position, if there is one.")
}
