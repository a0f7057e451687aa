//! The lines of a BDF font. The loops are plain, since a macro runs them unoptimised on megabytes.

use alloc::format;
use core::fmt::Display;

use crate::host::diagnostic::{Diagnostic, Location};
use crate::lines::BYTE_ORDER_MARK;

pub(super) const REPAIR: &str = "correct the line, or export the font again";

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(super) struct BdfLine<'t> {
    pub keyword: &'t str,
    value: &'t str,
    pub start: usize,
    end: usize,
}

impl<'t> BdfLine<'t> {
    pub(super) fn error(self, cause: impl Display, fix: impl Display) -> Diagnostic {
        Diagnostic::new(
            Location::Bytes(0, self.start..self.end),
            format!("in the BDF font, {cause}"),
            fix,
        )
    }

    /// A number of the value, counted from 0.
    pub(super) fn number(self, index: usize) -> Result<i32, Diagnostic> {
        let number =
            self.value.split_ascii_whitespace().nth(index).and_then(|word| word.parse().ok());
        let numbers = if self.keyword == "BBX" { "four whole numbers" } else { "a whole number" };
        number.ok_or_else(|| self.error(format!("`{}` needs {numbers}", self.keyword), REPAIR))
    }

    pub(super) fn unquoted(self) -> &'t str {
        self.value.trim_matches('"')
    }
}

pub(super) struct BdfLines<'t> {
    text: &'t str,
    /// The byte where the next line starts.
    next: usize,
}

impl<'t> BdfLines<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        let has_mark = text.starts_with(BYTE_ORDER_MARK);
        Self { text, next: if has_mark { BYTE_ORDER_MARK.len_utf8() } else { 0 } }
    }

    /// Takes a glyph's lines of hexadecimal digits, and gives the width of its ink: 0 if it has none.
    /// The bits past `width` are padding.
    pub(super) fn take_bitmap(&mut self, width: i32) -> i32 {
        let (bytes, mut index) = (self.text.as_bytes(), self.next);
        let (mut column, mut row_ink, mut ink) = (0, 0, 0);
        while index < bytes.len() {
            let mut bits = match bytes[index] {
                digit @ b'0'..=b'9' => digit - b'0',
                letter @ (b'A'..=b'F' | b'a'..=b'f') => (letter & 7) + 9,
                b'\n' | b'\r' => {
                    (self.next, ink, column) = (index + 1, row_ink, -4);
                    0
                }
                b' ' | b'\t' => {
                    column -= 4;
                    0
                }
                _ => break,
            };
            (column, index) = (column + 4, index + 1);
            if bits != 0 && column > row_ink && column - 4 < width {
                bits &= 0xf << column.saturating_sub(width).max(0);
                if bits != 0 {
                    row_ink = row_ink.max(column - bits.trailing_zeros() as i32);
                }
            }
        }
        ink
    }

    pub(super) fn next_line(&mut self) -> Result<BdfLine<'t>, Diagnostic> {
        let bytes = self.text.as_bytes();
        let mut index = self.next;
        while index < bytes.len() {
            while index < bytes.len() && matches!(bytes[index], b' ' | b'\t' | b'\n' | b'\r') {
                index += 1;
            }
            let start = index;
            while index < bytes.len() && !matches!(bytes[index], b' ' | b'\t' | b'\n' | b'\r') {
                index += 1;
            }
            let keyword_end = index;
            while index < bytes.len() && !matches!(bytes[index], b'\n' | b'\r') {
                index += 1;
            }
            let keyword = &self.text[start..keyword_end];
            if !matches!(keyword, "" | "COMMENT") {
                self.next = index;
                return Ok(BdfLine {
                    keyword,
                    value: self.text[keyword_end..index].trim_ascii(),
                    start,
                    end: index,
                });
            }
        }
        let end = self.text.trim_ascii_end().len();
        let last = BdfLine { keyword: "", value: "", start: end, end };
        Err(last.error(
            "the text ends before `ENDFONT`",
            "the file may be cut short; copy or export it again",
        ))
    }
}
