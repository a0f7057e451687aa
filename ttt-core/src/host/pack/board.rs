use alloc::vec::Vec;

use super::lines::next_content;
use crate::basics::limits::MAX_LINES;
use crate::game::grid::Grid;
use crate::notation::build::{Options, Report};
use crate::notation::pipeline::ReadGrid;
use crate::notation::scan::{LineEnd, Lines, Span};

/// The text of one board of a pack. There may be comments between its lines.
#[derive(Clone, Copy)]
pub(crate) struct PackBoard<'t>(pub Span<'t>);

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
