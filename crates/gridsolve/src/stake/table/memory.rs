//! A search's two tables, and the memory behind them.

use super::carriers::CarrierTable;
use super::key::TranspositionTable;
use crate::limits::Limits;
use crate::transposition::TableMemory;

/// With fewer cells in the frame, a search is over before a carrier table could repay its setting up.
const CARRIERS_FROM: u32 = 14;

/// The memory that one search after another reuses.
#[derive(Default)]
pub(crate) struct Memory {
    transpositions: TableMemory,
    carriers: TableMemory,
}

/// The tables of the searches in one frame.
pub(crate) struct Tables<'a> {
    pub(crate) transpositions: TranspositionTable<'a>,
    pub(crate) carriers: Option<CarrierTable<'a>>,
}

impl Memory {
    /// Lets the next tables start with the entries of the last ones, which must have served the same frame.
    pub(crate) fn keep_tables(&mut self) {
        self.transpositions.keep_table();
        self.carriers.keep_table();
    }

    /// Tables for a root with so many empty cells. Each may take half of the memory cap.
    pub(crate) fn tables(&mut self, limits: &Limits, empty_cells: u32) -> Tables<'_> {
        let bytes = limits.memory / 2;
        let has_carriers = empty_cells >= limits.threshold(CARRIERS_FROM, 0);
        Tables {
            transpositions: self.transpositions.table(bytes),
            carriers: has_carriers.then(|| self.carriers.table(bytes)),
        }
    }
}

impl Tables<'_> {
    /// Forgets everything. No other thread may be using the tables.
    pub(crate) fn clear(&self) {
        self.transpositions.clear();
        self.carriers.iter().for_each(CarrierTable::clear);
    }
}
