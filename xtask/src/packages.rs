//! The dependencies, from `cargo metadata`.

use crate::{Result, cargo, output};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub struct Package {
    /// Its name and version.
    pub name: String,
    /// An SPDX expression, or nothing.
    pub licence: String,
    pub authors: Vec<String>,
    pub folder: PathBuf,
}

/// Every dependency of the workspace, on any platform.
pub fn all(root: &Path) -> Result<Vec<Package>> {
    Ok(others(&metadata(root, &[])?, |_| true))
}

/// Those that go into the Python module, which holds the command, on one platform, or into building it.
pub fn shipped(root: &Path, platform: &str) -> Result<Vec<Package>> {
    let metadata = metadata(root, &["--filter-platform", platform])?;
    let command = items(&metadata["packages"]).find(|it| it["name"] == "sumsmith-python");
    let mut wanted = vec![text(&command.ok_or("the workspace has no command")?["id"])];
    let mut found = BTreeSet::new();
    while let Some(id) = wanted.pop() {
        if found.insert(id) {
            let nodes = items(&metadata["resolve"]["nodes"]).filter(|it| it["id"] == id);
            let is_shipped = |it: &&Value| items(&it["dep_kinds"]).any(|it| it["kind"] != "dev");
            let needs = nodes.flat_map(|it| items(&it["deps"])).filter(is_shipped);
            wanted.extend(needs.map(|it| text(&it["pkg"])));
        }
    }
    Ok(others(&metadata, |id| found.contains(id)))
}

fn metadata(root: &Path, more: &[&str]) -> Result<Value> {
    let json = output(cargo(root).args(["metadata", "--locked", "--format-version=1"]).args(more))?;
    Ok(serde_json::from_str(&json)?)
}

fn others(metadata: &Value, is_wanted: impl Fn(&str) -> bool) -> Vec<Package> {
    let is_ours = |id: &Value| items(&metadata["workspace_members"]).any(|it| it == id);
    let package = |it: &Value| Package {
        name: format!("{} {}", text(&it["name"]), text(&it["version"])),
        licence: text(&it["license"]).to_owned(),
        authors: items(&it["authors"]).map(|it| text(it).to_owned()).collect(),
        folder: Path::new(text(&it["manifest_path"])).with_file_name(""),
    };
    let others = items(&metadata["packages"]).filter(|it| !is_ours(&it["id"]));
    others.filter(|it| is_wanted(text(&it["id"]))).map(package).collect()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

fn text(string: &Value) -> &str {
    string.as_str().unwrap_or_default()
}
