//! Speed, by the nodes that each search spends, which are the same on any machine.

use serde_json::json;
use std::collections::BTreeMap;
use std::{env, fs};
use sumsmith::registry::{self, Family};
use sumsmith::{Budget, Grade};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/nodes.json");

/// The nodes to make some puzzles of each grade, to prove them, and to explain them.
fn spent(family: &dyn Family) -> [u64; 3] {
    let [mut making, mut proving, mut explaining] = [(); 3].map(|()| Budget::unlimited());
    for grade in Grade::LADDER {
        let args = crate::verbs::args(family, "generate", &json!({"grade": grade})).unwrap();
        let generator = family.generator(&args).unwrap();
        for made in (0..3).filter_map(|seed| generator.make(seed, &mut making).ok()) {
            made.puzzle.proved(grade, &mut proving).unwrap();
            made.puzzle.steps(&mut explaining).unwrap();
        }
    }
    [making, proving, explaining].map(|budget| budget.spent())
}

#[test]
fn no_search_takes_a_twentieth_more_nodes_than_is_recorded() {
    let now = BTreeMap::from_iter(registry::families().iter().map(|&it| (it.name(), spent(it))));
    if env::var_os("SUMSMITH_BLESS").is_some() {
        let lines = now.iter().map(|(name, nodes)| format!("  \"{name}\": {nodes:?}"));
        fs::write(FILE, format!("{{\n{}\n}}\n", Vec::from_iter(lines).join(",\n"))).unwrap();
    }
    let recorded: BTreeMap<String, [u64; 3]> =
        serde_json::from_str(&fs::read_to_string(FILE).unwrap()).unwrap();
    for (name, nodes) in now {
        let most = recorded.get(name).copied().unwrap_or_default();
        let is_within = nodes.iter().zip(most).all(|(&nodes, most)| nodes <= most + most / 20);
        assert!(is_within, "{name} takes {nodes:?}, not {most:?}: SUMSMITH_BLESS=1 records that");
    }
}
