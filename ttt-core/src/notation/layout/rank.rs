//! Choosing among the layouts of a text.

use core::cmp::{self, Reverse};

use super::doubtful::Doubtful;
use super::families::offer_all;
use super::offer::Layout;
use super::rows::{Fill, Kind, LineClass};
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
    /// The layout takes leading or trailing spaces for padding. Most texts can be read so, and that
    /// is no reason to doubt a sure layout.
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
        (Reverse(self.mistakes), self.size.width > 0, is_sure, self.plainness, self.likelihood())
    }

    /// Of two guesses, the one nearer to a square is likelier: 4×3, and not 9×3, for `| X O   X |`.
    fn likelihood(&self) -> impl Ord + use<> {
        let Size { width, height } = self.size;
        (width.min(height) >= 3, Reverse(width.abs_diff(height)), self.support)
    }

    /// Whether this trial, which fits and gives another board, is likely enough to make the text ambiguous.
    fn challenges(&self, best: &Self) -> bool {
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
    fn is_settled(&self, options: &Options) -> bool {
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
fn try_all(
    scan: &Scan<'_>,
    options: &Options,
    visit: &mut dyn FnMut(Trial, &Grid),
) -> Result<(), Mistake> {
    let mut grid = Grid::empty(0, 0);
    let mut index = 0;
    offer_all(scan, options, &mut |layout| {
        visit(Trial::new(index, layout, &mut grid), &grid);
        index += 1;
    })
}

struct Ranking {
    best: Trial,
    /// The trial that most puts the best one in doubt.
    rival: Option<Trial>,
    /// The trials that do so have several other sizes.
    has_more_sizes: bool,
    /// Some layout, however unlikely, gives another board of the best one's size.
    has_twin: bool,
}

/// Ranks the layouts, and leaves the board of the best one in the grid.
fn rank(scan: &Scan<'_>, options: &Options, grid: &mut Grid) -> Result<Ranking, Mistake> {
    let (mut best, mut fits) = (None::<Trial>, 0);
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
    let mut ranking = Ranking { best, rival: None, has_more_sizes: false, has_twin: false };
    if fits > 1 {
        let _ = try_all(scan, options, &mut |trial, board| {
            let Ranking { best, rival, has_more_sizes, has_twin } = &mut ranking;
            let is_other = trial.mistakes == 0 && *board != *grid;
            *has_twin |= is_other && trial.size == best.size;
            if is_other && trial.challenges(best) {
                let other = *rival.get_or_insert(trial);
                *has_more_sizes |=
                    ![best.size, other.size].contains(&trial.size) && other.size != best.size;
                // An error names the likeliest other size.
                let merit = |trial: &Trial| (trial.size != best.size, trial.likelihood());
                *rival = Some(cmp::max_by_key(trial, other, merit));
            }
        });
    }
    Ok(ranking)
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
    let Ranking { best, rival, has_more_sizes, .. } = rank(scan, options, grid)?;
    if best.mistakes > 0 {
        return Ok(Choice::Nearest(best.index));
    }
    if rival.is_none() && best.is_settled(options) {
        return Ok(Choice::Board);
    }
    let rival = rival.unwrap_or(best);
    let is_about_width = rival.size.width != best.size.width
        || (rival.size == best.size && best.column_doubt.is_some());
    let doubter = if best.support == Support::Sure { &rival } else { &best };
    let doubt = match (doubter.row_doubt, doubter.column_doubt) {
        (Some(doubt), _) if !is_about_width || doubt == Doubt::DoubleSpacing => doubt,
        (_, Some(doubt)) | (Some(doubt), _) => doubt,
        (None, None) => Doubt::Layouts,
    };
    // If more than two sizes fit, any two would likely be wrong. The error then names only 3×3.
    let is_usual = best.plainness == Plainness::ThreeByThree;
    let named = [
        Some(&best).filter(|_| is_usual || !has_more_sizes),
        Some(&rival).filter(|rival| rival.size != best.size && !has_more_sizes),
    ];
    let mut reading = |trial| reading(trial, scan, options, is_about_width, grid);
    let readings = named.map(|trial| trial.filter(|_| doubt.has_sizes()).map(&mut reading));
    let line = { scan.lines }.nth(doubter.line).unwrap_or(scan.text);
    Err(line.mistake(Problem::Ambiguous { doubt, readings }))
}

/// Finds the options that make the text read as a trial's size. They are tried, and are offered only if no
/// other board has that size.
fn reading(
    &Trial { size, row_doubt, column_doubt, .. }: &Trial,
    scan: &Scan<'_>,
    given: &Options,
    by_width: bool,
    grid: &mut Grid,
) -> Reading {
    let is_enough = |&(needs_width, needs_height): &(bool, bool)| {
        let width = if needs_width { Some(size.width.into()) } else { given.width };
        let height = if needs_height { Some(size.height.into()) } else { given.height };
        let options = &Options { width, height, ..*given };
        matches!(rank(scan, options, grid), Ok(Ranking { best, rival: None, has_twin: false, .. })
            if (best.mistakes, best.size) == (0, size) && best.is_settled(options))
    };
    let attempts = [(by_width, !by_width), (!by_width, by_width), (true, true)];
    // The columns of a padded table may stand further apart than in any layout.
    let may_be_padded = row_doubt == Some(Doubt::DoubleSpacing) && column_doubt.is_some();
    let enough = attempts.into_iter().filter(|_| !may_be_padded).find(is_enough);
    let (needs_width, needs_height) = enough.unwrap_or_default();
    Reading { size, needs_width, needs_height }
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
