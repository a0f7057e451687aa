//! A layout is a way to print a board: which lines are rows, and how a row is cut into cells.
//!
//! Each family of notations (`plain`, `delimited`, `drawn`, `bracketed`) has a function `offer`. It
//! measures the lines, and hands over the layouts that could have printed them, each with the guess
//! that it rests on. `rank` chooses among them.

mod bracketed;
mod cut;
mod dashes;
mod delimited;
mod drawn;
mod edges;
mod facts;
mod frame;
mod labels;
mod plain;
mod rank;
mod ruling;
mod sheet;
mod spaces;

use cut::Cut;
#[cfg(feature = "__host")]
pub(crate) use rank::Plainness;
pub(super) use rank::{Choice, choose, report_nearest};
use sheet::{Rows, Sheet};

use super::build::{Builder, Options};
use super::scan::{Scan, Symbol};
use crate::error::{Doubt, Mistake, Problem};
use crate::game::grid::Grid;

#[derive(Clone, Copy)]
struct Layout {
    rows: Rows,
    cut: Cut,
    /// Whether the rows could as well be cut in another way.
    doubtful: Doubtful,
}

/// When a choice rests on a guess, and on which. A plain size can be evidence enough.
#[derive(Clone, Copy, PartialEq)]
enum Doubtful {
    Never,
    UnlessSquare(Doubt),
    Unless3x3(Doubt),
    Always(Doubt),
}

impl Doubtful {
    fn unless(self, is_shown: bool) -> Self {
        if is_shown { Self::Never } else { self }
    }

    /// The stricter of two.
    fn and(self, other: Self) -> Self {
        let strictness = |doubtful| match doubtful {
            Self::Never => 0,
            Self::UnlessSquare(_) => 1,
            Self::Unless3x3(_) => 2,
            Self::Always(_) => 3,
        };
        if strictness(other) > strictness(self) { other } else { self }
    }
}

/// Takes each layout with its position among those offered.
type Visitor<'a> = &'a mut dyn FnMut(u16, &Sheet<'_>, &Layout);

/// Offers each layout of the text's family. An error says why the usual ones do not fit.
fn offer_all(scan: &Scan<'_>, options: &Options, visit: Visitor<'_>) -> Result<(), Mistake> {
    let mut sheet = Sheet::new(scan, options);
    let offer = &mut Offer { visit, count: 0 };
    if scan.is_bracketed {
        return bracketed::offer(&mut sheet, offer);
    }
    let separator = delimited::separator(&mut sheet);
    let mut result = Ok(());
    for reading in labels::Reading::ALL {
        if labels::take_off(&mut sheet, reading, separator.is_some()) {
            result = match separator {
                _ if scan.symbols.has(Symbol::Bar) => drawn::offer(&mut sheet, offer),
                Some(separator) => delimited::offer(&mut sheet, separator, offer),
                None => plain::offer(&mut sheet, offer),
            };
        }
    }
    result
}

/// Where a family hands its layouts.
struct Offer<'a> {
    visit: Visitor<'a>,
    count: u16,
}

impl Offer<'_> {
    #[inline(never)]
    fn add(&mut self, sheet: &Sheet<'_>, rows: Rows, cut: Cut, doubtful: Doubtful) {
        (self.visit)(
            self.count,
            sheet,
            &Layout { rows, cut, doubtful: doubtful.and(sheet.doubtful) },
        );
        self.count += 1;
    }
}

impl Layout {
    /// Adds the marks to the grid, reports all that the layout does not explain, and gives the size.
    fn read(
        &self,
        sheet: &Sheet<'_>,
        grid: Option<&mut Grid>,
        report: &mut dyn FnMut(Mistake),
    ) -> (usize, usize) {
        let is_flat = sheet.is_flat(self.rows);
        let mut builder = Builder::new(grid, is_flat, sheet.options, report);
        while builder.next_pass() {
            for row in sheet.rows(self.rows) {
                self.cut.apply(row, &mut builder);
                builder.end_row(row.range());
            }
        }
        let cells = builder.width;
        if let Some(header) =
            sheet.labels.header.filter(|header| cells > 0 && header.count != cells)
        {
            builder.fail(
                Problem::WrongLabels { labels: header.count, cells },
                header.line.range(),
                false,
            );
        }
        (builder.width, builder.height)
    }
}
