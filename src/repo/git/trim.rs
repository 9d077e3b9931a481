//! Makes an untrusted index safe for gitoxide to decode.
//!
//! Its decoder recurses without bound in the cache extensions, which overflows the stack, and expands the shared
//! prefixes of version 4 without bound. So the entries are measured first, and the caches are cut off.

use gix_index::extension;
use gix_index::hash::Kind as HashKind;

use super::index::Fault;
use crate::repo::source::SizeLimit;

/// The signature, the version and the number of entries.
const HEADER: usize = 12;
/// An entry's times, mode, owner and size.
const STAT: usize = 40;
/// In an entry's flags: two more bytes of them follow.
const EXTENDED: u16 = 0x4000;
/// In an entry's flags: the length of its path. Gitoxide loses its place after a path that fills them.
const PATH_LENGTH: u16 = 0x0fff;

pub fn trim(mut bytes: Vec<u8>, hash: HashKind, limit: SizeLimit) -> Result<Vec<u8>, Fault> {
    let Some(&[b'D', b'I', b'R', b'C', 0, 0, 0, version @ 2..=4, a, b, c, d]) = bytes.first_chunk::<HEADER>() else {
        return Err(Fault::Damaged);
    };
    let (mut end, mut previous, mut path_bytes) = (HEADER, 0, 0);
    for _ in 0..u32::from_be_bytes([a, b, c, d]) {
        let entry = bytes.get(end..).and_then(|rest| measure(rest, hash, version, previous)).ok_or(Fault::Damaged)?;
        if entry.path >= PATH_LENGTH.into() {
            return Err(Fault::LongPath);
        }
        (end, previous, path_bytes) = (end + entry.size, entry.path, path_bytes + entry.path as u64);
        limit.check(path_bytes)?;
    }
    let rest = bytes.get(end..).ok_or(Fault::Damaged)?;
    let mut extensions = extension::Iter::new_without_checksum(rest, hash).ok_or(Fault::Damaged)?;
    let mut kept = Vec::new();
    // One whose name starts with a capital is optional.
    for (name, data) in extensions.by_ref().filter(|(name, _)| !name[0].is_ascii_uppercase()) {
        kept.extend([&name, &(data.len() as u32).to_be_bytes(), data].concat());
    }
    let checksum = &rest[extensions.consumed..];
    if checksum.len() != hash.len_in_bytes() {
        return Err(Fault::Damaged);
    }
    kept.extend(checksum);
    bytes.truncate(end);
    bytes.extend(kept);
    Ok(bytes)
}

struct Lengths {
    /// Of the entry in the file.
    size: usize,
    /// Of its whole path.
    path: usize,
}

fn measure(entry: &[u8], hash: HashKind, version: u8, previous_path: usize) -> Option<Lengths> {
    let flags_at = STAT + hash.len_in_bytes();
    let flags = u16::from_be_bytes(*entry.get(flags_at..)?.first_chunk()?);
    let path_at = flags_at + if flags & EXTENDED == 0 { 2 } else { 4 };
    if version < 4 {
        let path = usize::from(flags & PATH_LENGTH);
        return Some(Lengths { size: (path_at + path + 1).next_multiple_of(8), path });
    }
    // How much of the previous path to drop. Two bytes are enough for any path that is accepted.
    let (dropped, suffix_at) = match *entry.get(path_at..)? {
        [low @ ..0x80, ..] => (usize::from(low), path_at + 1),
        [high, low @ ..0x80, ..] => ((usize::from(high & 0x7f) + 1) * 0x80 + usize::from(low), path_at + 2),
        _ => return None,
    };
    let suffix = memchr::memchr(0, &entry[suffix_at..])?;
    Some(Lengths { size: suffix_at + suffix + 1, path: previous_path.checked_sub(dropped)? + suffix })
}
