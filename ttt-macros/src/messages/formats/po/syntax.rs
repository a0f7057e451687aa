//! The syntax of a PO file, as GNU msgfmt reads it. No crate agrees with msgfmt and gives positions.
//!
//! It needs only std, so that `fuzz/` and `tests/comparisons/` can compile it alone.

use std::ops::Range;

/// One message. The header is the one with no context and an empty `id`.
#[derive(Debug, Default)]
pub struct Message {
    pub context: Option<String>,
    pub id: String,
    /// It is `None` if the message has plural forms.
    pub translation: Option<String>,
    /// Such as `fuzzy` or `c-format`.
    pub flags: Vec<String>,
    /// The bytes of the keywords `msgid` and `msgstr`, each with the start of its string.
    pub id_place: Range<usize>,
    pub translation_place: Range<usize>,
}

/// The bytes from a mistake to the end of its line, and what is wrong there.
pub type SyntaxError = (Range<usize>, String);

pub fn parse(text: &str) -> Result<Vec<Message>, SyntaxError> {
    let mut reader = Reader {
        text,
        rest: text,
        flags: Vec::new(),
        last_keyword: 0..0,
        has_passed_a_message: false,
    };
    let mut messages = Vec::new();
    loop {
        reader.skip_comments();
        if reader.rest.is_empty() {
            return Ok(messages);
        }
        // A `domain` only tells msgfmt which file to write.
        if reader.field("domain")?.is_none() {
            messages.push(reader.message()?);
        }
    }
}

struct Reader<'t> {
    text: &'t str,
    rest: &'t str,
    /// The flags since the last message.
    flags: Vec<String>,
    last_keyword: Range<usize>,
    /// The comments since the message's start hold a whole message.
    has_passed_a_message: bool,
}

