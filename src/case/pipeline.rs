//! The nesting of a pipeline in `opt`'s syntax. Which passes exist is LLVM's to say.

use std::fmt;

/// How the names of our own steps begin.
pub const UTILITY_PREFIX: &str = "stalefuzz-";

/// What a loop adaptor, and most loop passes, first do to a function.
pub const PREPARATION: &str = "loop-simplify,lcssa";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pipeline(pub Vec<Element>);

#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    /// With its parameters.
    pub name: String,
    /// Empty for a pass.
    pub inner: Pipeline,
}

/// A pass's name without its parameters.
pub fn bare(name: &str) -> &str {
    name.split('<').next().unwrap_or(name)
}

impl Pipeline {
    /// Unbalanced text gives some tree; LLVM has refused such text before anything here reads it.
    pub fn parse(text: &str) -> Self {
        Self::parse_list(&mut text.chars())
    }

    fn parse_list(letters: &mut std::str::Chars<'_>) -> Self {
        let mut elements = Vec::new();
        let (mut name, mut inner) = (String::new(), Self::default());
        loop {
            match letters.next() {
                Some('(') => inner = Self::parse_list(letters),
                end @ (Some(',' | ')') | None) => {
                    if !name.is_empty() {
                        elements.push(Element {
                            name: std::mem::take(&mut name),
                            inner: std::mem::take(&mut inner),
                        });
                    }
                    if end != Some(',') {
                        return Self(elements);
                    }
                }
                Some(letter) => name.push(letter),
            }
        }
    }

    /// The passes in order, with their parameters.
    pub fn passes(&self) -> Vec<&str> {
        self.0
            .iter()
            .flat_map(|each| if each.is_pass() { vec![&*each.name] } else { each.inner.passes() })
            .collect()
    }

    /// Keeps the passes, counted in order, that `keep` accepts, and the adaptors that still hold one.
    pub fn retain(&self, mut keep: impl FnMut(usize) -> bool) -> Self {
        let mut index = 0..;
        self.retain_with(&mut || index.next().is_some_and(&mut keep))
    }

    fn retain_with(&self, keep: &mut dyn FnMut() -> bool) -> Self {
        let kept = self.0.iter().filter_map(|element| {
            let inner = element.inner.retain_with(keep);
            (if element.is_pass() { keep() } else { !inner.0.is_empty() })
                .then(|| Element { name: element.name.clone(), inner })
        });
        Self(kept.collect())
    }

    /// The same passes without the module, call-graph and function adaptors around them.
    pub fn unwrapped(&self) -> Self {
        let elements = self.0.iter().flat_map(|element| match bare(&element.name) {
            "module" | "cgscc" | "devirt" | "function" | "coro-cond" => element.inner.unwrapped().0,
            _ => vec![element.clone()],
        });
        Self(elements.collect())
    }
}

impl Element {
    pub fn is_pass(&self) -> bool {
        self.inner.0.is_empty()
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, element) in self.0.iter().enumerate() {
            write!(formatter, "{}{}", if index == 0 { "" } else { "," }, element.name)?;
            if !element.is_pass() {
                write!(formatter, "({})", element.inner)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_the_last_pass_of_an_adaptor_drops_the_adaptor() {
        let text = "function<eager-inv>(loop-mssa(licm<allowspeculation>,loop-rotate),gvn)";
        let pipeline = Pipeline::parse(text);
        assert_eq!(pipeline.to_string(), text);
        assert_eq!(pipeline.retain(|index| index == 2).to_string(), "function<eager-inv>(gvn)");
        assert_eq!(pipeline.retain(|index| index == 1).unwrapped().to_string(), "loop-mssa(loop-rotate)");
    }
}
