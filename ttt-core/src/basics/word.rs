use core::fmt;

use crate::symbols::{ShownChar, starts_with_selector};

/// A short text held by value, so that `Rules` and `Error` can keep one and stay `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Word {
    bytes: [u8; Self::CAPACITY],
    len: u8,
    /// The text was longer, and this is its start.
    pub is_cut: bool,
}

impl Word {
    pub(crate) const CAPACITY: usize = 8;

    /// The text without a final variation selector.
    pub(crate) const fn new(text: &str) -> Self {
        let text_bytes = match text.as_bytes().split_last_chunk::<3>() {
            Some((start, last)) if starts_with_selector(last) => start,
            _ => text.as_bytes(),
        };
        let is_cut = text_bytes.len() > Self::CAPACITY;
        let mut len = if is_cut { Self::CAPACITY } else { text_bytes.len() };
        while !text.is_char_boundary(len) {
            len -= 1;
        }
        let mut bytes = [0; Self::CAPACITY];
        bytes.split_at_mut(len).0.copy_from_slice(text_bytes.split_at(len).0);
        Self { bytes, len: len as u8, is_cut }
    }

    pub(crate) const fn of(character: char) -> Self {
        Self::new(character.encode_utf8(&mut [0; 4]))
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes[..usize::from(self.len)]
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).unwrap_or_default()
    }

    /// The character, if there is exactly one.
    pub(crate) fn as_char(&self) -> Option<char> {
        let mut characters = self.as_str().chars();
        characters.next().filter(|_| characters.as_str().is_empty())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// An invisible character is shown by its code point, so that it cannot steer a terminal.
impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for character in self.as_str().chars() {
            write!(f, "{}", ShownChar(character))?;
        }
        f.write_str(if self.is_cut { "…" } else { "" })
    }
}
