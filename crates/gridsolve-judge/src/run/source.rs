//! A contestant's source file: its language and its text.

use std::path::Path;
use std::{fs, io};

use encoding_rs::{GBK, UTF_8};

/// The name under which a copy of a C or C++ source is compiled.
pub(super) const COPY_NAME: &str = "solution.src";

/// A language whose source files can be given as they are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Pascal,
    Java,
    Rust,
    Python,
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "pas" | "pp" => Language::Pascal,
            "java" => Language::Java,
            "rs" => Language::Rust,
            "py" => Language::Python,
            _ => return None,
        })
    }

    /// The variables that name the language's compiler and that compiler's flags.
    pub(super) fn variables(self) -> Option<(&'static str, &'static str)> {
        match self {
            Language::C => Some(("CC", "CFLAGS")),
            Language::Cpp => Some(("CXX", "CXXFLAGS")),
            _ => None,
        }
    }
}

/// The text of a source file.
pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(decode(&fs::read(path)?))
}

/// A source or a file's name. One that is not UTF-8, and has no byte-order mark, is GBK, as on a Chinese Windows.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { GBK };
    let (text, ..) = encoding.decode(bytes);
    text.into_owned()
}
