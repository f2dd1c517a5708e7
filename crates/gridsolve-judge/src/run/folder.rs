//! The folder of one run.

use std::fs::{self, File};
use std::io::Seek;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridsolve_api::msg;
use tempfile::TempDir;

use super::files::base_name;
use crate::output::shown;

/// The bytes that one run may write to all files together.
pub(super) const DISK_LIMIT: u64 = 64 << 20;
/// Even an empty file or folder counts for so many bytes, which limits their number.
pub(super) const DISK_BLOCK: u64 = 4 << 10;

/// The files of a run's standard streams, beside the folder that it works in. All are removed when this is dropped.
pub(super) struct RunFolder {
    /// The child's standard input shares its position with this.
    pub stdin: File,
    top: TempDir,
}

impl RunFolder {
    /// A folder in `scratch` that has `input` ready as standard input, and as a file of each of the `names`.
    pub fn new(scratch: &Path, input: &str, names: &[&str]) -> Result<RunFolder> {
        let top = TempDir::new_in(scratch).context(msg!("run-no-scratch"))?;
        let write = |path: &Path| fs::write(path, input).with_context(|| msg!("run-cannot-write", file = shown(path)));
        let stdin = top.path().join("stdin");
        write(&stdin)?;
        let folder = RunFolder { stdin: File::open(stdin)?, top };
        fs::create_dir(folder.working())?;
        names.iter().try_for_each(|name| write(&folder.file(name)))?;
        Ok(folder)
    }

    pub fn working(&self) -> PathBuf {
        self.top.path().join("work")
    }

    /// The file that stands for `name`. It is in the working folder, whatever folder the name has.
    pub fn file(&self, name: &str) -> PathBuf {
        self.working().join(base_name(name))
    }

    pub fn stdout(&self) -> PathBuf {
        self.top.path().join("stdout")
    }

    pub fn was_stdin_read(&self) -> bool {
        (&self.stdin).stream_position().is_ok_and(|position| position > 0)
    }

    /// Whether everything in the folder takes more than the disk limit. No link is followed.
    pub fn is_over_disk_limit(&self) -> bool {
        let mut bytes = 0;
        let mut unvisited = vec![self.top.path().to_owned()];
        while let Some(folder) = unvisited.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                // On Windows, the size in a folder's entry is stale while the file is open.
                let Ok(metadata) = entry.path().symlink_metadata() else { continue };
                bytes += metadata.len().max(DISK_BLOCK);
                if bytes > DISK_LIMIT {
                    return true;
                }
                if metadata.is_dir() {
                    unvisited.push(entry.path());
                }
            }
        }
        false
    }
}