impl Reader<'_> {
    fn message(&mut self) -> Result<Message, SyntaxError> {
        self.has_passed_a_message = false;
        let context = self.field("msgctxt")?;
        let (id, id_place) = (self.required("msgid")?, self.last_keyword.clone());
        let translation = if self.field("msgid_plural")?.is_some() {
            self.required("msgstr[0]")?;
            let mut form = 1;
            while self.is_before_a_form() {
                self.required(&format!("msgstr[{form}]"))?;
                form += 1;
            }
            None
        } else {
            Some(self.required("msgstr")?)
        };
        // msgfmt takes no comment inside a message. Only this kind could join the parts of two.
        if self.has_passed_a_message {
            return Err((id_place, "a commented-out entry stands inside this one".into()));
        }
        let (flags, translation_place) =
            (std::mem::take(&mut self.flags), self.last_keyword.clone());
        Ok(Message { context, id, translation, flags, id_place, translation_place })
    }

    /// It takes nothing, since a comment after the last form belongs to the next message.
    fn is_before_a_form(&self) -> bool {
        let mut ahead = Reader { flags: Vec::new(), last_keyword: 0..0, ..*self };
        ahead.skip_comments();
        ahead.rest.starts_with("msgstr")
    }

    fn required(&mut self, keyword: &str) -> Result<String, SyntaxError> {
        self.field(keyword)?.ok_or_else(|| {
            if self.rest.starts_with('"') {
                self.error("this string follows a comment, so it belongs to no keyword")
            } else if keyword.starts_with("msgstr")
                && (self.rest.is_empty()
                    || ["msgid ", "msgctxt "].iter().any(|next| self.rest.starts_with(next)))
            {
                (self.last_keyword.clone(), format!("`{keyword}` must follow this"))
            } else {
                self.error(&format!("`{keyword}` must stand here"))
            }
        })
    }

    /// Takes a keyword and the strings after it, joined, if that keyword comes next.
    fn field(&mut self, keyword: &str) -> Result<Option<String>, SyntaxError> {
        self.skip_comments();
        let end = len_before(self.rest, |byte| matches!(byte, b'"' | b'#'));
        // There may be spaces in `msgstr [ 0 ]`, but not inside a word.
        let mut parts = self.rest[..end].split(['[', ']']).map(str::trim);
        if !keyword.split(['[', ']']).all(|part| parts.next() == Some(part))
            || parts.next().is_some()
        {
            return Ok(None);
        }
        (self.last_keyword, self.rest) = (self.line(), &self.rest[end..]);
        if !self.rest.starts_with('"') {
            return Err((
                self.last_keyword.clone(),
                format!("`{keyword}` needs a string in quotes"),
            ));
        }
        let mut bytes = Vec::new();
        while self.rest.starts_with('"') {
            self.string(&mut bytes)?;
            self.rest = self.rest.trim_start();
        }
        let not_utf8 =
            |_| (self.last_keyword.clone(), "the escapes in this string are not UTF-8".into());
        String::from_utf8(bytes).map(Some).map_err(not_utf8)
    }

    /// Takes one string in quotes.
    fn string(&mut self, bytes: &mut Vec<u8>) -> Result<(), SyntaxError> {
        let mut rest = &self.rest[1..];
        loop {
            let end = len_before(rest, |byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'));
            bytes.extend(&rest.as_bytes()[..end]);
            rest = &rest[end..];
            if let Some(after) = rest.strip_prefix('"') {
                self.rest = after;
                return Ok(());
            } else if let Some(after) = rest.strip_prefix("\\\n") {
                rest = after;
            } else if let Some(after) = rest.strip_prefix('\\') {
                let (byte, len) = escape(after).map_err(|cause| self.error(cause))?;
                bytes.push(byte);
                rest = &after[len..];
            } else {
                return Err(self.error("this string has no closing quote"));
            }
        }
    }

    /// Skips spaces and comments, and keeps the flags among them.
    fn skip_comments(&mut self) {
        self.rest = self.rest.trim_start();
        let all = self.rest;
        while let Some(comment) = self.rest.strip_prefix('#') {
            let (comment, rest) = comment.split_at(len_before(comment, is_line_end));
            if let Some(flags) = comment.strip_prefix([',', '!', '=']) {
                self.flags.extend(flags.split([',', ' ', '\t']).map(String::from));
            } else if comment
                .strip_prefix('~')
                .is_some_and(|old| old.trim_start().starts_with("msgstr"))
            {
                // They were those of an obsolete message.
                self.flags.clear();
            }
            self.rest = rest.trim_start();
        }
        let skipped = &all[..all.len() - self.rest.len()];
        self.has_passed_a_message |= skipped.contains("msgid ") && skipped.contains("msgstr ");
    }

    /// The bytes from here to the end of the line.
    fn line(&self) -> Range<usize> {
        let start = self.text.len() - self.rest.len();
        // An error shows no more than this, and a whole file may stand on one line.
        let most = (0..=self.rest.len().min(500)).rfind(|&len| self.rest.is_char_boundary(len));
        start..start + len_before(&self.rest[..most.unwrap_or(0)], is_line_end)
    }

    fn error(&self, cause: &str) -> SyntaxError {
        (self.line(), cause.into())
    }
}

/// The length of a text up to the first such byte. Unoptimised, `str::find` takes several times as long.
fn len_before(text: &str, is_end: fn(u8) -> bool) -> usize {
    let (bytes, mut len) = (text.as_bytes(), 0);
    while len < bytes.len() && !is_end(bytes[len]) {
        len += 1;
    }
    len
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The byte that an escape stands for, and its length after the backslash.
fn escape(text: &str) -> Result<(u8, usize), &'static str> {
    let (start, radix, most) = if text.starts_with('x') { (1, 16, usize::MAX) } else { (0, 8, 3) };
    let digits = text[start..].chars().take(most).map_while(|digit| digit.to_digit(radix));
    // As in C, a hexadecimal escape takes every digit, and keeps the last two.
    let (value, count) =
        digits.fold((0, 0), |(value, count), digit| ((value * radix + digit) % 256, count + 1));
    match "abtnvfr".find(text.get(..1).unwrap_or("?")) {
        Some(index) => Ok((7 + index as u8, 1)),
        None if text.starts_with(['"', '\\']) => Ok((text.as_bytes()[0], 1)),
        None if count == 0 => {
            Err("a backslash in this string starts no escape; write `\\\\` for a backslash")
        }
        None if value == 0 => Err("gettext would cut this string off at its `\\0`"),
        None => Ok((value as u8, start + count)),
    }
}
