//! A double click on the program in Windows, or a drop of files on it. Its console then closes as soon as it ends.

use std::ffi::OsString;
use std::io;
use std::sync::LazyLock;

use gridsolve_api::msg;

use crate::console;

/// Whether the program was started from Explorer, and so has a console to itself.
pub fn happened() -> bool {
    static HAPPENED: LazyLock<bool> =
        LazyLock::new(|| parent_name().is_some_and(|name| name.eq_ignore_ascii_case("explorer.exe")));
    *HAPPENED
}

/// The program's arguments, or those of `serve` if it was double-clicked, where help would be of no use.
pub fn or_serve(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.len() == 1 && happened() {
        arguments.push("serve".into());
        // The usual port comes first, since the browser keeps the page's settings under it.
        if gridsolve_web::Server::bind(crate::serve::DEFAULT_PORT).is_err() {
            arguments.push("--port=0".into());
        }
    }
    arguments
}

/// Keeps a console that is about to close on the screen, until its error has been read.
pub fn hold_console() {
    if happened() {
        console::note(msg!("report-press-enter"));
        crate::interrupt::while_waiting(|| io::stdin().read_line(&mut String::new()));
    }
}

#[cfg(windows)]
fn parent_name() -> Option<String> {
    use winsafe::{HPROCESSLIST, co};

    let mut snapshot = HPROCESSLIST::CreateToolhelp32Snapshot(co::TH32CS::SNAPPROCESS, None).ok()?;
    let entries = snapshot.iter_processes().map_while(Result::ok);
    let all: Vec<_> =
        entries.map(|entry| (entry.th32ProcessID, entry.th32ParentProcessID, entry.szExeFile())).collect();
    let &(_, parent, _) = all.iter().find(|(id, ..)| *id == std::process::id())?;
    all.into_iter().find(|(id, ..)| *id == parent).map(|(.., name)| name)
}

#[cfg(not(windows))]
fn parent_name() -> Option<String> {
    None
}
