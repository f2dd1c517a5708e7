//! `tests`: writes a test set, and says which test catches what.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, ValueEnum};
use gridsolve_api::{Message, msg};
use gridsolve_judge::test_set::{TestSet, TestSetOptions, kattis_stem};
use gridsolve_judge::{Contest, Stopped, package};

use super::files::shown;
use super::save::SaveOptions;
use crate::console::{self, Answers};
use crate::options::{between, seed_or_random};

#[derive(Clone, Copy, ValueEnum)]
enum Layout {
    #[value(help = "help-contest-layout-flat")]
    Flat,
    #[value(help = "help-contest-layout-kattis")]
    Kattis,
}

#[derive(Args)]
pub struct Tests {
    #[command(flatten)]
    set: SetOptions,
    #[arg(long, value_name = "N", value_parser = between::<u16>(1, 1000), help = "help-contest-count")]
    count: Option<u16>,
    #[arg(long, default_value = "flat", help = "help-contest-layout")]
    layout: Layout,
}

// `tests` and `package` share these options.
#[derive(Args)]
pub struct SetOptions {
    #[arg(help = "help-contest-dir")]
    pub dir: PathBuf,
    #[arg(long, value_name = "S", help = "help-contest-tests-seed")]
    seed: Option<u64>,
    #[arg(long, help = "help-contest-lenient")]
    lenient: bool,
    #[command(flatten)]
    saving: SaveOptions,
}

impl SetOptions {
    pub fn test_set<C: Contest>(&self, count: Option<u16>) -> Result<TestSet<C>, Stopped> {
        let seed = seed_or_random(self.seed);
        TestSet::new(TestSetOptions { seed, count: count.map(usize::from), is_lenient: self.lenient })
    }

    pub fn save(&self, files: &[package::File]) -> Result<(), Message> {
        self.saving.protecting_nothing().save_all(&self.dir, files)?.iter().for_each(console::note);
        Ok(())
    }

    /// Says how strong the set is, and whom it will surprise.
    pub fn assess<C: Contest>(&self, test_set: &TestSet<C>) -> io::Result<()> {
        let (caught, all) = test_set.strength();
        let game = C::NAME;
        let leniency = if self.lenient { msg!("contest-lenient", game) } else { msg!("contest-strict", game) };
        writeln!(Answers, "\n{}\n{leniency}", msg!("contest-strength", caught, all))?;
        if caught < all {
            console::warning(msg!("contest-weak", missed = all - caught));
        }
        Answers.flush()
    }
}

impl Tests {
    pub fn run<C: Contest>(&self) -> Result<ExitCode> {
        let test_set = self.set.test_set::<C>(self.count)?;
        let count = test_set.tests.len();
        let names: Vec<[String; 2]> = (1..=count).map(|number| self.names(C::NAME, number, count)).collect();
        let texts = test_set.tests.iter().flat_map(|test| [C::write(&test.input), test.answer.clone()]);
        let files: Vec<_> = names.concat().into_iter().zip(texts.map(String::into_bytes)).collect();
        self.set.save(&files)?;
        self.describe(&test_set, &names)?;
        self.set.assess(&test_set)?;
        Ok(ExitCode::SUCCESS)
    }

    /// The paths of a test's input and answer, inside the folder.
    fn names(&self, game: &str, number: usize, count: usize) -> [String; 2] {
        match self.layout {
            Layout::Flat => ["in", "out"].map(|ending| format!("{game}{number}.{ending}")),
            Layout::Kattis => {
                let stem = kattis_stem(game, number, count, count.to_string().len().max(2));
                ["in", "ans"].map(|ending| format!("{stem}.{ending}"))
            }
        }
    }

    fn describe<C: Contest>(&self, test_set: &TestSet<C>, names: &[[String; 2]]) -> Result<()> {
        writeln!(Answers, "{}", msg!("contest-wrote-tests", count = names.len(), folder = shown(&self.set.dir)))?;
        let width = names.iter().map(|[input, _]| input.len()).max().unwrap_or(0);
        for (test, [input, _]) in test_set.tests.iter().zip(names) {
            writeln!(Answers, "  {input:width$}  {}", test.purpose)?;
        }
        writeln!(Answers, "\n{}", msg!("contest-catches"))?;
        let mut jury = C::default();
        for class in test_set.bug_classes() {
            let numbers: Vec<String> =
                test_set.tests_catching(&mut jury, class)?.iter().map(usize::to_string).collect();
            let numbers = match numbers.as_slice() {
                [] if test_set.catches(class) => msg!("contest-caught-together").to_string(),
                [] => msg!("contest-caught-by-none").to_string(),
                _ => numbers.join(", "),
            };
            writeln!(Answers, "  {}\n      {numbers}", class.description())?;
        }
        Ok(())
    }
}
