// Generated from gridsolve-api. To bring it up to date: UPDATE_TYPES=1 cargo test -p gridsolve-api --lib

export type Format = "judge" | "picture";
export type Style = "mixed" | "scattered" | "played";
export type Rules = "mayan" | "move-the-box" | "panel-de-pon";
export type Move = { x: number, y: number, direction: "right" | "left" | "up" };
export type Cell = [number, number];
export type Reason = { kind: "too-few", colour: number, blocks: number } | { kind: "no-run" } | { kind: "rows", arrangements: number } | { kind: "listed", positions: number };
export type MayanOutcome = { status: "solved", moves: Move[], landing_differs_at?: number, why?: string } | { status: "unsolvable", impossible: boolean, reason?: Reason, assumes_rest?: true, why?: string } | { status: "stopped", none_within: number, best?: Move[], landing_differs_at?: number, why?: string };
export type StakeOutcome = { status: "solved", move: Cell, margin: number } | { status: "stopped", move: Cell, at_least: number, at_most: number };
export type MoveValue = { move: Cell, margin: number } | { move: Cell, at_least: number, at_most: number };

export type Cases<T> = { cases: Array<T>, warnings: Array<string>,
/**
 * Each warning in every language, for the page alone.
 */
translations?: Record<string, string>[], };

export type Code = "bad-request" | "bad-board" | "bad-text" | "illegal-move" | "full-board" | "floating" | "run" | "counts" | "too-large" | "stopped" | "none-found" | "not-found" | "wrong-method" | "forbidden" | "busy" | "failed";

export type Drawing = { picture: string, judge: string | null, svg: string, needs_to_move?: boolean,
/**
 * A level's `Stack` in a puzzle file of Panel Attack, if that can hold it.
 */
stack?: string, };

export type ErrorReply = { code: Code, message: string, cells?: Array<[number, number]>, kind?: string, remedy?: string, translations?: Record<string, string>, };

export type Fall = { x: number, from: number, to: number, };

export type Level = { name: string | null, rules: Rules, moves: number | null, columns: Array<Array<number>>, };

export type LevelList = { levels: Array<PackEntry>,
/**
 * Why there are fewer levels than were asked for.
 */
shortfall: PackFailure | null, };

export type MayanAnalysis = {
/**
 * The first shortest solution, whatever became of the rest.
 */
shortest: MayanSolution,
/**
 * How many solutions have its length. In JSON it is a decimal string, since a number would be rounded.
 */
solutions: string | null,
/**
 * How many of those differ by more than their order.
 */
distinct: number | null,
/**
 * How hard it is to hit on one.
 */
difficulty: number | null,
/**
 * Whether the level's move count can be met, if the analysis does not keep within it.
 */
solvable: boolean | null,
/**
 * The moves after which the level can still be solved.
 */
first_moves: Move[],
/**
 * The moves that a limit left unjudged.
 */
undecided_moves: Move[],
/**
 * The shortest solutions that were asked for.
 */
listed: Move[][],
/**
 * Whether a limit cut any part short.
 */
stopped: boolean, };

export type MayanAnalyze = {
/**
 * Whether to keep within the level's move count, as a player must. Otherwise the count only decides `solvable`,
 * which suits a designer who has yet to choose it.
 */
within_count?: boolean,
/**
 * The most shortest solutions to list in the reply.
 */
list?: number,
/**
 * The moves allowed, in place of the level's count. It asks for the shortest solution.
 */
max_moves?: number,
/**
 * Whether swapping two blocks of one colour is a move.
 */
equal_swaps?: boolean,
/**
 * Whether the board may be empty before the last move.
 */
at_most?: boolean, };

export type MayanGame = { start: Level, played?: Move[], settle?: boolean, seconds?: number, };

