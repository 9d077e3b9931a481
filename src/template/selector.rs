//! The one selector language for JSON, YAML, TOML and XML.

pub struct Selector {
    /// `$` starts at the document, `@` at the match.
    pub from_root: bool,
    pub steps: Vec<Step>,
}

pub enum Step {
    Keys(Vec<String>),
    /// Every child, perhaps capturing its key.
    Every(Option<String>),
    Item(usize),
    /// Descendants with one of these keys; with none, all of them.
    Descendants(Vec<String>),
    Parent,
}

impl Selector {
    pub fn capture_names(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|step| if let Step::Every(name) = step { name.as_deref() } else { None })
    }
}
