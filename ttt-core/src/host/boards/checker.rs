//! The pipeline as the macros run it: every mistake is reported, in words.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::backslash;
use super::corners::SquareNames;
use super::describe::{Describer, is_about_k, is_impossible, with_dependencies};
use super::fixture::{Fixture, Gives};
use super::game::Game;
use super::gravity;
use super::input::{Input, LocatedInput};
use super::options::{HEIGHT, K, MARKS, WIDTH};
use super::pack::{self, PackBoard};
use super::position::Position;
use super::surroundings;
use crate::basics::{Square, Word};
use crate::error::{ErrorKind, Mistake, Problem};
use crate::game::grid::Grid;
use crate::game::moves::is_move_list;
use crate::game::{Runs, State};
use crate::host::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::host::literal::Backslash;
use crate::notation::Rules;
use crate::notation::build::Options;
use crate::notation::pipeline::{Pipeline, ReadGrid, has_size};
use crate::notation::scan::{Alphabet, Source, Symbol};
use crate::symbols::starts_with_selector;

/// Checks boards by one call's options.
pub struct Checker {
    pipeline: Pipeline,
    fixture: Fixture,
    game: Game,
    further_marks: Vec<(Word, Symbol)>,
}

impl Checker {
    /// The checker for a call's options, and the mistakes in those options. The checker ignores an
    /// option that is wrong, so that the same compile can still report the mistakes in the board.
    pub fn new(mut rules: Rules, fixture: Fixture) -> (Self, Diagnostics) {
        let mut errors = Diagnostics::default();
        if fixture.takes_any_grid {
            // No runs are looked for, so even a `k` that does not fit is no mistake.
            rules.k = None;
        }
        let mut further_marks = Vec::new();
        if let Some(marks) = &fixture.marks {
            (rules, further_marks) = with_marks(rules, marks);
        }
        let mut refuse = |mistake: Mistake| {
            let option = match mistake.problem {
                Problem::KOutOfRange { .. } => K.name,
                Problem::WidthOutOfRange { .. } => WIDTH.name,
                Problem::HeightOutOfRange { .. } => HEIGHT.name,
                _ => MARKS.name,
            };
            errors.add(|| Diagnostic::of(mistake, Location::Option(option)));
        };
        let pipeline = Pipeline::new(rules, &mut refuse);
        if let Some(Err(problem)) =
            pipeline.alphabet.marks.map(|it| Alphabet::new(it, &further_marks))
        {
            refuse(problem.anywhere());
        }
        fixture.validate(&rules, &mut errors);
        let mut game = Game::new(&pipeline, &fixture);
        if let Some(corners) = fixture.corners.as_ref().filter(|_| fixture.has_moves) {
            game.names = SquareNames::new(corners, game.size, fixture.gravity)
                .map_err(|error| errors.add(|| error))
                .ok();
        }
        (Self { pipeline, fixture, game, further_marks }, errors)
    }

