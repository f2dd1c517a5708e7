// Generated from gridsolve-api. To bring it up to date: UPDATE_TYPES=1 cargo test -p gridsolve-api --lib

export type Rules = "mayan" | "move-the-box" | "panel-de-pon";
export type Move = { x: number, y: number, direction: "right" | "left" | "up" };
export type Cell = [number, number];
export type Reason = { kind: "too-few", colour: number, blocks: number } | { kind: "no-run" } | { kind: "rows", arrangements: number } | { kind: "listed", positions: number };
export type MayanOutcome = { status: "solved", moves: Move[], landing_differs_at?: number, why?: string } | { status: "unsolvable", impossible: boolean, reason?: Reason, assumes_rest?: true, why?: string } | { status: "stopped", none_within: number, best?: Move[], landing_differs_at?: number, why?: string };
export type StakeOutcome = { status: "solved", move: Cell, margin: number } | { status: "stopped", move: Cell, at_least: number, at_most: number };
export type MoveValue = { move: Cell, margin: number } | { move: Cell, at_least: number, at_most: number };

export type Cases<T> = { cases: Array<T>, warnings: Array<string>, };

export type Code = "bad-request" | "bad-board" | "bad-text" | "illegal-move" | "full-board" | "floating" | "run" | "counts" | "too-large" | "stopped" | "none-found" | "not-found" | "wrong-method" | "forbidden" | "busy" | "failed";

export type Drawing = { picture: string, judge: string | null, svg: string, needs_to_move?: boolean, };

export type Failure = { code: Code, message: string, cells?: Array<[number, number]>, kind?: string, remedy?: string, };

export type Fall = { x: number, from: number, to: number, };

export type FormatName = "judge" | "picture";

export type Level = { name: string | null, rules: Rules, moves: number | null, columns: Array<Array<number>>, };

export type MayanGame = { start: Level, played?: Move[], settle?: boolean, seconds?: number, };

export type MayanOrder = { moves: number, rules?: Rules, blocks?: number, colours?: number, width?: number, inert?: number, unique?: boolean, seed: number, seconds?: number, };

export type MayanReading = { source?: string, input?: FormatName, rules?: Rules, settle?: boolean, bottom_up?: boolean, };

export type MayanSolution = MayanOutcome;

export type MayanSurvey = { shortest: MayanOutcome, solutions: string | null, distinct: number | null, difficulty: number | null, solvable: boolean | null, };

export type MayanView = { status: "playing" | "solved" | "cleared-early" | "out-of-moves", columns: Array<Array<number>>, moves_left: number | null, legal: Move[], steps: Array<Step>, };

export type News = { progress?: Progress, value?: MoveValue, };

export type Position = { rows: Array<string>,
/**
 * Whose turn it is, where the numbers of stones do not tell.
 */
to_move: number | null, };

export type Progress = { nodes: number, seconds: number, none_within: number | null, best: number | null, margins: [number, number] | null, };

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

export type StakeChoice = { move: Cell, estimate: number, proved: boolean };

export type StakeDrill = { start: Position, move: Cell, margin: number, tries: { move: Cell, margin: number, line: Cell[] }[], };

export type StakeDrillOrder = { difficulty: number, seed: number, };

export type StakeEstimates = {
/**
 * Every move, in reading order.
 */
moves: { move: Cell, estimate: number }[], };

export type StakeGame = { start: Position, played?: Cell[], seconds?: number, };

export type StakeOrder = { rows: number, cols: number, empty: number, seed: number, };

export type StakeReading = { source?: string, input?: FormatName, to_move?: number, };

export type StakeSolution = StakeOutcome;

export type StakeTurn = { start: Position, played?: Cell[], seconds?: number, level?: number, seed?: number, };

export type StakeView = { status: "playing" | "finished", rows: Array<string>, to_move: number, scores: [number, number], groups: Cell[][], };

export type Step = { columns: Array<Array<number>>, } & ({ "event": "drag", from: [number, number], to: [number, number], } | { "event": "clear", cells: Array<[number, number]>, } | { "event": "fall", falls: Array<Fall>, });

/** Each route's request and reply. */
export type Routes = {
  "mayan/read": [MayanReading, Cases<Level>];
  "mayan/play": [MayanGame, MayanView];
  "mayan/show": [MayanGame, Drawing];
  "mayan/solve": [MayanGame, MayanSolution];
  "mayan/analyze": [MayanGame, MayanSurvey];
  "mayan/generate": [MayanOrder, Level];
  "stake/read": [StakeReading, Cases<Position>];
  "stake/play": [StakeGame, StakeView];
  "stake/show": [StakeGame, Drawing];
  "stake/solve": [StakeGame, StakeSolution];
  "stake/analyze": [StakeGame, StakeAnalysis];
  "stake/choose": [StakeTurn, StakeChoice];
  "stake/estimate": [StakeGame, StakeEstimates];
  "stake/drill": [StakeDrillOrder, StakeDrill];
  "stake/generate": [StakeOrder, Position];
};
