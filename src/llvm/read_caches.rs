//! Decodes what `copy_caches.cpp` writes.

use super::cursor::Cursor;
use crate::snapshot::{Access, AccessKind, Key, LoopAccess, LoopRecord, Loops, MemorySsa, TreeNode};

pub fn tree(words: &mut Cursor<'_>) -> Vec<TreeNode> {
    words.list(|words| TreeNode { block: words.word(), parent: words.optional(), level: words.word() })
}

fn pairs(words: &mut Cursor<'_>) -> Vec<(Key, Key)> {
    words.list(|words| (words.word(), words.word()))
}

pub fn loops(words: &mut Cursor<'_>) -> Loops {
    let loops = words.list(|words| LoopRecord {
        key: words.word(),
        parent: words.optional(),
        blocks: words.words().to_vec(),
        set_agrees: words.flag(),
    });
    Loops { loops, innermost: pairs(words) }
}

pub fn memory_ssa(words: &mut Cursor<'_>) -> MemorySsa {
    let live_on_entry = words.word();
    let mut accesses = Vec::new();
    words.list(|words| {
        let listed_in = words.word();
        words.list(|words| {
            let (key, block) = (words.word(), words.word());
            let kind = match words.word() {
                0 => AccessKind::Phi(pairs(words)),
                kind => match (words.word(), words.word(), words.optional()) {
                    (instruction, target, _) if kind == 1 => AccessKind::Use { instruction, target },
                    (instruction, previous, optimized) => {
                        AccessKind::Def { instruction, previous, optimized }
                    }
                },
            };
            accesses.push(Access { key, listed_in, block, kind });
        });
    });
    MemorySsa { live_on_entry, accesses, lookups: pairs(words) }
}

/// `None` until the function has been scanned. Deleted entries are null, and left out.
pub fn assumptions(words: &mut Cursor<'_>) -> Option<Vec<Key>> {
    words.flag().then(|| words.words().iter().copied().filter(|&key| key != 0).collect())
}

pub fn loop_access(words: &mut Cursor<'_>) -> Vec<LoopAccess> {
    words.list(|words| LoopAccess {
        of_loop: words.word(),
        safe_to_vectorize: words.flag(),
        instructions: words.words().to_vec(),
    })
}
