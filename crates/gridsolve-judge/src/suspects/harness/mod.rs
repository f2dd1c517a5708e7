//! Builds a program with its edits and checks, and runs it thousands of times a second.
//!
//! A run is limited by *steps*, which are rounds of loops and calls, so it ends the same way on any machine.

mod alternatives;
mod schemata;
mod sites;
mod writer;

use std::time::Duration;

use anyhow::Result;

pub use self::schemata::Schemata;
use self::sites::Numbering;
pub use self::sites::Switch;
use super::budget::Budget;
use super::cases::Case;
use super::edits::Edit;
use super::source::{Code, Node, Storage, Syntax};
use crate::output;
use crate::run::{Program, Purpose};

const RUNTIME: &str = include_str!("runtime.c");
/// Without optimization, the schemata build several times faster than they run slower.
const FLAGS: [&str; 2] = ["-O0", "-w"];
/// The schemata are given up if the compiler still refuses them after so many builds.
const MOST_BUILDS: usize = 4;
/// One process may take so long. The runs that are left go to the next.
const TIME_FOR_A_PROCESS: Duration = Duration::from_millis(1500);

/// How one run ended.
#[derive(Clone, PartialEq, Eq)]
pub enum Ending<'s> {
    /// The program ended by itself.
    Exit { status: i64, output: String },
    /// A subscript was outside its array.
    BadIndex { element: Node<'s>, index: i64, size: i64 },
    /// A `memset` or a `memcpy` of so many bytes had less room.
    BadFill { call: Node<'s>, bytes: i64, room: i64 },
    /// This function came to its end without returning its value.
    NoReturn(Node<'s>),
    /// The steps ran out. Of the loops that were running, this one had gone round the most.
    OutOfSteps { longest_loop: Node<'s>, rounds: i64 },
    /// The stack ran out at a call of this function.
    OutOfStack(Node<'s>),
    /// A signal came after this statement had started.
    Crash { statement: Node<'s>, is_division: bool },
    /// The run left no report.
    Lost,
}

#[derive(Clone)]
pub struct Outcome<'s> {
    pub ending: Ending<'s>,
    pub steps: u64,
    /// A bit for each `return`, `break` and `continue` that was taken. Some share a bit if there are over 64.
    pub jumps: u64,
}

impl Outcome<'_> {
    pub fn passes(&self, case: &Case) -> bool {
        matches!(&self.ending, Ending::Exit { status: 0, output } if output::lines(output) == output::lines(&case.answer))
    }
}

/// One run: the switches to set, and the case to read.
pub type Trial<'a> = (&'a [Switch], &'a Case);

/// A program that is built with its checks, and with some edits behind switches.
pub struct Harness<'s> {
    program: Program,
    numbering: Numbering<'s>,
    /// The switches that make each edit; `None` for one that is not in the build.
    pub switches: Vec<Option<Vec<Switch>>>,
}

impl<'s> Harness<'s> {
    /// Builds `code`, which is the source of `original` or an edit of that; `None` if it cannot be run so.
    pub fn build(original: &Program, code: &Code<'s>, edits: &[Edit<'s>], budget: &Budget) -> Result<Option<Self>> {
        // In `int n = read();` the input is read once, before `main`, so no run could be repeated.
        let mut globals = code.variables.iter().filter(|variable| variable.storage == Storage::Global);
        let is_read = |value: Node| code.callee(value).is_some() && value.arguments().is_empty();
        if globals.any(|variable| variable.initial_value().is_some_and(is_read)) {
            return Ok(None);
        }
        let mut schemata = Schemata::new(code, edits, original.is_cpp());
        let runtime = [writer::PRELUDE, RUNTIME].concat();
        for _ in 0..MOST_BUILDS {
            let rebuilt = budget.build(original, &[&schemata.text(), &runtime], &FLAGS, Purpose::Harness)?;
            if let Some(program) = rebuilt.program {
                let mut switches = std::mem::take(&mut schemata.switches);
                for edit in &mut switches {
                    edit.take_if(|switches| switches.iter().any(|switch| schemata.alternatives.is_refused(switch)));
                }
                return Ok(Some(Harness { program, numbering: schemata.into_numbering(), switches }));
            } else if !schemata.alternatives.refuse(&rebuilt.log) {
                break;
            }
        }
        Ok(None)
    }

    /// The switch that waives the check of a node, or zeroes the variable that it declares.
    pub fn own_switch(&self, node: Node) -> Switch {
        self.numbering.own_switch(node)
    }

    /// The switches that let `code` read outside the arrays of these names, and end these functions without `return`.
    pub fn waivers(&self, code: &Code<'s>, names: &[&str]) -> Vec<Switch> {
        let mut nodes = code.source.root().all("subscript_expression");
        nodes.retain(|&it| names.contains(&code.source.last_word(it.array())) && !code.is_written(it));
        nodes.extend(code.functions.iter().filter(|it| names.contains(&it.name)).map(|it| it.definition));
        nodes.into_iter().map(|node| self.own_switch(node)).collect()
    }

    /// Runs every case with the same switches.
    pub fn run_cases(&self, switches: &[Switch], cases: &[Case], budget: &Budget) -> Result<Vec<Outcome<'s>>> {
        self.run(&Vec::from_iter(cases.iter().map(|case| (switches, case))), budget)
    }

    /// The outcome of each trial. Trials of one case should stand together.
    pub fn run(&self, trials: &[Trial], budget: &Budget) -> Result<Vec<Outcome<'s>>> {
        let mut outcomes = Vec::new();
        while outcomes.len() < trials.len() {
            let run = budget.run(&self.program, &orders(&trials[outcomes.len()..]), TIME_FOR_A_PROCESS)?;
            let done = outcomes.len();
            outcomes.extend(run.output.split_inclusive('\n').map_while(|line| self.outcome(line)));
            // A run that is cut short is blamed only if it had the process to itself.
            if outcomes.len() == done {
                outcomes.push(Outcome { ending: Ending::Lost, steps: 0, jumps: 0 });
            }
        }
        outcomes.truncate(trials.len());
        Ok(outcomes)
    }

    /// Reads a line of the runtime's report.
    fn outcome(&self, line: &str) -> Option<Outcome<'s>> {
        let fields: Vec<&str> = line.strip_suffix('\n')?.splitn(7, ' ').collect();
        let [ending, steps, jumps, node, number, size, output] = fields[..] else { return None };
        let node = *self.numbering.nodes.get(node.parse::<usize>().ok()?)?;
        let number = number.parse().ok()?;
        let ending = match ending {
            "exit" => Ending::Exit { status: number, output: output.replace('|', "\n") },
            "index" => Ending::BadIndex { element: node, index: number, size: size.parse().ok()? },
            "fill" => Ending::BadFill { call: node, bytes: number, room: size.parse().ok()? },
            "return" => Ending::NoReturn(node),
            "steps" => Ending::OutOfSteps { longest_loop: node, rounds: number },
            "stack" => Ending::OutOfStack(node),
            "crash" => Ending::Crash { statement: node, is_division: number != 0 },
            _ => Ending::Lost,
        };
        Some(Outcome { ending, steps: steps.parse().ok()?, jumps: u64::from_str_radix(jumps, 16).ok()? })
    }
}

/// The trials as `runtime.c` reads them.
fn orders(trials: &[Trial]) -> String {
    let mut orders = String::new();
    for of_one_case in trials.chunk_by(|(_, one), (_, other)| one.input == other.input) {
        let input = &of_one_case[0].1.input;
        orders += &format!("C {}\n{input}", input.len());
        for (switches, case) in of_one_case {
            orders += &format!("R {} {}", case.step_limit, switches.len());
            orders.extend(switches.iter().map(|Switch { site, value }| format!(" {site} {value}")));
            orders.push('\n');
        }
    }
    orders
}
