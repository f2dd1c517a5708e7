//! The whole problem, as the files that a judge imports.

mod material;

use std::io::{Cursor, Write};

use anyhow::{Result, ensure};
use gridsolve::Rng;
use gridsolve_api::{Language, msg};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use self::material::{Material, Problem};
use crate::run::MEMORY_LIMIT;
use crate::test_set::{TestSet, points};

const MEGABYTES: u64 = MEMORY_LIMIT >> 20;
/// By default, Hydro cancels every submission to a problem whose tests' limits add up to more seconds than this.
const HYDRO_TOTAL_SECONDS: u64 = 60;
/// The limit of a test that is cut short to keep within that total.
const SMALL_TEST_SECONDS: u64 = 1;
/// The exit statuses of a validator for a valid and an invalid input.
const TESTLIB_STATUSES: [u8; 2] = [0, 3];
const ICPC_STATUSES: [u8; 2] = [42, 43];

/// A judge, or a format that several read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Judge {
    /// The problem package format of Kattis and DOMjudge, version 2023-07-draft.
    Icpc,
    /// Hydro's own export format, which HUSTOJ imports too.
    Hydro,
    /// Luogu's test data, which SYZOJ takes too.
    Luogu,
    /// The Universal Online Judge's data.
    Uoj,
    /// The test data of QingdaoU's OnlineJudge.
    Qduoj,
}

/// A path with `/` in it, and what that file holds.
pub type File = (String, Vec<u8>);

fn file(path: impl Into<String>, text: impl Into<String>) -> File {
    (path.into(), text.into().into_bytes())
}

