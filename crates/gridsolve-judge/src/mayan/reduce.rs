//! The steps by which a failing puzzle gets smaller.

use gridsolve::mayan::{Board, Grid};

use super::puzzle::{Puzzle, places, successors};

pub(super) fn reductions(puzzle: &Puzzle) -> Vec<Puzzle> {
    let Puzzle { board, moves } = *puzzle;
    let colours = puzzle.colours();
    let with_any_count = |board: Board| (1..=moves).map(move |moves| Puzzle { board, moves });
    let with_same_count = |board: Board| Puzzle { board, moves };

    // A program that fails on everything is done with in one step, which matters when each costs a timeout.
    let one_block = Board::new(&[&[1][..], &[], &[], &[], &[]]).ok();
    let one_colour = colours.iter().map(|&kept| repainted(&board, |_, colour| (colour == kept).then_some(colour)));
    let colour_dropped = colours.iter().map(|&gone| repainted(&board, |_, colour| (colour != gone).then_some(colour)));
    let bold_steps = one_block.into_iter().chain(one_colour).chain(colour_dropped);
    let mut puzzles: Vec<Puzzle> = bold_steps.chain([board]).flat_map(with_any_count).collect();

    for after in successors(&board) {
        puzzles.extend([moves - 1, moves].map(|moves| Puzzle { board: after, moves }));
    }

    let blocks = places().filter(|&(x, y)| board.get(x, y).is_some());
    let block_dropped = blocks.map(|gone| repainted(&board, |place, colour| (place != gone).then_some(colour)));
    let renumbered = repainted(&board, |_, colour| colours.binary_search(&colour).ok().map(|index| index as u8 + 1));
    puzzles.extend(block_dropped.chain([renumbered]).chain(gaps_closed(&board)).map(with_same_count));

    puzzles.retain(|puzzle| puzzle.moves > 0 && !puzzle.board.is_empty());
    puzzles
}

/// The board at rest once each block has been given a new colour, or taken away.
fn repainted(board: &Board, paint: impl Fn((usize, usize), u8) -> Option<u8>) -> Board {
    let mut columns = board.columns();
    for (x, column) in columns.iter_mut().enumerate() {
        for (y, colour) in column.iter_mut().enumerate() {
            *colour = paint((x, y), *colour).unwrap_or(0);
        }
    }
    Grid::new(&columns).map_or(*board, |grid| grid.settle())
}

/// The boards that have one of the empty columns moved to the right edge.
fn gaps_closed(board: &Board) -> impl Iterator<Item = Board> {
    (0..board.width()).filter(|&x| board.get(x, 0).is_none()).filter_map(|x| {
        let mut columns = board.columns();
        columns[x..].rotate_left(1);
        Board::new(&columns).ok()
    })
}
