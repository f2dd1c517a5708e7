use super::*;
use crate::long::tests::collecting;
use crate::long::{FalseResult, LeastCost, Problem as _, Step};
use crate::mayan::engine::tests::{naive, small_boards};
use crate::mayan::{Answer, Board, Generator, Goal, INERT, Level, Question, Recipe, Rules, Solver};
use crate::{Limits, Rng};

/// Small boards under every goal. Two are tall or wide enough for the longer kinds of key.
fn problems(count: usize) -> impl Iterator<Item = Problem> {
    let levels = [
        "9  2 0  0  1 2 1 0  1 1 2 0  2 0",
        "rules: panel-de-pon\n.a*b..\nab*ab.",
        "rules: panel-de-pon\na.....\nb.....\n*.....\n*.....\n*.....\n*.....\n*.....\n*a....\n*ba.b.",
        "rules: move-the-box\n.....b.\n...aabb\n.a.ccac",
    ];
    let levels = levels.map(|text| text.parse::<Level>().unwrap()).map(|level| (level.board, level.rules));
    small_boards(4, count).chain(levels).enumerate().flat_map(|(number, (board, rules))| {
        let goals = [Goal::Exactly(5), Goal::AtMost(5), Goal::Shortest(Some(3)), Goal::Shortest(None)];
        goals.map(|goal| Problem { board, question: Question { rules, goal, equal_swaps: number % 3 != 2 } })
    })
}

/// The workers of one coordinator. `layers[ply][sender][owner]` is a piece.
struct Cluster {
    problem: Problem,
    limits: Limits,
    owners: Vec<Owner>,
    layers: Vec<Vec<Vec<Vec<u8>>>>,
}

impl Cluster {
    fn new(problem: Problem, threads: usize, limits: &Limits) -> Cluster {
        let owners = (0..threads).map(|_| Owner::new(problem)).collect();
        Cluster { problem, limits: limits.clone(), owners, layers: vec![vec![vec![Vec::new()]]] }
    }

    fn capacity(&self) -> Capacity {
        Capacity { threads: self.owners.len(), memory: self.limits.memory }
    }

    /// Runs one partition's part of a job on any of the owners.
    fn run_part(&mut self, job: &Job, partition: usize, owner: usize) -> (Report, Vec<Vec<u8>>) {
        let pieces = self.layers[job.ply as usize].iter().map(|sent| &sent[partition]);
        let pieces: Vec<&[u8]> = pieces.map(|piece| &piece[self.problem.chunk(job, piece)]).collect();
        let (report, made) = self.owners[owner].run(job, &pieces, &self.limits).unwrap();
        (report, made.to_vec())
    }

    /// Runs a job. With `rng`, owners lose their tables, and parts run again, on any owner.
    fn run(&mut self, job: &Job, mut rng: Option<&mut Rng>) -> Vec<Report> {
        let partitions = self.layers[job.ply as usize][0].len();
        let mut reports = Vec::new();
        let mut layer = Vec::new();
        for partition in 0..partitions {
            // A first run whose report is lost must not hide anything from the second.
            if rng.as_mut().is_some_and(|rng| rng.below(8) == 0) {
                self.run_part(job, partition, partition);
            }
            let (report, mut made) = self.run_part(job, partition, partition);
            if let Some(rng) = &mut rng {
                let owner = rng.below(self.owners.len());
                match rng.below(30) {
                    0 => self.owners[owner] = Owner::new(self.problem),
                    1..5 => made = self.run_part(job, partition, partition).1,
                    5..8 => made = self.run_part(job, partition, owner).1,
                    _ => {}
                }
            }
            reports.push(report);
            layer.push(made);
        }
        self.layers.truncate(job.ply as usize + 1);
        self.layers.push(layer);
        reports
    }

