//! Lists the files of `page/`, so that each is embedded without being named in the source.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let mut names = Vec::new();
    for entry in fs::read_dir("page")? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_file() && !name.starts_with('.') && !name.ends_with('~') {
            names.push(name);
        }
    }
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
