//! Writes the page's types from the routes' requests and replies, and fails when the page's copy is out of date.

use std::path::Path;

use crate::call::ErrorReply;
use crate::routes;
use crate::session::ProgressEvent;
use crate::typescript::Declarations;

/// The library's types, which are written out because their JSON is promised and the library does not use `ts-rs`.
const PREAMBLE: &str = r#"// Generated from gridsolve-api. To bring it up to date: UPDATE_TYPES=1 cargo test -p gridsolve-api --lib

export type Format = "judge" | "picture";
export type Style = "mixed" | "scattered" | "played";
export type Rules = "mayan" | "move-the-box" | "panel-de-pon";
export type Move = { x: number, y: number, direction: "right" | "left" | "up" };
export type Cell = [number, number];
export type Reason = { kind: "too-few", colour: number, blocks: number } | { kind: "no-run" } | { kind: "rows", arrangements: number } | { kind: "listed", positions: number };
export type MayanOutcome = { status: "solved", moves: Move[], landing_differs_at?: number, why?: string } | { status: "unsolvable", impossible: boolean, reason?: Reason, assumes_rest?: true, why?: string } | { status: "stopped", none_within: number, best?: Move[], landing_differs_at?: number, why?: string };
export type StakeOutcome = { status: "solved", move: Cell, margin: number } | { status: "stopped", move: Cell, at_least: number, at_most: number };
export type MoveValue = { move: Cell, margin: number } | { move: Cell, at_least: number, at_most: number };
"#;

#[test]
fn the_page_has_the_current_types() {
    let mut declarations = Declarations::new();
    declarations.name::<ProgressEvent>();
    declarations.name::<ErrorReply>();
    let mut routes = String::new();
    for route in routes::all() {
        let [request, reply] = (route.declare)(&mut declarations);
        routes += &format!("  {:?}: [{request}, {reply}];\n", route.name);
    }
    let types: Vec<_> = declarations.by_name.values().map(|declaration| format!("\nexport {declaration}\n")).collect();
    let types = types.concat().replace(" \n", "\n");
    let text =
        format!("{PREAMBLE}{types}\n/** Each route's request and reply. */\nexport type Routes = {{\n{routes}}};\n");

    let path = Path::new("../gridsolve-web/page/api-types.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap().lines().eq(text.lines()), "run again with UPDATE_TYPES=1");
}
