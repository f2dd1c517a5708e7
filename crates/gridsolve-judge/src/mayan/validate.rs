//! The statement's layout and limits.

use gridsolve::mayan::{Board, BoardError};
use gridsolve_api::{Message, msg};

use super::puzzle::{COLOURS, COLUMNS, MOVES, ROWS};
use crate::layout::{StrictReader, Word};

/// A block, and where it is written.
struct Block<'a> {
    colour: u8,
    word: Word<'a>,
}

/// Reads a whole input; `None` if the file ends too soon.
pub(super) fn file(reader: &mut StrictReader) -> Option<()> {
    let moves = reader.word(msg!("layout-the-moves"))?;
    reader.number(moves, msg!("layout-moves"), 1..=MOVES);
    let mut columns = Vec::new();
    for number in 1..=COLUMNS {
        let words = reader.words(msg!("layout-column", number, columns = COLUMNS))?;
        columns.push(column(reader, &words));
    }
    let colours = |blocks: &Vec<Block>| blocks.iter().map(|block| block.colour).collect::<Vec<u8>>();
    if let Err(ref error @ BoardError::Run(ref cells)) = Board::new(&columns.iter().map(colours).collect::<Vec<_>>()) {
        let (x, y) = cells[0];
        reader.refuse(columns[x][y].word, Message::from(error));
    }
    Some(())
}

/// A column's blocks, as far as they can be read.
fn column<'a>(reader: &mut StrictReader, words: &[Word<'a>]) -> Vec<Block<'a>> {
    let height = words.iter().position(|word| word.text == "0").unwrap_or(words.len());
    match words.get(height + 1..) {
        Some(extra) => reader.end_of_line(extra),
        None => reader.refuse(words[height - 1].end(), msg!("layout-open-column")),
    }
    if height > ROWS {
        reader.refuse(words[ROWS], msg!("layout-tall-column", most = ROWS, height));
    }
    let block = |&word: &Word<'a>| {
        let colour = reader.number(word, msg!("layout-colour"), 1..=COLOURS)?;
        Some(Block { colour: colour as u8, word })
    };
    // Every word is read, so that each bad one is reported, though the blocks end at the first.
    let blocks: Vec<Option<Block>> = words[..height].iter().map(block).collect();
    blocks.into_iter().take(ROWS).map_while(|block| block).collect()
}
