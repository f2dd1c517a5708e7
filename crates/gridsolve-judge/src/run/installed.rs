//! Finds the compiler that Dev-C++ and its like install on Windows, which is seldom on `PATH`.

use std::env;
use std::path::{Path, PathBuf};

/// The folder of an IDE or of a toolchain has one of these in its name.
const PRODUCTS: [&str; 12] = [
    "dev-c",
    "devc",
    "dev c",
    "embarcadero",
    "redpanda",
    "小熊猫",
    "codeblocks",
    "mingw",
    "tdm-gcc",
    "msys",
    "w64devkit",
    "winlibs",
];
/// `Embarcadero\Dev-Cpp\TDM-GCC-64` has its `bin` two folders below the product's.
const DEPTH_IN_PRODUCT: usize = 2;
const SYSTEM_FOLDERS: [&str; 4] = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA", "USERPROFILE"];
const DRIVES: [&str; 4] = ["C:\\", "D:\\", "E:\\", "F:\\"];

/// The path of a compiler such as `g++`, if it is not on `PATH` and is installed in a usual place.
pub(super) fn off_path(compiler: &str) -> Option<PathBuf> {
    let file = format!("{compiler}.exe");
    let search_path = env::var_os("PATH").unwrap_or_default();
    if !cfg!(windows) || env::split_paths(&search_path).any(|folder| folder.join(&file).is_file()) {
        return None;
    }
    let beside_us = env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
    let system = SYSTEM_FOLDERS.iter().filter_map(env::var_os).map(PathBuf::from);
    let roots: Vec<PathBuf> = beside_us.into_iter().chain(system).chain(DRIVES.map(PathBuf::from)).collect();
    search(&roots, &file)
}

/// Looks in the products directly under the `roots`, and then in those one folder down, as in `D:\software\Dev-Cpp`.
fn search(roots: &[PathBuf], file: &str) -> Option<PathBuf> {
    let children = || roots.iter().flat_map(|root| folders_in(root));
    let grandchildren = children().flat_map(|folder| folders_in(&folder));
    let is_product = |folder: &PathBuf| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        PRODUCTS.iter().any(|product| name.contains(product))
    };
    children().chain(grandchildren).filter(is_product).find_map(|product| in_bin(&product, file, DEPTH_IN_PRODUCT))
}

fn in_bin(folder: &Path, file: &str, depth: usize) -> Option<PathBuf> {
    let program = folder.join("bin").join(file);
    if program.is_file() {
        return Some(program);
    }
    let depth = depth.checked_sub(1)?;
    folders_in(folder).iter().find_map(|inner| in_bin(inner, file, depth))
}

/// The folders in `folder`, from the last name to the first, so that a later version or a 64-bit one comes first.
fn folders_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut folders: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    folders.sort_by(|one, other| other.cmp(one));
    folders
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_usual_layouts_are_found_and_other_folders_are_left_alone() {
        for (bin, is_found) in [
            ("Dev-Cpp/MinGW64/bin", true),
            ("Embarcadero/Dev-Cpp/TDM-GCC-64/bin", true),
            ("软件/RedPanda-Cpp/mingw64/bin", true),
            ("CodeBlocks/MinGW/bin", true),
            ("msys64/ucrt64/bin", true),
            ("Downloads/bin", false),
        ] {
            let root = tempfile::tempdir().unwrap();
            let compiler = root.path().join(bin).join("g++.exe");
            fs::create_dir_all(root.path().join(bin)).unwrap();
            fs::write(&compiler, "").unwrap();
            assert_eq!(search(&[root.path().to_owned()], "g++.exe"), is_found.then_some(compiler));
        }
    }
}
