//! The work beside an exact search: beams that look for some solution, and the proof that there is none.
//!
//! The exact search pauses whenever its nodes have doubled, and each kind of work may then catch up to a small share of
//! them. The share grows when the search is long, and when beam after beam fails. Near a limit the search is unlikely to
//! finish, and the work aside takes over.

use std::time::Duration;

use super::beam::{Aim, Shot};
use super::dispatch::Searches;
use super::proof::{Proof, TOP_RUNG};
use super::{BEAM_FROM, Undecided, Verdict, WIDEST_BEAM};
use crate::control::{SearchControl, Stopped};
use crate::cpu::grantable;
use crate::mayan::{Board, Goal, MAX_MOVES, Move, Question, Reason, Rules};

const NARROWEST_BEAM: usize = 1 << 6;
/// In nodes for each thread.
const FIRST_PAUSE: u64 = 1 << 17;
/// A search of this many nodes is long.
const LONG: u64 = 1 << 24;
/// With this many moves allowed, only the proof can end the search of an impossible board, and a beam that finds
/// nothing raises its share.
pub(crate) const DOUBT_FROM: u32 = 30;
/// With this many moves to spare over the lower bound, a round of the search is worth the proof's first rung. Each
/// further move more than doubles a round, and so is worth the next.
const SLACK_OF_FIRST_RUNG: u32 = 7;
/// A goal that names its length gets a proof only with this many moves to spare.
const SLACK_OF_NAMED_LENGTH: u32 = 12;
/// In thousandths of a limit: when the work aside takes over, and when it yields to a search in its last round.
const TAKE_OVER: u64 = 350;
const YIELD: u64 = 500;
/// A shorter time limit is all the search's.
const TIME_FOR_A_BEAM: Duration = Duration::from_millis(20);

/// More threads than this seldom have a core each.
fn busy_threads(control: &SearchControl) -> u64 {
    control.limits.threads.min(8) as u64
}

/// The width of the next beam, if one of `width` took so much of the limit and so much is left. One wide beam finds more
/// than several narrow ones, so they grow quickly, and one takes most of what is left.
fn next_width(width: usize, took: u64, left: u64) -> usize {
    let fitting = width as u64 * left * 4 / 5 / took.max(1);
    let wanted = if fitting >= 12 * width as u64 { 4 * width } else { fitting as usize };
    wanted.clamp(NARROWEST_BEAM, WIDEST_BEAM)
}

/// What a beam's solution is good for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It shows that no proof is needed.
    Exact,
    /// The shortest of them is the answer of a stopped search.
    Best,
    /// It is the answer. Beams up to this width come before the search.
    Any { widest: usize },
}

pub(super) struct Aside<'a> {
    control: &'a SearchControl<'a>,
    board: Board,
    rules: Rules,
    purpose: Purpose,
    memory: usize,
    /// The bound's moves, and the goal's.
    least: u32,
    most: u32,
    /// Whether the goal names its length, so that the search has only one round.
    has_one_round: bool,
    /// No solution has this many moves or fewer.
    pub(super) none_within: u32,
    pub(super) best: Option<Vec<Move>>,
    /// Whether a beam has cleared the board, if only in too many moves.
    is_possible: bool,
    /// Made when it is first needed.
    proof: Option<Proof>,
    /// How far the proof goes for this goal. It depends on nothing else, so that `impossible` does not either.
    last_rung: Option<u32>,
    /// The next beam's, while there is one.
    width: Option<usize>,
    beams: usize,
    beam_nodes: u64,
    /// The watch's count, less what the exact search has visited for this goal.
    other_nodes: u64,
    next_pause: u64,
    has_taken_over: bool,
}

