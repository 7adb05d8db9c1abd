//! Cheapest paths through states, and how many there are.

use crate::Budget;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::Hash;
use std::ops::{AddAssign, Mul};

/// One move from a state.
pub struct Edge<S, M, N> {
    /// The move.
    pub by: M,
    /// Where it leads.
    pub to: S,
    /// What it costs, at least 1.
    pub cost: u64,
    /// How many moves it stands for.
    pub ways: N,
}

/// A state that was reached.
pub struct Node<S, M, N> {
    /// The state.
    pub state: S,
    /// The cost of reaching it.
    pub cost: u64,
    /// How many paths reach it at that cost.
    pub ways: N,
    from: Option<(usize, M)>,
}

/// What a search found.
pub struct Explored<S, M, N> {
    /// The states reached, the start first.
    pub nodes: Vec<Node<S, M, N>>,
    /// Those that are goals at the least cost.
    pub goals: Vec<usize>,
    /// False if the budget or the bound on states ended the search.
    pub is_complete: bool,
}

impl<S, M, N> Explored<S, M, N> {
    /// The moves to a node, each with the node that it leads to.
    pub fn path_to(&self, mut node: usize) -> Vec<(&M, usize)> {
        let mut path = Vec::new();
        while let Some((before, by)) = &self.nodes[node].from {
            path.push((by, node));
            node = *before;
        }
        path.reverse();
        path
    }
}

/// Dijkstra's search from `start`, keeping at most `most_states`. `edges` gives nothing if it ran
/// out of budget.
pub fn explore<S: Clone + Eq + Hash, M, N: Clone + From<u8> + AddAssign + Mul<Output = N>>(
    start: S,
    is_goal: impl Fn(&S) -> bool,
    mut edges: impl FnMut(&S, &mut Budget) -> Option<Vec<Edge<S, M, N>>>,
    most_states: usize,
    budget: &mut Budget,
) -> Explored<S, M, N> {
    let mut index = HashMap::from([(start.clone(), 0)]);
    let nodes = vec![Node { state: start, cost: 0, ways: N::from(1), from: None }];
    let mut found = Explored { nodes, goals: Vec::new(), is_complete: true };
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((cost, at))) = queue.pop() {
        let Explored { nodes, goals, .. } = &mut found;
        match goals.first() {
            Some(&goal) if cost > nodes[goal].cost => break,
            _ if cost > nodes[at].cost => continue,
            _ if is_goal(&nodes[at].state) => goals.push(at),
            _ => {}
        }
        if !goals.is_empty() {
            continue;
        }
        budget.tally(1);
        let edges =
            edges(&nodes[at].state, budget).filter(|it| budget.spend(1 + it.len() as u64).is_ok());
        let Some(edges) = edges.filter(|it| nodes.len() + it.len() <= most_states) else {
            found.is_complete = false;
            break;
        };
        for edge in edges {
            let (cost, ways) = (cost + edge.cost, nodes[at].ways.clone() * edge.ways);
            let next = *index.entry(edge.to.clone()).or_insert(nodes.len());
            let node = Node { state: edge.to, cost, ways, from: Some((at, edge.by)) };
            match nodes.get_mut(next) {
                Some(known) if known.cost == cost => known.ways += node.ways,
                Some(known) if known.cost < cost => {}
                Some(known) => {
                    *known = node;
                    queue.push(Reverse((cost, next)));
                }
                None => {
                    nodes.push(node);
                    queue.push(Reverse((cost, next)));
                }
            }
        }
    }
    found
}