export type MayanGenerate = {
/**
 * The length of the shortest solution.
 */
moves: number,
/**
 * The number of blocks; by default it suits the moves.
 */
blocks?: number,
/**
 * The number of colours; by default it suits the blocks.
 */
colours?: number,
/**
 * Whether there must be only one shortest solution.
 */
unique?: boolean,
/**
 * The rule set.
 */
rules?: Rules,
/**
 * The number of columns; by default the rule set's own.
 */
width?: number,
/**
 * The number of inert blocks; by default none.
 */
inert?: number,
/**
 * The same seed gives the same levels.
 */
seed: number, };

export type MayanHint = {
/**
 * The moves allowed, in place of the level's count. It asks for the shortest solution.
 */
max_moves?: number,
/**
 * Whether swapping two blocks of one colour is a move.
 */
equal_swaps?: boolean,
/**
 * Whether the board may be empty before the last move.
 */
at_most?: boolean, };

export type MayanPack = {
/**
 * The least length of a shortest solution.
 */
least: number,
/**
 * The greatest length of a shortest solution.
 */
most: number,
/**
 * The number of levels.
 */
count: number,
/**
 * The number of blocks of every level; by default it varies, and suits the moves.
 */
blocks?: number,
/**
 * The number of colours; by default it suits the blocks.
 */
colours?: number,
/**
 * The rule set.
 */
rules?: Rules,
/**
 * The number of columns; by default the rule set's own.
 */
width?: number,
/**
 * The number of inert blocks; by default none.
 */
inert?: number,
/**
 * The same seed gives the same pack.
 */
seed: number, };

export type MayanRead = {
/**
 * What messages call the text.
 */
source?: string,
/**
 * The format, if it is not to be recognised.
 */
input?: Format,
/**
 * The rules, in place of those that the text names.
 */
rules?: Rules,
/**
 * Whether floating blocks fall and runs clear first.
 */
settle?: boolean,
/**
 * Whether a picture's first row is the floor.
 */
bottom_up?: boolean, };

export type MayanReplay = {
/**
 * The moves.
 */
moves: Move[],
/**
 * The moves allowed, in place of the level's count. It asks for the shortest solution.
 */
max_moves?: number,
/**
 * Whether swapping two blocks of one colour is a move.
 */
equal_swaps?: boolean,
/**
 * Whether the board may be empty before the last move.
 */
at_most?: boolean, };

export type MayanSolution = MayanOutcome;

export type MayanSolve = {
/**
 * Which solution.
 */
goal?: Wanted,
/**
 * The moves allowed, in place of the level's count. It asks for the shortest solution.
 */
max_moves?: number,
/**
 * Whether swapping two blocks of one colour is a move.
 */
equal_swaps?: boolean,
/**
 * Whether the board may be empty before the last move.
 */
at_most?: boolean, };

export type MayanVerdict = { "status": "solved" } | { "status": "solvable" } | { "status": "lost",
/**
 * The number of the move that lost it. Move 0 is the start.
 */
lost_after: number, } | { "status": "stopped" };

export type MayanView = { status: "playing" | "solved" | "cleared-early" | "out-of-moves", columns: Array<Array<number>>, moves_left: number | null, legal: Move[], steps: Array<Step>, };

export type NextMove = MayanOutcome & { move?: Move, shortest?: number, best_length?: number };

export type PackEntry = { difficulty: number, name: string | null, rules: Rules, moves: number | null, columns: Array<Array<number>>, };

export type PackFailure = { code: Code, message: string, };

export type Position = {
/**
 * The rows from the top, in `0`, `1` and `.`.
 */
rows: Array<string>,
/**
 * Whose turn it is, where the numbers of stones do not tell.
 */
to_move: number | null, };

export type Progress = { nodes: number, seconds: number, none_within: number | null, best: number | null, margins: [number, number] | null, };

export type ProgressEvent = { progress?: Progress, value?: MoveValue, found?: Move[], };

