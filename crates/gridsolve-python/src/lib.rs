//! `gridsolve._native`, on which the package in `python/gridsolve` is built. Boards are classes of their own here.
//! Other requests and replies cross as JSON, and the package gives them their Python types.

mod arrays;
mod cluster;
mod errors;
mod integer;
mod mayan;
mod reading;
mod running;
mod stake;

use pyo3::prelude::*;

#[pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;
    use std::path::PathBuf;
    use std::process::ExitCode;

    use gridsolve_api::Language;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        cluster::{Driver, mayan_chunk, mayan_job, release, stake_job},
        mayan::{board::mayan_read, verbs::mayan_ask, verbs::mayan_make, verbs::mayan_pack},
        running::Limits,
        stake::{board::stake_read, verbs::stake_ask, verbs::stake_make, verbs::stake_quick_solve},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        crate::errors::LANGUAGE.get_or_init(|| {
            std::env::var("GRIDSOLVE_LANG").ok().and_then(|code| Language::of_locale(&code)).unwrap_or_default()
        });
        // Both are called `Board` in their own modules.
        module.add("MayanBoard", module.py().get_type::<crate::mayan::board::MayanBoard>())?;
        module.add("StakeBoard", module.py().get_type::<crate::stake::board::StakeBoard>())
    }

    /// Runs the `gridsolve` command, and returns its exit status.
    #[pyfunction]
    fn command(py: Python, arguments: Vec<OsString>) -> Option<u8> {
        let status = py.detach(|| gridsolve_cli::main(arguments));
        (0..=u8::MAX).find(|&number| ExitCode::from(number) == status)
    }

    #[pyfunction]
    fn join_journals(py: Python, into: PathBuf, sources: Vec<PathBuf>) -> PyResult<usize> {
        py.detach(|| gridsolve_journal::join(&into, &sources)).map_err(crate::errors::of_journal)
    }
}
