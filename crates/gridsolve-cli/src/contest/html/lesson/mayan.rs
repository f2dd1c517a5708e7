//! The slides on Mayan.

use std::collections::BTreeSet;

use gridsolve::mayan::{Board, Direction, Event, Grid, Move, Rules};
use gridsolve_api::{Language, Message, msg};
use gridsolve_judge::Contest;
use gridsolve_judge::lesson::Lesson;
use gridsolve_judge::lesson::examples::{Misplay, Pitfall, Slip, tiny_puzzle, transposing_puzzle};
use gridsolve_judge::lesson::mayan::{Call, Calls, Ending, Method, calls, spreads};
use gridsolve_judge::mayan::{Mayan, Puzzle};
use maud::{Markup, html};

use super::code;
use super::deck::{Deck, Slides, captioned, listing, safe, unsafe_because};
use super::diagram::{Diagram, Place};
use super::tree::{Node, Role, Tree};
use crate::contest::html::document::prose;

/// No board of a worked example is higher.
const ROWS: usize = 3;
/// The side of a cell in a tree, at each depth that has boards.
const TREE_CELLS: [usize; 3] = [28, 28, 22];

impl Slides for Mayan {
    fn title() -> Message {
        msg!("lesson-mayan")
    }

    fn subtitle() -> Message {
        msg!("lesson-mayan-subtitle")
    }

    fn figure(Puzzle { board, moves }: &Puzzle) -> Markup {
        let caption = msg!("lesson-puzzle", blocks = board.blocks(), moves);
        captioned(Diagram::mayan(board, board.height().max(ROWS)), caption)
    }

    fn introduce(deck: &mut Deck) {
        deck.chapter(msg!("lesson-problem"));
        add_problem(deck);

        deck.chapter(msg!("lesson-simulation"));
        let Misplay { board, played, .. } = Slip::NoCascade.example();
        deck.add(msg!("lesson-frames"), html! { .row.frames { (frames(&board, played)) } });
        let program = Mayan::program(Method::Plain, Language::current());
        for (title, idea, names, slips) in [
            (msg!("lesson-fall"), msg!("lesson-fall-idea"), &["struct Board", "fall("][..], &[Slip::OnePass][..]),
            (msg!("lesson-clear"), msg!("lesson-clear-idea"), &["clearRuns("], &[Slip::OnlyThree, Slip::ClearsInPlace]),
            (msg!("lesson-play"), msg!("lesson-play-idea"), &["play("], &[Slip::ClearsEarly, Slip::NoCascade]),
        ] {
            deck.add(title, html! { p { (prose(&idea)) } (code::definitions(&program, names)) });
            slips.iter().for_each(|slip| add_slip(deck, &slip.example()));
        }
    }

    fn teach(deck: &mut Deck, method: Method, reason: &Message) {
        let puzzle = if method == Method::Memo { transposing_puzzle() } else { tiny_puzzle() };
        let before = calls(Mayan::baseline(method).unwrap_or(method), &puzzle);
        let after = calls(method, &puzzle);
        let tree_title = match method {
            Method::Plain => {
                let picture = html! { .large { (numbered_moves(&puzzle.board)) } };
                deck.add_idea(msg!("lesson-plain-title"), msg!("lesson-plain-idea"), picture, reason);
                msg!("lesson-plain-tree")
            }
            Method::SkipLeftSwaps => {
                let skipped = before.keys().find(|&line| line.len() == 1 && !after.contains_key(line));
                let skipped = skipped.expect("the tiny puzzle has a left swap");
                deck.add_idea(msg!("lesson-swaps-title"), msg!("lesson-swaps-idea"), twins(&after, skipped), reason);
                msg!("lesson-swaps-tree")
            }
            Method::CountColours => {
                let picture = stranded(&puzzle.board, first(&after, Ending::TooFew));
                deck.add_idea(msg!("lesson-colours-title"), msg!("lesson-colours-idea"), picture, reason);
                msg!("lesson-colours-tree")
            }
            Method::Memo => {
                let picture = twins(&after, first(&after, Ending::Remembered));
                deck.add_idea(msg!("lesson-failures-title"), msg!("lesson-failures-idea"), picture, reason);
                msg!("lesson-failures-tree")
            }
            Method::ColumnBound => {
                let line = first(&after, Ending::TooFar);
                add_column_bound(deck, &after[line].board, puzzle.moves - line.len());
                msg!("lesson-columns-tree")
            }
            Method::Engine => return,
        };
        let tree = Tree::new(&before, &after, |line, call| node(&after, puzzle.moves, line, call));
        deck.add(tree_title, tree.figure());
    }

    fn moral(method: Method) -> Message {
        match method {
            Method::Plain => msg!("lesson-plain-moral"),
            Method::SkipLeftSwaps => msg!("lesson-swaps-moral"),
            Method::CountColours => msg!("lesson-colours-moral"),
            Method::Memo => msg!("lesson-failures-moral"),
            Method::ColumnBound | Method::Engine => msg!("lesson-columns-moral"),
        }
    }

