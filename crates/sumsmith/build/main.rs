//! Prepares the data of the features that are on.

#[cfg(feature = "words")]
mod words;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "words")]
    words::pack()?;
    Ok(())
}
