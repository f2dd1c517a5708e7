//! The whole problem, as the files that a judge imports.

mod material;

use std::io::{Cursor, Write};

use anyhow::Result;
use gridsolve::Rng;
use gridsolve_api::Language;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use self::material::{Material, Problem};
use crate::run::MEMORY_LIMIT;
use crate::test_set::{TestSet, points};

const MEGABYTES: u64 = MEMORY_LIMIT >> 20;

/// A judge, or a format that several read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Judge {
    /// The problem package format of Kattis and DOMjudge, version 2023-07-draft.
    Icpc,
    /// Hydro's own export format.
    Hydro,
    /// Luogu's test data.
    Luogu,
    /// The Universal Online Judge's data.
    Uoj,
}

/// A path with `/` in it, and what that file holds.
pub type File = (String, Vec<u8>);

fn file(path: impl Into<String>, text: impl Into<String>) -> File {
    (path.into(), text.into().into_bytes())
}

/// The package's files. For all but [`Judge::Icpc`], `GAME.zip` is the one to upload. There may be 100 tests at most.
pub fn package<P: Problem>(judge: Judge, test_set: &TestSet<P>) -> Result<Vec<File>> {
    let (game, material) = (P::NAME, P::MATERIAL);
    let statement = |language: Language| {
        material.whole_statement(language, &P::write(&test_set.tests[0].input), &test_set.tests[0].answer)
    };
    let statements =
        |folder: &str| Language::ALL.map(|l| file(format!("{folder}problem_{}.md", l.code()), statement(l)));
    let (folder, data) = match judge {
        Judge::Icpc => return Ok(icpc(test_set)),
        Judge::Hydro => ("", within(&format!("{game}/"), [hydro(test_set), statements("").into()].concat())),
        Judge::Luogu => ("data/", luogu(test_set)),
        Judge::Uoj => ("data/", uoj(test_set)),
    };
    let mut files = vec![(format!("{game}.zip"), zipped(&data)?)];
    files.extend(within(folder, data));
    files.extend(statements("").into_iter().filter(|_| judge != Judge::Hydro));
    files.extend([file("validator.cpp", material.validator(0, 3)), file("solutions/right.cpp", material.solution)]);
    files.extend(within("solutions/", wrong_solutions(test_set)));
    Ok(files)
}

fn within(folder: &str, files: Vec<File>) -> Vec<File> {
    files.into_iter().map(|(path, bytes)| (format!("{folder}{path}"), bytes)).collect()
}

