//! Levels and their answers in the formats for programs.

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;
use gridsolve::mayan::Level;
use gridsolve_api::mayan::PuzzleFile;
use gridsolve_api::msg;
use serde::Serialize;

use crate::console::Answers;

/// An answer in JSON, under its level's name.
#[derive(Serialize)]
pub struct Named<'a, T> {
    #[serde(flatten)]
    pub answer: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: &'a Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum LevelFormat {
    #[value(help = "help-format-judge")]
    Judge,
    #[value(help = "help-format-picture")]
    Picture,
    #[value(help = "help-format-panel-attack")]
    PanelAttack,
}

/// Writes levels as they come. Only a Panel Attack file has to wait for the last.
pub struct Writer {
    format: LevelFormat,
    file: PuzzleFile,
    /// What comes before the next picture: a blank line, except for the first.
    gap: &'static str,
}

impl Writer {
    pub fn new(format: LevelFormat, set_name: String) -> Writer {
        Writer { format, file: PuzzleFile::new(set_name), gap: "" }
    }

    pub fn write(&mut self, level: &Level, difficulty: Option<u32>) -> Result<()> {
        match self.format {
            LevelFormat::Judge => write!(Answers, "{}", level.to_judge().ok_or_else(|| msg!("mayan-not-for-judge"))?)?,
            LevelFormat::Picture => {
                let comment = difficulty.map_or(String::new(), |difficulty| format!("# difficulty {difficulty}\n"));
                write!(Answers, "{}{comment}{}", self.gap, level.to_picture())?;
                self.gap = "\n";
            }
            LevelFormat::PanelAttack => self.file.add(level)?,
        }
        Ok(Answers.flush()?)
    }

    pub fn finish(self) -> Result<()> {
        if !self.file.is_empty() {
            writeln!(Answers, "{}", serde_json::to_string_pretty(&self.file)?)?;
        }
        Ok(Answers.flush()?)
    }
}
