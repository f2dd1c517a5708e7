//! The folder of a test. The contest tests share this file.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

/// An empty folder to run gridsolve in.
pub struct TestFolder(pub TempDir);

impl TestFolder {
    pub fn new() -> TestFolder {
        TestFolder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}