impl<'a> Aside<'a> {
    pub(super) fn new(
        control: &'a SearchControl,
        board: &Board,
        question: Question,
        least: u32,
        purpose: Purpose,
        memory: usize,
    ) -> Self {
        let most = question.goal.searchable().unwrap_or(MAX_MOVES);
        let slack = most.saturating_sub(least);
        let has_one_round = matches!(question.goal, Goal::Exactly(_) | Goal::AtMost(_));
        let last_rung = match question.goal {
            _ if has_one_round && slack < SLACK_OF_NAMED_LENGTH => None,
            goal if goal.searchable().is_none() => Some(TOP_RUNG),
            _ => Some(slack.saturating_sub(SLACK_OF_FIRST_RUNG).min(TOP_RUNG)),
        };
        let has_use_for_beams = if purpose == Purpose::Exact {
            slack >= SLACK_OF_NAMED_LENGTH
        } else {
            most >= BEAM_FROM || purpose == Purpose::Best
        };
        let mut aside = Aside {
            control,
            board: *board,
            rules: question.rules,
            purpose,
            memory,
            least,
            most,
            has_one_round,
            none_within: 0,
            best: None,
            is_possible: false,
            proof: None,
            last_rung,
            width: has_use_for_beams.then_some(NARROWEST_BEAM),
            beams: 0,
            beam_nodes: 0,
            other_nodes: control.nodes(),
            next_pause: control.limits.threshold(FIRST_PAUSE * busy_threads(control), 16),
            has_taken_over: false,
        };
        aside.refute(least.saturating_sub(1));
        aside
    }

    fn refute(&mut self, moves: u32) {
        self.none_within = moves;
        self.control.update_progress(|progress| progress.none_within = Some(moves));
    }

    /// When any solution will do, beams come first, and the proof keeps pace with them.
    pub(super) fn before_searching(&mut self, searches: &mut dyn Searches) -> Result<Option<Verdict>, Stopped> {
        let Purpose::Any { widest } = self.purpose else { return Ok(None) };
        while self.aim().is_some_and(|aim| aim.width <= widest) {
            self.shoot(searches, 1)?;
            if let Some(line) = self.best.take() {
                return Ok(Some(Verdict::Solved(line)));
            } else if let Some(reason) = self.prove(searches, Proof::rung_for(2 * self.beam_nodes))? {
                return Ok(Some(Verdict::Impossible(reason)));
            }
        }
        (self.width, self.other_nodes) = (None, self.control.nodes());
        Ok(None)
    }

    /// The node count and the share of the limit at which the search should pause.
    pub(super) fn next_pause(&self) -> (u64, u64) {
        let has_work = self.aim().is_some() || !self.is_possible && self.last_rung.is_some();
        let has_time = self.control.limits.time.is_none_or(|limit| limit >= TIME_FOR_A_BEAM);
        let may_take_over = self.aim().is_some() && has_time && !self.has_taken_over;
        let nodes = self.other_nodes.saturating_add(self.next_pause);
        (if has_work { nodes } else { u64::MAX }, if may_take_over { TAKE_OVER } else { u64::MAX })
    }

    pub(super) fn use_pause(&mut self, searches: &mut dyn Searches) -> Result<Option<Reason>, Stopped> {
        let searched = self.control.nodes() - self.other_nodes;
        let mut reason = self.prove(searches, Proof::rung_for(self.allowance(searched)))?;
        while reason.is_none()
            && self.aim().is_some_and(|aim| self.beam_nodes + self.cost(aim) <= self.allowance(searched))
        {
            self.shoot(searches, 1)?;
            reason = self.prove(searches, Proof::rung_for(self.allowance(searched)))?;
        }
        if reason.is_none() && !self.has_taken_over && self.control.per_mille_used() >= TAKE_OVER {
            self.has_taken_over = true;
            reason = self.take_over(searches)?;
        }
        (self.other_nodes, self.next_pause) = (self.control.nodes() - searched, self.next_pause.max(2 * searched));
        Ok(reason)
    }

    /// Takes in that there is no solution of `moves` moves or fewer.
    pub(super) fn after_round(&mut self, searches: &dyn Searches, moves: u32) -> Result<Option<Reason>, Stopped> {
        self.refute(moves);
        let searched = self.control.nodes() - self.other_nodes;
        let reason = self.prove(searches, (moves - self.least).checked_sub(SLACK_OF_FIRST_RUNG));
        self.other_nodes = self.control.nodes() - searched;
        reason
    }

    /// Takes the proof as far as it goes for this goal.
    pub(super) fn finish_proof(&mut self, searches: &dyn Searches) -> Result<Option<Reason>, Undecided> {
        let Some(rung) = self.last_rung.filter(|_| !self.is_possible) else { return Ok(None) };
        let (memory, control) = (self.granted(rung), self.control);
        self.proof(searches).finish(rung, memory, control)
    }

