//! The hash table that finds a node by its contents.
//!
//! It is open addressing with each hash stored beside its id, so a probe reads one cache line and
//! growing reads no node. It is split into shards that grow one at a time, which keeps both the
//! pause and the memory peak of a rehash small.

use super::nodes::{EMPTY, Id};

pub const SHARDS: usize = 32;
const MIN_ENTRIES: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub hash: u32,
    pub id: Id,
}

/// A power of two of entries, never more than three quarters full.
struct Shard {
    entries: Box<[Entry]>,
    used: usize,
}

pub struct Index {
    shards: [Shard; SHARDS],
    bytes: usize,
}

/// The empty entry at which a search ended.
pub struct Vacancy {
    shard: usize,
    at: usize,
    hash: u32,
}

#[inline(always)]
fn split(hash: u64) -> (usize, u32) {
    ((hash >> 32) as usize % SHARDS, hash as u32)
}

impl Index {
    pub fn new() -> Self {
        let shard = |_| Shard { entries: vec![Entry::default(); MIN_ENTRIES].into(), used: 0 };
        Self {
            shards: std::array::from_fn(shard),
            bytes: SHARDS * MIN_ENTRIES * size_of::<Entry>(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Reads the first entry that a search would. Wasm has no prefetch, but several such reads in
    /// a row wait for memory together.
    #[inline(always)]
    pub fn peek(&self, hash: u64) -> Id {
        let (shard, hash) = split(hash);
        let entries = &self.shards[shard].entries;
        entries[hash as usize & (entries.len() - 1)].id
    }

    #[inline(always)]
    pub fn find(&self, hash: u64, mut matches: impl FnMut(Id) -> bool) -> Result<Id, Vacancy> {
        let (shard, hash) = split(hash);
        let entries = &self.shards[shard].entries;
        let mut at = hash as usize;
        loop {
            at &= entries.len() - 1;
            let entry = entries[at];
            if entry.id == EMPTY {
                return Err(Vacancy { shard, at, hash });
            }
            if entry.hash == hash && matches(entry.id) {
                return Ok(entry.id);
            }
            at += 1;
        }
    }

    /// Returns how many entries had to move to make room.
    #[inline(always)]
    pub fn insert(&mut self, Vacancy { shard: number, at, hash }: Vacancy, id: Id) -> usize {
        let shard = &mut self.shards[number];
        shard.entries[at] = Entry { hash, id };
        shard.used += 1;
        let size = shard.entries.len();
        if shard.used * 4 > size * 3 { self.rebuild(number, size * 2, &mut |_| true) } else { 0 }
    }

    pub fn entries(&self, shard: usize) -> impl Iterator<Item = Entry> {
        self.shards[shard].entries.iter().copied().filter(|entry| entry.id != EMPTY)
    }

    /// Returns how many entries it looked at.
    pub fn retain(&mut self, shard: usize, keep: &mut dyn FnMut(Entry) -> bool) -> usize {
        self.rebuild(shard, self.shards[shard].entries.len(), keep)
    }

    #[cold]
    fn rebuild(&mut self, shard: usize, size: usize, keep: &mut dyn FnMut(Entry) -> bool) -> usize {
        let mut new = Shard { entries: vec![Entry::default(); size].into(), used: 0 };
        for entry in self.entries(shard).filter(|&entry| keep(entry)) {
            let mut at = entry.hash as usize & (size - 1);
            while new.entries[at].id != EMPTY {
                at = (at + 1) & (size - 1);
            }
            new.entries[at] = entry;
            new.used += 1;
        }
        let old = std::mem::replace(&mut self.shards[shard], new);
        self.bytes += (size - old.entries.len()) * size_of::<Entry>();
        old.used
    }
}
