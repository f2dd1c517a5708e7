//! A double click in Windows. Help in a console that closes at once is of no use, so it opens the page.

use std::ffi::OsString;

/// The program's arguments, or those of `serve` if it was double-clicked.
pub fn or_serve(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.len() == 1 && parent_name().is_some_and(|name| name.eq_ignore_ascii_case("explorer.exe")) {
        arguments.push("serve".into());
        // The usual port comes first, since the browser keeps the page's settings under it.
        if gridsolve_web::Server::bind(crate::serve::DEFAULT_PORT).is_err() {
            arguments.push("--port=0".into());
        }
    }
    arguments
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
