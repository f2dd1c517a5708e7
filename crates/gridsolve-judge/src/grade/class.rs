//! Tells the students of a class's folder apart.

use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use gridsolve_api::{Message, msg};

use super::folder::{file_name, listing};
use super::names::{Kind, problem_in, stem};
use super::student::Student;
use crate::output::shown;

/// A file or a folder that is one student's.
struct Entry {
    path: PathBuf,
    /// The names of the folders between the class's and this entry.
    trail: Vec<String>,
    /// Its name without an ending.
    stem: String,
}

impl Entry {
    /// Its stem without the name of a problem, as `张三` is that of `张三_mayan.cpp`.
    fn owner(&self) -> String {
        let rest = problem_in(&self.stem).map(|(_, rest)| rest);
        rest.filter(|rest| !rest.is_empty()).unwrap_or_else(|| self.stem.clone())
    }
}

/// A student for each file, zip or folder in `folder`. Those whose names differ only in an ending, in case, or in the
/// name of a problem, are one student's. `is_coachs` picks out what is nobody's work, such as an earlier run's output.
pub fn students(folder: &Path, is_coachs: &dyn Fn(&Path) -> bool) -> Result<Vec<Student>> {
    let mut groups: Vec<Vec<Entry>> = Vec::new();
    for entry in entries(folder, &[], is_coachs)? {
        match groups.iter_mut().find(|group| group[0].owner().eq_ignore_ascii_case(&entry.owner())) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    let students: Vec<Student> = groups.iter().map(|group| student(group)).collect();
    let has_work = |student: &Student| {
        !student.sources.is_empty() || student.unusable.iter().any(|file| file.kind <= Kind::Binary)
    };
    ensure!(students.iter().any(has_work), msg!("run-no-programs", folder = shown(folder)));
    Ok(students)
}

fn student(entries: &[Entry]) -> Student {
    let mut student = Student::new(if let [only] = entries { only.stem.clone() } else { entries[0].owner() });
    entries.iter().for_each(|entry| student.add(&entry.path, &entry.trail));
    student
}

fn entries(folder: &Path, trail: &[String], is_coachs: &dyn Fn(&Path) -> bool) -> Result<Vec<Entry>, Message> {
    let mut paths = listing(folder)?;
    paths.retain(|path| !is_coachs(path) && (path.is_dir() || Kind::of(&file_name(path)) != Kind::Data));
    // Windows unpacks `class.zip` to `class/class`.
    let own_name = path::absolute(folder).map(|folder| file_name(&folder)).unwrap_or_default();
    let is_wrapper = matches!(paths.as_slice(), [only] if file_name(only) == own_name);

    let mut found = Vec::new();
    for path in paths {
        let name = file_name(&path);
        // A class may be sorted by problem first, as in `mayan/张三.cpp`.
        let is_problem = problem_in(&name).is_some_and(|(_, rest)| rest.is_empty());
        if path.is_dir() && (is_wrapper || is_problem) {
            found.extend(entries(&path, &[trail, &[name]].concat(), is_coachs)?);
        } else {
            let stem = if path.is_dir() { &name } else { stem(&name) };
            // The stem names a folder of reports, and on Windows that cannot end in a blank or a dot.
            let stem = Some(stem.trim_end_matches([' ', '.'])).filter(|stem| !stem.is_empty()).unwrap_or(&name);
            found.push(Entry { stem: stem.to_owned(), trail: trail.to_vec(), path });
        }
    }
    Ok(found)
}
