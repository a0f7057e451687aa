//! Drawing the toy's pages, on any 128×64 display of embedded-graphics.

use core::fmt::{self, Write};

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_5, iso_8859_15};
use embedded_graphics::pixelcolor::BinaryColor::{self, Off, On};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Rectangle};
use embedded_graphics::text::Baseline;
use embedded_graphics::text::renderer::TextRenderer;
use ttt::{Outlook, Player, Square, Status};

use crate::content::{Buffer, PUZZLES, Texts};
use crate::game::{Game, Level, Remark, SIDE};
use crate::toy::{Alert, Item, MENU, Page, Toy};

const LINE_HEIGHT: i32 = 10;
/// The first row of pixels below the title bar.
const TOP: i32 = 13;
/// A cell's side. A line of the grid lies between every two.
const CELL: u32 = 16;
const PANEL: Point = Point::new(56, TOP + 4);

pub fn draw<D: DrawTarget<Color = BinaryColor>>(
    toy: &Toy,
    display: &mut D,
) -> Result<(), D::Error> {
    let (tag, texts) = Texts::LANGUAGES[toy.language];
    let font = if tag == "ru" { &iso_8859_5::FONT_6X10 } else { &iso_8859_15::FONT_6X10 };
    let mut pen = Pen { display, font };
    pen.display.clear(Off)?;
    pen.write(Point::new(1, 0), |out| title(out, toy, texts))?;
    pen.fill(Point::new(0, LINE_HEIGHT), Size::new(128, 1))?;
    let titles: [_; PUZZLES.len()] =
        [texts.puzzle_1, texts.puzzle_2, texts.puzzle_3, texts.puzzle_4];
    match &toy.page {
        Page::Menu(chosen) => pen.list(&MENU.map(|item| label(item, toy, texts)), *chosen),
        Page::Puzzles(chosen) => pen.list(&titles, *chosen),
        Page::Game(game) => {
            pen.board(game)?;
            pen.write(PANEL, |out| comment(out, game, texts))
        }
    }
}

fn title(out: &mut Buffer, toy: &Toy, texts: &Texts) -> fmt::Result {
    let text = match (toy.alert, &toy.page) {
        (Some(Alert::NoSave), _) => texts.no_save,
        (Some(Alert::DamagedSave), _) => texts.damaged_save,
        (Some(Alert::BadBoard), _) => texts.bad_board,
        (None, Page::Menu(_)) => texts.title,
        (None, Page::Puzzles(_)) => texts.puzzles,
        (None, Page::Game(Game { puzzle: Some(index), .. })) => {
            return (texts.puzzle_number)(out, index + 1, PUZZLES.len());
        }
        (None, Page::Game(_)) => label(Item::Level, toy, texts),
    };
    out.write_str(text)
}

fn label(item: Item, toy: &Toy, texts: &Texts) -> &'static str {
    match item {
        Item::NewGame => texts.new_game,
        Item::Resume => texts.resume,
        Item::Level if toy.level == Level::Easy => texts.level_easy,
        Item::Level => texts.level_perfect,
        Item::Puzzles => texts.puzzles,
        Item::Language => texts.language,
    }
}

/// The text beside the board.
fn comment(out: &mut Buffer, game: &Game, texts: &Texts) -> fmt::Result {
    let is_puzzle = game.puzzle.is_some();
    let text = match (game.board.to_move(), game.remark, game.board.status()) {
        (_, Some(Remark::NothingToUndo), _) => texts.panel_no_undo,
        (Some(_), Some(Remark::Taken), _) => texts.panel_taken,
        (_, Some(Remark::Hint(Outlook::Win(_))), _) => texts.panel_hint_win,
        (_, Some(Remark::Hint(Outlook::Loss(_))), _) => texts.panel_hint_loss,
        (_, Some(Remark::Hint(_)), _) => texts.panel_hint_draw,
        (Some(_), ..) if is_puzzle => texts.panel_task,
        (Some(player), ..) => return (texts.panel_to_move)(out, player),
        _ if game.is_solved() => texts.panel_solved,
        _ if is_puzzle => texts.panel_failed,
        (.., Status::Win(player)) => return (texts.panel_wins)(out, player),
        _ => texts.panel_draw,
    };
    out.write_str(text)
}

