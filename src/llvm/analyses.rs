//! One function's analyses, either the pass manager's or recomputed: warming and copying them.

use super::cursor::Cursor;
use super::ffi::{self, View, Words};
use super::ir::{Function, Value};
use super::{Reader, read_caches, read_scev};
use crate::case::{Query, Warm};
use crate::snapshot::{Caches, Loops, TreeNode};
use std::ffi::c_void;
use std::marker::PhantomData;
use std::ptr::NonNull;

/// An outermost loop.
#[derive(Clone, Copy, PartialEq)]
pub struct Nest<'m>(NonNull<c_void>, PhantomData<&'m ()>);

impl Nest<'_> {
    pub(super) fn from_raw(raw: *mut c_void) -> Option<Self> {
        NonNull::new(raw).map(|raw| Self(raw, PhantomData))
    }
}

/// Which of the caches that a loop adaptor lets go stale are still said to be right.
#[derive(Clone, Copy)]
pub struct Claimed {
    pub memory: bool,
    pub post_dominators: bool,
    pub loop_access: bool,
}

impl Claimed {
    pub const ALL: Self = Self { memory: true, post_dominators: true, loop_access: true };

    pub fn and(self, other: Self) -> Self {
        Self {
            memory: self.memory && other.memory,
            post_dominators: self.post_dominators && other.post_dominators,
            loop_access: self.loop_access && other.loop_access,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Analysis {
    Scev,
    Memory,
    PostDominators,
    Assumptions,
    LoopAccess,
}

impl Analysis {
    fn asked_by(query: Query) -> Self {
        match query {
            Query::MemorySsa | Query::OptimizedUses | Query::Clobbers => Self::Memory,
            Query::PostDominators => Self::PostDominators,
            Query::Assumptions => Self::Assumptions,
            Query::LoopAccess => Self::LoopAccess,
            _ => Self::Scev,
        }
    }
}

/// Valid within the one callback that made it.
pub struct Analyses<'m> {
    view: View,
    /// The recomputed analyses, which this owns; null for the pass manager's.
    fresh: *mut c_void,
    module: PhantomData<&'m ()>,
}

impl<'m> Analyses<'m> {
    pub(super) fn cached(function: Function<'m>) -> Self {
        let mut view = View::default();
        // SAFETY: steps exist only while a pipeline runs on this function's module.
        unsafe { ffi::sf_cached(function.raw(), &mut view) };
        Self { view, fresh: std::ptr::null_mut(), module: PhantomData }
    }

    /// New trees for the function, which must be valid IR. Warming adds the other analyses.
    pub fn recomputed(&self) -> Self {
        let mut view = self.view;
        // SAFETY: the view's function is alive; `drop` frees the result.
        let fresh = unsafe { ffi::sf_fresh_new(&mut view) };
        Self { view, fresh, module: PhantomData }
    }

    /// Hides the caches that nothing claims any more. They may be stale, legally.
    pub fn only(mut self, claimed: Claimed) -> Self {
        let view = &mut self.view;
        for (kept, analysis) in [
            (claimed.memory, &mut view.memory),
            (claimed.post_dominators, &mut view.post_dominators),
            (claimed.loop_access, &mut view.loop_access),
        ] {
            if !kept {
                *analysis = std::ptr::null_mut();
            }
        }
        self
    }

    /// The same function, as if nothing were cached for it.
    pub fn without_caches(&self) -> Self {
        let View { function, alias, library, .. } = self.view;
        Self {
            view: View { function, alias, library, ..View::default() },
            fresh: std::ptr::null_mut(),
            module: PhantomData,
        }
    }

    pub fn has_loops(&self) -> bool {
        !self.view.loops.is_null()
    }

    fn holds(&self, analysis: Analysis) -> bool {
        let view = &self.view;
        ![view.scev, view.memory, view.post_dominators, view.assumptions, view.loop_access][analysis as usize]
            .is_null()
    }

    /// Computes the analysis that a query needs. A loop adaptor allows this for none of its own.
    pub fn require(&mut self, query: Query) {
        let analysis = Analysis::asked_by(query);
        if self.holds(analysis) {
            return;
        }
        // SAFETY: the function is alive, and `fresh` belongs to this view.
        unsafe {
            if self.fresh.is_null() {
                ffi::sf_require(self.view.function, analysis as u32);
                ffi::sf_cached(self.view.function, &mut self.view);
            } else {
                ffi::sf_fresh_require(self.fresh, &mut self.view, analysis as u32);
            }
        }
    }

    /// Makes the queries on one nest or the whole function, if their analysis is there.
    pub fn warm(&self, warm: &Warm, nest: Option<Nest<'m>>) {
        if self.holds(Analysis::asked_by(warm.query)) {
            let nest = nest.map_or(std::ptr::null_mut(), |nest| nest.0.as_ptr());
            // SAFETY: the analysis is there, and so are the trees, without which it is dropped.
            unsafe {
                ffi::sf_warm(
                    &self.view,
                    warm.query as u32,
                    warm.stride.max(1).into(),
                    warm.offset.into(),
                    nest,
                )
            }
        }
    }

    /// Makes one invalidation call on the `index`-th value or loop, and gives what it was made on.
    pub fn forget(&self, call: u32, index: usize) -> Option<Value<'m>> {
        if !self.holds(Analysis::Scev) {
            return None;
        }
        // SAFETY: ScalarEvolution is there, and with it the loops.
        Value::from_raw(unsafe { ffi::sf_forget(&self.view, call, index) })
    }

    fn read<T>(
        &self,
        analysis: *mut c_void,
        copy: unsafe extern "C" fn(&View) -> Words,
        decode: impl FnOnce(&mut Cursor<'_>) -> T,
    ) -> Option<T> {
        // SAFETY: the analysis that `copy` reads is there, and the words are taken at once.
        (!analysis.is_null()).then(|| decode(&mut Cursor(&unsafe { copy(&self.view).take() })))
    }

    /// The function as words, which are equal for two steps only if nothing that matters changed.
    pub fn function_words(&self) -> Vec<u64> {
        // SAFETY: the function is alive, and the words are taken at once.
        unsafe { ffi::sf_copy_function(&self.view).take() }
    }

    pub fn dominators(&self) -> Option<Vec<TreeNode>> {
        self.read(self.view.dominators, ffi::sf_copy_dominators, read_caches::tree)
    }

    pub fn loops(&self) -> Option<Loops> {
        self.read(self.view.loops, ffi::sf_copy_loops, read_caches::loops)
    }

    /// Copies every cache, changing none.
    pub fn copy(&self, reader: &mut Reader<'m>) -> Caches {
        let view = &self.view;
        Caches {
            dominators: self.dominators(),
            post_dominators: self.read(view.post_dominators, ffi::sf_copy_post_dominators, read_caches::tree),
            loops: self.loops(),
            scev: self.read(view.scev, ffi::sf_copy_scev, |words| read_scev::scev(words, reader)),
            memory: self.read(view.memory, ffi::sf_copy_memory_ssa, read_caches::memory_ssa),
            assumptions: self
                .read(view.assumptions, ffi::sf_copy_assumptions, read_caches::assumptions)
                .flatten(),
            loop_access: self.read(view.loop_access, ffi::sf_copy_loop_access, read_caches::loop_access),
        }
    }
}

impl Drop for Analyses<'_> {
    fn drop(&mut self) {
        // SAFETY: this owns `fresh`, and deleting null does nothing.
        unsafe { ffi::sf_fresh_delete(self.fresh) }
    }
}
