//! The named fonts, as tables of codes. `tests/comparisons/` checks each against its source.
//!
//! `NO_CODE` lists what embedded-graphics draws, but no byte of the standard stands for. If a symbol is
//! listed twice, the first counts.

use super::charset::Charset;
use super::code_table::{NO_CODE, codes};

pub(crate) const PRINTABLE_ASCII: &str = concat!(
    r##" !"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNO"##,
    r"PQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~",
);

const KATAKANA: &str = "｡｢｣､･ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟ";

#[rustfmt::skip]
impl Charset {
    /// The printable ASCII characters.
    pub const ASCII: Self = Self(codes! { 0x20: PRINTABLE_ASCII, });
    /// Latin-1, for Western Europe.
    pub const ISO_8859_1: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}¡¢£¤¥¦§¨©ª«¬\u{ad}®¯°±²³´µ¶·¸¹º»¼½¾¿",
        0xc0: "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß",
        0xe0: "àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ",
    });
    /// Latin-2, for Central Europe.
    pub const ISO_8859_2: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}Ą˘Ł¤ĽŚ§¨ŠŞŤŹ\u{ad}ŽŻ°ą˛ł´ľśˇ¸šşťź˝žż",
        0xc0: "ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢß",
        0xe0: "ŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙",
    });
    /// Latin-3, for Maltese and Esperanto.
    pub const ISO_8859_3: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}Ħ˘£¤\0Ĥ§¨İŞĞĴ\u{ad}\0Ż°ħ²³´µĥ·¸ışğĵ½\0ż",
        0xc0: "ÀÁÂ\0ÄĊĈÇÈÉÊËÌÍÎÏ\0ÑÒÓÔĠÖ×ĜÙÚÛÜŬŜß",
        0xe0: "àáâ\0äċĉçèéêëìíîï\0ñòóôġö÷ĝùúûüŭŝ˙",
        NO_CODE: "¥®¾ÃãÐð",
    });
    /// Latin-4, for Northern Europe.
    pub const ISO_8859_4: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}ĄĸŖ¤ĨĻ§¨ŠĒĢŦ\u{ad}Ž¯°ą˛ŗ´ĩļˇ¸šēģŧŊžŋ",
        0xc0: "ĀÁÂÃÄÅÆĮČÉĘËĖÍÎĪĐŅŌĶÔÕÖ×ØŲÚÛÜŨŪß",
        0xe0: "āáâãäåæįčéęëėíîīđņōķôõö÷øųúûüũū˙",
    });
    /// Cyrillic.
    pub const ISO_8859_5: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}ЁЂЃЄЅІЇЈЉЊЋЌ\u{ad}ЎЏАБВГДЕЖЗИЙКЛМНОП",
        0xc0: "РСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп",
        0xe0: "рстуфхцчшщъыьэюя№ёђѓєѕіїјљњћќ§ўџ",
    });
    /// Greek.
    pub const ISO_8859_7: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}‘’£€₯¦§¨©ͺ«¬\u{ad}\0―°±²³΄΅Ά·ΈΉΊ»Ό½ΎΏ",
        0xc0: "ΐΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡ\0ΣΤΥΦΧΨΩΪΫάέήί",
        0xe0: "ΰαβγδεζηθικλμνξοπρςστυφχψωϊϋόύώ\0",
        NO_CODE: "®",
    });
    /// Latin-5, for Turkish.
    pub const ISO_8859_9: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}¡¢£¤¥¦§¨©ª«¬\u{ad}®¯°±²³´µ¶·¸¹º»¼½¾¿",
        0xc0: "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏĞÑÒÓÔÕÖ×ØÙÚÛÜİŞß",
        0xe0: "àáâãäåæçèéêëìíîïğñòóôõö÷øùúûüışÿ",
    });
    /// Latin-6, for the Nordic languages.
    pub const ISO_8859_10: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}ĄĒĢĪĨĶ§ĻĐŠŦŽ\u{ad}ŪŊ°ąēģīĩķ·ļđšŧž―ūŋ",
        0xc0: "ĀÁÂÃÄÅÆĮČÉĘËĖÍÎÏÐŅŌÓÔÕÖŨØŲÚÛÜÝÞß",
        0xe0: "āáâãäåæįčéęëėíîïðņōóôõöũøųúûüýþĸ",
    });
    /// Latin-7, for the Baltic languages.
    pub const ISO_8859_13: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}”¢£¤„¦§Ø©Ŗ«¬\u{ad}®Æ°±²³“µ¶·ø¹ŗ»¼½¾æ",
        0xc0: "ĄĮĀĆÄÅĘĒČÉŹĖĢĶĪĻŠŃŅÓŌÕÖ×ŲŁŚŪÜŻŽß",
        0xe0: "ąįāćäåęēčéźėģķīļšńņóōõö÷ųłśūüżž’",
    });
    /// Latin-8, for the Celtic languages.
    pub const ISO_8859_14: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}Ḃḃ£ĊċḊ§Ẁ©ẂḋỲ\u{ad}®ŸḞḟĠġṀṁ¶ṖẁṗẃṠỳẄẅṡ",
        0xc0: "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏŴÑÒÓÔÕÖṪØÙÚÛÜÝŶß",
        0xe0: "àáâãäåæçèéêëìíîïŵñòóôõöṫøùúûüýŷÿ",
    });
    /// Latin-9: Latin-1 with `€`, `š`, `ž` and `œ`.
    pub const ISO_8859_15: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}¡¢£€¥Š§š©ª«¬\u{ad}®¯°±²³Žµ¶·ž¹º»ŒœŸ¿",
        0xc0: "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß",
        0xe0: "àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ",
    });
    /// Latin-10, for South-Eastern Europe.
    pub const ISO_8859_16: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0xa0: "\u{a0}ĄąŁ€„Š§š©Ș«Ź\u{ad}źŻ°±ČłŽ”¶·žčș»ŒœŸż",
        0xc0: "ÀÁÂĂÄĆÆÇÈÉÊËÌÍÎÏĐŃÒÓÔŐÖŚŰÙÚÛÜĘȚß",
        0xe0: "àáâăäćæçèéêëìíîïđńòóôőöśűùúûüęțÿ",
    });
    /// ASCII and half-width katakana. `\` and `~` have no code, since a display draws `¥` and `‾` for theirs.
    pub const JIS_X0201: Self = Self(codes! { NO_CODE: "\\~", 0x20: PRINTABLE_ASCII, 0xa1: KATAKANA, });
    /// The Japanese ROM of HD44780 character displays. It has `¥` for `\`, no `~`, half-width
    /// katakana, and a few symbols such as `°`, `ä` and `Ω`.
    pub const HD44780_A00: Self = Self(codes! {
        0x20: r##" !"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNO"##,
        0x50: "PQRSTUVWXYZ[¥]^_`abcdefghijklmnopqrstuvwxyz{|}→←",
        0xa1: KATAKANA,
        0xdf: "°αäβεμσρ\0√\0\0ˣ¢£ñö\0\0ϴ∞ΩüΣπ\0\0千万円÷\0█",
        0xe4: "\u{b5}", // The micro sign shares the glyph of mu.
        0x20: "\u{a0}",
    });
    /// The European ROM of HD44780 character displays: ASCII, most of Latin-1, the 33 Russian capitals,
    /// and a few Greek letters and arrows.
    pub const HD44780_A02: Self = Self(codes! {
        0x20: PRINTABLE_ASCII,
        0x10: "▶◀“”⏫⏬●↲↑↓→←≤≥▲▼",
        0x7f: "⌂БДЖЗИЙЛПУЦЧШЩЪЫЭα♪ΓπΣσ♬τ🔔θΩδ∞♥ε∩",
        0xa0: "‖¡¢£¤¥¦§ƒ©ª«ЮЯ®´°±²³\0μ¶·ω¹º»¼½¾¿",
        0xc0: "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ΦÙÚÛÜÝÞß",
        0xe0: "àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ",
        0xb5: "\u{b5}",
        0x20: "\u{a0}",
        // The ROM leaves out the Cyrillic capitals that look like one of its other glyphs.
        b'A': "АВС", b'E': "Е", b'H': "Н", b'K': "К", b'M': "М", b'O': "ОР", b'T': "Т", b'X': "Х",
        b'b': "Ь", 0x92: "Г", 0xcb: "Ё", 0xd8: "Ф",
    });
}
