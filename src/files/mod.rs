//! Users' files, and ours: reading them into cases, and writing so that nothing is half written.

mod lit;
mod load;

pub use load::{Loaded, MOST_BYTES, is_reproducer, list, load};

use anyhow::Context;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Replaces a file in one step, making its folder if need be.
pub fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let attempt = || {
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new()
            .permissions(std::fs::Permissions::from_mode(0o666))
            .tempfile_in(folder)?;
        file.write_all(text.as_bytes())?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// A name for a file that any file system and any CI service takes.
pub fn file_name(identity: &str) -> String {
    const LONGEST: usize = 150;
    let plain =
        |letter: char| if letter.is_ascii_alphanumeric() || "-_.".contains(letter) { letter } else { '_' };
    let name: String = identity.replace('/', "--").chars().map(plain).collect();
    match name.get(..LONGEST) {
        Some(start) => format!("{start}-{:.8}.ll", sha1_smol::Sha1::from(identity).digest().to_string()),
        None => format!("{name}.ll"),
    }
}
