//! Archives of one folder. They hold no owner and no time, so the same files give the same checksum.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// 2000-01-01, since some tools distrust a time of 0.
const MODIFIED: u64 = 946_684_800;

#[derive(Clone)]
pub struct Entry {
    pub path: String,
    pub bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub fn new(path: &str, bytes: impl Into<Vec<u8>>) -> Entry {
        Entry { path: path.to_owned(), bytes: bytes.into(), mode: 0o644 }
    }

    pub fn program(built: &Path) -> Result<Entry> {
        let name = built.file_name().context("the program has no name")?.to_string_lossy();
        Ok(Entry { mode: 0o755, ..Entry::new(&name, fs::read(built)?) })
    }

    /// The file at `path` below `top`, or every file in that folder.
    pub fn all_under(top: &Path, path: &str) -> Result<Vec<Entry>> {
        let whole = top.join(path);
        if !whole.is_dir() {
            return Ok(vec![Entry::new(path, fs::read(whole).with_context(|| format!("cannot read {path}"))?)]);
        }
        let mut entries = Vec::new();
        for child in fs::read_dir(whole)? {
            entries.extend(Entry::all_under(top, &format!("{path}/{}", child?.file_name().to_string_lossy()))?);
        }
        entries.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(entries)
    }
}

pub fn zip(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for Entry { path, bytes, mode } in entries {
        archive.start_file(format!("{folder}/{path}"), SimpleFileOptions::default().unix_permissions(*mode))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

pub fn tar_gz(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for Entry { path, bytes, mode } in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(*mode);
        header.set_mtime(MODIFIED);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, format!("{folder}/{path}"), &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}