    fn warn(deck: &mut Deck, method: Method) {
        let pitfalls = match method {
            Method::SkipLeftSwaps => vec![Pitfall::no_left_moves(), Pitfall::no_equal_swaps()],
            Method::CountColours => vec![Pitfall::counts_divide()],
            Method::Memo => vec![Pitfall::memo_without_depth()],
            Method::Plain | Method::ColumnBound | Method::Engine => Vec::new(),
        };
        for pitfall in pitfalls {
            let picture = captioned(solution(&pitfall.input), msg!("lesson-solution", moves = pitfall.input.moves));
            deck.add_pitfall(&pitfall, picture);
        }
    }

    fn exercises() -> Vec<Message> {
        vec![msg!("lesson-mayan-exercise-1"), msg!("lesson-mayan-exercise-2"), msg!("lesson-mayan-exercise-3")]
    }
}

fn add_problem(deck: &mut Deck) {
    let puzzle = tiny_puzzle();
    let answer: String = first_solution(&puzzle).iter().map(|played| format!("{played}\n")).collect();
    let body = html! {
        p { (prose(&msg!("lesson-mayan-rules"))) }
        .row {
            (listing(&msg!("lesson-input"), &Mayan::write(&puzzle)))
            (solution(&puzzle))
            (listing(&msg!("lesson-output"), &answer))
        }
        p.aside { (prose(&msg!("lesson-mayan-format"))) }
    };
    deck.add(msg!("lesson-mayan-problem"), body);
}

fn add_slip(deck: &mut Deck, Misplay { board, played, wrong, title, reason }: &Misplay) {
    let steps = board.trace(*played, Rules::Mayan).expect("an example's move is legal");
    let first_clear = steps.windows(2).find_map(|pair| match &pair[1].event {
        Event::Clear(places) => Some(diagram(&pair[0].after).mark("ring", places.clone())),
        _ => None,
    });
    let body = html! {
        .row {
            (captioned(with_move(board, *played), msg!("lesson-frame-move")))
            @if let Some(marked) = first_clear { (captioned(marked, msg!("lesson-frame-clear"))) }
            .right { (captioned(diagram(&play(board, *played)), msg!("lesson-right-board"))) }
            .wrong { (captioned(diagram(wrong), msg!("lesson-wrong-board"))) }
        }
        (unsafe_because(reason))
    };
    deck.add(msg!("lesson-slip", title), body);
}

fn add_column_bound(deck: &mut Deck, board: &Board, moves_left: usize) {
    let body = html! {
        p { (prose(&msg!("lesson-gather-idea"))) }
        .row {
            (diagram(board))
            table.counts {
                tr { th { "x" } @for x in 0..board.width() { th { (x) } } th { (msg!("lesson-shifts")) } }
                @for spread in spreads(board) {
                    tr {
                        td { svg.piece viewBox="-50 -50 100 100" { use href={ "#block-" (spread.colour) } {} } }
                        @for count in spread.histogram { td { (count) } }
                        td { b { (spread.shifts) } }
                    }
                }
            }
        }
        p { (prose(&msg!("lesson-gather-count"))) }
    };
    deck.add(msg!("lesson-gather"), body);

    let shifts = spreads(board).iter().map(|spread| spread.shifts).max().unwrap_or(0);
    let body = html! {
        .row {
            (diagram(board))
            ul {
                li { (prose(&msg!("lesson-columns-one"))) }
                li { (prose(&msg!("lesson-columns-all"))) }
                li { (msg!("lesson-columns-here", shifts, moves = moves_left)) }
            }
        }
        (safe(&msg!("lesson-columns-proof")))
    };
    deck.add(msg!("lesson-columns-title"), body);
}

fn diagram(grid: &Grid) -> Diagram {
    Diagram::mayan(grid, ROWS.max(grid.height()))
}

fn play(board: &Board, played: Move) -> Board {
    board.play(played, Rules::Mayan).expect("an example's move is legal")
}

fn with_move(board: &Board, played: Move) -> Diagram {
    let target = board.target(played, Rules::Mayan).expect("an example's move is legal");
    diagram(board).arrow((played.x, played.y), target)
}

/// Each grid on the way through a move, marked with what happens next.
fn frames(board: &Board, played: Move) -> Markup {
    let mut grid: Grid = **board;
    let mut frames = Vec::new();
    for step in board.trace(played, Rules::Mayan).expect("an example's move is legal") {
        let before = diagram(&grid);
        frames.push(match step.event {
            Event::Drag { from, to } => (before.arrow(from, to), msg!("lesson-frame-move")),
            Event::Fall(falls) => {
                let arrows = falls.iter().fold(before, |it, fall| it.arrow((fall.x, fall.from), (fall.x, fall.to)));
                (arrows, msg!("lesson-frame-fall"))
            }
            Event::Clear(places) => (before.mark("ring", places), msg!("lesson-frame-clear")),
        });
        grid = step.after;
    }
    frames.push((diagram(&grid), msg!("lesson-frame-rest")));
    html! { @for (number, (frame, caption)) in (1..).zip(frames) { (captioned(frame, format!("{number}. {caption}"))) } }
}

