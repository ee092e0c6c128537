//! Snapshots store numbers as varints, which changes of single bytes almost never take to their
//! extremes. This mutator puts whole extreme numbers in.

const EXTREMES: [u64; 12] = [
    u16::MAX as u64,
    i32::MAX as u64,
    u32::MAX as u64 - 1,
    u32::MAX as u64,
    1 << 32,
    999_999_999_999_999_999,
    1_000_000_000_000_000_000,
    // The furthest coordinates, in zigzag form.
    3_999_999_999_999_999_999,
    4_000_000_000_000_000_000,
    i64::MAX as u64,
    u64::MAX - 1,
    u64::MAX,
];

/// One time in four it replaces a byte by an extreme number. Otherwise libFuzzer mutates.
pub fn mutate_snapshot(bytes: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let (choice, mut buffer) = (seed as usize / 4, [0; 10]);
    let varint = postcard::to_slice(&EXTREMES[choice % EXTREMES.len()], &mut buffer).unwrap();
    if !seed.is_multiple_of(4) || size == 0 || size + varint.len() > max_size {
        return libfuzzer_sys::fuzzer_mutate(bytes, size, max_size);
    }
    let at = choice / EXTREMES.len() % size;
    bytes.copy_within(at + 1..size, at + varint.len());
    bytes[at..at + varint.len()].copy_from_slice(varint);
    size + varint.len() - 1
}
