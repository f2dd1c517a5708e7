//! The whole problem, as the files that a judge imports.

mod hydro;
mod material;

use std::io::{Cursor, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use gridsolve::Rng;
use gridsolve_api::{Language, Message, msg};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use self::material::{Material, Problem};
use crate::run::Usage;
use crate::test_set::{TestSet, kattis_stem, points};

/// The digits of a test's number in an ICPC package.
const ICPC_DIGITS: usize = 3;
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

/// A problem as it is set.
pub struct Package<'a, P: Problem> {
    /// Its tests, of which there may be 100 at most.
    pub test_set: &'a TestSet<P>,
    /// What a run may take, in whole milliseconds and whole megabytes.
    pub limits: Usage,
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

impl<P: Problem> Package<'_, P> {
    /// The package's files. For all but [`Judge::Icpc`], `GAME.zip` is the one to upload.
    pub fn files(&self, judge: Judge) -> Result<Vec<File>> {
        let upload = match judge {
            Judge::Icpc => return Ok(self.icpc()),
            Judge::Hydro => self.hydro()?,
            Judge::Luogu => self.luogu(),
            Judge::Uoj => self.uoj()?,
            Judge::Qduoj => self.numbered_tests(""),
        };
        let mut files = vec![(format!("{}.zip", P::NAME), zipped(&upload)?)];
        if judge == Judge::Hydro {
            files.extend(upload);
        } else {
            files.extend(within("data/", upload));
            files.extend(self.statements());
        }
        files.push(file("validator.cpp", P::MATERIAL.validator(TESTLIB_STATUSES)));
        files.push(file("solutions/right.cpp", P::solution(Language::current())));
        files.extend(within("solutions/", self.wrong_solutions()));
        Ok(files)
    }

    /// The time limit as settings and messages spell it, such as `3` or `1.5`.
    pub fn seconds(&self) -> String {
        seconds(self.limits.time)
    }

    /// The memory limit.
    pub fn megabytes(&self) -> u64 {
        self.limits.memory >> 20
    }

    fn statement(&self, language: Language) -> String {
        P::MATERIAL.statement(language, self.test_set.is_lenient)
    }

    fn statement_with_sample(&self, language: Language) -> String {
        let section = |title: Message, text: &str| format!("\n## {}\n\n```text\n{text}```\n", title.text(language));
        let sample = &self.test_set.tests[0];
        let input = section(msg!("purpose-sample-input"), &P::write(&sample.input));
        let output = section(msg!("purpose-sample-output"), &sample.answer);
        format!("{}{input}{output}", self.statement(language))
    }

    fn statements(&self) -> [File; 2] {
        Language::ALL.map(|it| file(format!("problem_{}.md", it.code()), self.statement_with_sample(it)))
    }

    /// Those of the problem's wrong solutions that the set is known to fail.
    fn wrong_solutions(&self) -> Vec<File> {
        let classes = self.test_set.bug_classes().into_iter();
        let caught: Vec<&str> = classes.filter(|&it| self.test_set.catches(it)).map(|it| it.name()).collect();
        let wrong = P::MATERIAL.mutants().filter(|(name, _)| caught.contains(name));
        wrong.map(|(name, source)| file(format!("{name}.cpp"), source)).collect()
    }

    /// The files `PREFIX1.in`, `PREFIX1.out` and so on.
    fn numbered_tests(&self, prefix: &str) -> Vec<File> {
        let pairs = (1..).zip(&self.test_set.tests).map(|(number, test)| {
            let name = format!("{prefix}{number}");
            [file(format!("{name}.in"), P::write(&test.input)), file(format!("{name}.out"), &test.answer)]
        });
        pairs.flatten().collect()
    }

    /// One piece of a setting for each test, from its number and its points.
    fn for_each_test(&self, piece: impl Fn(usize, usize) -> String) -> String {
        (1..).zip(points(self.test_set.tests.len())).map(|(number, points)| piece(number, points)).collect()
    }

    fn icpc(&self) -> Vec<File> {
        let material = P::MATERIAL;
        let [english, chinese] = material.titles;
        let seconds = self.seconds();
        let megabytes = self.megabytes();
        let uuid = self.uuid();
        let mut settings = format!(
            "problem_format_version: 2023-07-draft\nname:\n  en: {english}\n  zh: {chinese}\nuuid: {uuid}\n\
             limits:\n  time_limit: {seconds}\n  memory: {megabytes}\n"
        );
        // The limit has to be a multiple of the resolution, which is one second by default.
        if !self.has_whole_seconds() {
            settings += &format!("  time_resolution: {seconds}\n");
        }
        let mut files = vec![
            file("problem.yaml", settings),
            file("input_validators/validator.cpp", material.validator(ICPC_STATUSES)),
            file("submissions/accepted/right.cpp", P::solution(Language::current())),
            // DOMjudge 8.3 and 9.0 take the time limit and the statement from these two, and not from the format's own.
            file("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
            file("problem.txt", self.plain_statement()),
        ];
        files.extend(Language::ALL.map(|it| file(format!("statement/problem.{}.md", it.code()), self.statement(it))));
        files.extend(within("submissions/wrong_answer/", self.wrong_solutions()));
        for (number, test) in (1..).zip(&self.test_set.tests) {
            let stem = kattis_stem(P::NAME, number, self.test_set.tests.len(), ICPC_DIGITS);
            files.push(file(format!("{stem}.in"), P::write(&test.input)));
            files.push(file(format!("{stem}.ans"), &test.answer));
        }
        files
    }

    fn has_whole_seconds(&self) -> bool {
        self.limits.time.subsec_nanos() == 0
    }

    /// The statement in both languages, without the marks for formulas and code blocks.
    fn plain_statement(&self) -> String {
        let titled = |language: Language| {
            format!("# {}\n\n{}", P::MATERIAL.titles[language as usize], self.statement_with_sample(language))
        };
        let markdown = Language::ALL.map(titled).join("\n");
        markdown.replace("```text\n", "").replace("```\n", "").replace("\\le", "≤").replace('$', "")
    }

    /// An identifier in the form of a random UUID, which is the same for the same tests.
    fn uuid(&self) -> String {
        let bytes = self.test_set.tests.iter().flat_map(|test| P::write(&test.input).into_bytes());
        let hash = bytes.fold(0, |hash, byte| Rng::new(hash ^ u64::from(byte)).next_u64());
        let mut rng = Rng::new(hash);
        let digit = |mark| if mark == 'x' { format!("{:x}", rng.below(16)) } else { String::from(mark) };
        "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
    }

    fn hydro(&self) -> Result<Vec<File>> {
        let game = P::NAME;
        let mut jury = P::default();
        let work: Vec<usize> = self.test_set.tests.iter().map(|it| jury.work(&it.input)).collect::<Result<_, _>>()?;
        let limits = hydro::time_limits(&work, self.limits.time)?;
        let subtasks = self.for_each_test(|number, points| {
            let seconds = seconds(limits[number - 1]);
            format!(
                "  - score: {points}\n    cases:\n      - input: {game}{number}.in\n        \
                 output: {game}{number}.out\n        time: {seconds}s\n"
            )
        });
        // HUSTOJ gives every test the limit at the top.
        let seconds = self.seconds();
        let megabytes = self.megabytes();
        let settings = format!("type: default\ntime: {seconds}s\nmemory: {megabytes}m\nsubtasks:\n{subtasks}");
        let title = P::MATERIAL.titles[Language::Zh as usize];

        // HUSTOJ drops whatever comes before `problem.yaml` in the zip, and fails on a problem that has no list of tags.
        let mut files = vec![file("problem.yaml", format!("title: {title}\ntag:\n  - 搜索\n"))];
        files.extend(self.statements());
        files.push(file("testdata/config.yaml", settings));
        files.extend(within("testdata/", self.numbered_tests(game)));
        Ok(within(&format!("{game}/"), files))
    }

    fn luogu(&self) -> Vec<File> {
        let game = P::NAME;
        let milliseconds = self.limits.time.as_millis();
        let kilobytes = self.limits.memory >> 10;
        let settings = self.for_each_test(|number, points| {
            format!("{game}{number}.in:\n  timeLimit: {milliseconds}\n  memoryLimit: {kilobytes}\n  score: {points}\n")
        });
        let mut files = self.numbered_tests(game);
        files.push(file("config.yml", settings));
        files
    }

    fn uoj(&self) -> Result<Vec<File>> {
        ensure!(self.has_whole_seconds(), msg!("contest-uoj-whole-seconds"));
        let game = P::NAME;
        let seconds = self.seconds();
        let megabytes = self.megabytes();
        let count = self.test_set.tests.len();
        let scores = self.for_each_test(|number, points| format!("point_score_{number} {points}\n"));
        let settings = format!(
            "use_builtin_judger on\nuse_builtin_checker wcmp\nn_tests {count}\nn_ex_tests 1\nn_sample_tests 1\n\
             input_pre {game}\ninput_suf in\noutput_pre {game}\noutput_suf out\n\
             time_limit {seconds}\nmemory_limit {megabytes}\noutput_limit 64\n{scores}"
        );
        let mut files = self.numbered_tests(game);
        // UOJ takes its samples from the extra tests, so the first test's two files are also the one extra test.
        files.extend(within("ex_", files[..2].to_vec()));
        files.push(file("problem.conf", settings));
        // Hacks need a solution and a validator under these names.
        files.push(file("std.cpp", P::solution(Language::current())));
        files.push(file("val.cpp", P::MATERIAL.validator(TESTLIB_STATUSES)));
        Ok(files)
    }
}

/// A time in whole milliseconds, as a decimal number of seconds.
fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1e3).to_string()
}
