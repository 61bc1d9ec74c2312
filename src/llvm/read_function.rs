//! Decodes what `copy_function.cpp` writes.

use super::Reader;
use super::cursor::Cursor;
use crate::snapshot::{Argument, Block, Claims, Function, Instruction, Opcode, Operand};
use smallvec::SmallVec;

fn claims(words: &mut Cursor<'_>) -> Claims {
    Claims { flags: words.word(), range: (words.word(), words.word()) }
}

impl Reader<'_> {
    /// The words must be of valid IR that has not changed since, as its constants are read now.
    pub fn function(&mut self, words: &[u64]) -> Function {
        let expected = words.len() / 8;
        let words = &mut Cursor(words);
        let mut function = Function { claims: claims(words), ..Function::default() };
        function.instructions.reserve(expected);
        function.values_by_key.reserve(expected * 2);
        function.constants.reserve(expected / 2);
        function.arguments = words.list(|words| Argument {
            key: words.word(),
            ty: self.type_of(words.word()),
            claims: claims(words),
            needed_bytes: words.word(),
        });
        let arguments = function.arguments.iter().zip(0..);
        function
            .values_by_key
            .extend(arguments.map(|(argument, index)| (argument.key, Operand::Argument(index))));

        let mut keys = Vec::with_capacity(expected);
        function.blocks = words.list(|words| {
            let (key, start) = (words.word(), keys.len());
            keys.extend_from_slice(words.words());
            let (successors, predecessors) = Default::default();
            Block { key, instructions: start..keys.len(), successors, predecessors, loop_id: None }
        });
        function.blocks_by_key =
            function.blocks.iter().zip(0..).map(|(block, index)| (block.key, index)).collect();
        function
            .values_by_key
            .extend(keys.iter().zip(0..).map(|(&key, index)| (key, Operand::Instruction(index))));

        for block in 0..function.blocks.len() {
            for &key in &keys[function.blocks[block].instructions.clone()] {
                let (opcode, ty, claims) =
                    (self.opcode(words.word()), self.type_of(words.word()), claims(words));
                let operands =
                    words.words().iter().map(|&operand| self.operand(operand, &mut function)).collect();
                let mut details = SmallVec::from_slice(words.words());
                if opcode == Opcode::Phi {
                    details.iter_mut().for_each(|from| *from = function.blocks_by_key[from] as u64);
                }
                function.instructions.push(Instruction { key, opcode, ty, claims, block, operands, details });
            }
            for successor in words.words() {
                let successor = function.blocks_by_key[successor];
                function.blocks[block].successors.push(successor);
                function.blocks[successor].predecessors.push(block);
            }
            function.blocks[block].loop_id = words.optional();
        }
        function.globals.clone_from(&self.globals);
        function
    }

    fn operand(&mut self, key: u64, function: &mut Function) -> Operand {
        *function.values_by_key.entry(key).or_insert_with(|| {
            function.constants.push(self.constant(key));
            Operand::Constant(function.constants.len() as u32 - 1)
        })
    }
}
