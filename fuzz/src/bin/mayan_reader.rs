//! Any bytes are read or refused, and a level that was read is printed so that it reads back.

#![no_main]

use gridsolve::mayan::{Level, ReadOptions, Reader, Rules};
use gridsolve_fuzz::{format, values};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length chooses the options, so that any file can be a seed.
    let choice = bytes.len();
    let mut options = ReadOptions::default();
    options.format = format(choice);
    options.rules = choice.is_multiple_of(5).then_some(Rules::MoveTheBox);
    options.settle = choice.is_multiple_of(3);
    options.bottom_up = choice.is_multiple_of(11);
    for level in values(Reader::new(bytes, options)) {
        let mut again: Level = level.to_picture().parse().unwrap();
        // A name loses the quotes that a spreadsheet would put around it.
        again.name.clone_from(&level.name);
        assert_eq!((again.to_picture(), again.moves, again.rules), (level.to_picture(), level.moves, level.rules));
        // Letters past `o` are numbered in order, so one that settling has cleared away renumbers the others.
        assert!(options.settle || again.board == level.board);
    }
});