/// The package's files. For all but [`Judge::Icpc`], `GAME.zip` is the one to upload. There may be 100 tests at most.
pub fn package<P: Problem>(judge: Judge, test_set: &TestSet<P>) -> Result<Vec<File>> {
    let upload = match judge {
        Judge::Icpc => return Ok(icpc(test_set)),
        Judge::Hydro => hydro(test_set)?,
        Judge::Luogu => luogu(test_set),
        Judge::Uoj => uoj(test_set),
        Judge::Qduoj => numbered_tests(test_set, ""),
    };
    let mut files = vec![(format!("{}.zip", P::NAME), zipped(&upload)?)];
    if judge == Judge::Hydro {
        files.extend(upload);
    } else {
        files.extend(within("data/", upload));
        files.extend(statements(test_set));
    }
    files.push(file("validator.cpp", P::MATERIAL.validator(TESTLIB_STATUSES)));
    files.push(file("solutions/right.cpp", P::MATERIAL.solution));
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

fn whole_statement<P: Problem>(test_set: &TestSet<P>, language: Language) -> String {
    let sample = &test_set.tests[0];
    P::MATERIAL.whole_statement(language, &P::write(&sample.input), &sample.answer)
}

fn statements<P: Problem>(test_set: &TestSet<P>) -> [File; 2] {
    Language::ALL.map(|language| file(format!("problem_{}.md", language.code()), whole_statement(test_set, language)))
}

/// Those of the problem's wrong solutions that the set is known to fail.
fn wrong_solutions<P: Problem>(test_set: &TestSet<P>) -> Vec<File> {
    let caught: Vec<&str> =
        test_set.bug_classes().into_iter().filter(|&it| test_set.catches(it)).map(|it| it.name()).collect();
    let wrong = P::MATERIAL.mutants().filter(|(name, _)| caught.contains(name));
    wrong.map(|(name, source)| file(format!("{name}.cpp"), source)).collect()
}

/// The files `PREFIX1.in`, `PREFIX1.out` and so on.
fn numbered_tests<P: Problem>(test_set: &TestSet<P>, prefix: &str) -> Vec<File> {
    let pairs = (1..).zip(&test_set.tests).map(|(number, test)| {
        let name = format!("{prefix}{number}");
        [file(format!("{name}.in"), P::write(&test.input)), file(format!("{name}.out"), &test.answer)]
    });
    pairs.flatten().collect()
}

/// One piece of a setting for each test, from its number and its points.
fn for_each_test<P: Problem>(test_set: &TestSet<P>, piece: impl Fn(usize, usize) -> String) -> String {
    (1..).zip(points(test_set.tests.len())).map(|(number, points)| piece(number, points)).collect()
}

fn icpc<P: Problem>(test_set: &TestSet<P>) -> Vec<File> {
    let material = P::MATERIAL;
    let [english, chinese] = material.titles;
    let seconds = P::TIME_LIMIT.as_secs();
    let uuid = uuid(test_set);
    let settings = format!(
        "problem_format_version: 2023-07-draft\nname:\n  en: {english}\n  zh: {chinese}\nuuid: {uuid}\n\
         limits:\n  time_limit: {seconds}\n  memory: {MEGABYTES}\n"
    );
    let mut files = vec![
        file("problem.yaml", settings),
        file("input_validators/validator.cpp", material.validator(ICPC_STATUSES)),
        file("submissions/accepted/right.cpp", material.solution),
        // DOMjudge 8.3 and 9.0 take the time limit and the statement from these two, and not from the format's own.
        file("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
        file("problem.txt", plain_statement(test_set)),
    ];
    files.extend(Language::ALL.map(|it| file(format!("statement/problem.{}.md", it.code()), material.statement(it))));
    files.extend(within("submissions/wrong_answer/", wrong_solutions(test_set)));
    for (number, test) in (1..).zip(&test_set.tests) {
        let group = if number == 1 { "sample" } else { "secret" };
        let name = format!("data/{group}/{}{number:03}", P::NAME);
        files.extend([file(format!("{name}.in"), P::write(&test.input)), file(format!("{name}.ans"), &test.answer)]);
    }
    files
}

/// The statement in both languages, without the marks for formulas and code blocks.
fn plain_statement<P: Problem>(test_set: &TestSet<P>) -> String {
    let titled = |language: Language| {
        format!("# {}\n\n{}", P::MATERIAL.titles[language as usize], whole_statement(test_set, language))
    };
    let markdown = Language::ALL.map(titled).join("\n");
    markdown.replace("```text\n", "").replace("```\n", "").replace("\\le", "≤").replace('$', "")
}

/// An identifier in the form of a random UUID, which is the same for the same tests.
fn uuid<P: Problem>(test_set: &TestSet<P>) -> String {
    let bytes = test_set.tests.iter().flat_map(|test| P::write(&test.input).into_bytes());
    let hash = bytes.fold(0, |hash, byte| Rng::new(hash ^ u64::from(byte)).next_u64());
    let mut rng = Rng::new(hash);
    let digit = |mark| if mark == 'x' { format!("{:x}", rng.below(16)) } else { String::from(mark) };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}

fn hydro<P: Problem>(test_set: &TestSet<P>) -> Result<Vec<File>> {
    let game = P::NAME;
    let limits = hydro_limits(test_set)?;
    let subtasks = for_each_test(test_set, |number, points| {
        let seconds = limits[number - 1];
        format!(
            "  - score: {points}\n    cases:\n      - input: {game}{number}.in\n        output: {game}{number}.out\n        \
             time: {seconds}s\n"
        )
    });
    // HUSTOJ gives every test the limit at the top.
    let seconds = P::TIME_LIMIT.as_secs();
    let settings = format!("type: default\ntime: {seconds}s\nmemory: {MEGABYTES}m\nsubtasks:\n{subtasks}");
    let title = P::MATERIAL.titles[Language::Zh as usize];

    // HUSTOJ drops whatever comes before `problem.yaml` in the zip, and fails on a problem that has no list of tags.
    let mut files = vec![file("problem.yaml", format!("title: {title}\ntag:\n  - 搜索\n"))];
    files.extend(statements(test_set));
    files.push(file("testdata/config.yaml", settings));
    files.extend(within("testdata/", numbered_tests(test_set, game)));
    Ok(within(&format!("{game}/"), files))
}

/// Each test's limit in seconds. As few of the smallest tests as Hydro's total needs are cut short. The larger half
/// always keeps the contest's limit, so a set that needs more cuts is refused.
fn hydro_limits<P: Problem>(test_set: &TestSet<P>) -> Result<Vec<u64>> {
    let count = test_set.tests.len();
    let fits = |limits: &[u64]| limits.iter().sum::<u64>() <= HYDRO_TOTAL_SECONDS;
    let mut by_size: Vec<usize> = (0..count).collect();
    by_size.sort_by_key(|&index| P::size(&test_set.tests[index].input));
    let mut limits = vec![P::TIME_LIMIT.as_secs(); count];
    for &index in &by_size[..count / 2] {
        if !fits(&limits) {
            limits[index] = SMALL_TEST_SECONDS;
        }
    }
    let most = 2 * HYDRO_TOTAL_SECONDS / (P::TIME_LIMIT.as_secs() + SMALL_TEST_SECONDS);
    ensure!(fits(&limits), msg!("contest-too-many-for-hydro", seconds = HYDRO_TOTAL_SECONDS, count, most));
    Ok(limits)
}

fn luogu<P: Problem>(test_set: &TestSet<P>) -> Vec<File> {
    let game = P::NAME;
    let milliseconds = P::TIME_LIMIT.as_millis();
    let kilobytes = MEMORY_LIMIT >> 10;
    let settings = for_each_test(test_set, |number, points| {
        format!("{game}{number}.in:\n  timeLimit: {milliseconds}\n  memoryLimit: {kilobytes}\n  score: {points}\n")
    });
    let mut files = numbered_tests(test_set, game);
    files.push(file("config.yml", settings));
    files
}

fn uoj<P: Problem>(test_set: &TestSet<P>) -> Vec<File> {
    let game = P::NAME;
    let seconds = P::TIME_LIMIT.as_secs();
    let count = test_set.tests.len();
    let scores = for_each_test(test_set, |number, points| format!("point_score_{number} {points}\n"));
    let settings = format!(
        "use_builtin_judger on\nuse_builtin_checker wcmp\nn_tests {count}\nn_ex_tests 1\nn_sample_tests 1\n\
         input_pre {game}\ninput_suf in\noutput_pre {game}\noutput_suf out\n\
         time_limit {seconds}\nmemory_limit {MEGABYTES}\noutput_limit 64\n{scores}"
    );
    let mut files = numbered_tests(test_set, game);
    // UOJ takes its samples from the extra tests, so the first test's two files are also the one extra test.
    files.extend(within("ex_", files[..2].to_vec()));
    files.push(file("problem.conf", settings));
    // Hacks need a solution and a validator under these names.
    files.push(file("std.cpp", P::MATERIAL.solution));
    files.push(file("val.cpp", P::MATERIAL.validator(TESTLIB_STATUSES)));
    files
}