export type StakeAnalysis = {
/**
 * The best of the moves.
 */
best: StakeOutcome,
/**
 * The moves that were asked about, in reading order.
 */
moves: MoveValue[],
/**
 * Perfect play to the end, unless a limit ended the search.
 */
line: Cell[] | null,
/**
 * A guess for each move whose margin is not proved.
 */
estimates?: { move: Cell, estimate: number }[], };

export type StakeAnalyze = {
/**
 * The moves to analyse; all of them if it is empty.
 */
only?: Cell[], };

export type StakeAtLeast = {
/**
 * The margin.
 */
target: number, };

export type StakeChoice = { move: Cell, estimate: number, proved: boolean };

export type StakeChoose = {
/**
 * The engine's strength, from 1; by default the highest.
 */
level?: number,
/**
 * Decides between moves that seem equally good; by default 0.
 */
seed?: number, };

export type StakeDrill = {
/**
 * The difficulty, from 1.
 */
difficulty: number,
/**
 * The seed of the first drill. Each further one has the next seed.
 */
seed: number, };

export type StakeEstimate = unknown;

export type StakeEstimates = {
/**
 * Every move, in reading order.
 */
moves: { move: Cell, estimate: number }[], };

export type StakeExercise = { start: Position, move: Cell, margin: number, tries: { move: Cell, margin: number, line: Cell[] }[], };

export type StakeGame = { start: Position, played?: Cell[], seconds?: number, };

export type StakeGenerate = {
/**
 * The number of rows.
 */
rows: number,
/**
 * The number of columns.
 */
cols: number,
/**
 * The number of empty cells.
 */
empty: number,
/**
 * Whether there must be a single best move.
 */
unique?: boolean,
/**
 * How the stones are laid.
 */
style?: Style,
/**
 * The same seed gives the same positions.
 */
seed: number, };

export type StakeReach = { status: 'solved', target: number, reached: boolean, move?: Cell } | StakeSolution;

export type StakeRead = {
/**
 * What messages call the text.
 */
source?: string,
/**
 * The format, if it is not to be recognised.
 */
input?: Format,
/**
 * Whose turn it is, if the numbers of stones are not to tell.
 */
to_move?: number, };

export type StakeSolution = StakeOutcome;

export type StakeSolve = unknown;

export type StakeView = { status: "playing" | "finished", rows: Array<string>, to_move: number, scores: [number, number], groups: Cell[][], };

export type Step = { columns: Array<Array<number>>, } & ({ "event": "drag", from: [number, number], to: [number, number], } | { "event": "clear", cells: Array<[number, number]>, } | { "event": "fall", falls: Array<Fall>, });

export type Wanted = "first" | "shortest" | "any" | "padded";

/** Each route's request and reply. */
export type Routes = {
  "mayan/read": [MayanRead, Cases<Level>];
  "mayan/show": [MayanGame, Drawing];
  "mayan/play": [MayanGame, MayanView];
  "mayan/solve": [MayanGame & MayanSolve, MayanSolution];
  "mayan/hint": [MayanGame & MayanHint, NextMove];
  "mayan/analyze": [MayanGame & MayanAnalyze, MayanAnalysis];
  "mayan/replay": [MayanGame & MayanReplay, MayanVerdict];
  "mayan/generate": [MayanGenerate & { seconds?: number }, Level];
  "mayan/pack": [MayanPack & { seconds?: number }, LevelList];
  "stake/read": [StakeRead, Cases<Position>];
  "stake/show": [StakeGame, Drawing];
  "stake/play": [StakeGame, StakeView];
  "stake/solve": [StakeGame & StakeSolve, StakeSolution];
  "stake/at-least": [StakeGame & StakeAtLeast, StakeReach];
  "stake/analyze": [StakeGame & StakeAnalyze, StakeAnalysis];
  "stake/choose": [StakeGame & StakeChoose, StakeChoice];
  "stake/estimate": [StakeGame & StakeEstimate, StakeEstimates];
  "stake/generate": [StakeGenerate & { seconds?: number }, Position];
  "stake/drill": [StakeDrill & { seconds?: number }, StakeExercise];
};
