//! Choosing among the layouts of a text.

use super::families::offer_all;
use super::trial::{Plainness, Support, Trial, try_all};
use super::{rivals, uneven};
use crate::basics::Size;
use crate::error::{Doubt, Mistake, Problem, Reading};
use crate::game::grid::Grid;
use crate::notation::build::{Options, Report};
use crate::notation::scan::{Scan, Symbol};

struct Ranking {
    best: Trial,
    /// The trial that most puts the best one in doubt.
    rival: Option<Trial>,
    /// The trials that do so have several other sizes.
    has_more_sizes: bool,
    /// Some layout, however unlikely, gives another board of the best one's size.
    has_twin: bool,
    /// Only a rival's size can put the best trial in doubt.
    is_clear: bool,
    /// A rival's size that fits.
    likely: Option<Size>,
}

impl Ranking {
    /// Tries the text at the rivals' sizes. The grid holds the best board, before and after.
    #[inline(never)]
    fn try_rivals(&mut self, scan: &Scan<'_>, given: &Options, grid: &mut Grid) {
        if self.best.mistakes > 0 || !given.has_rivals || scan.symbols.has(Symbol::Dot) {
            return;
        }
        // A larger table whose marks are all near one corner is no 7×6 one with spare fields.
        let is_near = grid.width.min(grid.height) <= 7 || self.has_more_sizes;
        let connect_four = Some(Size::CONNECT_FOUR).filter(|_| is_near);
        let full = rivals::full_size(grid);
        for &size in [connect_four, full].iter().flatten() {
            let stands = self.is_clear && rivals::stands(&self.best, size, full, scan);
            if let Some(options) = rivals::options(size, given).filter(|_| !stands) {
                let _ = try_all(scan, &options, &mut |trial, board| {
                    if trial.mistakes == 0 && self.add_rival(trial, full) {
                        grid.clone_from(board);
                    }
                });
            }
        }
    }

    /// Weighs a trial that fits and gives a rival, and says whether that is now the best.
    #[inline(never)]
    fn add_rival(&mut self, trial: &Trial, full: Option<Size>) -> bool {
        // Dashes that were taken for empty cells can be seen, so they stay.
        if self.is_clear && trial.row_doubt == Some(Doubt::Dashes) {
            return false;
        }
        let is_taken = rivals::needs_no_option(trial, full);
        self.likely = Some(trial.size);
        if is_taken {
            (self.best, self.rival) = (Trial { row_doubt: None, ..*trial }, None);
        } else if trial.size != self.best.size {
            self.rival = Some(*trial);
        }
        is_taken
    }

    /// Weighs a trial that fits and gives another board than the best one.
    #[inline(never)]
    fn add(&mut self, trial: &Trial) {
        let best = &self.best;
        self.has_twin |= trial.size == best.size;
        if trial.challenges(best) {
            let other = self.rival.get_or_insert(*trial);
            self.has_more_sizes |=
                ![best.size, other.size].contains(&trial.size) && other.size != best.size;
            // An error names the likeliest other size.
            let merit = |trial: &Trial| (trial.size != best.size, trial.likelihood());
            if merit(trial) > merit(other) {
                *other = *trial;
            }
        }
    }
}

/// Ranks the layouts, and leaves the board of the best one in the grid.
fn rank(scan: &Scan<'_>, options: &Options, grid: &mut Grid) -> Result<Ranking, Mistake> {
    let (mut best, mut fits) = (None::<Trial>, 0);
    let offered = try_all(scan, options, &mut |trial, board| {
        fits += usize::from(trial.mistakes == 0);
        if best.as_ref().is_none_or(|best| trial.beats(best)) {
            best = Some(*trial);
            grid.clone_from(board);
        }
    });
    if fits == 0 {
        offered?;
    }
    let best = best.ok_or(Problem::Empty.anywhere())?;
    let (has_more_sizes, has_twin, is_clear, likely) = (false, false, false, None);
    let mut ranking = Ranking { best, rival: None, has_more_sizes, has_twin, is_clear, likely };
    if fits > 1 {
        let _ = try_all(scan, options, &mut |trial, board| {
            if trial.mistakes == 0 && *board != *grid {
                ranking.add(trial);
            }
        });
    }
    ranking.is_clear = ranking.rival.is_none() && ranking.best.is_settled(options);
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
    let ranking = &mut rank(scan, options, grid)?;
    ranking.try_rivals(scan, options, grid);
    let Ranking { ref best, ref rival, has_more_sizes, is_clear, likely, .. } = *ranking;
    if best.mistakes > 0 {
        return Ok(Choice::Nearest(best.index));
    }
    // The usual error is better for a full board among blank lines, since it names the size.
    let has_full_rival = likely.is_some_and(|size| size != Size::CONNECT_FOUR);
    let uneven = uneven::doubt(scan, options, best.size).filter(|_| !has_full_rival);
    if uneven.is_none() && rival.is_none() && best.is_settled(options) {
        return Ok(Choice::Board);
    }
    let rival = rival.as_ref().unwrap_or(best);
    let is_about_width = rival.size.width != best.size.width
        || (rival.size == best.size && best.column_doubt.is_some());
    let doubter = if best.support == Support::Sure { rival } else { best };
    let doubt = uneven.unwrap_or(match (doubter.row_doubt, doubter.column_doubt) {
        (Some(doubt), _) if !is_about_width || doubt == Doubt::DoubleSpacing => doubt,
        (_, Some(doubt)) | (Some(doubt), _) => doubt,
        (None, None) => Doubt::Layouts,
    });
    // If more than two sizes fit, any two would likely be wrong. The error then names only 3×3 and a rival.
    let is_likely = |trial: &Trial| !has_more_sizes || Some(trial.size) == likely;
    let is_usual = best.plainness == Plainness::ThreeByThree;
    let is_named = [is_usual || is_likely(best), rival.size != best.size && is_likely(rival)];
    let mut readings = [None; 2];
    for side in (0..2).filter(|&side| is_named[side] && doubt.has_sizes()) {
        let (trial, is_clear) = if side == 0 { (best, is_clear) } else { (rival, false) };
        readings[side] = Some(reading(trial, is_clear, scan, options, is_about_width, grid));
    }
    let line = { scan.lines }.nth(doubter.line.into()).unwrap_or(scan.text);
    Err(line.mistake(Problem::Ambiguous { doubt, readings }))
}

/// Finds the options that make the text read as a trial's size. They are tried, and are offered only if no
/// other board has that size, or if the trial `is_clear` but for a rival.
fn reading(
    &Trial { size, row_doubt, column_doubt, .. }: &Trial,
    is_clear: bool,
    scan: &Scan<'_>,
    given: &Options,
    by_width: bool,
    grid: &mut Grid,
) -> Reading {
    let is_enough = |&(needs_width, needs_height): &(bool, bool)| {
        let width = if needs_width { Some(size.width.into()) } else { given.width };
        let height = if needs_height { Some(size.height.into()) } else { given.height };
        let options = &Options { width, height, ..*given };
        let Ok(ranking) = &mut rank(scan, options, grid) else { return false };
        ranking.try_rivals(scan, options, grid);
        let Ranking { best, rival, has_twin, .. } = ranking;
        let is_sole = rival.is_none()
            && (is_clear || !*has_twin)
            && uneven::doubt(scan, options, size).is_none();
        is_sole && (best.mistakes, best.size) == (0, size) && best.is_settled(options)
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
