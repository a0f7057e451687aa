//! A layout, and where a family of notations hands the ones that it offers.

use super::cut::Cut;
use super::doubtful::Doubtful;
use super::rows::Rows;
use super::sheet::Sheet;
use crate::basics::Size;
use crate::error::Problem;
use crate::game::grid::Grid;
use crate::notation::build::{Builder, Report};

/// Takes each layout that a family offers.
pub(super) type Offer<'a> = &'a mut dyn FnMut(Layout<'_>);

#[derive(Clone, Copy)]
pub(super) struct Layout<'t> {
    pub sheet: &'t Sheet<'t>,
    pub rows: Rows,
    pub cut: Cut,
    /// Whether the rows could as well be cut in another way.
    pub doubtful: Doubtful,
}

impl Sheet<'_> {
    pub(super) fn layout(&self, rows: Rows, cut: Cut, doubtful: Doubtful) -> Layout<'_> {
        Layout { sheet: self, rows, cut, doubtful: doubtful.and(self.doubtful) }
    }
}

impl Layout<'_> {
    /// Puts the marks on the grid, reports all that the layout does not explain, and gives the size.
    pub(super) fn read(self, grid: &mut Grid, report: Report<'_>) -> Size {
        let Self { sheet, rows, cut, .. } = self;
        let mut builder = Builder::new(grid, sheet.is_flat(rows), sheet.options, report);
        while builder.next_pass() {
            sheet.for_each(rows, &mut |row| {
                cut.apply(row, &mut builder);
                builder.end_row(row.place());
            });
        }
        let cells = builder.width;
        if let Some(header) =
            sheet.labels.header.filter(|header| cells > 0 && header.count != cells)
        {
            builder.fail(Problem::WrongLabels { labels: header.count, cells }, header.line.place());
        }
        Size::new(builder.width, builder.height)
    }
}
