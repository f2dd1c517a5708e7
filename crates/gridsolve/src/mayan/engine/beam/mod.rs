//! Finds some solution quickly by following only the most promising boards. It proves nothing.

mod features;
#[cfg(feature = "fit")]
pub mod fit;
mod lane;
mod learned;
mod network;
mod recent;
mod shortlist;
#[cfg(test)]
mod tests;
mod thumb;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::control::{SearchControl, Stopped};
use crate::cpu::Cpu;
use crate::mayan::bits::{Drag, Movegen, Planes, Word};
use crate::mayan::bound::{Bound, Total};
use crate::threads::in_parallel;
use lane::Lane;
use learned::Learned;
use recent::Recent;
use shortlist::{Link, Shortlist};
use thumb::RuleOfThumb;

/// The least width that is worth a thread.
const LANE_WIDTH: usize = 256;
/// A thread takes so many boards at a time.
const STRETCH: usize = 32;

/// What one beam looks for, and how.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    /// The most moves of a solution.
    pub(crate) moves: u32,
    /// How many boards are kept after each move.
    pub(crate) width: usize,
    /// Beams that differ in this follow different boards.
    pub(crate) temper: usize,
    /// Whether to spread out over many different rows. That finds longer solutions, but finds them on boards where
    /// nearly every clear leads to a dead end.
    pub(crate) roams: bool,
}

impl Aim {
    /// The memory that the beam takes on so many threads.
    pub(crate) fn bytes<W: Word>(&self, threads: usize) -> usize {
        let lanes = self.lanes(threads);
        let lists = self.width * (Shortlist::<W>::BYTES_EACH + self.moves as usize * size_of::<Link>());
        lists + Recent::bytes(self.width) + lanes * Learned::bytes(self.width / lanes)
    }

    fn lanes(&self, threads: usize) -> usize {
        (self.width / LANE_WIDTH).clamp(1, threads)
    }

    /// For each of the `kinds`: the charge for each doubling of the boards that share it. Without these, a beam fills
    /// with rearrangements of one dead end.
    fn crowding(&self) -> [u64; 3] {
        if self.roams { [30, 10, 100] } else { [30, 30, 22] }
    }
}

/// How a beam ended.
pub(crate) enum Shot<M> {
    Hit(Vec<M>),
    Missed,
    /// No wider one is worth trying: it kept every board that it met, or does not fit in memory.
    Exhausted,
}

/// Guesses how far boards are from being solved. It sees them with their inert blocks taken out.
trait Guide<W>: Send {
    /// Prepares for the children of `board`.
    fn turn_to(&mut self, _cpu: impl Cpu, _bound: &mut Bound, _board: &Planes<W>) {}

    /// A child's score, where lower is better, and its bound. It has none if the bound does not allow `left` moves, and
    /// need have none if there is no room for it.
    fn judge(
        &mut self,
        cpu: impl Cpu,
        bound: &mut Bound,
        child: &Planes<W>,
        left: u32,
        has_room_for: impl Fn(i32) -> bool,
    ) -> Option<(i32, Total)>;
}

pub(crate) struct Beam<'a, W, C> {
    pub(crate) cpu: C,
    pub(crate) movegen: Movegen<W>,
    pub(crate) control: &'a SearchControl<'a>,
}

impl<W: Word, C: Cpu> Beam<'_, W, C> {
    /// Runs on a thread for each of `bounds`. On one thread, it always ends the same.
    pub(crate) fn shoot(&self, bounds: Vec<&mut Bound>, start: &Planes<W>, aim: Aim) -> Result<Shot<Drag>, Stopped> {
        if !aim.roams && self.suits_network(start) {
            self.follow(|aim| Learned::new(&network::FITTED, aim.width), bounds, start, aim, |_| ())
        } else {
            self.follow(RuleOfThumb::new, bounds, start, aim, |_| ())
        }
    }

    /// Whether the game is the one that the network was fitted to. No move lifts a block above the tallest column.
    fn suits_network(&self, start: &Planes<W>) -> bool {
        let top_row = W::FLOOR << features::ROWS as u32;
        W::ROWS == 8 && self.movegen.is_plain_mayan(features::COLUMNS) && !(start.filled() & top_row).any()
    }

    /// `on_move` sees the boards that are kept after each move.
    fn follow<G: Guide<W>>(
        &self,
        guide: impl Fn(Aim) -> G,
        mut bounds: Vec<&mut Bound>,
        start: &Planes<W>,
        aim: Aim,
        mut on_move: impl FnMut(&[Planes<W>]),
    ) -> Result<Shot<Drag>, Stopped> {
        if self.movegen.physics.is_cleared(start) {
            return Ok(Shot::Hit(Vec::new()));
        }
        bounds.truncate(aim.lanes(bounds.len()));
        let (recent, share) = (Recent::new(aim.width), Aim { width: aim.width / bounds.len(), ..aim });
        let mut lanes: Vec<_> =
            bounds.into_iter().map(|bound| Lane::new(bound, guide(share), &recent, share)).collect();
        let (mut boards, mut history) = (vec![*start], Vec::new());
        for left in (0..aim.moves).rev() {
            let next = AtomicUsize::new(0);
            in_parallel(&mut lanes, |lane| {
                let starts = std::iter::repeat_with(|| next.fetch_add(STRETCH, Relaxed));
                let stretches =
                    starts.map_while(|start| Some((start as u32..).zip(boards.get(start..)?).take(STRETCH)));
                lane.last = lane.advance(self, stretches.flatten(), left);
            });
            // A solution is good even if another lane was stopped.
            if let Some(last) = lanes.iter().find_map(|lane| lane.last.ok()?) {
                return Ok(Shot::Hit(retrace(&history, last)));
            }
            lanes.iter().try_for_each(|lane| lane.last.map(drop))?;
            let mut links = Vec::with_capacity(aim.width);
            boards.clear();
            for (board, link) in lanes.iter_mut().flat_map(|lane| lane.shortlist.take()) {
                boards.push(board);
                links.push(link);
            }
            history.push(links);
            on_move(&boards);
        }
        Ok(if lanes.iter().any(|lane| lane.shortlist.has_overflowed) { Shot::Missed } else { Shot::Exhausted })
    }
}

fn retrace(history: &[Vec<Link>], (mut index, last): Link) -> Vec<Drag> {
    let mut line = vec![last];
    for links in history.iter().rev() {
        let (before, drag) = links[index as usize];
        index = before;
        line.push(drag);
    }
    line.reverse();
    line
}
