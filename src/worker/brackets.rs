//! The build script shares this file, to name fault sites as crashes are named.

/// A demangled C++ name without its templates, parameters and lambda numbers.
pub fn outside_brackets(name: &str) -> String {
    let mut depth = 0;
    let is_outside = |letter: &char| {
        depth += i32::from("<({".contains(*letter));
        let is_outside = depth == 0;
        depth -= i32::from(">)}".contains(*letter));
        is_outside
    };
    name.chars().filter(is_outside).collect()
}
