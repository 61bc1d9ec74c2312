//! Copies of the analyses, cached or recomputed. Any key in them may name something deleted.

use super::{Key, Scev};

/// `None` where LLVM holds no result, or makes no claim that it is still right.
#[derive(Debug, Default)]
pub struct Caches {
    pub dominators: Option<Vec<TreeNode>>,
    pub post_dominators: Option<Vec<TreeNode>>,
    pub loops: Option<Loops>,
    pub scev: Option<Scev>,
    pub memory: Option<MemorySsa>,
    pub assumptions: Option<Vec<Key>>,
    pub loop_access: Option<Vec<LoopAccess>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeNode {
    pub block: Key,
    pub parent: Option<Key>,
    pub level: u64,
}

#[derive(Debug)]
pub struct Loops {
    /// Parents before their children.
    pub loops: Vec<LoopRecord>,
    /// Each block with its innermost loop.
    pub innermost: Vec<(Key, Key)>,
}

#[derive(Debug)]
pub struct LoopRecord {
    pub key: Key,
    pub parent: Option<Key>,
    /// The header first.
    pub blocks: Vec<Key>,
    /// Whether the loop's hash set holds the same blocks.
    pub set_agrees: bool,
}

#[derive(Debug)]
pub struct MemorySsa {
    pub live_on_entry: Key,
    /// Block by block, each block's in their order.
    pub accesses: Vec<Access>,
    /// Each instruction or block with the access that a lookup gives for it.
    pub lookups: Vec<(Key, Key)>,
}

#[derive(Clone, Debug)]
pub struct Access {
    pub key: Key,
    pub listed_in: Key,
    /// The block that the access itself names.
    pub block: Key,
    pub kind: AccessKind,
}

#[derive(Clone, Debug)]
pub enum AccessKind {
    /// Each incoming block with its access.
    Phi(Vec<(Key, Key)>),
    Use {
        instruction: Key,
        target: Key,
    },
    Def {
        instruction: Key,
        previous: Key,
        optimized: Option<Key>,
    },
}

impl Access {
    pub fn instruction(&self) -> Option<Key> {
        match self.kind {
            AccessKind::Phi(_) => None,
            AccessKind::Use { instruction, .. } | AccessKind::Def { instruction, .. } => Some(instruction),
        }
    }
}

#[derive(Debug)]
pub struct LoopAccess {
    pub of_loop: Key,
    pub safe_to_vectorize: bool,
    pub instructions: Vec<Key>,
}
