//! What the buttons and the serial port do on each page.

use ttt::{ErrorKind, Player};

use crate::content::{PUZZLES, Texts};
use crate::game::{Board, Game, Level};
use crate::hardware::{self, Button, Eeprom};

// Addresses in the EEPROM.
const LANGUAGE: usize = 0;
const LEVEL: usize = 1;
const SAVED_BOARD: usize = 2;

#[derive(Clone, Copy)]
pub enum Item {
    NewGame,
    Resume,
    Level,
    Puzzles,
    Language,
}

pub const MENU: [Item; 5] =
    [Item::NewGame, Item::Resume, Item::Level, Item::Puzzles, Item::Language];

/// A list has the index of its chosen line.
pub enum Page {
    Menu(usize),
    Puzzles(usize),
    Game(Game),
}

/// A failure, which stands in the title bar until the next button.
#[derive(Clone, Copy)]
pub enum Alert {
    NoSave,
    DamagedSave,
    BadBoard,
}

pub struct Toy {
    pub page: Page,
    pub level: Level,
    pub alert: Option<Alert>,
    pub language: usize,
}

impl Toy {
    /// The toy as it is switched on. A blank EEPROM gives the first language and the easy level.
    pub fn start(eeprom: &Eeprom) -> Self {
        let ([language], [level]) = (eeprom.read(LANGUAGE), eeprom.read(LEVEL));
        Self {
            page: Page::Menu(0),
            level: if level == Level::Perfect as u8 { Level::Perfect } else { Level::Easy },
            alert: None,
            language: if usize::from(language) < Texts::LANGUAGES.len() {
                language.into()
            } else {
                0
            },
        }
    }

    pub fn press(&mut self, button: Button, eeprom: &mut Eeprom) {
        self.alert = None;
        match (&mut self.page, button) {
            (_, Button::Menu) => self.page = Page::Menu(0),
            (&mut Page::Menu(line), Button::Ok) => self.choose(MENU[line], eeprom),
            (Page::Menu(line), _) => scroll(line, MENU.len(), button),
            (&mut Page::Puzzles(line), Button::Ok) => self.page = Page::Game(Game::of_puzzle(line)),
            (Page::Puzzles(line), _) => scroll(line, PUZZLES.len(), button),
            (Page::Game(game), _) => press_in_game(game, button, eeprom),
        }
    }

    /// Plays on from a board such as `X../.O./...`, in which X started. A bad one changes nothing.
    pub fn receive(&mut self, bytes: &[u8], eeprom: &mut Eeprom) {
        match Board::from_ascii(bytes, Player::X) {
            Ok(board) => {
                (self.page, self.alert) = (Page::Game(Game::new(board, self.level)), None);
                publish(&board, eeprom);
            }
            Err(_) => self.alert = Some(Alert::BadBoard),
        }
    }

    fn choose(&mut self, item: Item, eeprom: &mut Eeprom) {
        match item {
            Item::NewGame => self.page = Page::Game(Game::new(Board::new(), self.level)),
            Item::Resume => {
                match Board::from_bytes(&eeprom.read::<{ Board::BYTES }>(SAVED_BOARD)) {
                    Ok(board) => self.page = Page::Game(Game::new(board, self.level)),
                    Err(error) if error.kind() == ErrorKind::Empty => {
                        self.alert = Some(Alert::NoSave)
                    }
                    Err(_) => self.alert = Some(Alert::DamagedSave),
                }
            }
            Item::Level => {
                self.level = if self.level == Level::Easy { Level::Perfect } else { Level::Easy };
                eeprom.write(LEVEL, &[self.level as u8]);
            }
            Item::Puzzles => self.page = Page::Puzzles(0),
            Item::Language => {
                self.language = (self.language + 1) % Texts::LANGUAGES.len();
                eeprom.write(LANGUAGE, &[self.language as u8]);
            }
        }
    }
}

fn scroll(line: &mut usize, lines: usize, button: Button) {
    match button {
        Button::Up => *line = (*line + lines - 1) % lines,
        Button::Down => *line = (*line + 1) % lines,
        _ => {}
    }
}

fn press_in_game(game: &mut Game, button: Button, eeprom: &mut Eeprom) {
    let before = game.board;
    game.remark = None;
    match button {
        Button::Up => game.move_cursor(-1, 0),
        Button::Down => game.move_cursor(1, 0),
        Button::Left => game.move_cursor(0, -1),
        Button::Right => game.move_cursor(0, 1),
        Button::Ok => game.play(),
        Button::Hint => game.hint(),
        Button::Undo => game.undo(),
        Button::Menu => {}
    }
    // A puzzle leaves the saved game alone.
    if game.board != before && game.puzzle.is_none() {
        publish(&game.board, eeprom);
    }
}

/// Saves a board, and sends it to the serial port.
fn publish(board: &Board, eeprom: &mut Eeprom) {
    eeprom.write(SAVED_BOARD, &board.to_bytes::<{ Board::BYTES }>());
    hardware::send(board.ascii());
}
