//! The pipeline as the macros run it: every mistake is reported, in words.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::corners::SquareNames;
use super::drawing::draw;
use super::fixture::Fixture;
use super::game::Game;
use super::gravity;
use super::input::Input;
use super::options::{FIRST, GRAVITY, HEIGHT, K, LEGAL, MARKS, WIDTH};
use super::pack::{self, PackBoard};
use super::position::Position;
use crate::basics::Square;
use crate::error::{ErrorKind, Mistake, Problem};
use crate::game::grid::Grid;
use crate::game::{Runs, State};
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::option::OptionName;
use crate::notation::Rules;
use crate::notation::moves::is_move_list;
use crate::notation::pipeline::{Pipeline, ReadGrid, has_size};
use crate::notation::scan::Source;
use crate::show::starts_with_selector;

/// Checks boards by one call's options.
pub struct Checker {
    pipeline: Pipeline,
    fixture: Fixture,
    game: Game,
}

impl Checker {
    /// Validates the rules, and gives their mistakes too. A wrong option gets its default.
    pub fn new(mut rules: Rules, fixture: Fixture) -> (Self, Diagnostics) {
        let mut errors = Diagnostics::default();
        if fixture.takes_any_grid {
            rules.k = Rules::new().k;
        }
        let pipeline = Pipeline::new(rules, &mut |mistake| {
            let option = match mistake.problem {
                Problem::KOutOfRange { .. } => K.name,
                Problem::WidthOutOfRange { .. } => WIDTH.name,
                Problem::HeightOutOfRange { .. } => HEIGHT.name,
                _ => MARKS.name,
            };
            errors.add(|| Diagnostic::of(mistake, None, Location::Option(option)));
        });
        fixture.validate(pipeline.alphabet.marks.is_some(), &mut errors);
        let mut game = Game::new(&pipeline, fixture.gravity);
        if let Some(corners) = fixture.corners.as_ref().filter(|_| fixture.has_moves) {
            game.names = SquareNames::new(corners, game.size, fixture.gravity)
                .map_err(|error| errors.add(|| error))
                .ok();
        }
        (Self { pipeline, fixture, game }, errors)
    }

    /// Reads one legal position.
    pub fn position(&self, input: &Input<'_>) -> Result<Position, Diagnostics> {
        let input = input.prepare(self.pipeline.alphabet, &self.game)?;
        let (mut grid, mut mistakes) = (Grid::empty(0, 0), Vec::new());
        match self.state(&self.pipeline, &*input, &mut grid, &mut mistakes) {
            Some(state) => Ok(self.accept(grid, state)?),
            None => Err(self.describe_all(&mistakes, &grid, |range| input.locate(range))),
        }
    }

    /// Reads a grid, and judges it unless the call takes any.
    fn state(
        &self,
        pipeline: &Pipeline,
        input: &dyn ReadGrid,
        grid: &mut Grid,
        mistakes: &mut Vec<Mistake>,
    ) -> Option<State> {
        let report = &mut |mistake| mistakes.push(mistake);
        if !self.fixture.takes_any_grid {
            return pipeline.state(input, grid, report);
        }
        (input.read_grid(&pipeline.options, grid, report) && has_size(grid, pipeline.size, report))
            .then(State::default)
    }

    /// The checks that follow the two rules of legality.
    fn accept(&self, grid: Grid, state: State) -> Result<Position, Diagnostic> {
        let (fixture, Pipeline { k, first, .. }) = (&self.fixture, self.pipeline);
        // The moves of a list have already fallen, one by one.
        let must_fall = fixture.gravity && !fixture.has_moves;
        if must_fall {
            gravity::check_stacked(&grid)?;
        }
        if !fixture.takes_any_grid {
            if must_fall {
                gravity::check_order(&grid, state, (k, first), fixture.budget.unwrap_or_default())?;
            }
            fixture.check_turn(&grid, state, k)?;
        }
        Ok(Position::new(&self.pipeline, grid, state))
    }

    /// Counts the runs on any grid.
    pub fn runs(&self, input: &Input<'_>) -> Result<Runs, Diagnostics> {
        let input = input.prepare(self.pipeline.alphabet, &self.game)?;
        let (mut grid, mut mistakes) = (Grid::empty(0, 0), Vec::new());
        let runs = self.pipeline.runs(&*input, &mut grid, &mut |mistake| mistakes.push(mistake));
        runs.ok_or_else(|| self.describe_all(&mistakes, &grid, |range| input.locate(range)))
    }

    /// Reads a pack of at least one legal position. All have the size of the first.
    pub fn pack(&self, text: &str) -> Result<Vec<Position>, Diagnostics> {
        let mut positions = Vec::new();
        self.read_pack(text, |_, position, _, _| positions.extend(position))?;
        Ok(positions)
    }

