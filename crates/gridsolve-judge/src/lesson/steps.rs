//! Running a game's methods in the order of teaching. The result is plain data, for any report to show.

use std::time::{Duration, Instant};

use gridsolve::Limits;
use gridsolve_api::{Language, Message, msg};
use strum::VariantArray;

use super::program::Program;
use crate::contest::{Contest, Stopped};

/// A method reads the clock once in so many nodes.
const NODES_BETWEEN_CLOCKS: u64 = 1024;

/// A game that can be taught step by step.
pub trait Lesson: Contest {
    /// An input on which every step shows, and which the first method still finishes.
    const EXAMPLE: &str;
    /// The C++ of every method but the engine, in the form that [`Program`] takes.
    const SOURCE: &str;

    /// The ways to solve the game, in the order of teaching, with their names in JSON. The engine is the last.
    type Method: Copy + PartialEq + VariantArray + Into<&'static str>;

    /// Whether the methods can take this input.
    fn is_contest_size(input: &Self::Input) -> bool;

    /// A method's name for a person, and why it cannot change the answer.
    fn describe(method: Self::Method) -> (Message, Message);

    /// The earlier method that this one improves on.
    fn baseline(method: Self::Method) -> Option<Self::Method>;

    /// The right output, as this method finds it.
    fn solve_by(method: Self::Method, input: &Self::Input, counter: &mut NodeCounter) -> Result<String, Stopped>;

    /// The methods that have a program: all but the engine.
    fn classroom_methods() -> &'static [Self::Method] {
        &Self::Method::VARIANTS[..Self::Method::VARIANTS.len() - 1]
    }

    /// A method's place in the order of teaching, from 1.
    fn number(method: Self::Method) -> usize {
        1 + Self::Method::VARIANTS.iter().take_while(|&&earlier| earlier != method).count()
    }

    /// The program of a classroom method, with its comments in `language`.
    fn program(method: Self::Method, language: Language) -> Program {
        let baseline = Self::baseline(method).unwrap_or(method);
        Program::new(Self::SOURCE, Self::number(method), Self::number(baseline), language)
    }

    /// The last classroom program as one would hand it in, without the lines that count its nodes.
    fn solution(language: Language) -> String {
        let methods = Self::classroom_methods();
        let program = Self::program(methods[methods.len() - 1], language);
        program.whole().filter(|line| !line.text.contains("nodes")).map(|line| format!("{}\n", line.text)).collect()
    }
}

/// One method, and how it did.
pub struct Step {
    /// Its name in JSON.
    pub name: &'static str,
    /// Its name for a person.
    pub title: Message,
    /// Why it cannot change the answer.
    pub reason: Message,
    /// The index of the step that it improves on.
    pub baseline: Option<usize>,
    /// The positions that it visited.
    pub nodes: u64,
    /// The time that it took, by the clock.
    pub time: Duration,
    /// The right output, unless it ran out of time.
    pub answer: Result<String, Stopped>,
}

/// How many times fewer nodes a step took than its baseline.
pub enum Gain {
    /// Both finished.
    Exactly(f64),
    /// The baseline ran out of time.
    AtLeast(f64),
}

impl Step {
    /// Its gain, if it finished and has a baseline among `steps`.
    pub fn gain(&self, steps: &[Step]) -> Option<Gain> {
        let baseline = &steps[self.baseline?];
        let times = baseline.nodes.max(1) as f64 / self.nodes.max(1) as f64;
        let gain = if baseline.answer.is_ok() { Gain::Exactly(times) } else { Gain::AtLeast(times) };
        self.answer.is_ok().then_some(gain)
    }

    /// What a table says of its gain.
    pub fn remark(&self, steps: &[Step]) -> Message {
        let baseline = self.baseline.map_or(0, |index| index + 1);
        match self.gain(steps) {
            Some(Gain::Exactly(times)) => msg!("lesson-times", times = format!("{times:.1}"), step = baseline),
            Some(Gain::AtLeast(times)) => msg!("lesson-times-at-least", times = format!("{times:.1}"), step = baseline),
            None if self.answer.is_err() => msg!("lesson-out-of-time"),
            None => Message::verbatim(""),
        }
    }
}

/// Solves `input` by each method, for at most `limit` each. `progress` hears each title as its method starts.
pub fn teach<L: Lesson>(input: &L::Input, limit: Duration, mut progress: impl FnMut(&Message)) -> Vec<Step> {
    let methods = L::Method::VARIANTS;
    let step = |&method: &L::Method| {
        let (title, reason) = L::describe(method);
        progress(&title);
        let baseline = methods.iter().position(|&other| Some(other) == L::baseline(method));
        let mut counter = NodeCounter::new(limit);
        let answer = L::solve_by(method, input, &mut counter);
        let time = counter.start.elapsed();
        Step { name: method.into(), title, reason, baseline, nodes: counter.nodes, time, answer }
    };
    methods.iter().map(step).collect()
}

/// Counts a method's nodes, and stops it in time.
pub struct NodeCounter {
    pub(super) nodes: u64,
    start: Instant,
    limit: Duration,
}

impl NodeCounter {
    pub(super) fn new(limit: Duration) -> NodeCounter {
        NodeCounter { nodes: 0, start: Instant::now(), limit }
    }

    pub(super) fn visit(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let is_late = self.nodes.is_multiple_of(NODES_BETWEEN_CLOCKS) && self.start.elapsed() > self.limit;
        if is_late { Err(Stopped) } else { Ok(()) }
    }

    /// The same time limit for the engine, which counts its own nodes.
    pub(super) fn limits(&self) -> Limits {
        Limits::default().time(self.limit)
    }
}