    fn describer(&self) -> Describer<'_> {
        Describer { pipeline: &self.pipeline, fixture: &self.fixture }
    }

    fn alphabet(&self) -> Alphabet<'_> {
        let own = self.pipeline.alphabet.marks.map(|it| Alphabet::new(it, &self.further_marks));
        own.and_then(Result::ok).unwrap_or(Alphabet::USUAL)
    }

    /// Refuses a string of one board, if a backslash in its literal may have skipped empty cells.
    pub fn check_backslashes(
        &self,
        text: &str,
        backslashes: &[Backslash],
    ) -> Result<(), Diagnostic> {
        let source = Source::new(text, self.alphabet());
        backslash::check(
            source.content().map_err(Diagnostic::in_text)?,
            backslashes,
            &self.pipeline.options,
        )
    }

    /// The same for each board of a pack.
    pub fn check_backslashes_in_pack(
        &self,
        text: &str,
        backslashes: &[Backslash],
    ) -> Result<(), Diagnostic> {
        if backslashes.is_empty() {
            return Ok(());
        }
        let source = Source::new(text, self.alphabet());
        let options = Options { is_in_pack: true, ..self.pipeline.options };
        pack::cut(&source, options, false).into_iter().flatten().try_for_each(|PackBoard(board)| {
            let start = backslashes.partition_point(|it| it.at < board.start);
            let end = backslashes.partition_point(|it| it.at <= board.end);
            backslash::check(board, &backslashes[start..end], &options)
        })
    }

    /// Reads one legal position.
    pub fn position(&self, input: &Input<'_>) -> Result<Position, Diagnostics> {
        let input = input.prepare(self.alphabet(), &self.game)?;
        let (mut grid, mut mistakes) = (Grid::empty(0, 0), Vec::new());
        match self.state(&self.pipeline, &*input, &mut grid, &mut mistakes) {
            Some(state) => Ok(self.accept(grid, state)?),
            None => Err(self.describe_all(&mistakes, &grid, &*input)),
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
        // Only a grid that is not judged can have come this far with no `k`.
        let k = self.pipeline.k(grid.size()).unwrap_or_default();
        let (fixture, first) = (&self.fixture, self.pipeline.first);
        // The moves of a list have already fallen, one by one.
        let must_fall = fixture.gravity && !fixture.has_moves;
        if must_fall {
            gravity::check_stacked(&grid)?;
        }
        if !fixture.takes_any_grid {
            if must_fall {
                gravity::check_order(&grid, state, (k, first), fixture)?;
            }
            fixture.check_turn(&grid, state, k)?;
        }
        Ok(Position { grid, k, first, state })
    }

    /// Counts the runs on any grid.
    pub fn runs(&self, input: &Input<'_>) -> Result<Runs, Diagnostics> {
        let input = input.prepare(self.alphabet(), &self.game)?;
        let (mut grid, mut mistakes) = (Grid::empty(0, 0), Vec::new());
        let runs = self.pipeline.runs(&*input, &mut grid, &mut |mistake| mistakes.push(mistake));
        runs.ok_or_else(|| self.describe_all(&mistakes, &grid, &*input))
    }

    /// Reads a pack of at least one legal position. All have the size of the first.
    pub fn pack(&self, text: &str) -> Result<Vec<Position>, Diagnostics> {
        let mut positions = Vec::new();
        self.read_pack(text, Ok, |_, position, _, _| positions.extend(position))?;
        Ok(positions)
    }

    /// Reads a pack, and hands over each board as it comes. `visit` takes the board, what `check` makes of
    /// its position if that is legal, the errors so far, and how many of those come before the board's own.
    pub(in crate::host) fn read_pack<T>(
        &self,
        text: &str,
        check: impl Fn(Position) -> Result<T, Diagnostic>,
        mut visit: impl FnMut(PackBoard<'_>, Option<T>, &mut Diagnostics, usize),
    ) -> Result<(), Diagnostics> {
        let source = Source::new(text, self.alphabet());
        let mut pipeline = self.pipeline;
        pipeline.options.is_in_pack = true;
        let boards = pack::cut(&source, pipeline.options, self.fixture.has_moves);
        let (count, mut errors) = (boards.len(), Diagnostics::default());
        for board in boards {
            let Ok(board) = board.map_err(|error| errors.add(|| with_dependencies(error))) else {
                continue;
            };
            let earlier_errors = errors.shown.len();
            let read = self.pack_board(&mut pipeline, board, &mut errors);
            if let (Gives::Cells, Some(size)) = (self.fixture.gives, pipeline.size) {
                pack::check_cells(count, size)?;
            }
            let checked = read.map(|(grid, state)| self.accept(grid, state).and_then(&check));
            // Each further search could take as long.
            let has_given_up =
                matches!(&checked, Some(Err(error)) if error.kind == Some(ErrorKind::TooLarge));
            let refuse = |error: Diagnostic| errors.add(|| error.in_pack(board.0.start));
            let value = checked.and_then(|checked| checked.map_err(refuse).ok());
            visit(board, value, &mut errors, earlier_errors);
            if has_given_up {
                break;
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    /// A square as `corners` names it, or else by its row and column.
    pub(in crate::host) fn name_square(&self, square: Square) -> String {
        let name = self.game.names.as_ref().and_then(|names| names.name(square));
        name.unwrap_or_else(|| square.to_string())
    }

    /// Reads one board of a pack. The first that reads sets the pipeline's size.
    fn pack_board(
        &self,
        pipeline: &mut Pipeline,
        board: PackBoard<'_>,
        errors: &mut Diagnostics,
    ) -> Option<(Grid, State)> {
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
        let is_read = mistakes.first().is_none_or(|mistake| comes_after_reading(mistake.problem));
        if is_first && is_read {
            pipeline.size = Some(grid.size());
        }
        if !is_read
            && let Some(error) =
                surroundings::explain(board.0, mistakes[0], pipeline, &self.fixture)
        {
            errors.add(|| error);
            return None;
        }
        for mistake in mistakes {
            let location = match (mistake.problem, mistake.range) {
                // All the boards have one size, so this is one mistake.
                (problem, _) if is_about_k(problem) && !is_first => continue,
                (_, Some((start, end))) => Location::Bytes(0, start..end),
                (problem, None) if is_impossible(problem) => Location::InPack(start),
                (_, None) => Location::Bytes(0, board.0.place()),
            };
            errors.add(|| self.describer().describe(mistake, location, &grid, false));
        }
        Some((grid, state?))
    }

    fn describe_all(
        &self,
        mistakes: &[Mistake],
        grid: &Grid,
        input: &dyn LocatedInput,
    ) -> Diagnostics {
        let unread = mistakes.first().filter(|mistake| !comes_after_reading(mistake.problem));
        if let (Some(&mistake), Some(text)) = (unread, input.text())
            && let Some(error) = surroundings::explain(text, mistake, &self.pipeline, &self.fixture)
        {
            return error.into();
        }
        let has_runs = mistakes.iter().any(|it| is_impossible(it.problem))
            && self.pipeline.runs(input, &mut Grid::empty(0, 0), &mut |_| {}).is_some();
        let mut errors = Diagnostics::default();
        for &mistake in mistakes {
            let location = match mistake.range {
                Some((start, end)) => input.locate(start..end),
                None if is_impossible(mistake.problem) => Location::Board,
                None => Location::Input,
            };
            errors.add(|| self.describer().describe(mistake, location, grid, has_runs));
        }
        errors
    }

    /// The error for tokens that stand for a board, if they are a list of moves.
    pub fn refuse_move_list(&self, tokens: &str) -> Option<Diagnostic> {
        let (mistake, grid) = (Problem::ListOfMoves.anywhere(), &Grid::empty(0, 0));
        is_move_list(tokens)
            .then(|| self.describer().describe(mistake, Location::Input, grid, false))
    }
}

/// Whether the problem is found in a grid that has been read, and not in the text.
fn comes_after_reading(problem: Problem) -> bool {
    is_impossible(problem) || is_about_k(problem) || matches!(problem, Problem::WrongSize { .. })
}

/// `Rules` takes one symbol for each kind of cell, and a macro takes several. This gives the rules
/// with one of each, and the further symbols with their meanings.
fn with_marks(rules: Rules, [x, o, empty]: &[Vec<String>; 3]) -> (Rules, Vec<(Word, Symbol)>) {
    // A dot tells the reader that spaces are only padding. With `[" ", "!"]` for an empty cell, they
    // are cells too. So the space goes to `Rules`, and `!` becomes a `Spot`, which tells it nothing.
    let is_blank = |mark: &String| mark.trim().is_empty();
    let blank = empty.iter().position(is_blank);
    let usual = blank.unwrap_or(0);
    let meaning =
        |mark| if blank.is_some() && !is_blank(mark) { Symbol::Spot } else { Symbol::Dot };
    let mut further = Vec::new();
    for (symbols, cell) in [(x, Symbol::X), (o, Symbol::O)] {
        further.extend(symbols[1..].iter().map(|mark| (Word::new(mark), cell)));
    }
    let others = empty.iter().filter(|&mark| *mark != empty[usual]);
    further.extend(others.map(|mark| (Word::new(mark), meaning(mark))));
    (rules.mark_words(&x[0], &o[0], &empty[usual]), further)
}

/// The symbols of `marks = "xob"`. A variation selector belongs to the emoji before it.
pub fn split_marks(marks: &str) -> Vec<Vec<String>> {
    let symbols = marks.chars().map(String::from);
    symbols
        .filter(|symbol| !starts_with_selector(symbol.as_bytes()))
        .map(|symbol| [symbol].into())
        .collect()
}