struct Pen<'a, D> {
    display: &'a mut D,
    font: &'a MonoFont<'a>,
}

impl<D: DrawTarget<Color = BinaryColor>> Pen<'_, D> {
    fn list(&mut self, lines: &[&str], chosen: usize) -> Result<(), D::Error> {
        for (index, line) in lines.iter().enumerate() {
            let y = TOP + index as i32 * LINE_HEIGHT;
            if index == chosen {
                self.fill(Point::new(0, y), Size::new(128, LINE_HEIGHT as u32))?;
            }
            self.text(line, Point::new(1, y), (index != chosen).into())?;
        }
        Ok(())
    }

    fn board(&mut self, game: &Game) -> Result<(), D::Error> {
        let length = SIDE as u32 * (CELL + 1) - 1;
        for index in 1..SIDE as u8 {
            let Point { x, y } = cell(Square::new(index, index)).top_left;
            self.fill(Point::new(x - 1, TOP), Size::new(1, length))?;
            self.fill(Point::new(0, y - 1), Size::new(length, 1))?;
        }
        for row in 0..SIDE as u8 {
            for square in (0..SIDE as u8).map(|col| Square::new(row, col)) {
                // The winning line is drawn dark on light.
                let is_lit = game.board.winning_lines().any(|line| line.contains(&square));
                if is_lit {
                    self.display.fill_solid(&cell(square), On)?;
                }
                if let Some(player) = game.board.get(square) {
                    self.mark(player, cell(square).offset(-3), (!is_lit).into())?;
                }
            }
        }
        if game.board.status() == Status::Ongoing {
            let outline = PrimitiveStyle::with_stroke(On, 1);
            cell(game.cursor).offset(-1).into_styled(outline).draw(self.display)?;
        }
        Ok(())
    }

    fn mark(
        &mut self,
        player: Player,
        area: Rectangle,
        color: BinaryColor,
    ) -> Result<(), D::Error> {
        let (corner, far) = (area.top_left, area.size.width as i32 - 1);
        if player == Player::O {
            let style = PrimitiveStyle::with_stroke(color, 1);
            return Circle::new(corner, area.size.width).into_styled(style).draw(self.display);
        }
        for (start, end) in [((0, 0), (far, far)), ((far, 0), (0, far))] {
            let line = Line::new(start.into(), end.into()).translate(corner);
            self.display.draw_iter(line.points().map(|point| Pixel(point, color)))?;
        }
        Ok(())
    }

    fn write(
        &mut self,
        corner: Point,
        text: impl Fn(&mut Buffer) -> fmt::Result,
    ) -> Result<(), D::Error> {
        let mut buffer = Buffer::new();
        text(&mut buffer).expect("the build has checked that every text fits");
        self.text(&buffer, corner, On)
    }

    fn text(&mut self, text: &str, corner: Point, color: BinaryColor) -> Result<(), D::Error> {
        for (row, line) in (0..).zip(text.split('\n')) {
            let start = corner + Point::new(0, row * LINE_HEIGHT);
            MonoTextStyle::new(self.font, color).draw_string(
                line,
                start,
                Baseline::Top,
                self.display,
            )?;
        }
        Ok(())
    }

    fn fill(&mut self, corner: Point, size: Size) -> Result<(), D::Error> {
        self.display.fill_solid(&Rectangle::new(corner, size), On)
    }
}

fn cell(square: Square) -> Rectangle {
    let corner = Point::new(square.col.into(), square.row.into()) * (CELL as i32 + 1);
    Rectangle::new(corner + Point::new(0, TOP), Size::new_equal(CELL))
}
