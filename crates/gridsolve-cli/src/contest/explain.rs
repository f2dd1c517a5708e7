//! `explain`: solves one input by each classroom method, and shows what each step gains.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anstyle::Style;
use anyhow::{Result, ensure};
use clap::Args;
use gridsolve_api::{Message, msg};
use gridsolve_judge::lesson::{Gain, Lesson, Step, teach};
use indicatif::ProgressBar;
use serde::Serialize;

use super::files::{self, shown};
use super::html::lesson::{Slides, page, shown_nodes};
use super::picture::Picture;
use super::save::SaveOptions;
use super::table::{Align, aligned};
use crate::console::{self, Answers, paint};
use crate::options::parse_seconds;
use crate::status::Status;

const SPINNER_TICK: Duration = Duration::from_millis(100);

#[derive(Args)]
pub struct Explain {
    #[arg(help = "help-contest-explain-file")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    #[arg(default_value = "10", help = "help-contest-explain-time-limit")]
    time_limit: Duration,
    #[arg(long, help = "help-contest-explain-json")]
    json: bool,
    #[arg(long, value_name = "FILE", help = "help-contest-explain-html")]
    html: Option<PathBuf>,
    #[command(flatten)]
    saving: SaveOptions,
}

#[derive(Serialize)]
struct Json<'a> {
    method: &'static str,
    status: &'static str,
    nodes: u64,
    seconds: f64,
    improves: Option<&'static str>,
    gain: Option<f64>,
    answer: Option<&'a str>,
}

impl Explain {
    pub fn run<L: Slides + Picture>(&self) -> Result<ExitCode> {
        let input = self.input::<L>()?;
        let saver = self.saving.protecting([self.path()]);
        self.html.iter().try_for_each(|path| saver.check(path))?;
        let spinner = ProgressBar::new_spinner();
        spinner.enable_steady_tick(SPINNER_TICK);
        let steps = teach::<L>(&input, self.time_limit, |title| spinner.set_message(title.to_string()));
        spinner.finish_and_clear();

        let answers: Vec<&String> = steps.iter().filter_map(|step| step.answer.as_ref().ok()).collect();
        ensure!(answers.windows(2).all(|pair| pair[0] == pair[1]), msg!("lesson-disagree"));
        if self.json {
            json(&mut Answers, &steps)?;
        } else {
            L::draw(&mut Answers, &input)?;
            text(&mut Answers, &steps)?;
            if let Some(answer) = answers.first() {
                write!(Answers, "\n{}\n{answer}", msg!("lesson-answer", count = answers.len()))?;
            }
        }
        Answers.flush()?;
        if let Some(path) = &self.html {
            saver.save(path, page::<L>(&input, &steps).as_bytes())?.iter().for_each(console::note);
            console::note(msg!("lesson-wrote", file = shown(path)));
        }
        Ok(Status::stopped_if(answers.is_empty()).into())
    }

    fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    /// The file's input, or else what is piped in, or else the lesson's example.
    fn input<L: Lesson>(&self) -> Result<L::Input> {
        let path = self.path();
        let bytes = if self.file.is_none() && io::stdin().is_terminal() { Vec::new() } else { files::read(path)? };
        let wants_example = self.file.is_none() && bytes.is_empty();
        let input = files::parse::<L>(if wants_example { L::EXAMPLE.as_bytes() } else { &bytes }, path)?;
        ensure!(L::is_contest_size(&input), msg!("lesson-too-large", file = shown(path), game = L::NAME));
        Ok(input)
    }
}

fn text(out: &mut dyn Write, steps: &[Step]) -> io::Result<()> {
    let titles = [msg!("lesson-method"), msg!("lesson-nodes"), msg!("grade-seconds"), msg!("lesson-gain")];
    let mut table = vec![titles.iter().map(Message::to_string).collect()];
    for (index, step) in steps.iter().enumerate() {
        let title = format!("{}. {}", index + 1, step.title);
        let seconds = format!("{:.4}", step.time.as_secs_f64());
        table.push(vec![title, shown_nodes(step), seconds, step.remark(steps).to_string()]);
    }
    let rows = aligned(&table, |column| [Align::Left, Align::Right, Align::Right, Align::Left][column]);
    let lines: Vec<String> = rows.iter().map(|cells| cells.join("  ").trim_end().to_owned()).collect();
    writeln!(out, "\n{}", paint(Style::new().bold(), &lines[0]))?;
    writeln!(out, "{}\n", lines[1..].join("\n"))?;
    for (index, step) in steps.iter().enumerate() {
        writeln!(out, "{}. {}", index + 1, step.reason)?;
    }
    Ok(())
}

fn json(out: &mut dyn Write, steps: &[Step]) -> io::Result<()> {
    for step in steps {
        let line = Json {
            method: step.name,
            status: if step.answer.is_ok() { "solved" } else { "stopped" },
            nodes: step.nodes,
            seconds: step.time.as_secs_f64(),
            improves: step.baseline.map(|index| steps[index].name),
            gain: if let Some(Gain::Exactly(times)) = step.gain(steps) { Some(times) } else { None },
            answer: step.answer.as_deref().ok(),
        };
        console::json_line(out, &line)?;
    }
    Ok(())
}
