//! The column bound: a falling block keeps its column, so only a move can bring blocks of a colour together.

use super::puzzle::{COLOURS, COLUMNS, MOVES, ROWS, RUN, places};

/// How many blocks of one colour stand in each column.
pub(crate) type Histogram = [u8; COLUMNS];

/// A histogram for each colour. That of colour 0, the empty cell, stays empty.
pub(crate) struct ColourCounts([Histogram; COLOURS + 1]);

impl ColourCounts {
    /// Counts the blocks of a contest-size board, where `colour(x, y)` is 0 for an empty cell.
    pub fn new(colour: impl Fn(usize, usize) -> u8) -> ColourCounts {
        let mut histograms = [Histogram::default(); COLOURS + 1];
        for (x, y) in places() {
            histograms[usize::from(colour(x, y))][x] += 1;
        }
        histograms[0] = Histogram::default();
        ColourCounts(histograms)
    }

    /// Each colour that has blocks, with its histogram.
    pub fn histograms(&self) -> impl Iterator<Item = (u8, Histogram)> {
        (0..).zip(self.0).filter(|&(_, histogram)| histogram != Histogram::default())
    }

    /// Whether the number of blocks of some colour passes `test`.
    pub fn any_total(&self, test: impl Fn(u8) -> bool) -> bool {
        self.0.iter().any(|histogram| test(histogram.iter().sum()))
    }

    /// Whether some colour has blocks, but too few for a run.
    pub fn has_too_few(&self) -> bool {
        self.any_total(|total| total == 1 || total == 2)
    }
}

/// Remembers the sideways steps that each histogram needs, under the histogram read as a number in base `ROWS + 1`.
pub(crate) struct ColumnBound(Vec<Option<u8>>);

impl Default for ColumnBound {
    fn default() -> ColumnBound {
        ColumnBound(vec![None; (ROWS + 1).pow(COLUMNS as u32)])
    }
}

impl ColumnBound {
    /// Whether `moves_left` moves are too few. A move shifts two blocks at most, and changes nothing if they have the
    /// same colour, so it gives two steps in all and one to any colour.
    pub fn rules_out(&mut self, counts: &ColourCounts, moves_left: usize) -> bool {
        let steps = counts.0.map(|histogram| self.steps(histogram));
        steps.iter().any(|&steps| steps > moves_left) || steps.iter().sum::<usize>() > 2 * moves_left
    }

    /// The fewest steps after which the colour might clear, or `MOVES + 1` if that is more.
    pub fn steps(&mut self, histogram: Histogram) -> usize {
        let key = histogram.iter().fold(0, |key, &count| key * (ROWS + 1) + usize::from(count));
        let fewest = || (0..=MOVES).find(|&steps| can_gather(histogram, steps)).unwrap_or(MOVES + 1) as u8;
        usize::from(*self.0[key].get_or_insert_with(fewest))
    }
}

/// Whether `steps` shifts of one block by one column can give a histogram that might clear.
fn can_gather(histogram: Histogram, steps: usize) -> bool {
    if might_clear(histogram) {
        return true;
    }
    let can_after = |(from, to): (usize, usize)| {
        let mut after = histogram;
        after[from] -= 1;
        after[to] += 1;
        can_gather(after, steps - 1)
    };
    let shifts = (1..COLUMNS).flat_map(|x| [(x - 1, x), (x, x - 1)]);
    steps > 0 && shifts.filter(|&(from, _)| histogram[from] > 0).any(can_after)
}

/// A block clears with two more in its own column, or in three neighbouring columns that all have its colour.
fn might_clear(histogram: Histogram) -> bool {
    let mut neighbouring_columns = histogram.split(|&count| count == 0);
    neighbouring_columns.all(|counts| counts.len() >= RUN || counts.iter().all(|&count| usize::from(count) >= RUN))
}
