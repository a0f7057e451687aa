use crate::basics::{Player, Word};

/// For a symbol that passes for a mark: what it really is, and whose mark it looks like.
pub(super) fn look_alike(symbol: Word) -> Option<(&'static str, Player)> {
    Some(match symbol.as_char()? {
        '0' => ("the digit zero", Player::O),
        '\u{41e}' | '\u{43e}' => ("a Cyrillic letter", Player::O),
        '\u{425}' | '\u{445}' => ("a Cyrillic letter", Player::X),
        '\u{39f}' | '\u{3bf}' => ("a Greek letter", Player::O),
        '\u{3a7}' | '\u{3c7}' => ("a Greek letter", Player::X),
        'Ｏ' | 'ｏ' => ("a full-width form", Player::O),
        'Ｘ' | 'ｘ' => ("a full-width form", Player::X),
        '○' | '◯' | '〇' => ("a circle", Player::O),
        '×' | '✕' | '✖' | '✗' | '✘' => ("a cross", Player::X),
        _ => return None,
    })
}
