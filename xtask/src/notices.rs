//! The licence texts of the dependencies, and of the fonts inside them, as one file.

use crate::packages::Package;
use crate::{Result, files_in, read};
use std::collections::BTreeMap;
use std::path::Path;

const HEADING: &str = "\
Sumsmith is built with the Rust packages below, and with Rust's standard library (MIT or Apache-2.0).
The package `dejavu` holds the DejaVu fonts, and `libsqlite3-sys` holds SQLite, which is in the public
domain. docs/words.md says where the word list comes from.
";
const NAMES: [&str; 5] = ["licen", "unlicense", "copying", "copyright", "notice"];

/// Each distinct text once, after the packages that it covers.
pub fn text(root: &Path, packages: &[Package]) -> Result<String> {
    let mut texts = BTreeMap::<String, Vec<String>>::new();
    for package in packages {
        let Package { name, licence, .. } = package;
        let mut files = files_in(&package.folder)?;
        files.retain(|path| is_notice(path));
        for file in &files {
            let text = text_of(&package.folder.join(file))?;
            texts.entry(text).or_default().push(format!("{name} ({licence}): {file}"));
        }
        if files.is_empty() {
            let authors: String = package.authors.iter().map(|it| format!(", {it}")).collect();
            let covered = format!("{name} ({licence}){authors}: the standard text");
            texts.entry(standard_text(root, package)?).or_default().push(covered);
        }
    }
    let mut parts: Vec<_> = texts.iter().map(|(text, names)| (names.join("\n"), text)).collect();
    parts.sort();
    let rule = "=".repeat(80);
    let parts = parts.iter().map(|(names, text)| format!("\n{rule}\n{names}\n{rule}\n\n{text}\n"));
    Ok(HEADING.to_owned() + &parts.collect::<String>())
}

fn is_notice(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    NAMES.iter().any(|it| name.starts_with(it)) && !name.ends_with(".rs")
}

fn text_of(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).replace("\r\n", "\n").trim_end().to_owned())
}

/// For a package that names its licence and has no copy of it.
fn standard_text(root: &Path, package: &Package) -> Result<String> {
    let mit = text_of(&root.join("LICENSE-MIT"))?;
    match (&package.licence, mit.find("Permission is")) {
        (it, _) if it.contains("Apache-2.0") && !it.contains("AND") => {
            text_of(&root.join("LICENSE-APACHE"))
        }
        (it, Some(terms)) if it == "MIT" => Ok(mit[terms..].to_owned()),
        (it, _) => Err(format!("{} has no text for its licence, {it}", package.name).into()),
    }
}
