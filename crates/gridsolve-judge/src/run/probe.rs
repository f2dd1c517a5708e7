//! The runs on a sample that tell which files a program opens.

use std::time::Duration;

use anyhow::Result;

use super::files::{self, OpenedFiles, base_name, is_output_name};
use super::program::Program;
use super::setup::Streams;
use super::source::{Language, read_text};
use crate::contest::Contest;
use crate::failure::Reason;
use crate::output;

/// A program that does not find its input may wait for it for ever.
const PROBE_TIME: Duration = Duration::from_secs(1);

/// What a program did with the sample.
struct Probe {
    reads_stdin: bool,
    /// The file that holds its answer, unless standard output does.
    answer_file: Option<String>,
    /// Its answer and how it ended, which differ if it has not found the input.
    behaviour: (String, Option<Reason>),
}

impl Program {
    /// Finds out which files a source opens. Under [`Streams::Either`], later runs use those.
    pub fn find_files<C: Contest>(&mut self) -> Result<()> {
        let Some((source, language)) = self.source().and_then(|path| Some((path, Language::of(path)?))) else {
            return Ok(());
        };
        let text = read_text(source)?;
        let names = files::names_in(&text, language);
        if names.is_empty() {
            return Ok(());
        }
        let bare = self.probe::<C>(&[])?;
        let (input, answer_file) =
            if bare.reads_stdin { (None, bare.answer_file) } else { self.find_input::<C>(&names, bare)? };
        let as_written =
            |file: String| names.iter().find(|name| base_name(name) == file).map_or(file, |&name| name.to_owned());
        self.files = OpenedFiles { input, output: answer_file.map(as_written) };
        Ok(())
    }

    /// The input's file and the answer's, of a program that left standard input unread in the `bare` probe.
    fn find_input<C: Contest>(&self, names: &[&str], bare: Probe) -> Result<(Option<String>, Option<String>)> {
        // A name may be put together from a stem and an ending. The output file then gives the stem away.
        let twin = bare.answer_file.as_deref().and_then(|file| Some(format!("{}.in", file.strip_suffix(".out")?)));
        // Windows would find the twin in place of a name that differs from it only in case, and so hide that slip.
        let twin = twin.filter(|twin| !names.iter().any(|name| base_name(name).eq_ignore_ascii_case(twin)));
        let is_whole = |name: &&str| !base_name(name).starts_with('.');
        let mut candidates: Vec<&str> = names.iter().copied().filter(is_whole).chain(twin.as_deref()).collect();
        candidates.retain(|name| !is_output_name(name));
        // Where the runs cannot tell, the program gets the benefit of the doubt.
        let usual = format!("{}.in", C::NAME);
        candidates.sort_by_key(|&name| name != usual);
        candidates.dedup();

        let with_all = self.probe::<C>(&[&candidates[..], &[&usual]].concat())?;
        let (_, bare_failure) = bare.behaviour;
        if bare_failure.is_some() && with_all.behaviour == bare.behaviour {
            // The program may have failed before it read anything.
            return Ok((None, with_all.answer_file));
        }
        let mut input = None;
        for &candidate in &candidates {
            if candidates.len() == 1 || self.probe::<C>(&[candidate])?.behaviour == with_all.behaviour {
                input = Some(candidate.to_owned());
                break;
            }
        }
        let reads_something = with_all.behaviour != bare.behaviour;
        Ok((input.or(reads_something.then_some(usual)), with_all.answer_file))
    }

    /// Runs the program with the sample on standard input, and in a file of each of these names.
    fn probe<C: Contest>(&self, input_names: &[&str]) -> Result<Probe> {
        let folder = self.run_folder(C::SAMPLE, input_names)?;
        let run = self.run_in(&folder, &Streams::Either(C::NAME.to_owned()), None, PROBE_TIME)?;
        let mut written = files::contents(&folder.working());
        written.retain(|(_, text)| text != C::SAMPLE);

        let has_answer = |text: &str| output::lines(text).into_iter().any(C::is_answer_line);
        let answering = written.iter().find(|(_, text)| has_answer(text));
        let named_so = written.iter().find(|(name, _)| is_output_name(name) && !has_answer(&run.output));
        let (answer_file, answer) = answering.or(named_so).cloned().unzip();
        let behaviour = (answer.unwrap_or(run.output), run.failure.map(|failure| failure.reason));
        Ok(Probe { reads_stdin: folder.was_stdin_read(), answer_file, behaviour })
    }
}
