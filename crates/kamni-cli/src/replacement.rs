//! Replaces a set of files as one: each is written beside its place, and then all are renamed.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use crate::failure::Failure;
use crate::{console, interruption};

pub fn replace_all(files: &[(&Path, &[u8])]) -> Result<(), Failure> {
    let fault = |path| move |error| Failure::unwritable(path, &error);
    let mut stored = Vec::new();
    for &(path, content) in files {
        // A pipe may wait for ever, so these come while Ctrl-C still works.
        match stream(path).map_err(fault(path))? {
            Some(stream) => console::write_unless_closed(stream, content).map_err(fault(path))?,
            None => stored.push((path, content)),
        }
    }
    interruption::put_off(|| {
        let drafts = stored.iter().map(|&(path, content)| Draft::new(path, content).map_err(fault(path)));
        let mut drafts: Vec<_> = drafts.collect::<Result<Vec<_>, _>>()?.into_iter().zip(&stored).collect();
        // What can still run out of room goes first.
        drafts.sort_by_key(|(draft, _)| draft.is_some());
        drafts.into_iter().try_for_each(|(draft, &(path, content))| {
            draft.map_or_else(|| fs::write(path, content), Draft::rename).map_err(fault(path))
        })
    })
}

/// The device, pipe or standard output that `path` names. These are written to, never replaced.
fn stream(path: &Path) -> io::Result<Option<Box<dyn Write>>> {
    Ok(match fs::metadata(path) {
        Ok(_) if is_standard_output(path) => Some(Box::new(io::stdout())),
        Ok(found) if !found.is_file() => Some(Box::new(File::create(path)?)),
        // `NUL`, `CON` and `\\.\pipe\…` on Windows.
        _ if path::absolute(path)?.to_string_lossy().starts_with(r"\\.\") => {
            Some(Box::new(File::create(path)?))
        }
        _ => None,
    })
}

/// Whether `path` is a name, such as `/dev/stdout`, for the file to which the output is redirected.
pub fn is_standard_output(path: &Path) -> bool {
    let same = || io::Result::Ok(Handle::from_path(path)? == Handle::stdout()?);
    path.is_file() && matches!(place(path), Ok(None)) && same().unwrap_or(false)
}

/// Where the links from `path` end, though nothing may be there yet. `None` if they lead to an open
/// descriptor, whose holder would not see a new file.
fn place(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut place = path::absolute(path)?;
    // A loop of links is an error here, so the walk below ends.
    fs::exists(&place)?;
    loop {
        let folder = place.parent().unwrap_or(&place);
        if folder.canonicalize().is_ok_and(|real| real.starts_with("/proc") || real == Path::new("/dev/fd")) {
            return Ok(None);
        }
        if !place.is_symlink() {
            return Ok(Some(place));
        }
        place = folder.join(place.read_link()?);
    }
}

/// A file's new content, on disk under a name that is removed if the draft is dropped.
struct Draft {
    written: TempPath,
    place: PathBuf,
}

impl Draft {
    /// `None` for a file that can be written but not replaced.
    fn new(path: &Path, content: &[u8]) -> io::Result<Option<Self>> {
        // This finds a file that is read-only, or open in Excel, before any of the set has changed.
        let old = match OpenOptions::new().write(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            opened => Some(opened?.metadata()?),
        };
        let Some(place) = place(path)? else { return Ok(None) };
        let folder = place.parent().unwrap_or(&place);
        let made = tempfile::Builder::new().prefix(".kamni-").make_in(folder, |name| File::create_new(name));
        let (mut file, written) = match made {
            Err(error) if error.kind() == ErrorKind::PermissionDenied && old.is_some() => return Ok(None),
            made => made?.into_parts(),
        };
        if let Some(old) = old {
            inherit(&file, &old);
        }
        file.write_all(content)?;
        file.sync_all()?;
        Ok(Some(Self { written, place }))
    }

    fn rename(self) -> io::Result<()> {
        Ok(self.written.persist(self.place)?)
    }
}

/// Only root may give a file away, and a memory stick has no permissions: neither is a reason to fail.
fn inherit(file: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    let _ = file.set_permissions(old.permissions());
}
