//! A gettext file. rspolib parses it, and the code here keeps it from misreading a broken one.

use std::ops::Range;
use std::panic::catch_unwind;

use rspolib::errors::SyntaxError;
use rspolib::{POEntry, escaping, pofile};
use ttt_core::__host::texts::translation::{Catalogue, Content, Entry, Selection};
use ttt_core::__host::{Diagnostic, Location, printable};

/// rspolib drops the first entry with an empty `msgid`, and a last one that is unfinished. So the
/// file stands between two entries of ours.
const FIRST: &str = "msgid \"\"\nmsgstr \"first\"\n";
const LAST: &str = "\nmsgctxt \"last\"\nmsgid \"last\"\nmsgstr \"\"";

pub fn read(
    text: &str,
    selection: Selection<'_>,
    catalogue: &mut Catalogue,
) -> Result<(), Diagnostic> {
    let file = File { text, lines: text.split(['\n', '\r']).map(str::trim).collect() };
    for (index, entry) in file.parse()?.into_iter().enumerate() {
        let POEntry { msgctxt, msgid, msgid_plural, msgstr, linenum, .. } = entry;
        let (first_line, msgstr) = (line_index(linenum), msgstr.unwrap_or_default());
        if index == 0 && msgid.is_empty() && msgctxt.is_none() {
            catalogue.language = language(&msgstr, selection)?;
            continue;
        }
        let is_fuzzy = file.is_fuzzy(first_line);
        // A source falls back on its `msgid`, as gettext does. With no `source`, it is just those.
        let takes_id =
            selection.is_own_source || (selection.is_source && (is_fuzzy || msgstr.is_empty()));
        let keyword = if takes_id || msgid_plural.is_some() { "msgid" } else { "msgstr" };
        let line = file.lines[first_line..].iter().find(|line| line.starts_with(keyword));
        let content = match msgid_plural {
            Some(_) => Content::Refused {
                cause: "has plural forms, which are not read".into(),
                fix: "make an entry for each form, or leave it out with `skip`",
            },
            None if takes_id => Content::Text(msgid.clone()),
            None if is_fuzzy => Content::Fuzzy,
            None => Content::Text(msgstr),
        };
        let place = file.place(line.unwrap_or(&file.lines[first_line]));
        let key = msgctxt.filter(|context| !context.is_empty()).unwrap_or(msgid);
        catalogue.entries.push(Entry { key, place, content });
    }
    Ok(())
}

/// The language of the strings. One that the call names must agree with the header.
fn language(header: &str, selection: Selection<'_>) -> Result<Option<String>, Diagnostic> {
    let own = header.lines().find_map(|line| line.strip_prefix("Language:")).map(str::trim);
    let own = own.filter(|own| !own.is_empty() && !selection.is_own_source);
    let stem = |tag: &str| tag.split(['_', '-', '@']).next().map(str::to_lowercase);
    match (selection.language, own) {
        (Some(asked), Some(own)) if stem(asked) != stem(own) => {
            Err(selection.refuse_language(&[own]))
        }
        (asked, own) => Ok(asked.or(own).map(String::from)),
    }
}

/// rspolib counts lines from 1, and `FIRST` has two.
fn line_index(number: usize) -> usize {
    number.saturating_sub(3)
}

struct File<'t> {
    text: &'t str,
    lines: Vec<&'t str>,
}

impl File<'_> {
    fn parse(&self) -> Result<Vec<POEntry>, Diagnostic> {
        // rspolib refuses some comments that gettext takes. Obsolete entries are comments too.
        let code = Vec::from_iter(
            self.lines.iter().map(|&line| if line.starts_with('#') { "" } else { line }),
        );
        for (index, line) in code.iter().enumerate() {
            check_line(line).map_err(|reason| self.error(index, reason))?;
        }
        // It panics on a keyword out of order. The shortest start of the file that does so shows where.
        let parse = |lines: &[&str], end| {
            catch_unwind(|| pofile(&*[FIRST, &lines.join("\n"), end].concat()))
        };
        let (line, reason) = match parse(&code, LAST) {
            Ok(Ok(mut file)) => {
                file.entries.pop();
                return Ok(file.entries);
            }
            Ok(Err(SyntaxError::UnescapedDoubleQuoteFound { line, .. })) => {
                (line_index(line), "a quote inside a string needs a `\\` before it".into())
            }
            // What an entry lacks shows only where the next starts.
            Ok(Err(SyntaxError::Custom { line, message, .. }))
                if message.starts_with("missing") =>
            {
                (line_index(line).saturating_sub(1), message)
            }
            Ok(Err(SyntaxError::Custom { line, message, .. })) => (line_index(line), message),
            Ok(Err(SyntaxError::Generic { line, .. })) => {
                (line_index(line), "this is no keyword or string".into())
            }
            _ => {
                let ends = Vec::from_iter(1..=code.len());
                (
                    ends.partition_point(|&end| parse(&code[..end], "").is_ok()),
                    "this cannot stand here".into(),
                )
            }
        };
        let line = code.iter().take(line + 1).rposition(|line| !line.is_empty());
        Err(self.error(line.unwrap_or(0), &reason))
    }

    /// Whether the comments above a line mark its entry as fuzzy.
    fn is_fuzzy(&self, line: usize) -> bool {
        let is_own =
            |line: &&&str| line.is_empty() || (line.starts_with('#') && !line.starts_with("#~"));
        let comments = self.lines[..line].iter().rev().take_while(is_own);
        let mut flags =
            comments.filter_map(|line| line.strip_prefix("#,")).flat_map(|flags| flags.split(','));
        flags.any(|flag| flag.trim() == "fuzzy")
    }

    fn place(&self, line: &str) -> Range<usize> {
        let start = line.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + line.len()
    }

    fn error(&self, line: usize, reason: &str) -> Diagnostic {
        Diagnostic::new(
            Location::Bytes(0, self.place(self.lines[line])),
            format!("this is not a valid PO file: {}", printable(reason)),
            "write each entry as `msgid \"Undo\"` and then `msgstr \"…\"`, each on a line of its own",
        )
    }
}

/// Refuses what rspolib would take for something else, or refuse without naming the line.
fn check_line(line: &str) -> Result<(), &'static str> {
    let (keyword, string) = line.split_once('"').unwrap_or((line, ""));
    let (keyword, string) = (keyword.trim_end(), string.strip_suffix('"'));
    // It makes room for as many plural forms as the index says.
    let is_keyword =
        keyword.len() <= "msgid_plural".len() && !keyword.contains(char::is_whitespace);
    match string.filter(|_| is_keyword).map(escaping::unescape) {
        _ if line.is_empty() => Ok(()),
        None => Err("a line needs one string in quotes, after at most a keyword"),
        // It gives these two for `\v` and `\f`.
        Some(Ok(text)) if !text.contains(['\u{11}', '\u{12}']) => Ok(()),
        Some(_) => Err(
            "the escapes are `\\n`, `\\t`, `\\r`, `\\\"` and `\\\\`; write any other character as it is",
        ),
    }
}
