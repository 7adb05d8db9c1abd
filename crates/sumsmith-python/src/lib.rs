//! `sumsmith._native`. The package in `python/` gives it a Python face.

mod puzzle;
mod running;

use puzzle::{Answer, Core, Puzzles, Verdict, verdict};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use running::run;
use serde_json::json;
use std::ffi::OsString;
use sumsmith::Budget;
use sumsmith::registry::{Split, Stream, family_for, seed_from};

/// Options by name, each as it would be typed.
type Options = Vec<(PyBackedStr, PyBackedStr)>;

fn borrowed(options: &Options) -> Vec<(&str, &str)> {
    options.iter().map(|(name, value)| (&**name, &**value)).collect()
}

#[pyfunction]
fn catalogue() -> String {
    sumsmith_api::ask(&json!({"verb": "families"}), &Budget::unlimited).to_string()
}

#[pyfunction]
fn parse(py: Python<'_>, family: &str, text: &str, options: Options) -> PyResult<Core> {
    run(py, None, |_| {
        let family = family_for(Some(family), None)?;
        Ok(Core::read(family, family.parse(text, &borrowed(&options))?))
    })
}

#[pyfunction]
fn decode(py: Python<'_>, code: &str) -> PyResult<Core> {
    run(py, None, |_| Core::decode(code))
}

#[pyfunction]
fn judge(py: Python<'_>, code: &str, reply: &str, extract: bool) -> PyResult<Verdict> {
    run(py, None, |budgets| verdict(&Core::decode(code)?, reply, extract, &budgets()))
}

#[pyfunction]
fn stream(
    py: Python<'_>,
    family: &str,
    options: Options,
    seed: Option<&str>,
    is_test: Option<bool>,
) -> PyResult<Puzzles> {
    run(py, None, |_| {
        let family = family_for(Some(family), None)?;
        let seed = seed.map_or_else(|| Ok(sumsmith_cli::fresh_seed()), seed_from)?;
        let split = is_test.map(|is_test| if is_test { Split::Test } else { Split::Train });
        Ok(Puzzles::new(family, seed, Stream::new(family.maker(&borrowed(&options))?, seed, split)))
    })
}

#[pyfunction]
fn query(
    py: Python<'_>,
    family: &str,
    verb: &str,
    options: Options,
    timeout: Option<f64>,
) -> PyResult<Answer> {
    run(py, timeout, |budgets| {
        Ok(family_for(Some(family), None)?.query(verb, &borrowed(&options), &budgets())?.into())
    })
}

/// Runs the command, which may end the process.
#[pyfunction]
fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| sumsmith_cli::main(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Answer, Core, Puzzles, catalogue, command, decode, judge, parse, query, stream};
}
