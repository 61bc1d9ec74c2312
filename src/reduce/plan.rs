//! Shrinks all of a case but its IR: passes, their parameters, options and warm-up queries.

use super::Reducer;
use crate::case::pipeline::{Pipeline, bare};
use crate::case::{Case, Position, Warm};
use crate::worker::Error;
use std::ops::Range;

fn without<T: Clone>(items: &[T], range: &Range<usize>) -> Vec<T> {
    items
        .iter()
        .enumerate()
        .filter(|(index, _)| !range.contains(index))
        .map(|(_, item)| item.clone())
        .collect()
}

impl Reducer<'_> {
    pub fn reduce_plan(&mut self) -> Result<bool, Error> {
        let mut improved = self.search(|case, range| {
            let pipeline = Pipeline::parse(&case.pipeline);
            let kept = pipeline.retain(|index| !range.contains(&index));
            Ok(((!kept.0.is_empty()).then(|| case.with_pipeline(kept)), pipeline.passes().len()))
        })?;
        improved |= self.offer(self.best.with_pipeline(Pipeline::parse(&self.best.pipeline).unwrapped()))?;
        for pass in Pipeline::parse(&self.best.pipeline).passes() {
            improved |=
                self.offer(self.best.with_pipeline(self.best.pipeline.replacen(pass, bare(pass), 1)))?;
        }
        improved |= self.search(|case, range| {
            Ok((Some(Case { options: without(&case.options, &range), ..case.clone() }), case.options.len()))
        })?;
        improved |= self.search(|case, range| {
            Ok((Some(Case { warm_up: without(&case.warm_up, &range), ..case.clone() }), case.warm_up.len()))
        })?;
        // A selection is by position, so it would keep later edits from removing anything before it.
        let simplifications: [fn(&mut Warm); 2] =
            [|warm| (warm.stride, warm.offset) = (1, 0), |warm| warm.position = Position::Start];
        for simplify in simplifications {
            improved |= self.search(|case, range| {
                let mut simpler = case.clone();
                simpler.warm_up.iter_mut().take(range.end).skip(range.start).for_each(simplify);
                Ok((Some(simpler), case.warm_up.len()))
            })?;
        }
        Ok(improved)
    }
}
