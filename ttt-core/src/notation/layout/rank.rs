//! Choosing among the layouts of a text.

use core::cmp;

use super::families::offer_all;
use super::trial::{Plainness, Support, Trial, try_all};
use crate::error::{Doubt, Mistake, Problem, Reading};
use crate::game::grid::Grid;
use crate::notation::build::{Options, Report};
use crate::notation::scan::Scan;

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
