//! A worker's end of a distributed solve.

use std::sync::Arc;

use super::iteration::Capacity;
use super::problem::Problem;
use crate::control::SearchControl;
use crate::limits::Limits;
use crate::long::{ClaimReporter, LeastCost};
use crate::mayan::engine::{ClaimStore, Expansion, Job, Report, Workspace};

/// A job that comes out of order gets a table of its own, with one part in this many of the usual cap.
const SPARE_TABLE_PARTS: usize = 16;

/// Runs the jobs of one [`Coordinator`](super::Coordinator), and remembers the boards that it has visited. It does best
/// if it is given the same partition of each job in turn, but the answer does not depend on that.
pub struct Owner {
    problem: Problem,
    workspace: Workspace,
    /// The highest number of a job that has used the workspace's table.
    latest_job: Option<u64>,
    /// The pieces that the last job made.
    output: Vec<Vec<u8>>,
}

impl Owner {
    /// An owner that has visited nothing.
    pub fn new(problem: Problem) -> Owner {
        Owner { problem, workspace: Workspace::default(), latest_job: None, output: Vec::new() }
    }

    /// Runs a job on one partition, whose `input` is a piece from each sender, cut to the job's chunk. Returns the report
    /// and a piece for each partition of the next layer, or `None` if a limit ended the job.
    pub fn run(&mut self, job: &Job, input: &[&[u8]], limits: &Limits) -> Option<(Report, &[Vec<u8>])> {
        let control = SearchControl::start(limits);
        control.check().ok()?;
        let mut table_bytes = Capacity::table_bytes(limits.memory);
        let mut spare = Workspace::default();
        let workspace = if self.latest_job < Some(job.number) {
            self.latest_job = Some(job.number);
            &mut self.workspace
        } else {
            // The job would take the visits of its own first run, or of later jobs, for those of earlier lines.
            table_bytes /= SPARE_TABLE_PARTS;
            &mut spare
        };

        let Problem { board, question } = self.problem;
        // What fails in a job is not refuted, so it must never be reported as a claim.
        let reporter = ClaimReporter { sink: Arc::new(drop), least_cost: LeastCost::COARSE, earlier_nodes: 0 };
        workspace.claims = Some(ClaimStore::new(question, &job.claims, reporter));
        let expansion = Expansion { job, layout: self.problem.layout(job.ply), input, output: &mut self.output };
        let report = workspace.expand(&control, &board, question, table_bytes, expansion)?;
        Some((report, &self.output))
    }
}
