//! Lists the files below `page/`, so that each is embedded without being named in the source.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let mut names = files_below(Path::new("page"))?;
    names.sort();
    let row = |name: &String| {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/page/", {name:?})"#);
        format!("({name:?}, include_bytes!({path})),\n")
    };
    let table = format!("&[\n{}]", names.iter().map(row).collect::<String>());
    fs::write(
        Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("page.rs"),
        table,
    )
}

fn files_below(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            names.extend(files_below(&entry.path())?.iter().map(|it| format!("{name}/{it}")));
        } else if !name.starts_with('.') && !name.ends_with('~') {
            names.push(name);
        }
    }
    Ok(names)
}
