//! A value is used only inside the innermost loop that defines it; a phi uses it in the incoming
//! block. Tokens and unreachable users are exempt, and spare phis are fine. The whole function is
//! checked, but only after steps that promise the form.

use super::verdicts::says;
use super::{Rule, Subject, Verdicts};
use crate::finding::Analysis;
use crate::snapshot::{Opcode, Operand, Scalar, Snapshot};

/// Pairs of a definition and a user outside its loop.
fn escapes(snapshot: &Snapshot) -> impl Iterator<Item = (usize, usize)> {
    let (function, shape) = (&snapshot.function, &snapshot.shape);
    function.instructions.iter().enumerate().flat_map(move |(index, user)| {
        user.operands.iter().enumerate().filter_map(move |(position, operand)| {
            let &Operand::Instruction(used) = operand else { return None };
            let definition = &function.instructions[used as usize];
            let place = if user.opcode == Opcode::Phi { user.details[position] as usize } else { user.block };
            let is_outside = !shape.contains(shape.innermost[definition.block]?, place);
            (is_outside && shape.is_reachable(place) && definition.ty.scalar != Scalar::Token)
                .then_some((used as usize, index))
        })
    })
}

pub fn check(subject: &Subject<'_>, verdicts: &mut Verdicts) {
    if !subject.promises.makes_lcssa && !subject.promises.keeps_lcssa {
        return;
    }
    verdicts.count(Analysis::Lcssa, subject.now.shape.loops.len());
    let Some((definition, user)) = escapes(subject.now).next() else { return };
    if subject.promises.makes_lcssa || escapes(subject.before).next().is_none() {
        verdicts.report(Rule::UseOutsideLoop, definition, || {
            says([subject.value(definition), subject.value(user)], |[definition, user]| {
                format!("{definition} is used by {user} outside its loop, with no exit phi.")
            })
        });
    }
}
