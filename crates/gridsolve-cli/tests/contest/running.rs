//! What a program may write, and how its output is decoded.

use serde_json::Value;

use crate::TestFolder;
use crate::stress::PATIENT;

/// The report on a contestant who answers rightly, but for these bugs.
fn report(folder: &TestFolder, options: &str, bugs: &str) -> Value {
    let ran = folder.run(&format!("stake stress --json --seed 1 {options} -- CONTESTANT stake {bugs}"));
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
}

#[test]
fn stress_and_check_agree_on_a_byte_order_mark() {
    for bug in ["utf-8-mark", "utf-16"] {
        assert_eq!(report(&TestFolder::new(), "--duration 0.01 --timeout 600", bug)["status"], "passed", "{bug}");
    }
    let folder = TestFolder::new();
    folder.write("in", "1\n.\n0\n");
    folder.write("utf-8", "\u{feff}(0,0) 1\n");
    folder.write("utf-16", "\u{feff}(0,0) 1\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(folder.run("stake check in utf-8 utf-16").status, 0);
}

#[test]
fn a_program_that_fills_its_scratch_folder_is_stopped() {
    for bug in ["large-file", "many-files"] {
        let report = report(&TestFolder::new(), &format!("{PATIENT} --file-io task"), &format!("files {bug}"));
        assert!(report["verdict"] == "wrote-too-much" && report["reason"] == "disk", "{bug}: {report}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_outside_the_scratch_folder_is_capped_too() {
    let folder = TestFolder::new();
    assert_eq!(report(&folder, PATIENT, "large-file")["verdict"], "wrote-too-much");
    assert!(folder.path("junk").metadata().unwrap().len() <= (64 << 20) + 1);
}

#[cfg(target_os = "linux")]
#[test]
fn files_anywhere_count_together_and_standard_error_does_not() {
    assert_eq!(report(&TestFolder::new(), PATIENT, "many-files hang")["verdict"], "wrote-too-much");
    assert_eq!(report(&TestFolder::new(), PATIENT, "long-log status")["verdict"], "crash");
}
