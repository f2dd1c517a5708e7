//! Each path's instructions against the plain ones, operation by operation.

use super::path::Tuned;
use super::{BytePairs, Cpu, Lanes, Mask, Plain, Portable, ones, vector128};
use crate::Rng;

fn random_lanes<M: Mask>(rng: &mut Rng, count: usize) -> Vec<M> {
    let sign = 1 << (M::LANES - 1);
    let value = |_| M::truncate([0, 1, u64::MAX, sign, sign - 1, rng.next_u64(), rng.next_u64()][rng.below(7)]);
    (0..count).map(value).chain([M::NONE; 8]).take(M::LANES).collect()
}

/// Every operation on two vectors and a set, by name.
fn results<V: Lanes>(
    cpu: V::Cpu,
    a: &[V::Mask],
    b: &[V::Mask],
    set: V::Mask,
    count: usize,
) -> Vec<(&'static str, Vec<u64>)> {
    let a = V::from_slice(cpu, a);
    let b = V::from_slice(cpu, b);
    let shift = set.into() as u32 % 16;
    let mut changed = a;
    changed.set(shift as usize, set);
    let vectors = [
        ("splat", V::splat(cpu, set)),
        ("set", changed),
        ("and", a.and(b)),
        ("or", a.or(b)),
        ("xor", a.xor(b)),
        ("and_not", a.and_not(b)),
        ("add", a.add(b)),
        ("sub", a.sub(b)),
        ("mul", a.mul(b)),
        ("min", a.min(b)),
        ("max", a.max(b)),
        ("equal", a.equal(b)),
        ("greater", a.greater(b)),
        ("popcounts", a.popcounts()),
        ("shift_right", a.shift_right(shift)),
        ("where_in", a.where_in(set)),
        ("only", a.only(set)),
        ("unless", a.unless(a.where_in(set), b)),
    ];
    let numbers = [
        ("small_sum", a.within(Mask::of(7)).small_sum() as u64),
        ("greatest", a.and(b).only(set).greatest().into()),
        ("to_mask", a.greater(b).to_mask().into()),
        ("meeting", a.meeting(set).into()),
        ("holding", a.holding(b.get(0)).into()),
        ("best_of", a.best_of(set | Mask::bit(3)) as u64),
    ];
    let vectors =
        vectors.map(|(name, vector)| (name, vector.as_slice()[..count].iter().map(|&lane| lane.into()).collect()));
    vectors.into_iter().chain(numbers.map(|(name, number)| (name, vec![number]))).collect()
}

fn agrees_with_plain<V: Lanes, const N: usize>(cpu: V::Cpu) {
    let mut rng = Rng::new(N as u64);
    for _ in 0..2000 {
        let a = random_lanes(&mut rng, V::COUNT);
        let b = random_lanes(&mut rng, V::COUNT);
        let set = Mask::truncate(rng.next_u64());
        let expected = results::<Plain<Portable, V::Mask, N>>(Portable, &a, &b, set, V::COUNT);
        results::<V>(cpu, &a, &b, set, V::COUNT)
            .into_iter()
            .zip(expected)
            .for_each(|(got, expected)| assert_eq!(got, expected));
    }
}

#[test]
fn every_vector_operation_agrees_with_the_plain_one() {
    agrees_with_plain::<vector128::Sixteen<Portable>, 16>(Portable);
    agrees_with_plain::<vector128::Fours<Portable, 6>, 32>(Portable);
    agrees_with_plain::<vector128::Fours<Portable, 8>, 32>(Portable);
    if let Some(tuned) = Tuned::detect() {
        agrees_with_plain::<<Tuned as Cpu>::Sixteen, 16>(tuned);
        agrees_with_plain::<<Tuned as Cpu>::TwentyFour, 32>(tuned);
        agrees_with_plain::<<Tuned as Cpu>::ThirtyTwo, 32>(tuned);
    }
}

#[test]
fn bits_are_packed_and_spread_one_by_one() {
    fn check(cpu: impl Cpu) {
        let mut rng = Rng::new(1);
        for _ in 0..5000 {
            let [value, mask] =
                [(); 2].map(|()| [u64::MAX, rng.next_u64(), rng.next_u64() >> rng.below(64)][rng.below(3)]);
            let places = || ones(mask).enumerate();
            assert_eq!(cpu.extract(value, mask), places().map(|(low, at)| (value >> at & 1) << low).sum());
            assert_eq!(cpu.deposit(value, mask), places().map(|(low, at)| (value >> low & 1) << at).sum());
        }
    }
    check(Portable);
    Tuned::detect().into_iter().for_each(check);
}

#[test]
fn nibbles_take_one_bit_from_each_word() {
    fn check(cpu: impl Cpu) {
        let mut rng = Rng::new(3);
        for (index, distance) in (0..64).flat_map(|index| [(index, 8), (index, 16)]) {
            let words = [(); 4].map(|()| rng.next_u64());
            let nibble = |at| (0..4).map(|i| ((u128::from(words[i]) >> at & 1) as usize) << i).sum();
            assert_eq!(cpu.nibbles_at(words, index, distance), [index, index + distance].map(nibble));
        }
    }
    check(Portable);
    Tuned::detect().into_iter().for_each(check);
}

#[test]
fn products_of_bytes_are_summed_and_saturate() {
    fn check(cpu: impl Cpu) {
        let mut rng = Rng::new(2);
        for _ in 0..500 {
            let inputs: [[u8; 2]; 3] = std::array::from_fn(|_| [(); 2].map(|()| rng.next_u64() as u8));
            let rows = [(); 3].map(|()| BytePairs([(); 32].map(|()| [(); 2].map(|()| rng.next_u64() as i8))));
            let start = rng.next_u64() as i16;
            let clamp = |sum: i32| sum.clamp(-0x8000, 0x7fff);
            let product =
                |row: usize, unit: usize, i: usize| i32::from(inputs[row][i]) * i32::from(rows[row].0[unit][i]);
            let sum = |unit| {
                (0..3).fold(start.into(), |sum, row| clamp(sum + clamp(product(row, unit, 0) + product(row, unit, 1))))
            };
            assert_eq!(cpu.add_products([start; 32], &inputs, &rows).map(i32::from), std::array::from_fn(sum));
        }
    }
    check(Portable);
    Tuned::detect().into_iter().for_each(check);
}
