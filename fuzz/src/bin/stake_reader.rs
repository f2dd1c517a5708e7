//! Any bytes are read or refused, and a position that was read is printed so that it reads back.

#![no_main]

use gridsolve::stake::{Board, Player, ReadOptions, Reader};
use gridsolve_fuzz::{format, values};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length chooses the options, so that any file can be a seed.
    let choice = bytes.len();
    let mut options = ReadOptions::default();
    options.format = format(choice);
    options.to_move = choice.is_multiple_of(3).then_some(Player::One);
    for board in values(Reader::new(bytes, options)) {
        assert_eq!(format!("turn: {}\n{board}", board.to_move()).parse::<Board>(), Ok(board));
    }
});
