//! Edits on LLVM modules, shared by the reducer and the mutator. An edit goes through the items
//! that it could change and only asks whether to take each; the caller owns the search.

mod annotations;
mod blocks;
mod functions;
mod growth;
mod instructions;
mod names;
mod probes;
mod scaffold;

use crate::llvm::Module;
use serde::{Deserialize, Serialize};
use std::ops::Range;

macro_rules! edits {
    ($($edit:ident $apply:path,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Edit { $($edit,)* }

        impl Edit {
            fn function(self) -> fn(&Module, &mut Picker) {
                match self { $(Self::$edit => $apply,)* }
            }
        }
    };
}

edits! {
    Bodies functions::erase_bodies,
    Arguments functions::erase_arguments,
    Results functions::erase_results,
    Regions blocks::erase_regions,
    BranchesTowardExit blocks::fold_toward_exit,
    BranchesAwayFromExit blocks::fold_away_from_exit,
    Switches blocks::switches_to_branches,
    Tails blocks::return_early,
    Blocks blocks::merge,
    UnreachableBlocks blocks::erase_unreachable,
    Slices instructions::erase_slices,
    Instructions instructions::erase_for_operands,
    InstructionsForArguments instructions::erase_for_arguments,
    InstructionsForConstants instructions::erase_for_constants,
    Operands instructions::simplify_operands,
    Flags annotations::drop_flags,
    Metadata annotations::drop_metadata,
    Attributes annotations::drop_attributes,
    Preamble annotations::drop_preamble,
    Names names::rename,
    OneFunction functions::keep_one_body,
    NudgeConstant growth::nudge_constant,
    ChangePredicate growth::change_predicate,
    Rewire growth::rewire,
    Duplicate growth::duplicate,
    AddStore growth::add_store,
    AddEdge growth::add_edge,
    SetLayout growth::set_layout,
    PinArgument functions::pin_argument,
    Probes probes::add,
    Scaffold scaffold::add,
    Expose probes::expose,
}

/// Which of an edit's items to take.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Pick {
    Range(Range<usize>),
    AllBut(Range<usize>),
    /// One item, and one way to change it, chosen by this number.
    Random(u64),
    /// One item, and the number to change it with.
    With(usize, i64),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Edited {
    /// `None` if nothing was taken, or the result is invalid.
    pub ir: Option<String>,
    /// How many items there were to take.
    pub items: usize,
}

struct Picker {
    range: Range<usize>,
    spared: Range<usize>,
    seen: usize,
    variation: usize,
}

impl Picker {
    fn takes(&mut self) -> bool {
        self.seen += 1;
        self.range.contains(&(self.seen - 1)) && !self.spared.contains(&(self.seen - 1))
    }

    /// The items that are taken. Choosing them all first keeps one edit from renumbering the rest.
    fn among<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        items.into_iter().filter(|_| self.takes()).collect()
    }

    fn one_of<T: Copy>(&self, choices: &[T]) -> Option<T> {
        choices.get(self.variation.checked_rem(choices.len())?).copied()
    }
}

pub fn apply(ir: &str, edit: Edit, pick: Pick) -> Edited {
    let Ok(module) = Module::parse(ir.as_bytes()) else { return Edited::default() };
    let spared = if let Pick::AllBut(spared) = &pick { spared.clone() } else { 0..0 };
    let run = |range: Range<usize>, variation: usize| {
        let mut picker = Picker { range, spared: spared.clone(), seen: 0, variation };
        edit.function()(&module, &mut picker);
        picker
    };
    let Picker { range, seen: items, .. } = match pick {
        Pick::Range(range) => run(range, 0),
        Pick::AllBut(_) => run(0..usize::MAX, 0),
        Pick::With(index, number) => run(index..index + 1, number as usize),
        Pick::Random(number) => {
            let index = (number as u32 as usize).checked_rem(run(0..0, 0).seen).unwrap_or(0);
            run(index..index + 1, (number >> 32) as usize)
        }
    };
    if range.start >= items.min(range.end) {
        return Edited { ir: None, items };
    }
    functions::erase_unused_declarations(&module);
    Edited { ir: module.verify().is_ok().then(|| module.print()), items }
}