    /// Reads a pack, and hands over each board as it comes. `visit` takes the board, its position if
    /// it is legal, the errors so far, and how many of those come before the board's own.
    pub(super) fn read_pack(
        &self,
        text: &str,
        mut visit: impl FnMut(PackBoard<'_>, Option<Position>, &mut Diagnostics, usize),
    ) -> Result<(), Diagnostics> {
        let source = Source::new(text, self.pipeline.alphabet);
        let mut pipeline = self.pipeline;
        pipeline.options.is_in_pack = true;
        let mut errors = Diagnostics::default();
        for board in pack::cut(&source, pipeline.options, self.fixture.has_moves) {
            match board {
                Ok(board) => {
                    let earlier_errors = errors.shown.len();
                    let position = self.pack_board(&mut pipeline, board, &mut errors);
                    visit(board, position, &mut errors, earlier_errors);
                }
                Err(error) => errors.add(|| with_dependencies(error)),
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    /// A square as `corners` names it, or else by its row and column.
    pub(super) fn name_square(&self, square: Square) -> String {
        let name = self.game.names.as_ref().and_then(|names| names.name(square));
        name.unwrap_or_else(|| square.to_string())
    }

    /// Reads one board of a pack. The first that reads sets the pipeline's size.
    fn pack_board(
        &self,
        pipeline: &mut Pipeline,
        board: PackBoard<'_>,
        errors: &mut Diagnostics,
    ) -> Option<Position> {
        let (mut grid, mut mistakes) = (Grid::empty(0, 0), Vec::new());
        let start = board.0.start;
        let refuse = |error: Diagnostic| errors.add(|| error.in_pack(start));
        let state = if self.fixture.has_moves {
            let played = self.game.play(board.text()).map_err(refuse).ok()?;
            self.state(pipeline, &played, &mut grid, &mut mistakes)
        } else {
            self.state(pipeline, &board, &mut grid, &mut mistakes)
        };
        let is_first = pipeline.size.is_none();
        let is_read = mistakes.first().is_none_or(|mistake| is_after_reading(mistake.problem));
        if is_first && is_read {
            pipeline.size = Some(grid.size());
        }
        for mistake in mistakes {
            let location = match (mistake.problem, mistake.range) {
                // All the boards have one size, so this is one mistake.
                (Problem::KDoesNotFit { .. }, _) if !is_first => continue,
                (_, Some((start, end))) => Location::Bytes(0, start..end),
                (problem, None) if is_impossible(problem) => Location::InPack(start),
                (_, None) => Location::Bytes(0, board.0.place()),
            };
            self.describe(mistake, location, &grid, errors);
        }
        self.accept(grid, state?).map_err(|error| errors.add(|| error.in_pack(start))).ok()
    }

    fn describe_all(
        &self,
        mistakes: &[Mistake],
        grid: &Grid,
        locate: impl Fn(Range<usize>) -> Location,
    ) -> Diagnostics {
        let mut errors = Diagnostics::default();
        for &mistake in mistakes {
            let location = match mistake.range {
                Some((start, end)) => locate(start..end),
                None if is_impossible(mistake.problem) => Location::Board,
                None => Location::Input,
            };
            self.describe(mistake, location, grid, &mut errors);
        }
        errors
    }

    /// Adds a mistake in a grid to the errors.
    fn describe(
        &self,
        mistake: Mistake,
        location: Location,
        grid: &Grid,
        errors: &mut Diagnostics,
    ) {
        let (problem, Pipeline { k, alphabet, .. }) = (mistake.problem, self.pipeline);
        errors.add(|| {
            let mut error = Diagnostic::of(mistake, alphabet.marks, location);
            if let Problem::KDoesNotFit { .. } = problem {
                error.location = Location::Option(K.name);
            } else if is_impossible(problem) {
                error.drawing =
                    draw(grid, (problem.kind() == ErrorKind::PlayAfterWin).then_some(k));
                error.fixes.push(self.fixture.fix_for_impossible().into());
            }
            with_dependencies(error)
        });
    }
}

/// Names the options that could have caused a mistake in a board, if they are wrong.
fn with_dependencies(error: Diagnostic) -> Diagnostic {
    let options: &[OptionName] = match error.kind {
        Some(ErrorKind::WrongStarter) => &[MARKS.name, LEGAL.name, FIRST.name],
        Some(ErrorKind::MovedTwice) => &[MARKS.name, LEGAL.name],
        Some(ErrorKind::PlayAfterWin) => {
            &[MARKS.name, LEGAL.name, FIRST.name, K.name, GRAVITY.name]
        }
        Some(ErrorKind::InvalidOption) => &[MARKS.name, K.name, GRAVITY.name],
        Some(ErrorKind::Ambiguous | ErrorKind::WrongSize) => &[MARKS.name, WIDTH.name, HEIGHT.name],
        _ => &[MARKS.name],
    };
    error.depending_on(options)
}

/// Whether the problem is that no game reaches the position.
fn is_impossible(problem: Problem) -> bool {
    use ErrorKind::{MovedTwice, PlayAfterWin, WrongStarter};
    matches!(problem.kind(), WrongStarter | MovedTwice | PlayAfterWin)
}

/// Whether the problem is found only in a board that has been read.
fn is_after_reading(problem: Problem) -> bool {
    is_impossible(problem) || matches!(problem, Problem::KDoesNotFit { .. })
}

/// The error for tokens that stand for a board, if they are a list of moves.
pub fn refuse_move_list(tokens: &str) -> Option<Diagnostic> {
    is_move_list(tokens)
        .then(|| Diagnostic::of(Problem::ListOfMoves.anywhere(), None, Location::Input))
}

/// The symbols of `marks = "xob"`. A variation selector belongs to the emoji before it.
pub fn split_marks(marks: &str) -> Vec<String> {
    let symbols = marks.chars().map(String::from);
    symbols.filter(|symbol| !starts_with_selector(symbol.as_bytes())).collect()
}
