//! Trains new weights for one of the evaluators that guide Mayan's beams, and writes them to a folder.
//!
//! ```text
//! cargo run --release --features train --example train_mayan -- network 300 1 crates/gridsolve/src/mayan/engine/beam
//! cargo run --release --features train --example train_mayan -- linear 20 1 crates/gridsolve/src/mayan/engine/beam
//! ```

use gridsolve::mayan::train;

const USAGE: &str = "usage: train_mayan network|linear ROUNDS SEED FOLDER";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [evaluator, rounds, seed, folder] = &arguments[..] else { return Err(USAGE.into()) };
    let report = |mean_length| eprintln!("{mean_length:.2} moves");
    let bytes = match evaluator.as_str() {
        "network" => train::network_weights(rounds.parse()?, seed.parse()?, report),
        "linear" => train::linear_weights(rounds.parse()?, seed.parse()?, report),
        _ => return Err(USAGE.into()),
    };
    Ok(std::fs::write(std::path::Path::new(folder).join(format!("{evaluator}.weights")), bytes)?)
}
