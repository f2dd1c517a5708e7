//! `replay`.

use std::io;

use anstyle::AnsiColor;
use clap::Args;
use gridsolve::mayan::{Direction, Level, Move, Solver};
use gridsolve::text::{Case, printable};
use gridsolve_api::mayan::{self, Mayan, Verdict};
use gridsolve_api::verb::Query;
use gridsolve_api::{Error, Message, msg};

use super::flags::{Levels, Overrides};
use super::output::Named;
use crate::batch::{Job, Sink};
use crate::console::{json_line, paint};
use crate::draw::mayan as draw;
use crate::options::SearchOptions;
use crate::status::Status;

#[derive(Args)]
pub struct Replay {
    #[command(flatten)]
    pub input: Levels,
    #[arg(long, value_name = "LIST", value_parser = parse_moves, help = "help-mayan-replay-moves")]
    moves: MoveList,
    #[command(flatten)]
    overrides: Overrides,
    #[arg(long, help = "help-json")]
    json: bool,
    #[command(flatten)]
    pub search: SearchOptions,
}

/// The value of one flag, which clap would take for a repeated flag if it were a bare `Vec`.
#[derive(Clone)]
struct MoveList(Vec<Move>);

fn parse_moves(text: &str) -> Result<MoveList, Message> {
    let is_separator = |character: char| character.is_whitespace() || ",;/()，；、（）".contains(character);
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let parse = |words: &[&str]| {
        let [x, y, direction] = words else { return None };
        let direction = match direction.to_lowercase().as_str() {
            "1" | "right" | "r" | "右" | "向右" => Direction::Right,
            "-1" | "left" | "l" | "左" | "向左" => Direction::Left,
            "up" | "u" | "上" | "向上" => Direction::Up,
            _ => return None,
        };
        Some(Move::new(x.parse().ok()?, y.parse().ok()?, direction))
    };
    let moves = (1..).zip(words.chunks(3)).map(|(number, words)| {
        parse(words).ok_or_else(|| msg!("usage-expected-move", number, found = printable(&words.join(" "))))
    });
    moves.collect::<Result<_, _>>().map(MoveList)
}

impl Replay {
    fn request(&self) -> mayan::Replay {
        mayan::Replay { moves: self.moves.0.clone(), overrides: self.overrides.request() }
    }
}

impl Job<Mayan> for Replay {
    fn check(&self, level: &Level) -> Result<(), Error> {
        self.request().check(level)
    }

    fn is_paragraph(&self, _: &Case<Level>) -> bool {
        !self.json
    }

    fn answer(&self, solver: &mut Solver, case: &Case<Level>, out: &mut dyn Sink) -> io::Result<Status> {
        let level = &case.value;
        let verdict = self.request().answer(solver, level, None)?;
        let status = Status::stopped_if(verdict == Verdict::Stopped);
        if self.json {
            return json_line(out, &Named { answer: verdict, name: &level.name }).map(|()| status);
        }
        draw::title(out, level)?;
        let mut board = level.board;
        for (number, &played) in (1..).zip(&self.moves.0) {
            board = draw::one_move(out, level, &board, number, played)?;
            if verdict == (Verdict::Lost { lost_after: number }) {
                let mark = format!("   ^ {}", msg!("mayan-losing-move"));
                writeln!(out, "{}", paint(AnsiColor::Red.on_default().bold(), mark))?;
            }
        }
        writeln!(out, "\n{}", verdict.sentence(self.moves.0.len(), board.coloured_blocks())).map(|()| status)
    }
}
