//! Finds the lessons. A package has its own copy, but a checkout may lack the link that makes it.

fn main() {
    let folder =
        if std::path::Path::new("lessons").is_dir() { "lessons" } else { "../../docs/lessons" };
    println!("cargo::rustc-env=LESSONS={}/{folder}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=build.rs");
}
