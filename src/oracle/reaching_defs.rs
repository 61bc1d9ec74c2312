//! Sets of memory defs that flow along edges until nothing changes.

pub struct DefSets {
    words: usize,
    bits: Vec<u64>,
}

impl DefSets {
    pub fn new(sets: usize, defs: usize) -> Self {
        let words = defs.div_ceil(64);
        Self { words, bits: vec![0; sets * words] }
    }

    pub fn insert(&mut self, set: usize, def: usize) {
        self.bits[set * self.words + def / 64] |= 1 << (def % 64);
    }

    pub fn get(&self, set: usize) -> &[u64] {
        &self.bits[set * self.words..][..self.words]
    }

    /// The least solution in which each edge's target holds all that its source does.
    pub fn spread(&mut self, edges: &[(usize, usize)]) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &(from, to) in edges {
                for word in 0..self.words {
                    let (source, target) =
                        (self.bits[from * self.words + word], &mut self.bits[to * self.words + word]);
                    changed |= source & !*target != 0;
                    *target |= source;
                }
            }
        }
    }
}
