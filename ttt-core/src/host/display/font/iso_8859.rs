//! The parts of ISO 8859, for BDF fonts in them.

use super::named::NAMED_FONTS;
use crate::display::Charset;
use crate::display::code_table::codes;

/// The part with this number. Those that are not named fonts list only their upper halves.
pub(super) fn part(number: &str) -> Option<Charset> {
    Some(match number {
        "6" => ARABIC,
        "8" => HEBREW,
        "11" => THAI,
        _ => NAMED_FONTS.iter().find(|font| font.0.strip_prefix("ISO_8859_") == Some(number))?.1,
    })
}

/// The symbol that has this code.
pub(super) fn decode(part: Charset, code: u8) -> Option<char> {
    part.0.iter().find_map(|run| {
        let offset = u32::from(code.checked_sub(run.first_code())?);
        char::from_u32(run.first_symbol() + offset).filter(|_| offset < run.len())
    })
}

const ARABIC: Charset = Charset(codes! {
    0xa0: "\u{a0}\0\0\0¤\0\0\0",
    0xa8: "\0\0\0\0،\u{ad}\0\0",
    0xb8: "\0\0\0\u{61b}\0\0\0\u{61f}",
    0xc0: "\0\u{621}\u{622}\u{623}\u{624}\u{625}\u{626}\u{627}",
    0xc8: "\u{628}\u{629}\u{62a}\u{62b}\u{62c}\u{62d}\u{62e}\u{62f}",
    0xd0: "\u{630}\u{631}\u{632}\u{633}\u{634}\u{635}\u{636}\u{637}",
    0xd8: "\u{638}\u{639}\u{63a}\0\0\0\0\0",
    0xe0: "\u{640}\u{641}\u{642}\u{643}\u{644}\u{645}\u{646}\u{647}",
    0xe8: "\u{648}\u{649}\u{64a}\u{64b}\u{64c}\u{64d}\u{64e}\u{64f}",
    0xf0: "\u{650}\u{651}\u{652}\0\0\0\0\0",
});

const HEBREW: Charset = Charset(codes! {
    0xa0: "\u{a0}\0¢£¤¥¦§",
    0xa8: "¨©×«¬\u{ad}®¯",
    0xb0: "°±²³´µ¶·",
    0xb8: "¸¹÷»¼½¾\0",
    0xd8: "\0\0\0\0\0\0\0‗",
    0xe0: "\u{5d0}\u{5d1}\u{5d2}\u{5d3}\u{5d4}\u{5d5}\u{5d6}\u{5d7}",
    0xe8: "\u{5d8}\u{5d9}\u{5da}\u{5db}\u{5dc}\u{5dd}\u{5de}\u{5df}",
    0xf0: "\u{5e0}\u{5e1}\u{5e2}\u{5e3}\u{5e4}\u{5e5}\u{5e6}\u{5e7}",
    0xf8: "\u{5e8}\u{5e9}\u{5ea}\0\0\u{200e}\u{200f}\0",
});

const THAI: Charset = Charset(codes! {
    0xa0: "\u{a0}กขฃคฅฆง",
    0xa8: "จฉชซฌญฎฏ",
    0xb0: "ฐฑฒณดตถท",
    0xb8: "ธนบปผฝพฟ",
    0xc0: "ภมยรฤลฦว",
    0xc8: "ศษสหฬอฮฯ",
    0xd0: "ะ\u{e31}าำ\u{e34}\u{e35}\u{e36}\u{e37}",
    0xd8: "\u{e38}\u{e39}\u{e3a}\0\0\0\0฿",
    0xe0: "เแโใไๅๆ\u{e47}",
    0xe8: "\u{e48}\u{e49}\u{e4a}\u{e4b}\u{e4c}\u{e4d}\u{e4e}๏",
    0xf0: "๐๑๒๓๔๕๖๗",
    0xf8: "๘๙๚๛\0\0\0\0",
});
