//! What Java needs beyond a compiler: a file named after its class, and limits that its machine knows of.

use std::ffi::OsString;
use std::path::Path;

use super::lexer::{Kind, texts};
use super::setup::Usage;
use super::source::Language;

pub(super) const HEAP_IS_FULL: &str = "java.lang.OutOfMemoryError";
/// The virtual machine itself gets so much memory. The limit binds the heap.
const OVERHEAD: u64 = 256 << 20;
/// The machine refuses a larger stack.
const LARGEST_STACK: u64 = 1 << 30;

pub(super) fn is_launcher(program: &Path) -> bool {
    program.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("java"))
}

pub(super) fn options(memory: u64) -> [OsString; 2] {
    [format!("-Xmx{}k", memory >> 10).into(), format!("-Xss{}k", memory.min(LARGEST_STACK) >> 10).into()]
}

pub(super) fn widened(limits: Usage) -> Usage {
    Usage { memory: limits.memory.saturating_add(OVERHEAD), ..limits }
}

/// What a source file's classes are called.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    /// The name that the file must have.
    pub file: String,
    /// The full name of the outermost class that holds `main`.
    pub main: String,
}

pub(super) fn names(source: &str) -> Names {
    let code = texts(source, Language::Java, Kind::Code).join(" ").replace('{', " { ").replace('}', " } ");
    let words = code.split(|c: char| !(c.is_alphanumeric() || "_$.{}".contains(c))).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    let mut depth = 0;
    let mut package = String::new();
    // The first class after a `public` at the top level is the one that names the file.
    let mut is_public = false;
    let mut class = "Main";
    let mut file = None;
    let mut main = None;
    for pair in words.windows(2) {
        match (pair[0], pair[1], depth) {
            ("{", ..) => depth += 1,
            ("}", ..) => depth -= 1,
            ("package", name, 0) => package = format!("{name}."),
            ("public", _, 0) => is_public = true,
            ("class" | "interface" | "enum" | "record", name, 0) => {
                class = name;
                file = file.or(is_public.then_some(name));
            }
            ("void", "main", 1) => main = main.or(Some(class)),
            _ => {}
        }
    }
    let main = main.or(file).unwrap_or(class);
    Names { file: file.unwrap_or(main).to_owned(), main: package + main }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_and_the_main_class_are_found() {
        for (source, file, main) in [
            ("public class Main { public static void main(String[] a) {} }", "Main", "Main"),
            ("// public class No\nclass A { char c = '{'; } class B { static void main() {} }", "B", "B"),
            (
                "package a.b; class A { String s = \"\\\"}\"; } public final class 解 { class C {} void main() {} }",
                "解",
                "a.b.解",
            ),
            ("/* class X", "Main", "Main"),
        ] {
            assert_eq!(names(source), Names { file: file.to_owned(), main: main.to_owned() }, "{source}");
        }
    }
}