    /// The answer of a solve in which nothing fails, and its nodes.
    fn solve(&mut self, known: &[Claim]) -> (Answer, u64) {
        let mut coordinator = Coordinator::new(&self.problem, self.limits.clone(), known, collecting().0);
        loop {
            match coordinator.step(self.capacity()) {
                Step::Answer(answer) => return (answer, coordinator.progress().nodes),
                Step::Work(job) => coordinator.on_reports(self.run(&job, None)).unwrap(),
            }
        }
    }
}

/// Solves with unreliable workers, whose number changes, and a coordinator that restarts from its claims at random
/// steps. Returns the answer, the claims and the number of jobs that began within a layer.
fn solve_unreliably(problem: Problem, rng: &mut Rng) -> (Answer, Vec<Claim>, usize) {
    const MOST_THREADS: usize = 4;
    let limits = Limits::default().memory(1 << (12 + rng.below(9))).with_low_thresholds();
    let local_limits = limits.clone().memory(1 << 24);
    let (sink, take_claims) = collecting();
    let mut claims = Vec::new();
    let mut later_chunks = 0;
    loop {
        let mut coordinator = Coordinator::new(&problem, local_limits.clone(), &claims, sink.clone());
        let mut cluster = Cluster::new(problem, MOST_THREADS, &limits);
        let mut threads = 1 + rng.below(MOST_THREADS);
        // Restarts grow rarer, so that the solve ends.
        while rng.below(30 + later_chunks) > 0 {
            if rng.below(20) == 0 {
                threads = 1 + rng.below(MOST_THREADS);
            }
            let step = coordinator.step(Capacity { threads, ..cluster.capacity() });
            claims.extend(take_claims());
            match step {
                Step::Answer(answer) => return (answer, claims, later_chunks),
                Step::Work(job) => {
                    later_chunks += usize::from(job.start.len() == job.ply as usize && job.ply > 0);
                    coordinator.on_reports(cluster.run(&job, Some(rng))).unwrap();
                }
            }
        }
    }
}

fn check_claims(problem: &Problem, claims: &[Claim]) -> usize {
    let small = claims.iter().rev().filter(|claim| claim.moves <= 3).step_by(3).take(5);
    let check = |claim: &&Claim| {
        let lengths =
            naive::solutions(&claim.columns, problem.question, claim.moves).into_iter().map(|line| line.len());
        assert_eq!(lengths.filter(|&length| !claim.is_exact || length == claim.moves as usize).count(), 0, "{claim:?}");
    };
    small.inspect(check).count()
}

#[test]
fn claims_are_true_and_spare_a_later_search_its_work() {
    let mut checked = 0;
    let mut nodes = [0, 0];
    for (round, problem) in problems(20).enumerate() {
        let (sink, take_claims) = collecting();
        let limits = Limits::default().threads(1 + round % 3).with_low_thresholds();
        let mut solvers = [(); 2].map(|()| Solver::new(limits.clone()));
        problem.load_claims(&mut solvers[0], &[], sink.clone(), LeastCost::COARSE);
        let answer = solvers[0].answer(&problem.board, problem.question);
        let claims = take_claims();
        checked += check_claims(&problem, &claims);
        problem.load_claims(&mut solvers[1], &claims, sink, LeastCost::COARSE);
        assert_eq!(solvers[1].answer(&problem.board, problem.question), answer, "{problem:?}");
        (0..2).for_each(|run| nodes[run] += solvers[run].stats().nodes);
    }
    assert!(checked > 50 && nodes[1] < nodes[0], "{checked} {nodes:?}");
}

#[test]
fn partitions_find_the_first_solution_whatever_fails() {
    let mut rng = Rng::new(1);
    let mut later_chunks = 0;
    let mut checked = 0;
    for problem @ Problem { board, question } in problems(24) {
        let (answer, claims, count) = solve_unreliably(problem, &mut rng);
        assert_eq!(answer, Solver::new(Limits::default()).answer(&board, question), "{problem:?}");
        if let Some(moves) = question.goal.moves().filter(|_| board.width() < 7) {
            let solutions = naive::meeting(&naive::solutions(&board.columns(), question, moves), question.goal);
            assert_eq!(answer.outcome.moves(), solutions.first().map(Vec::as_slice), "{problem:?}");
        }
        checked += check_claims(&problem, &claims);
        later_chunks += count;
    }
    assert!(later_chunks > 300 && checked > 100, "{later_chunks} {checked}");
}

