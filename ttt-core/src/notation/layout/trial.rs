//! How one layout fares on a text.

use core::cmp::Reverse;

use super::doubtful::Doubtful;
use super::families::offer_all;
use super::offer::Layout;
use super::rows::{Edge, Fill, Kind, LineClass};
use crate::basics::Size;
use crate::error::{Doubt, Mistake};
use crate::game::grid::Grid;
use crate::notation::build::Options;
use crate::notation::scan::Scan;

/// Of two boards that fit one text, the plainer is the likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Plainness {
    Oblong,
    Square,
    ThreeByThree,
}

impl Plainness {
    pub(crate) fn of(Size { width, height }: Size) -> Self {
        match (width, height) {
            (3, 3) => Self::ThreeByThree,
            (2.., _) if width == height => Self::Square,
            _ => Self::Oblong,
        }
    }
}

/// How well the text bears a layout out, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Support {
    /// The layout takes leading or trailing spaces for padding. Most texts can be read so, and that
    /// is no reason to doubt a sure layout.
    Remote,
    ColumnsInDoubt,
    RowsInDoubt,
    Sure,
}

/// How a layout fares on the text. It fits if it meets no mistake. Several are on the stack at once.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    /// The layout's position among those offered.
    pub index: usize,
    pub mistakes: u16,
    pub size: Size,
    pub plainness: Plainness,
    pub support: Support,
    pub row_doubt: Option<Doubt>,
    pub column_doubt: Option<Doubt>,
    /// The line that best shows its doubt.
    pub line: u8,
    /// It drops the line of a closing quote, so no blank line around it is a row.
    pub is_in_quotes: bool,
}

impl Trial {
    /// Reads a layout into the grid.
    fn new(index: usize, layout: Layout<'_>, grid: &mut Grid) -> Self {
        let mut mistakes = 0u16;
        let size = layout.read(grid, &mut |_| mistakes = mistakes.saturating_add(1));
        let plainness = Plainness::of(size);
        let doubt = |doubtful| match doubtful {
            Doubtful::UnlessSquare(doubt) if plainness < Plainness::Square => Some(doubt),
            Doubtful::Unless3x3(doubt) if plainness < Plainness::ThreeByThree => Some(doubt),
            Doubtful::Always(doubt) => Some(doubt),
            _ => None,
        };
        let (row_doubt, column_doubt) = (doubt(layout.rows.doubtful), doubt(layout.doubtful));
        let support = match (row_doubt, column_doubt) {
            (_, Some(Doubt::Indentation | Doubt::TrailingSpaces)) => Support::Remote,
            (_, Some(_)) => Support::ColumnsInDoubt,
            (Some(_), None) => Support::RowsInDoubt,
            (None, None) => Support::Sure,
        };
        let line = line_in_doubt(layout, row_doubt) as u8;
        Self {
            index,
            mistakes,
            size,
            plainness,
            support,
            row_doubt,
            column_doubt,
            line,
            is_in_quotes: layout.rows.bottom == Edge::Quote,
        }
    }

    /// Whether this is the better reading of the two.
    #[inline(never)]
    pub(super) fn beats(&self, other: &Self) -> bool {
        let merit = |it: &Self| {
            let is_sure = it.support == Support::Sure;
            (Reverse(it.mistakes), it.size.width > 0, is_sure, it.plainness, it.likelihood())
        };
        merit(self) > merit(other)
    }

    /// Of two guesses, the one nearer to a square is likelier: 4×3, and not 9×3, for `| X O   X |`.
    pub(super) fn likelihood(&self) -> impl Ord + use<> {
        let Size { width, height } = self.size;
        (width.min(height) >= 3, Reverse(width.abs_diff(height)), self.support)
    }

    /// Whether this trial, which fits and gives another board, is likely enough to make the text ambiguous.
    pub(super) fn challenges(&self, best: &Self) -> bool {
        match (best.support, self.support) {
            (Support::Sure, Support::Sure) => self.plainness == best.plainness,
            (Support::Sure, support) => {
                self.plainness > best.plainness && support > Support::Remote
            }
            _ if self.size != best.size => true,
            // Of two layouts of one size, one whose columns are sure beats one whose columns are not.
            (best_support, support) => {
                support >= Support::RowsInDoubt || best_support < Support::RowsInDoubt
            }
        }
    }

    /// Whether the user's `width` and `height` answer every doubt.
    pub(super) fn is_settled(&self, options: &Options) -> bool {
        (self.row_doubt.is_none() || options.height.is_some())
            && self
                .column_doubt
                .is_none_or(|doubt| options.width.is_some() && doubt != Doubt::HiddenEmptyCells)
    }
}

fn line_in_doubt(Layout { sheet, rows, .. }: Layout<'_>, doubt: Option<Doubt>) -> usize {
    let shows_doubt = |line: LineClass| match doubt {
        Some(Doubt::Dashes) => line.kind() == Kind::Dashes,
        Some(Doubt::BlankRow) => line.fill() != Fill::Filled,
        _ => line.kind() == Kind::Cells,
    };
    match doubt {
        Some(Doubt::BlankHeader | Doubt::Labels) => rows.start.saturating_sub(1),
        _ => rows.range().find(|&index| shows_doubt(sheet.lines[index])).unwrap_or(rows.start),
    }
}

/// Tries each layout, and hands over its trial and its board.
pub(super) fn try_all(
    scan: &Scan<'_>,
    options: &Options,
    visit: &mut dyn FnMut(&Trial, &Grid),
) -> Result<(), Mistake> {
    let (grid, mut index) = (&mut Grid::empty(0, 0), 0);
    offer_all(scan, options, &mut |layout| {
        visit(&Trial::new(index, layout, grid), grid);
        index += 1;
    })
}
