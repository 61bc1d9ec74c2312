//! The recomputed dominator tree and loops of a function, indexed for questions.

use super::{Function, Loops, TreeNode};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::ops::Range;

#[derive(Debug)]
pub struct Loop {
    pub header: usize,
    pub parent: Option<usize>,
    pub blocks: Vec<usize>,
    pub latches: SmallVec<[usize; 2]>,
    /// Loops are numbered in preorder: this one and those inside it end here.
    end: usize,
}

#[derive(Debug)]
pub struct Shape {
    pub immediate_dominator: Vec<Option<usize>>,
    pub level: Vec<u64>,
    /// Each block's interval in a preorder of the tree; empty for an unreachable block.
    subtree: Vec<Range<usize>>,
    /// The reachable blocks, each after its dominators.
    pub order: Vec<usize>,
    pub loops: Vec<Loop>,
    pub innermost: Vec<Option<usize>>,
}

impl Shape {
    /// The tree and the loops must have been computed from this very function.
    pub fn new(function: &Function, tree: &[TreeNode], records: &Loops) -> Self {
        let (index, blocks) = (&function.blocks_by_key, function.blocks.len());
        let (mut immediate_dominator, mut level) = (vec![None; blocks], vec![0; blocks]);
        let mut order = Vec::with_capacity(tree.len());
        for node in tree {
            let block = index[&node.block];
            immediate_dominator[block] = node.parent.map(|parent| index[&parent]);
            level[block] = node.level;
            order.push(block);
        }
        order.sort_unstable_by_key(|&block| (level[block], block));
        let mut sizes = vec![1; blocks];
        for &block in order.iter().rev() {
            if let Some(parent) = immediate_dominator[block] {
                sizes[parent] += sizes[block];
            }
        }
        let (mut subtree, mut next_child) = (vec![0..0; blocks], vec![0; blocks]);
        for &block in &order {
            let start = immediate_dominator[block].map_or(0, |parent| {
                next_child[parent] += sizes[block];
                next_child[parent] - sizes[block]
            });
            (subtree[block], next_child[block]) = (start..start + sizes[block], start + 1);
        }

        let numbers: FxHashMap<_, _> =
            records.loops.iter().enumerate().map(|(number, each)| (each.key, number)).collect();
        let mut shape = Self {
            immediate_dominator,
            level,
            subtree,
            order,
            loops: Vec::new(),
            innermost: vec![None; blocks],
        };
        for (number, record) in records.loops.iter().enumerate() {
            let blocks: Vec<usize> = record.blocks.iter().map(|key| index[key]).collect();
            blocks.iter().for_each(|&block| shape.innermost[block] = Some(number));
            let header = blocks[0];
            let mut latches = function.blocks[header].predecessors.clone();
            latches.retain(|from| shape.innermost[*from] == Some(number));
            latches.dedup();
            let parent = record.parent.map(|key| numbers[&key]);
            shape.loops.push(Loop { header, parent, blocks, latches, end: 0 });
            let mut enclosing = Some(number);
            while let Some(each) = enclosing {
                (shape.loops[each].end, enclosing) = (number + 1, shape.loops[each].parent);
            }
        }
        shape
    }

    pub fn is_reachable(&self, block: usize) -> bool {
        !self.subtree[block].is_empty()
    }

    /// As in LLVM, everything dominates an unreachable block.
    pub fn dominates(&self, above: usize, below: usize) -> bool {
        !self.is_reachable(below) || self.subtree[above].contains(&self.subtree[below].start)
    }

    /// Whether `inner` is `outer` or lies inside it.
    pub fn encloses(&self, outer: usize, inner: usize) -> bool {
        (outer..self.loops[outer].end).contains(&inner)
    }

    pub fn contains(&self, of_loop: usize, block: usize) -> bool {
        self.innermost[block].is_some_and(|inner| self.encloses(of_loop, inner))
    }

    pub fn loop_headed_by(&self, block: usize) -> Option<usize> {
        self.innermost[block].filter(|&inner| self.loops[inner].header == block)
    }

    /// The innermost loop that a block is a latch of.
    pub fn loop_closed_by(&self, block: usize) -> Option<usize> {
        self.loops_around(block).find(|&index| self.loops[index].latches.contains(&block))
    }

    /// The loops that hold a block, innermost first.
    pub fn loops_around(&self, block: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.innermost[block], |&inner| self.loops[inner].parent)
    }
}
