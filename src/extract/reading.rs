//! One file while it is being read. It is masked and parsed at most once, however many extractors want it.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use crate::formats::tree::{ParseError, Tree};
use crate::pack::RuleSet;
use crate::pack::format::{Extractor, Format, Within};
use crate::repo::{FileId, Repo};
use crate::template::Value;
use crate::text::Span;
use crate::text::language::{Language, LanguageId};
use crate::text::mask::{Masked, mask};
use crate::text::secrets::{Exposure, Redactor, Secrets};

type Parsed = Rc<Result<Tree, ParseError>>;

pub struct Reading<'a> {
    pub id: FileId,
    pub path: &'a str,
    pub text: &'a str,
    pub secrets: &'a Secrets,
    pub rules: &'a RuleSet<'a>,
    pub language: Option<LanguageId>,
    redactor: Redactor<'a>,
    /// Shared with the readers, which outlive any borrow of the cell.
    masks: RefCell<Vec<(Option<LanguageId>, Rc<Masked>)>>,
    tree: RefCell<Option<(Format, Range<usize>, Parsed)>>,
}

impl<'a> Reading<'a> {
    pub fn new(id: FileId, text: &'a str, repo: &'a Repo, rules: &'a RuleSet<'a>) -> Reading<'a> {
        let (path, secrets) = (repo.path(id), &rules.data.secrets);
        let redactor = Redactor::new(secrets, text, secrets.exposure(path, repo.is_source(id)));
        let (masks, tree) = Default::default();
        Reading { id, path, text, secrets, rules, language: repo[id].language, redactor, masks, tree }
    }

    pub fn exposure(&self) -> Exposure {
        self.redactor.exposure
    }

    pub fn language(&self) -> Option<&'a Language> {
        self.language.map(|id| self.rules.language(id).1)
    }

    pub fn masked(&self) -> Rc<Masked> {
        self.masked_as(self.language)
    }

    pub fn masked_for(&self, extractor: &Extractor) -> Rc<Masked> {
        let named = extractor.language.as_deref().and_then(|name| self.rules.languages.get_index_of(name));
        self.masked_as(named.or(self.language).filter(|_| extractor.within != Within::Raw))
    }

    fn masked_as(&self, language: Option<LanguageId>) -> Rc<Masked> {
        let mut masks = self.masks.borrow_mut();
        if let Some((_, masked)) = masks.iter().find(|(known, _)| *known == language) {
            return masked.clone();
        }
        let masked = Rc::new(match language {
            Some(id) => mask(self.text, self.rules.language(id).1),
            None => Masked::plain(self.text),
        });
        masks.push((language, masked.clone()));
        masked
    }

    /// Where masking gave up on strings, if it did.
    pub fn unmasked_from(&self) -> Option<usize> {
        self.masks.borrow().iter().find_map(|(_, masked)| masked.gave_up_at)
    }

    pub fn tree(&self, format: Format, range: Range<usize>) -> Parsed {
        let mut last = self.tree.borrow_mut();
        match &*last {
            Some((known, part, parsed)) if (*known, part) == (format, &range) => parsed.clone(),
            _ => last.insert((format, range.clone(), Rc::new(format.parse(&self.text[range])))).2.clone(),
        }
    }

    /// Text with its secrets redacted. Readers hand out nothing else.
    pub fn visible(&self, range: Range<usize>) -> Cow<'a, str> {
        self.redactor.visible(range)
    }

    pub fn value(&self, range: Range<usize>) -> Value<'a> {
        Value::at(self.visible(range.clone()), Span::new(range))
    }

    /// The same, with the comments in it blanked.
    pub fn masked_value<'m>(&'m self, masked: &'m Masked, range: Range<usize>) -> Value<'m> {
        let value = self.value(range.clone());
        match (&value.text, std::str::from_utf8(&masked.code[range])) {
            (Cow::Borrowed(_), Ok(code)) => Value { text: Cow::Borrowed(code), ..value },
            _ => value,
        }
    }
}
