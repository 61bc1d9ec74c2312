//! Keeps users' text as text wherever it is shown.

use std::path::Path;

/// Text with no control characters, which a terminal or a CI log might act on.
pub fn visible(text: &str) -> String {
    text.chars()
        .flat_map(|letter| if letter.is_control() { letter.escape_default().collect() } else { vec![letter] })
        .collect()
}

/// A path as one word of a shell command.
pub fn shell_path(path: &Path) -> String {
    let text = path.to_string_lossy();
    let text = if text.starts_with('-') { format!("./{text}") } else { text.into_owned() };
    if text.contains(char::is_control) {
        let escaped = text.chars().map(|letter| match letter {
            '\\' | '\'' => format!("\\{letter}"),
            _ if letter.is_control() => format!("\\u{:04x}", u32::from(letter)),
            _ => letter.to_string(),
        });
        return format!("$'{}'", escaped.collect::<String>());
    }
    shlex::try_quote(&text).map_or_else(|_| text.clone(), |quoted| quoted.into_owned())
}

/// Markdown that renders as this very text, in a sentence or a table. It links and mentions nothing.
pub fn prose(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '@' | '#' => format!("{letter}&#8203;"),
        _ if "\\`*_[]<>|&~!$".contains(letter) => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    visible(text).chars().map(escaped).collect()
}

/// A code block that its contents cannot close.
pub fn fenced(language: &str, contents: &str) -> String {
    let longest_run = contents.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", contents.trim_end())
}

/// The inside of a quoted Mermaid label.
pub fn mermaid(text: &str) -> String {
    let escaped = |letter: char| {
        if letter.is_alphanumeric() || ".-".contains(letter) {
            letter.to_string()
        } else {
            format!("#{};", u32::from(letter))
        }
    };
    text.chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_any_path_back_unchanged() {
        for name in ["plain.ll", "two words", "it's $(touch x) `y`", "line\nbreak\\'", "é;*"] {
            let script = format!("printf %s {}", shell_path(Path::new(name)));
            let output = std::process::Command::new("bash").args(["-c", &script]).output().unwrap();
            assert_eq!(String::from_utf8(output.stdout).unwrap(), name);
        }
    }

    #[test]
    fn markup_stays_text() {
        assert_eq!(prose("a|b <i>[x](y)\n@me"), r"a\|b \<i\>\[x\](y)\\n@&#8203;me");
        assert_eq!(fenced("", "```\nx"), "````\n```\nx\n````\n");
        assert_eq!(mermaid("a\"]-->b"), "a#34;#93;--#62;b");
    }
}
