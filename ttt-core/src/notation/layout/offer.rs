//! A layout, and where a family of notations hands the ones that it offers.

use super::cut::Cut;
use super::doubtful::Doubtful;
use super::rows::Rows;
use super::sheet::Sheet;
use crate::basics::Size;
use crate::error::Problem;
use crate::game::grid::Grid;
use crate::notation::build::{Builder, Report};

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub rows: Rows,
    cut: Cut,
    /// Whether the rows could as well be cut in another way.
    pub doubtful: Doubtful,
}

impl Layout {
    /// Adds the marks to the grid, reports all that the layout does not explain, and gives the size.
    pub(super) fn read(
        &self,
        sheet: &Sheet<'_>,
        grid: Option<&mut Grid>,
        report: Report<'_>,
    ) -> Size {
        let is_flat = sheet.is_flat(self.rows);
        let mut builder = Builder::new(grid, is_flat, sheet.options, report);
        while builder.next_pass() {
            for row in sheet.rows(self.rows) {
                self.cut.apply(row, &mut builder);
                builder.end_row(row.place());
            }
        }
        let cells = builder.width;
        if let Some(header) =
            sheet.labels.header.filter(|header| cells > 0 && header.count != cells)
        {
            builder.fail(
                Problem::WrongLabels { labels: header.count, cells },
                header.line.place(),
                false,
            );
        }
        Size::new(builder.width, builder.height)
    }
}

/// Takes each layout with its position among those offered.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(u16, &Sheet<'_>, &Layout);

/// Where a family hands its layouts.
pub(super) struct Offer<'a> {
    visit: Visitor<'a>,
    count: u16,
}

impl<'a> Offer<'a> {
    pub(super) fn new(visit: Visitor<'a>) -> Self {
        Self { visit, count: 0 }
    }

    #[inline(never)]
    pub(super) fn add(&mut self, sheet: &Sheet<'_>, rows: Rows, cut: Cut, doubtful: Doubtful) {
        (self.visit)(
            self.count,
            sheet,
            &Layout { rows, cut, doubtful: doubtful.and(sheet.doubtful) },
        );
        self.count += 1;
    }
}
