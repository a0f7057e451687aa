//! Choosing among the layouts of a text.

use core::cmp::Reverse;

use super::doubtful::Doubtful;
use super::families::offer_all;
use super::offer::Layout;
use super::rows::{Fill, Kind, Line};
use crate::basics::Size;
use crate::error::{Doubt, Mistake, Problem, Reading};
use crate::game::grid::Grid;
use crate::notation::build::{Options, Report};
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
enum Support {
    /// It drops leading or trailing spaces. Most texts have such a layout, so it casts no doubt on
    /// a sure one.
    Remote,
    ColumnsInDoubt,
    RowsInDoubt,
    Sure,
}

/// How a layout fares on the text. It fits if it meets no mistake.
#[derive(Clone, Copy)]
struct Trial {
    /// The layout's position among those offered.
    index: usize,
    mistakes: usize,
    size: Size,
    plainness: Plainness,
    support: Support,
    row_doubt: Option<Doubt>,
    column_doubt: Option<Doubt>,
    /// The line that best shows its doubt.
    line: usize,
}

impl Trial {
    /// Reads a layout into the grid.
    fn new(index: usize, layout: Layout<'_>, grid: &mut Grid) -> Self {
        let mut mistakes = 0;
        let size = layout.read(grid, &mut |_| mistakes += 1);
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
        let line = line_in_doubt(layout, row_doubt);
        Self { index, mistakes, size, plainness, support, row_doubt, column_doubt, line }
    }

    /// The higher this is, the better the reading.
    fn merit(&self) -> impl Ord + use<> {
        let is_sure = self.support == Support::Sure;
        (Reverse(self.mistakes), self.size.width > 0, is_sure, self.plainness, self.support)
    }

    /// Whether this trial, which gives another board, puts the best one in doubt.
    fn challenges(&self, best: &Self) -> bool {
        match (best.support, self.support) {
            _ if self.mistakes > 0 => false,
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

    /// An error names the likeliest other size, and best one that a single option rules out.
    fn merit_as_rival(&self, best: &Self) -> impl Ord + use<> {
        let (own, other) = (self.size, best.size);
        (own != other, (own.width == other.width) != (own.height == other.height), self.support)
    }

    /// Whether the user's `width` and `height` answer every doubt.
    fn is_settled(&self, options: &Options) -> bool {
        (self.row_doubt.is_none() || options.height.is_some())
            && self
                .column_doubt
                .is_none_or(|doubt| options.width.is_some() && doubt != Doubt::HiddenEmptyCells)
    }
}

fn line_in_doubt(Layout { sheet, rows, .. }: Layout<'_>, doubt: Option<Doubt>) -> usize {
    let shows_doubt = |line: Line| match doubt {
        Some(Doubt::Dashes) => line.kind == Kind::Dashes,
        Some(Doubt::BlankRow) => line.fill != Fill::Filled,
        _ => line.kind == Kind::Cells,
    };
    match doubt {
        Some(Doubt::BlankHeader | Doubt::Labels) => rows.start.saturating_sub(1),
        _ => rows.range().find(|&index| shows_doubt(sheet.lines[index])).unwrap_or(rows.start),
    }
}

/// Tries each layout, and hands over its trial and its board.
fn try_all(
    scan: &Scan<'_>,
    options: &Options,
    visit: &mut dyn FnMut(Trial, &Grid),
) -> Result<(), Mistake> {
    let (mut index, mut grid) = (0, Grid::empty(0, 0));
    offer_all(scan, options, &mut |layout| {
        visit(Trial::new(index, layout, &mut grid), &grid);
        index += 1;
    })
}

/// The best trial, whose board it leaves in the grid, and the trial that most puts it in doubt.
fn rank(
    scan: &Scan<'_>,
    options: &Options,
    grid: &mut Grid,
) -> Result<(Trial, Option<Trial>), Mistake> {
    let (mut best, mut rival, mut fits) = (None::<Trial>, None::<Trial>, 0);
    let offered = try_all(scan, options, &mut |trial, board| {
        fits += usize::from(trial.mistakes == 0);
        if best.is_none_or(|best| trial.merit() > best.merit()) {
            best = Some(trial);
            grid.clone_from(board);
        }
    });
    if fits == 0 {
        offered?;
    }
    let best = best.ok_or(Problem::Empty.anywhere())?;
    if fits > 1 {
        let _ = try_all(scan, options, &mut |trial, board| {
            let is_likelier =
                |rival: Trial| trial.merit_as_rival(&best) > rival.merit_as_rival(&best);
            if trial.challenges(&best) && *board != *grid && rival.is_none_or(is_likelier) {
                rival = Some(trial);
            }
        });
    }
    Ok((best, rival))
}

pub(crate) enum Choice {
    /// The text is the board that is now in the grid.
    Board,
    /// No layout fits. This is the position of the nearest, for `report_nearest`.
    Nearest(usize),
}

pub(crate) fn choose(
    scan: &Scan<'_>,
    options: &Options,
    grid: &mut Grid,
) -> Result<Choice, Mistake> {
    let (best, rival) = rank(scan, options, grid)?;
    if best.mistakes > 0 {
        return Ok(Choice::Nearest(best.index));
    }
    if rival.is_none() && best.is_settled(options) {
        return Ok(Choice::Board);
    }
    let rival = rival.unwrap_or(best);
    let is_about_width = if rival.size == best.size {
        best.column_doubt.is_some()
    } else {
        rival.size.width != best.size.width
    };
    let reading = |size| Reading { size, needs_width: false, needs_height: false };
    let mut readings = [reading(best.size), reading(rival.size)];
    for reading in &mut readings {
        find_options(reading, scan, options, is_about_width, grid);
    }
    let readings = (readings[0], Some(readings[1]).filter(|_| rival.size != best.size));
    let doubter = if best.support == Support::Sure { &rival } else { &best };
    let doubt = match (doubter.row_doubt, doubter.column_doubt) {
        (Some(doubt), _) if !is_about_width => doubt,
        (_, Some(doubt)) | (Some(doubt), _) => doubt,
        (None, None) => Doubt::Layouts,
    };
    let line = { scan.lines }.nth(doubter.line).unwrap_or(scan.text);
    Err(line.mistake(Problem::Ambiguous { doubt, readings }))
}

/// Finds the options that make the text read as a board of some size. They are tried, to be sure.
fn find_options(
    reading: &mut Reading,
    scan: &Scan<'_>,
    options: &Options,
    prefers_width: bool,
    grid: &mut Grid,
) {
    for attempt in 0..3 {
        let needs_width = attempt == 2 || prefers_width == (attempt == 0);
        let needs_height = attempt == 2 || !needs_width;
        let width = if needs_width { Some(reading.size.width.into()) } else { options.width };
        let height = if needs_height { Some(reading.size.height.into()) } else { options.height };
        let options = Options { width, height, ..*options };
        if let Ok((best, None)) = rank(scan, &options, grid)
            && (best.mistakes, best.size) == (0, reading.size)
            && best.is_settled(&options)
        {
            return (reading.needs_width, reading.needs_height) = (needs_width, needs_height);
        }
    }
}

/// Reports all that one layout does not explain.
pub(crate) fn report_nearest(
    scan: &Scan<'_>,
    options: &Options,
    nearest: usize,
    grid: &mut Grid,
    report: Report<'_>,
) {
    let mut index = 0;
    let _ = offer_all(scan, options, &mut |layout| {
        if index == nearest {
            layout.read(grid, report);
        }
        index += 1;
    });
}