    /// The nodes that the beams, and the proof, may each take in all. They keep the search's other threads waiting.
    fn allowance(&self, searched: u64) -> u64 {
        let share = searched / if searched < LONG { 64 * busy_threads(self.control) } else { 12 };
        let doubt = if !self.is_possible && self.most >= DOUBT_FROM {
            self.beams.min(3) + usize::from(self.width.is_none())
        } else {
            0
        };
        (share << (2 * doubt)).min(searched)
    }

    /// Beams that all threads share, as wide as still fit, until the limit or until only the search can add anything.
    fn take_over(&mut self, searches: &mut dyn Searches) -> Result<Option<Reason>, Stopped> {
        while let Some(aim) = self.aim() {
            let is_last_round = self.has_one_round || aim.moves <= self.none_within + 1;
            let (start, end) = (self.control.per_mille_used(), if is_last_round { YIELD } else { 1000 });
            if start >= end {
                break;
            }
            self.shoot(searches, self.control.limits.threads)?;
            let (took, left) =
                (self.control.per_mille_used() - start, end.saturating_sub(self.control.per_mille_used()));
            if self.is_possible {
                self.width = self.width.map(|_| next_width(aim.width, took, left));
            }
            if let Some(reason) = self.prove(searches, Proof::rung_for(2 * self.beam_nodes))? {
                return Ok(Some(reason));
            }
        }
        Ok(None)
    }

    /// What the next beam looks for, if it could tell anything new.
    fn aim(&self) -> Option<Aim> {
        let moves = match &self.best {
            Some(best) if self.purpose == Purpose::Best => (best.len() as u32).checked_sub(1)?,
            Some(_) => return None,
            // Any solution at all spares the proof, whose share would be large.
            None if !self.is_possible && self.most >= DOUBT_FROM => MAX_MOVES,
            None => self.most,
        };
        let roams = !self.is_possible && self.beams % 2 == 1;
        self.width.filter(|_| moves > self.none_within).map(|width| Aim { moves, width, temper: self.beams, roams })
    }

    /// About how many nodes a beam takes.
    fn cost(&self, aim: Aim) -> u64 {
        let nodes = aim.width as u64 * u64::from(aim.moves.min(DOUBT_FROM)) * self.board.blocks() as u64 / 2;
        self.control.limits.threshold(nodes, 0)
    }

    fn shoot(&mut self, searches: &mut dyn Searches, threads: usize) -> Result<(), Stopped> {
        let Some(aim) = self.aim() else { return Ok(()) };
        let (start, free) =
            (self.control.nodes(), self.memory.saturating_sub(self.proof.as_ref().map_or(0, Proof::bytes)));
        let shot = searches.beam(&self.board, aim, threads, free)?;
        let nodes = (self.control.nodes() - start) / threads as u64;
        (self.beams, self.beam_nodes) = (self.beams + 1, self.beam_nodes + nodes);
        // A board that wide beams have not solved is not waiting for one that is only a little wider.
        let growth = if !self.is_possible && aim.width >= 1 << 12 { 4 } else { 2 };
        self.width = Some(growth * aim.width).filter(|&width| width <= WIDEST_BEAM);
        match shot {
            Shot::Hit(line) if line.len() > self.most as usize => (self.is_possible, self.proof) = (true, None),
            Shot::Hit(line) => {
                self.control.update_progress(|progress| {
                    progress.best = Some(line.len() as u32).filter(|_| self.purpose == Purpose::Best)
                });
                (self.best, self.is_possible, self.proof) = (Some(line), true, None);
            }
            Shot::Missed => {}
            Shot::Exhausted => self.width = None,
        }
        Ok(())
    }

    fn prove(&mut self, searches: &dyn Searches, rung: Option<u32>) -> Result<Option<Reason>, Stopped> {
        let Some(rung) = rung.min(self.last_rung).filter(|_| !self.is_possible) else { return Ok(None) };
        let (memory, control) = (self.granted(rung), self.control);
        self.proof(searches).climb(rung, memory, control)
    }

    fn proof(&mut self, searches: &dyn Searches) -> &mut Proof {
        self.proof.get_or_insert_with(|| Proof::new(searches, &self.board, self.rules))
    }

    /// The memory for the proof. Asking the system is not worth it for the lowest rungs.
    fn granted(&self, rung: u32) -> usize {
        let held = self.proof.as_ref().map_or(0, Proof::bytes);
        if rung < 6 { self.memory } else { held + grantable(self.memory.saturating_sub(held)) }
    }
}