/// The board before each move of `line`, and then the last board with rings on `ringed`.
fn sequence(start: &Board, line: &[Move], ringed: Vec<Place>) -> Markup {
    let mut board = *start;
    let mut diagrams = Vec::new();
    for &played in line {
        diagrams.push(with_move(&board, played));
        board = play(&board, played);
    }
    diagrams.push(diagram(&board).mark("ring", ringed));
    html! { .sequence { @for (index, diagram) in diagrams.iter().enumerate() { @if index > 0 { i { "›" } } (diagram) } } }
}

fn first_solution(puzzle: &Puzzle) -> Vec<Move> {
    let calls = calls(Method::ColumnBound, puzzle);
    calls.into_iter().rfind(|(_, call)| call.ending == Ending::Solved).map(|(line, _)| line).unwrap_or_default()
}

fn solution(puzzle: &Puzzle) -> Markup {
    sequence(&puzzle.board, &first_solution(puzzle), Vec::new())
}

/// The moves to the first call that ends in this way.
fn first(calls: &Calls, ending: Ending) -> &[Move] {
    calls.iter().find(|(_, call)| call.ending == ending).expect("a step's example shows the step").0
}

/// The first line of `calls` that gives the same board as `line` in as many moves.
fn first_twin<'a>(calls: &'a Calls, line: &[Move]) -> &'a [Move] {
    let end = line.iter().fold(calls[&Vec::new()].board, |board, &played| play(&board, played));
    let twin = calls.iter().find(|(other, call)| other.len() == line.len() && call.board == end);
    twin.expect("a line is skipped only after its twin").0
}

/// `line` below the earlier line that gives the same board.
fn twins(calls: &Calls, line: &[Move]) -> Markup {
    let start = &calls[&Vec::new()].board;
    html! {
        .twins {
            span { (msg!("lesson-earlier")) } (sequence(start, first_twin(calls, line), Vec::new()))
            span { (msg!("lesson-later")) } (sequence(start, line, Vec::new()))
        }
    }
}

/// `line`, with rings on the blocks that it leaves too few of.
fn stranded(start: &Board, line: &[Move]) -> Markup {
    let end = line.iter().fold(*start, |board, &played| play(&board, played));
    let places = || diagram(&end).places();
    let is_stranded = |&(x, y): &Place| {
        end.get(x, y).is_some() && matches!(places().filter(|&(a, b)| end.get(a, b) == end.get(x, y)).count(), 1 | 2)
    };
    html! { .large { (sequence(start, line, places().filter(is_stranded).collect())) } }
}

/// The board with each move's place in the order of search, on the side of the block that it goes to.
fn numbered_moves(board: &Board) -> Diagram {
    let mut diagram = diagram(board);
    let one_move = calls(Method::Plain, &Puzzle { board: *board, moves: 1 });
    for (number, played) in (1..).zip(one_move.keys().flatten()) {
        let x = if played.direction == Direction::Right { 27 } else { -27 };
        diagram.put(
            (played.x, played.y),
            html! { circle.badge cx=(x) cy="-24" r="22" {} text.order x=(x) y="-24" { (number) } },
        );
    }
    diagram
}

/// The last move's boards are too many to draw, so they are dots.
fn node(calls: &Calls, moves: usize, line: &[Move], call: &Call) -> Node {
    let remembered = calls.iter().filter(|(_, call)| call.ending == Ending::Remembered);
    let first_visits: BTreeSet<&[Move]> = remembered.map(|(line, _)| first_twin(calls, line)).collect();
    // A board that the memo catches shares a letter with its first visit.
    let is_twin = |visit: &[Move]| visit.len() == line.len() && calls[visit].board == call.board;
    let letter: String = ('A'..).zip(first_visits).filter(|(_, visit)| is_twin(visit)).map(|(it, _)| it).collect();
    let (role, note) = match call.ending {
        Ending::Solved => (Role::Answer, String::new()),
        Ending::Failed => (Role::Searched, letter),
        Ending::TooFew => (Role::Cut, msg!("lesson-note-too-few").to_string()),
        Ending::Remembered => (Role::Remembered, format!("= {letter}")),
        Ending::TooFar => (Role::Cut, msg!("lesson-note-too-far").to_string()),
    };
    if line.len() == moves {
        return Node { role, ..Node::default() };
    }
    let label = |&Move { x, y, direction }: &Move| {
        format!("({x},{y}){}", if direction == Direction::Right { '→' } else { '←' })
    };
    let board = Some((diagram(&call.board), TREE_CELLS[line.len()]));
    Node { role, label: line.last().map(label).unwrap_or_default(), board, value: None, note }
}
