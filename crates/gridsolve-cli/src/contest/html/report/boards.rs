//! A failing case, drawn move by move.

use anyhow::Result;
use gridsolve::mayan::{self, Event, Move, Rules};
use gridsolve::stake::{self, Cell};
use gridsolve_api::mayan::words::spoken;
use gridsolve_api::svg::frames::{self, Highlight};
use gridsolve_api::{Message, msg};
use gridsolve_judge::mayan::{Mayan, legal_moves};
use gridsolve_judge::stake::{Divergence, Stake};
use gridsolve_judge::{Contest, Counterexample};
use maud::{Markup, PreEscaped, html};

/// A game whose counterexamples can be drawn on a page.
pub trait Illustrated: Contest {
    /// The right line and the program's, as the rules play them.
    fn illustrate(&mut self, counterexample: &Counterexample<Self>) -> Result<Markup>;
}

fn figure(svg: String, caption: Message) -> Markup {
    html! { figure { (PreEscaped(svg)) figcaption { (caption) } } }
}

impl Illustrated for Mayan {
    fn illustrate(&mut self, counterexample: &Counterexample<Mayan>) -> Result<Markup> {
        let Counterexample { input, expected, got, bugs, .. } = counterexample;
        let right = legal_moves(input, expected);
        let printed = legal_moves(input, got);
        let rows = input.board.height().max(1);
        let imitated = self.divergence(input, got, bugs)?.and_then(|it| Some((it.imitated?, it.board, it.moves[0])));
        Ok(html! {
            @if right.is_empty() {
                h3 { (msg!("report-no-solution", moves = input.moves)) }
                .frames { (figure(frames::mayan(&input.board, rows, Highlight::None), msg!("report-start"))) }
            } @else {
                h3 { (msg!("report-right-line")) }
                (mayan_line(input.board, &right)?)
            }
            @if !printed.is_empty() && printed != right {
                h3 { (msg!("report-your-line")) }
                (mayan_line(input.board, &printed)?)
            }
            @if let Some((grid, before, played)) = imitated {
                h3 { (msg!("report-misplayed")) }
                .frames {
                    (figure(frames::mayan(&before, rows, Highlight::Move(played)), spoken(played)))
                    (figure(frames::mayan(&*before.play(played, Rules::Mayan)?, rows, Highlight::None), msg!("report-by-rules")))
                    (figure(frames::mayan(&grid, rows, Highlight::None), msg!("report-by-fault")))
                }
            }
        })
    }
}

/// A row of frames for each of these legal moves: the move, each of its clears, and what is left.
fn mayan_line(mut board: mayan::Board, moves: &[Move]) -> Result<Markup> {
    let rows = board.height();
    let mut lines = Vec::new();
    for (number, &played) in (1_usize..).zip(moves) {
        let caption = msg!("mayan-step", number, played = spoken(played));
        let mut figures = vec![figure(frames::mayan(&board, rows, Highlight::Move(played)), caption)];
        let mut grid = *board;
        for step in board.trace(played, Rules::Mayan)? {
            if let Event::Clear(cells) = &step.event {
                let caption = msg!("report-clears", blocks = cells.len());
                figures.push(figure(frames::mayan(&grid, rows, Highlight::Clear(cells)), caption));
            }
            grid = step.after;
        }
        board = grid.settle();
        figures.push(figure(frames::mayan(&grid, rows, Highlight::None), msg!("report-left", blocks = board.blocks())));
        lines.push(html! { .frames { @for figure in figures { (figure) } } });
    }
    Ok(html! { @for line in lines { (line) } })
}

impl Illustrated for Stake {
    fn illustrate(&mut self, Counterexample { input, got, .. }: &Counterexample<Stake>) -> Result<Markup> {
        let Some(Divergence { number, board, answer, program }) = self.divergence(input, got)? else {
            return Ok(html! {});
        };
        Ok(html! {
            p { (msg!("report-position", number, player = board.to_move())) }
            h3 { (msg!("report-right-move")) }
            (stake_line(board, &answer)?)
            @if !program.is_empty() {
                h3 { (msg!("report-your-move")) }
                (stake_line(board, &program)?)
            }
        })
    }
}

/// The position, a frame for each move of a line that fills the board, and the margin that it ends with.
fn stake_line(start: stake::Board, line: &[Cell]) -> Result<Markup> {
    let mut figures = vec![figure(frames::stake(&start, None), msg!("report-start"))];
    let mut board = start;
    for (number, &cell) in (1_usize..).zip(line) {
        let caption = msg!("report-stone", number, player = board.to_move(), cell);
        board = board.play(cell)?;
        figures.push(figure(frames::stake(&board, Some(cell)), caption));
    }
    let player = start.to_move();
    let own = board.score(player);
    let other = board.score(player.other());
    Ok(html! {
        .frames { @for figure in figures { (figure) } }
        p { (msg!("report-margin", player, own, other, margin = own as i64 - other as i64)) }
    })
}
