//! Trains new weights for the network that guides Mayan's beams, and writes them to a file.
//!
//! ```text
//! cargo run --release --features train --example train_mayan -- 300 1 crates/gridsolve/src/mayan/engine/beam/network.weights
//! ```

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rounds, seed, file] = &arguments[..] else { return Err("usage: train_mayan ROUNDS SEED FILE".into()) };
    let report = |mean_length| eprintln!("{mean_length:.2} moves");
    Ok(std::fs::write(file, gridsolve::mayan::train::weights(rounds.parse()?, seed.parse()?, report))?)
}
