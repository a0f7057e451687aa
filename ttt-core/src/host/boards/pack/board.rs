use alloc::string::String;
use alloc::vec::Vec;

use super::lines::{all_lines, content, is_comment};
use crate::basics::limits::MAX_LINES;
use crate::game::grid::Grid;
use crate::notation::build::{Options, Report};
use crate::notation::pipeline::ReadGrid;
use crate::notation::scan::{LineEnd, Lines, TextSlice};

/// The text of one board of a pack. There may be comments between its lines.
#[derive(Clone, Copy)]
pub(crate) struct PackBoard<'t>(pub TextSlice<'t>);

impl<'t> PackBoard<'t> {
    pub(crate) fn text(self) -> &'t str {
        &self.0.source.text[self.0.start..self.0.end]
    }

    /// The comment line just above the board, without its `#` and the spaces around it, and the byte
    /// where that line starts. The board before this one ends at `previous_end`.
    pub(crate) fn title(self, previous_end: usize) -> (String, usize) {
        let before = self.0.at(0, self.0.start).without_byte_order_mark();
        let above = all_lines(before.at(before.start.max(previous_end), before.end)).last();
        let Some(line) = above.filter(|&line| is_comment(line)) else {
            return (String::new(), self.0.start);
        };
        let comment = Self(line).text().trim();
        let comment = match comment.strip_prefix('"') {
            // In a quoted field, `""` is a quote and a single one ends the field.
            Some(field) => {
                field.replace("\"\"", "\n").split('"').next().unwrap_or("").replace('\n', "\"")
            }
            None => self.without_spare_fields(comment).into(),
        };
        (comment.trim_start_matches('#').trim().into(), line.start)
    }

    /// A spreadsheet gives every line as many fields as a board's row: `# Title,,` above `X,.,.`.
    fn without_spare_fields(self, comment: &str) -> &str {
        let Some(separator @ (b',' | b';')) = comment.bytes().last() else { return comment };
        let first_row = { self.0 }.next_line().map_or(&[][..], TextSlice::bytes);
        let count = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == separator).count();
        let is_padded = count(first_row) == count(comment.as_bytes()) && count(first_row) > 1;
        if is_padded { comment.trim_end_matches(char::from(separator)) } else { comment }
    }
}

impl ReadGrid for PackBoard<'_> {
    fn read_grid(&self, options: &Options, grid: &mut Grid, report: Report<'_>) -> bool {
        let rows: Vec<_>;
        let mut lines = Lines::new(self.0, LineEnd::Break);
        if self.0.bytes().contains(&b'#') {
            // One line past the limit is enough for the reader to refuse the board.
            rows = content(self.0).take(MAX_LINES + 1).collect();
            lines.listed = Some(&rows);
        }
        lines.read_grid(options, grid, report)
    }
}
