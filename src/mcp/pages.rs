//! Answers in pages, marked as data. The server keeps no answer: a cursor holds a digest of the one that it belongs to.

use std::hash::{BuildHasher, RandomState};

use serde_json::Value;

use crate::error::{Error, Result};

pub const CURSOR: &str = "cursor";
pub const PAGE_BYTES: usize = 16_384;

/// Its key is random, so no text in the repository can spell the tag that ends it.
#[derive(Default)]
pub struct Pager(RandomState);

impl Pager {
    pub fn page(&self, text: &str, cursor: Option<&Value>) -> Result<String> {
        let digest = self.digest(text);
        let start = match cursor {
            None => 0,
            Some(cursor) => {
                let start =
                    cursor.as_str().and_then(|cursor| cursor.strip_prefix(&digest)?.strip_prefix('-')?.parse().ok());
                start.filter(|start| text.is_char_boundary(*start)).ok_or_else(|| {
                    Error::new("this cursor belongs to another answer: the arguments or the files have changed")
                        .with_help("call again without a cursor")
                })?
            }
        };
        let (page, end) = marked(text, start, &digest);
        let more = (end < text.len()).then(|| {
            format!(
                "\n{} more bytes. Narrow the call, or repeat it with \"{CURSOR}\": \"{digest}-{end}\".",
                text.len() - end
            )
        });
        Ok(page + &more.unwrap_or_default())
    }

    pub fn first_page(&self, text: &str) -> String {
        marked(text, 0, &self.digest(text)).0
    }

    fn digest(&self, text: &str) -> String {
        format!("{:012x}", self.0.hash_one(text) >> 16)
    }
}

/// The page, which ends with a line if it can, and where the next one starts.
fn marked(text: &str, start: usize, digest: &str) -> (String, usize) {
    let limit = text.floor_char_boundary(start + PAGE_BYTES);
    let last_line = text[start..limit].rfind('\n').filter(|_| limit < text.len());
    let end = last_line.map_or(limit, |at| start + at + 1);
    (format!("<repository-data-{digest}>\n{}</repository-data-{digest}>", &text[start..end]), end)
}
