//! Prints new move-ordering weights for Stake Your Claim. The present weights steer the sampling, so a second round
//! can improve on the first.
//!
//! ```text
//! cargo run --release --features fit --example fit -- 8000 1 > weights.rs
//! mv weights.rs crates/gridsolve/src/stake/ && cargo fmt
//! ```

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [positions, seed] = &arguments[..] else { return Err("usage: fit POSITIONS SEED".into()) };
    print!("{}", gridsolve::stake::fit::weights(positions.parse()?, seed.parse()?));
    Ok(())
}
