//! Bytes to text: UTF-8, UTF-16 and Latin-1, with any line ends, all read alike.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many leading bytes decide whether a file is UTF-16 without a mark, or binary.
const SNIFF: usize = 512;

/// The text of a file with `\n` line ends, or `None` if it is binary.
pub fn decode(bytes: Vec<u8>) -> Option<String> {
    let head = &bytes[..bytes.len().min(SNIFF)];
    let text = match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => narrow(bytes[mark..].to_vec()),
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned(),
        None if memchr::memchr(0, head).is_some() => match unmarked_utf16(head) {
            Some(encoding) => encoding.decode_without_bom_handling(&bytes).0.into_owned(),
            None => return None,
        },
        None => narrow(bytes),
    };
    Some(tidy(text))
}

fn narrow(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned())
}

/// Mostly-ASCII UTF-16 has a zero in every other byte.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset: usize| head.iter().skip(offset).step_by(2).filter(|byte| **byte == 0).count();
    let most = head.len() / 4;
    match (zeros(0), zeros(1)) {
        (0, odd) if odd > most => Some(UTF_16LE),
        (even, 0) if even > most => Some(UTF_16BE),
        _ => None,
    }
}

/// Unifies line ends and drops what editors leave at the edges: a repeated mark, DOS's end-of-file byte, padding.
fn tidy(mut text: String) -> String {
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    text.truncate(text.trim_end_matches(['\u{1a}', '\0']).len());
    let marks = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..marks);
    text
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn encodings_and_line_ends_read_alike() {
        let wide: Vec<u8> = "café\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = [&[0xff, 0xfe], wide.as_slice()].concat();
        for bytes in [b"caf\xe9\rb".to_vec(), "\u{feff}café\nb\u{1a}".into(), wide, marked] {
            assert_eq!(decode(bytes).as_deref(), Some("café\nb"));
        }
    }

    #[test]
    fn binary_is_not_text() {
        assert_eq!(decode(vec![0x89, b'P', 0, 0, 0, 13, 0, 1]), None);
    }
}
