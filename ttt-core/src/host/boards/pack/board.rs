use alloc::vec::Vec;

use super::lines::{is_comment, next_content};
use crate::basics::limits::MAX_LINES;
use crate::game::grid::Grid;
use crate::notation::build::{Options, Report};
use crate::notation::pipeline::ReadGrid;
use crate::notation::scan::{LineEnd, Lines, Span};

/// The text of one board of a pack. There may be comments between its lines.
#[derive(Clone, Copy)]
pub(crate) struct PackBoard<'t>(pub Span<'t>);

impl<'t> PackBoard<'t> {
    /// The comment line just above the board, without its `#` and the spaces around it, and the byte
    /// where that line starts.
    pub(crate) fn title(self) -> (&'t str, usize) {
        let (source, before) = (self.0.source, &self.0.source.text[..self.0.start]);
        let before = before.strip_suffix('\n').unwrap_or(before);
        let before = before.strip_suffix('\r').unwrap_or(before);
        let line = match before.rfind(['\n', '\r']) {
            Some(line_break) => self.0.at(line_break + 1, before.len()),
            None => self.0.at(0, before.len()).without_byte_order_mark(),
        };
        if line.start >= line.end || !is_comment(line) {
            return ("", self.0.start);
        }
        let comment = self.without_spare_fields(source.text[line.start..line.end].trim());
        (comment.trim_start_matches('#').trim(), line.start)
    }

    /// A spreadsheet gives every line as many fields as a board's row: `# Title,,` above `X,.,.`.
    fn without_spare_fields(self, comment: &str) -> &str {
        let Some(separator @ (b',' | b';')) = comment.bytes().last() else { return comment };
        let first_row = { self.0 }.next_line().map_or(&[][..], Span::bytes);
        let count = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == separator).count();
        let is_padded = count(first_row) == count(comment.as_bytes()) && count(first_row) > 1;
        if is_padded { comment.trim_end_matches(char::from(separator)) } else { comment }
    }
}

impl ReadGrid for PackBoard<'_> {
    fn read_grid(&self, options: &Options, grid: &mut Grid, report: Report<'_>) -> bool {
        let (mut lines, mut content) = (Lines::new(self.0, LineEnd::Break), Vec::new());
        if self.0.bytes().contains(&b'#') {
            // One line past the limit is enough for the reader to refuse the board.
            let mut rest = self.0;
            while content.len() <= MAX_LINES
                && let Some(line) = next_content(&mut rest)
            {
                content.push(line);
            }
            lines.listed = Some(&content);
        }
        lines.read_grid(options, grid, report)
    }
}
