//! Decodes what `copy_scev.cpp` writes.

use super::Reader;
use super::cursor::Cursor;
use crate::snapshot::*;

fn optional(words: &mut Cursor<'_>) -> Option<Expr> {
    (words.word() as usize).checked_sub(1)
}

/// Lists of facts under each expression, joined into one.
fn grouped<T>(
    words: &mut Cursor<'_>,
    mut read: impl FnMut(Option<Expr>, &mut Cursor<'_>) -> Option<T>,
) -> Vec<T> {
    let mut facts = Vec::with_capacity(words.0[0] as usize * 4);
    words.list(|words| {
        let expression = optional(words);
        words.list(|words| facts.extend(read(expression, words)));
    });
    facts
}

fn facts<T>(words: &mut Cursor<'_>, mut read: impl FnMut(&mut Cursor<'_>) -> Option<T>) -> Vec<T> {
    let mut facts = Vec::with_capacity(words.0[0] as usize);
    words.list(|words| facts.extend(read(words)));
    facts
}

pub fn scev(words: &mut Cursor<'_>, reader: &mut Reader<'_>) -> Scev {
    let mut counts = words.list(|words| count(words, false));
    counts.extend(words.list(|words| count(words, true)));
    let values = facts(words, |words| {
        let (instruction, expression, registered) = (words.word(), optional(words), words.flag());
        Some(Mapping { instruction, expression: expression?, registered })
    });
    let loop_dispositions = grouped(words, |expression, words| {
        use LoopDisposition::*;
        let (scope, claim) = (words.optional(), words.word() as usize);
        Some((expression?, scope, *[Variant, Computable, Invariant].get(claim)?))
    });
    let block_dispositions = grouped(words, |expression, words| {
        use BlockDisposition::*;
        let (block, claim) = (words.word(), words.word() as usize);
        Some((expression?, block, *[DoesNotDominate, Dominates, ProperlyDominates].get(claim)?))
    });
    let mut ranges = Vec::new();
    for signed in [false, true] {
        ranges.extend(facts(words, |words| {
            let (expression, low, high) = (optional(words), words.number(), words.number());
            Some(Range { expression: expression?, signed, low, high })
        }));
    }
    let multiples = facts(words, |words| optional(words).zip(Some(words.number())));
    let scopes = grouped(words, |expression, words| {
        let (scope, result) = (words.optional(), optional(words));
        Some((expression?, scope, result?))
    });
    let properties = words.list(|words| Properties {
        of_loop: words.word(),
        no_abnormal_exits: words.flag(),
        no_side_effects: words.flag(),
    });
    let exit_values = words.list(|words| (words.word(), words.flag().then(|| words.number())));
    let rewrites = facts(words, |words| {
        let (phi, of_loop, result) = (optional(words), words.word(), optional(words));
        Some((phi?, of_loop, result))
    });
    let expressions = expressions(words, reader);
    Scev {
        expressions,
        counts,
        values,
        loop_dispositions,
        block_dispositions,
        ranges,
        multiples,
        scopes,
        properties,
        exit_values,
        rewrites,
    }
}

fn count(words: &mut Cursor<'_>, predicated: bool) -> Count {
    Count {
        of_loop: words.word(),
        predicated,
        complete: words.flag(),
        max_or_zero: words.flag(),
        constant_max: optional(words),
        symbolic_max: optional(words),
        exits: words.list(|words| ExitCount {
            block: words.word(),
            exact: optional(words),
            constant_max: optional(words),
            symbolic_max: optional(words),
            registered: words.flag(),
            predicates: words.list(|words| {
                match (words.word(), words.word(), optional(words), optional(words)) {
                    (0, predicate, Some(left), Some(right)) => Predicate::Compare { predicate, left, right },
                    (1, flags, Some(recurrence), _) => {
                        Predicate::NoWrap { recurrence, unsigned: flags & 1 != 0, signed: flags & 2 != 0 }
                    }
                    _ => Predicate::Foreign,
                }
            }),
        }),
    }
}

fn expressions(words: &mut Cursor<'_>, reader: &mut Reader<'_>) -> Vec<Expression> {
    let length = words.word() as usize;
    let mut expressions: Vec<Expression> = Vec::with_capacity(length);
    for _ in 0..length {
        let (key, code, own_bits) = (words.word(), words.word(), words.word() as u32);
        let (no_self_wrap, no_unsigned_wrap, no_signed_wrap) = (words.flag(), words.flag(), words.flag());
        let operands: smallvec::SmallVec<[Expr; 2]> =
            words.words().iter().map(|&number| number as usize - 1).collect();
        let bits = match operands.last() {
            Some(&operand) if own_bits == 0 => expressions[operand].bits,
            _ => own_bits,
        };
        let kind = kind(code, words, reader);
        expressions.push(Expression {
            key,
            kind,
            bits,
            no_self_wrap,
            no_unsigned_wrap,
            no_signed_wrap,
            operands,
        });
    }
    expressions
}

fn kind(code: u64, words: &mut Cursor<'_>, reader: &mut Reader<'_>) -> Kind {
    use Kind::*;
    const PLAIN: [Kind; 13] = [
        Truncate,
        ZeroExtend,
        SignExtend,
        Add,
        Mul,
        UDiv,
        UMax,
        SMax,
        UMin,
        SMin,
        SequentialUMin,
        VScale,
        Address,
    ];
    match code {
        0 => Number(words.number()),
        1 => match (words.optional(), words.flag()) {
            (Some(constant), true) => Symbol(constant, reader.constant(constant).value),
            (value, _) => Unknown(value),
        },
        2 => Recurrence(words.word()),
        _ => PLAIN.get(code as usize - 3).cloned().unwrap_or(Foreign),
    }
}