#[test]
fn deeper_solves_give_the_line_of_one_search() {
    let mut rng = Rng::new(2);
    for seed in 0..6 {
        let mut recipe = Recipe::new(6);
        recipe.rules = [Rules::Mayan, Rules::MoveTheBox, Rules::PanelDePon][seed % 3];
        let level = Generator::new(recipe, seed as u64, Limits::default()).unwrap().generate().unwrap();
        for goal in [Goal::Shortest(None), Goal::Exactly(7), Goal::AtMost(7)] {
            let problem = Problem { board: level.board, question: level.question().with_goal(goal) };
            let expected = Solver::new(Limits::default()).answer(&level.board, problem.question);
            assert_eq!(solve_unreliably(problem, &mut rng).0, expected, "{problem:?}");
        }
    }
}

#[test]
fn eight_owners_refute_an_iteration_in_about_the_nodes_of_one_thread() {
    let level: Level = "10  2 5 5 0  0  1 3 5 4 4 5 0  2 4 1 0  5 3 4 1 3 1 2 0".parse().unwrap();
    let problem = Problem { board: level.board, question: level.question().with_goal(Goal::Shortest(level.moves)) };
    let mut solver = Solver::new(Limits::default());
    let expected = solver.answer(&problem.board, problem.question);
    let (answer, nodes) = Cluster::new(problem, 8, &Limits::default()).solve(&[]);
    assert_eq!((answer.outcome.moves(), &answer), (None, &expected));
    assert!(nodes > 0 && 10 * nodes <= 13 * solver.stats().nodes, "{nodes} {:?}", solver.stats());
}

#[test]
fn a_coordinator_soon_proves_a_board_impossible() {
    let columns = [vec![2, INERT, INERT], vec![3], vec![2, 3, 2, 1, 2, 1], vec![3, 3, 2, 1], vec![1], vec![1]];
    let question = Question::new(Rules::PanelDePon, Goal::Shortest(None));
    let problem = Problem { board: Board::new(&columns).unwrap(), question };
    let (answer, nodes) = Cluster::new(problem, 2, &Limits::default()).solve(&[]);
    assert!(answer.reason.is_some() && nodes < 3_000_000, "{nodes}");
}

#[test]
fn a_worker_is_believed_only_if_its_moves_replay() {
    let level = Generator::new(Recipe::new(6), 1, Limits::default()).unwrap().generate().unwrap();
    let problem = Problem { board: level.board, question: level.question() };
    let solution = Solver::new(Limits::default()).solve(&level.board, level.question()).moves().unwrap().to_vec();
    let mut coordinator = Coordinator::new(&problem, Limits::default().with_low_thresholds(), &[], collecting().0);
    let capacity = Capacity { threads: 1, memory: 1 << 20 };
    assert!(matches!(coordinator.step(capacity), Step::Work(_)), "the local solve has too few nodes to solve it");
    let reports = |line| vec![Report { solution: Some(line), ..Report::default() }];
    for line in [vec![solution[0]; 6], solution[..5].to_vec()] {
        assert_eq!(coordinator.on_reports(reports(line)), Err(FalseResult));
    }
    assert_eq!(coordinator.on_reports(reports(solution.clone())), Ok(()));
    assert!(matches!(coordinator.step(capacity), Step::Answer(answer) if answer.outcome.moves() == Some(&solution)));
}

#[test]
#[should_panic(expected = "keeps to their rules")]
fn a_solver_with_claims_refuses_other_rules() {
    let problem = problems(0).next().unwrap();
    let mut solver = Solver::new(Limits::default());
    problem.load_claims(&mut solver, &[], collecting().0, LeastCost::COARSE);
    solver.solve(&problem.board, Question::new(Rules::MoveTheBox, problem.question.goal));
}
