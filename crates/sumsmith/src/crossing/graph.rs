//! The graph of all positions.

use super::classes::Classes;
use super::draw::tile;
use super::puzzle::{Position, Puzzle, World};
use super::solve::named_edges;
use dashu_int::UBig;
use sumsmith_core::paths::{Edge, explore};
use sumsmith_core::scene::{Ink, Scene};
use sumsmith_core::{Budget, Error, Result};

const MOST_NODES: usize = 400;

impl Puzzle {
    /// Every position that can be reached, in rows by the moves that it takes.
    pub(super) fn graph(&self, budget: &mut Budget) -> Result<Graph> {
        let World::River(river) = &self.world else {
            let label =
                |it: &Position| it.iter().map(u16::to_string).collect::<Vec<_>>().join(", ");
            return Graph::of(
                self.start(),
                |it| self.is_goal(it),
                |it, budget| named_edges(self, it, budget),
                label,
                budget,
            );
        };
        let classes = Classes::new(river);
        let label = |state: &Position| {
            let place = |place: u16| {
                let counts =
                    classes.at(state, place).0.into_iter().zip(&river.kinds).filter(|it| it.0 > 0);
                let who = counts.map(|(n, kind)| {
                    if kind.count > 1 { format!("{n}{}", kind.name) } else { kind.name.clone() }
                });
                who.chain((state.last() == Some(&place)).then(|| "•".to_owned()))
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            [0, 2, 1]
                .into_iter()
                .filter(|&it| it < river.places())
                .map(place)
                .collect::<Vec<_>>()
                .join(" | ")
        };
        Graph::of(
            classes.of(&self.start()),
            |it| classes.is_goal(it),
            |it, budget| classes.edges(it, budget),
            label,
            budget,
        )
    }
}

/// Positions, and the moves between them.
#[derive(Clone, serde::Serialize)]
pub(super) struct Graph {
    pub(super) nodes: Vec<String>,
    pub(super) edges: Vec<[usize; 2]>,
    pub(super) depths: Vec<u64>,
    /// The nodes of a path to a goal with the fewest moves.
    path: Vec<usize>,
}

impl Graph {
    fn of<M>(
        start: Position,
        is_goal: impl Fn(&Position) -> bool,
        edges: impl Fn(&Position, &mut Budget) -> Option<Vec<Edge<Position, M, UBig>>>,
        label: impl Fn(&Position) -> String,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut pairs = Vec::new();
        let steps = |from: &Position, budget: &mut Budget| {
            let edges: Vec<_> =
                edges(from, budget)?.into_iter().map(|edge| Edge { cost: 1, ..edge }).collect();
            pairs.extend(edges.iter().map(|edge| [from.clone(), edge.to.clone()]));
            Some(edges)
        };
        let found = explore(start, |_| false, steps, MOST_NODES, budget);
        if !found.is_complete {
            return Err(Error::bad_input(format!(
                "a graph has at most about {MOST_NODES} positions"
            )));
        }
        let index =
            |state: &Position| found.nodes.iter().position(|it| it.state == *state).unwrap_or(0);
        let goal = found.nodes.iter().position(|it| is_goal(&it.state));
        let path = goal.iter().flat_map(|&goal| found.path_to(goal)).map(|(_, node)| node);
        Ok(Self {
            nodes: found.nodes.iter().map(|it| label(&it.state)).collect(),
            edges: pairs.iter().map(|pair| pair.each_ref().map(index)).collect(),
            depths: found.nodes.iter().map(|it| it.cost).collect(),
            path: [0].into_iter().chain(path).collect(),
        })
    }

    pub(super) fn picture(&self) -> Scene {
        let wide =
            self.nodes.iter().map(|it| it.chars().count()).max().unwrap_or(1) as f32 * 6.0 + 10.0;
        let row_of = |node: usize| {
            (0..self.nodes.len()).filter(move |&it| self.depths[it] == self.depths[node])
        };
        let width = (0..self.nodes.len()).map(|it| row_of(it).count()).max().unwrap_or(1) as f32
            * (wide + 10.0);
        let centre = |node: usize| {
            let offset = row_of(node).filter(|&it| it < node).count() as f32
                - (row_of(node).count() - 1) as f32 / 2.0;
            [width / 2.0 + offset * (wide + 10.0), 11.0 + self.depths[node] as f32 * 40.0]
        };
        let mut scene = Scene::new(width, centre(self.nodes.len() - 1)[1] + 11.0, 0.75);
        for &[from, to] in &self.edges {
            let is_taken =
                self.path.windows(2).any(|pair| pair == [from, to] || pair == [to, from]);
            let (ink, width) = if is_taken { (Ink::Answer, 2.0) } else { (Ink::Grey, 0.75) };
            scene.line(centre(from), centre(to), ink, width);
        }
        for (node, label) in self.nodes.iter().enumerate() {
            let ([x, y], fill) =
                (centre(node), if self.path.contains(&node) { Ink::Heat(60) } else { Ink::Paper });
            tile(&mut scene, [x - wide / 2.0, y - 9.0, wide, 18.0], label, fill, 0.8);
        }
        scene
    }
}

impl std::fmt::Display for Graph {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut rows = self.depths.iter().zip(&self.nodes);
        rows.try_for_each(|(depth, node)| writeln!(f, "{depth:>4}  {node}"))?;
        write!(
            f,
            "Positions: {}, each after the fewest moves to it. A dot is the boat.",
            self.nodes.len()
        )
    }
}
