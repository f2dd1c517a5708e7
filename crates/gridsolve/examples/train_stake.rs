//! Trains new move-ordering weights for Stake Your Claim, and writes them to a folder.
//!
//! ```text
//! cargo run --release --features train --example train_stake -- 12000 1 crates/gridsolve/src/stake/order
//! ```

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [positions, seed, folder] = &arguments[..] else {
        return Err("usage: train_stake POSITIONS SEED FOLDER".into());
    };
    for (name, bytes) in gridsolve::stake::train::weights(positions.parse()?, seed.parse()?) {
        std::fs::write(std::path::Path::new(folder).join(name), bytes)?;
    }
    Ok(())
}
