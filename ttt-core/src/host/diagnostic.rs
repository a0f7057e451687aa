//! Mistakes in words, for a macro to show.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::Range;

use super::option::OptionName;
use crate::basics::Word;
use crate::error::{Caller, ErrorKind, MessagePart, Mistake};

/// The errors that one call shows. Any more are only counted.
pub const MAX_SHOWN: usize = 20;

/// One mistake.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    /// Its kind, if it is a mistake in a board.
    pub kind: Option<ErrorKind>,
    /// What is wrong.
    pub cause: String,
    /// Where it is.
    pub location: Location,
    /// The board as the engine read it, with a line break before each row. It may be empty.
    pub drawing: Box<str>,
    /// What to do about it.
    pub fixes: Vec<String>,
    /// What to do in place of the first of those, if the location is in an included file.
    pub fix_in_a_file: Option<FileFix>,
    /// If one of these options is wrong, this mistake may only follow from that.
    pub depends_on: &'static [OptionName],
}

/// A part of a macro call.
#[derive(Debug, Clone, PartialEq)]
pub enum Location {
    /// The board or the text as a whole.
    Input,
    /// The value of this option, or the input if the option is not given.
    Option(OptionName),
    /// These tokens of a token grid, or these items of an array.
    Items(Range<usize>),
    /// The item in this row and this column of a matrix.
    MatrixCell(usize, usize),
    /// These bytes of this string of the input. A lone string is string 0.
    Bytes(usize, Range<usize>),
    /// The first of several places in a text with the same mistake.
    FirstAt(Range<usize>),
    /// A place in a text that is not in the input as it stands.
    Quoted(Box<Quotation>),
    /// The board that starts at this byte of a pack.
    InPack(usize),
    /// The one board of the input.
    Board,
}

impl Location {
    /// The place of a mistake in a lone text.
    pub(super) fn in_text(mistake: Mistake) -> Self {
        mistake.range.map_or(Self::Input, |(start, end)| Self::Bytes(0, start..end))
    }
}

/// A part of a text that was taken from the input and then changed, as a JSON string is.
#[derive(Debug, Clone, PartialEq)]
pub struct Quotation {
    /// The byte of the input where the text comes from.
    pub origin: usize,
    /// The text as it was checked.
    pub text: String,
    /// The bytes of that text.
    pub range: Range<usize>,
}

impl Diagnostic {
    /// A mistake with one fix.
    pub fn new(location: Location, cause: impl Display, fix: impl Display) -> Self {
        Self::with_fixes(location, cause.to_string(), vec![fix.to_string()])
    }

    /// A mistake with one fix or more, the likeliest first.
    pub fn with_fixes(location: Location, cause: String, fixes: Vec<String>) -> Self {
        let drawing = "".into();
        Self { kind: None, cause, location, drawing, fixes, fix_in_a_file: None, depends_on: &[] }
    }

    /// A mistake that the engine found, whose words need no `marks`.
    pub(super) fn of(mistake: Mistake, location: Location) -> Self {
        let (cause, fix) = in_words(mistake, None, None);
        Self::with_fixes(location, cause, vec![fix]).of_kind(mistake.problem.kind())
    }

    /// The same for a mistake in a lone text.
    pub(super) fn in_text(mistake: Mistake) -> Self {
        Self::of(mistake, Location::in_text(mistake))
    }

    /// The error for what needs a feature that is off.
    pub fn missing_feature(feature: &str, what: &str) -> Self {
        let cause = format!("{what} needs the feature `{feature}`");
        let fix = format!("add `features = [\"{feature}\"]` to this dependency in Cargo.toml");
        Self::new(Location::Input, cause, fix)
    }

    /// The same mistake, in a board or a game that starts at this byte of a pack.
    pub(super) fn in_pack(self, start: usize) -> Self {
        let location = match self.location {
            Location::Bytes(_, bytes) => Location::Bytes(0, start + bytes.start..start + bytes.end),
            _ => Location::InPack(start),
        };
        Self { location, ..self }
    }

    pub(super) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// The same mistake, which may only follow from one of these options if that is wrong.
    #[must_use]
    pub fn depending_on(self, depends_on: &'static [OptionName]) -> Self {
        Self { depends_on, ..self }
    }
}

/// The cause and the usual fix of a mistake, for a call with these `marks` and this name for the move at fault.
pub(super) fn in_words(
    mistake: Mistake,
    marks: Option<[Word; 3]>,
    move_name: Option<&dyn Display>,
) -> (String, String) {
    let words = |part| mistake.words(part, Caller::Macro, marks, move_name).to_string();
    (words(MessagePart::Cause), words(MessagePart::Fix))
}

/// How to save a file so that an editor leaves a symbol out of it.
#[derive(Debug, Clone, Copy)]
pub enum FileFix {
    /// For U+FEFF.
    NoByteOrderMark,
    /// For a CR.
    LineFeeds,
}

impl FileFix {
    /// The fix in words.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::NoByteOrderMark => "save the file without a byte-order mark",
            Self::LineFeeds => {
                "save the file with LF line ends; `eol=lf` in `.gitattributes` keeps them in every checkout"
            }
        }
    }
}

/// The mistakes of one call, in the order of its input.
pub type Diagnostics = Capped<Diagnostic>;

impl Diagnostics {
    /// For errors in a text that was changed after it was read: each then shows the changed text,
    /// and names the place in the input. `origin` maps a byte of the text to a byte of the input.
    pub(super) fn quote(&mut self, text: &str, origin: impl Fn(usize) -> usize) {
        for Diagnostic { location, .. } in &mut self.shown {
            match location {
                Location::Bytes(_, range) | Location::FirstAt(range) => {
                    let (origin, range) = (origin(range.start), range.clone());
                    *location =
                        Location::Quoted(Quotation { origin, text: text.into(), range }.into());
                }
                Location::Quoted(quotation) => quotation.origin = origin(quotation.origin),
                _ => {}
            }
        }
    }

    /// Adds the errors of a part of the input, each after the part's name.
    pub(super) fn add_named(&mut self, name: impl Display, errors: Self) {
        for error in errors.shown {
            self.add(|| Diagnostic { cause: alloc::format!("{name}{}", error.cause), ..error });
        }
        self.hidden += errors.hidden;
    }

    /// Gives these options to each error that does not yet name any that it depends on.
    pub(super) fn depend_on(&mut self, options: &'static [OptionName]) {
        for error in self.shown.iter_mut().filter(|error| error.depends_on.is_empty()) {
            error.depends_on = options;
        }
    }
}

/// A list that keeps its first `MAX_SHOWN` items, and counts the others.
#[derive(Debug)]
pub struct Capped<T> {
    /// The first items.
    pub shown: Vec<T>,
    /// The number of the others.
    pub hidden: usize,
}

impl<T> Capped<T> {
    /// Adds an item, which is made only if it is kept.
    pub fn add(&mut self, make: impl FnOnce() -> T) {
        if self.shown.len() < MAX_SHOWN {
            self.shown.push(make());
        } else {
            self.hidden += 1;
        }
    }

    /// Whether nothing has been added.
    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }
}

impl<T> Default for Capped<T> {
    fn default() -> Self {
        Self { shown: Vec::new(), hidden: 0 }
    }
}

impl<T> From<T> for Capped<T> {
    fn from(item: T) -> Self {
        Self { shown: vec![item], hidden: 0 }
    }
}
