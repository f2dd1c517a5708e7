//! What only Windows does.

#![cfg(windows)]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::common;

#[test]
fn no_arguments_at_a_prompt_give_the_help() {
    let (status, _, help) = common::run("", "");
    assert!(status == 2 && help.contains("Usage:"), "{help}");
}

/// A copy of this test program stands in for Explorer, and runs the test again.
#[test]
#[ignore = "opens a browser"]
fn a_double_click_serves_the_page_and_so_does_a_second() {
    let this = std::env::current_exe().unwrap();
    if !this.ends_with("explorer.exe") {
        let folder = tempfile::tempdir().unwrap();
        let explorer = folder.path().join("explorer.exe");
        std::fs::copy(this, &explorer).unwrap();
        let output = Command::new(explorer).args(["--ignored", "a_double_click"]).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
        return;
    }
    let double_click = || {
        let mut child = Command::new(common::program()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().map(Result::unwrap);
        (url, child)
    };
    let urls = [double_click(), double_click()].map(|(url, mut child)| {
        let _ = child.kill().and_then(|()| child.wait());
        url.unwrap_or_default()
    });
    assert!(urls.iter().all(|url| url.starts_with("http://127.0.0.1:")) && urls[0] != urls[1], "{urls:?}");
}