fn zipped(files: &[File]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Those of the problem's wrong solutions that the set is known to fail.
fn wrong_solutions<P: Problem>(test_set: &TestSet<P>) -> Vec<File> {
    let caught: Vec<&str> =
        test_set.bug_classes().into_iter().filter(|&it| test_set.catches(it)).map(|it| it.name()).collect();
    let wrong = P::MATERIAL.mutants().filter(|(name, _)| caught.contains(name));
    wrong.map(|(name, source)| file(format!("{name}.cpp"), source)).collect()
}

/// `GAME1.in`, `GAME1.out` and so on.
fn numbered_tests<P: Problem>(test_set: &TestSet<P>) -> Vec<File> {
    let pairs = (1..).zip(&test_set.tests).map(|(number, test)| {
        let name = format!("{}{number}", P::NAME);
        [file(format!("{name}.in"), P::write(&test.input)), file(format!("{name}.out"), &test.answer)]
    });
    pairs.flatten().collect()
}

/// One piece of a setting for each test, from its number and its points.
fn for_each_test<P: Problem>(test_set: &TestSet<P>, piece: impl Fn(usize, usize) -> String) -> String {
    (1..).zip(points(test_set.tests.len())).map(|(number, points)| piece(number, points)).collect()
}

fn icpc<P: Problem>(test_set: &TestSet<P>) -> Vec<File> {
    let (game, material, seconds) = (P::NAME, P::MATERIAL, P::TIME_LIMIT.as_secs());
    let ([english, chinese], uuid) = (material.titles, uuid(test_set));
    let settings = format!(
        "problem_format_version: 2023-07-draft\nname:\n  en: {english}\n  zh: {chinese}\nuuid: {uuid}\n\
         limits:\n  time_limit: {seconds}\n  memory: {MEGABYTES}\n"
    );
    let mut files = vec![
        file("problem.yaml", settings),
        file("input_validators/validator.cpp", material.validator(42, 43)),
        file("submissions/accepted/right.cpp", material.solution),
    ];
    files.extend(Language::ALL.map(|it| file(format!("statement/problem.{}.md", it.code()), material.statement(it))));
    files.extend(within("submissions/wrong_answer/", wrong_solutions(test_set)));
    for (number, test) in (1..).zip(&test_set.tests) {
        let name = format!("data/{}/{game}{number:03}", if number == 1 { "sample" } else { "secret" });
        files.extend([file(format!("{name}.in"), P::write(&test.input)), file(format!("{name}.ans"), &test.answer)]);
    }
    files
}

/// An identifier in the form of a random UUID, which is the same for the same tests.
fn uuid<P: Problem>(test_set: &TestSet<P>) -> String {
    let bytes = test_set.tests.iter().flat_map(|test| P::write(&test.input).into_bytes());
    let mut rng = Rng::new(bytes.fold(0, |hash, byte| Rng::new(hash ^ u64::from(byte)).next_u64()));
    let digit = |mark| if mark == 'x' { format!("{:x}", rng.below(16)) } else { String::from(mark) };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}

fn hydro<P: Problem>(test_set: &TestSet<P>) -> Vec<File> {
    let (game, seconds) = (P::NAME, P::TIME_LIMIT.as_secs());
    let subtasks = for_each_test(test_set, |number, points| {
        format!(
            "  - score: {points}\n    cases:\n      - input: {game}{number}.in\n        output: {game}{number}.out\n"
        )
    });
    let settings = format!("type: default\ntime: {seconds}s\nmemory: {MEGABYTES}m\nsubtasks:\n{subtasks}");
    let mut files = within("testdata/", [numbered_tests(test_set), vec![file("config.yaml", settings)]].concat());
    files.push(file("problem.yaml", format!("title: {}\n", P::MATERIAL.titles[Language::Zh as usize])));
    files
}

fn luogu<P: Problem>(test_set: &TestSet<P>) -> Vec<File> {
    let (game, milliseconds, kilobytes) = (P::NAME, P::TIME_LIMIT.as_millis(), MEMORY_LIMIT >> 10);
    let settings = for_each_test(test_set, |number, points| {
        format!("{game}{number}.in:\n  timeLimit: {milliseconds}\n  memoryLimit: {kilobytes}\n  score: {points}\n")
    });
    [numbered_tests(test_set), vec![file("config.yml", settings)]].concat()
}

/// The sample is also the one extra test, since UOJ takes its samples from those. Hacks need `std.cpp` and `val.cpp`.
fn uoj<P: Problem>(test_set: &TestSet<P>) -> Vec<File> {
    let (game, seconds, count) = (P::NAME, P::TIME_LIMIT.as_secs(), test_set.tests.len());
    let scores = for_each_test(test_set, |number, points| format!("point_score_{number} {points}\n"));
    let settings = format!(
        "use_builtin_judger on\nuse_builtin_checker wcmp\nn_tests {count}\nn_ex_tests 1\nn_sample_tests 1\n\
         input_pre {game}\ninput_suf in\noutput_pre {game}\noutput_suf out\n\
         time_limit {seconds}\nmemory_limit {MEGABYTES}\noutput_limit 64\n{scores}"
    );
    let mut files = numbered_tests(test_set);
    files.extend(within("ex_", files[..2].to_vec()));
    files.push(file("problem.conf", settings));
    files.extend([file("std.cpp", P::MATERIAL.solution), file("val.cpp", P::MATERIAL.validator(0, 3))]);
    files
}
