use alloc::vec::Vec;
use core::ops::Range;

use super::located::LocatedInput;
use crate::game::grid::Grid;
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::lines::first_line;
use crate::notation::build::{Options, Report};
use crate::notation::pipeline::ReadGrid;
use crate::notation::scan::{Alphabet, LineEnd, Lines, Source, TextSlice};

/// The strings of an array, one for each line of the board. There is at least one.
pub(super) struct WrittenRows<'a>(Vec<Source<'a>>);

impl<'a> WrittenRows<'a> {
    pub(super) fn new(rows: &[&'a str], alphabet: Alphabet<'a>) -> Result<Self, Diagnostics> {
        let (mut sources, mut offset, mut errors) = (Vec::new(), 0, Diagnostics::default());
        for (index, &row) in rows.iter().enumerate() {
            // Splitting a CRLF file at each LF leaves a CR on every row.
            let text = row.strip_suffix('\r').unwrap_or(row);
            if first_line(text.as_bytes()).0 < text.len() {
                errors.add(|| {
                    Diagnostic::new(
                        Location::Items(index..index + 1),
                        "a row cannot hold a line break",
                        "write each row as a string of its own",
                    )
                });
            }
            sources.push(Source { text, alphabet, offset });
            // The gap keeps a place at the end of one row from being the start of the next.
            offset += text.len() + 1;
        }
        if errors.is_empty() { Ok(Self(sources)) } else { Err(errors) }
    }
}

impl ReadGrid for WrittenRows<'_> {
    fn read_grid(&self, options: &Options, grid: &mut Grid, report: Report<'_>) -> bool {
        let mut rows: Vec<TextSlice<'_>> = self.0.iter().map(TextSlice::new).collect();
        rows[0] = rows[0].without_byte_order_mark();
        let mut lines = Lines::new(rows[0], LineEnd::Item);
        lines.listed = Some(&rows);
        lines.read_grid(options, grid, report)
    }
}

impl LocatedInput for WrittenRows<'_> {
    fn locate(&self, range: Range<usize>) -> Location {
        let row = self.0.partition_point(|source| source.offset <= range.start) - 1;
        let offset = self.0[row].offset;
        Location::Bytes(row, range.start - offset..range.end - offset)
    }
}
