//! Choices drawn from bytes. Once the bytes run out, every choice is the first and plainest.

use arbitrary::Unstructured;

pub struct Dice<'a, 'b>(&'a mut Unstructured<'b>);

impl<'a, 'b> Dice<'a, 'b> {
    pub fn new(bytes: &'a mut Unstructured<'b>) -> Self {
        Self(bytes)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        // One byte would favour the early choices of a long list.
        let drawn = if limit > 32 {
            self.0.arbitrary::<u16>().map(usize::from)
        } else {
            self.0.arbitrary::<u8>().map(usize::from)
        };
        drawn.unwrap_or(0) % limit
    }

    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        least + self.below((most - least + 1) as usize) as i64
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        u32::from(self.0.arbitrary::<u8>().unwrap_or(0)) * 100 >= (100 - chance) * 256
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn weighted<T: Copy>(&mut self, choices: &[(usize, T)]) -> T {
        let mut left = self.below(choices.iter().map(|(weight, _)| weight).sum::<usize>().max(1));
        let chosen = choices
            .iter()
            .find(|(weight, _)| left.checked_sub(*weight).inspect(|&rest| left = rest).is_none());
        chosen.unwrap_or(&choices[0]).1
    }
}
