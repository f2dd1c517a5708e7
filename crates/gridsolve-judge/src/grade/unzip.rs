//! Unpacks a student's zip, within limits, and only inside the folder that it is given.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::time::{Duration, SystemTime};

use gridsolve_api::{Message, msg};
use zip::result::ZipError;
use zip::{DateTime, ZipArchive};

use super::folder::is_clutter;
use super::names::Kind;
use crate::run::decode;

const MOST_FILES: usize = 5000;
const MOST_MEGABYTES: u64 = 32;
/// Windows allows none of these in a name, and takes `C:` for a drive.
const RESERVED_CHARACTERS: [char; 7] = [':', '*', '?', '"', '<', '>', '|'];

/// What one student's zips, and the zips in those, have unpacked to.
#[derive(Default)]
pub(super) struct Unpacked {
    files: usize,
    bytes: u64,
}

impl Unpacked {
    /// Unpacks sources, headers and zips into the empty `folder`. Any other file is left empty, since only its name
    /// matters. No link is made. The error says why the zip cannot be read.
    pub fn unzip(&mut self, zip: &Path, folder: &Path) -> Result<(), Message> {
        self.unzip_within_limits(zip, folder).map_err(|error| match error {
            ZipError::Io(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                msg!("grade-zip-too-large", files = MOST_FILES, megabytes = MOST_MEGABYTES)
            }
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => msg!("grade-zip-password"),
            _ => msg!("grade-zip-damaged"),
        })
    }

    fn unzip_within_limits(&mut self, zip: &Path, folder: &Path) -> Result<(), ZipError> {
        let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
        self.files += archive.len();
        self.check()?;
        // Under a canonical path, Windows does not take a name such as `con.cpp` for a device.
        let folder = folder.canonicalize()?;
        for index in 0..archive.len() {
            let name = decode(archive.by_index_raw(index)?.name_raw());
            let parts = parts(&name);
            let [folders @ .., file_name] = parts.as_slice() else { continue };
            if name.ends_with(['/', '\\']) || parts.iter().any(|part| is_clutter(part)) {
                continue;
            }
            let parent = folders.iter().fold(folder.clone(), |path, part| path.join(part));
            fs::create_dir_all(&parent)?;
            let mut file = File::create(parent.join(file_name))?;
            if matches!(Kind::of(file_name), Kind::Source | Kind::SourceAsText | Kind::Header | Kind::Zip) {
                let entry = archive.by_index(index)?;
                let modified = entry.last_modified().map(system_time);
                // The size that a zip declares may be false, so the bytes are counted as they come.
                let room = (MOST_MEGABYTES << 20) - self.bytes;
                self.bytes += io::copy(&mut entry.take(room + 1), &mut file)?;
                self.check()?;
                file.set_modified(modified.unwrap_or(SystemTime::UNIX_EPOCH))?;
            }
        }
        Ok(())
    }

    fn check(&self) -> io::Result<()> {
        let is_over = self.files > MOST_FILES || self.bytes > MOST_MEGABYTES << 20;
        if is_over { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(()) }
    }
}

/// The parts of a path in a zip, without any that could lead out of a folder.
fn parts(name: &str) -> Vec<String> {
    let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
    parts.map(|part| part.replace(RESERVED_CHARACTERS, "_")).collect()
}

/// A zip's time has no zone, and is taken for UTC. It only has to tell the newer of two sources.
fn system_time(time: DateTime) -> SystemTime {
    const DAYS_IN_MONTH: [u64; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let year = u64::from(time.year());
    let months_past = usize::from(time.month()).saturating_sub(1);
    // This year's leap day counts once February is over.
    let leap_days = (year + u64::from(months_past >= 2) - 1969) / 4;
    let days_in_months: u64 = DAYS_IN_MONTH.iter().take(months_past).sum();
    let days = 365 * (year - 1970) + leap_days + days_in_months + u64::from(time.day()) - 1;
    let minutes = 60 * (24 * days + u64::from(time.hour())) + u64::from(time.minute());
    SystemTime::UNIX_EPOCH + Duration::from_secs(60 * minutes + u64::from(time.second()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_path_leads_out_of_the_folder() {
        assert_eq!(parts("../../a/./b.cpp"), ["a", "b.cpp"]);
        assert_eq!(parts("/tmp/b.cpp"), ["tmp", "b.cpp"]);
        assert_eq!(parts(r"C:\oi\..\b.cpp"), ["C_", "oi", "b.cpp"]);
    }

    #[test]
    fn a_zips_time_is_read_as_utc() {
        for (month, day, seconds) in [(2, 29, 1_709_209_810), (3, 1, 1_709_296_210)] {
            let time = DateTime::from_date_and_time(2024, month, day, 12, 30, 10).unwrap();
            assert_eq!(system_time(time), SystemTime::UNIX_EPOCH + Duration::from_secs(seconds));
        }
    }
}
