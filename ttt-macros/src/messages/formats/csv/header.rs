//! Which row of a spreadsheet is its header. A title above it, or a text below, may name a language too.

use csv::StringRecord;
use ttt_core::__host::messages::{Selection, is_language_tag};
use ttt_core::__host::nfc;

/// The index of the header, if some row names one of the call's languages. The header itself may then
/// still lack it, as `key,en,nb` does above `no,No,Nei`.
pub fn find(rows: &[StringRecord], selection: Selection<'_>) -> Option<usize> {
    let languages = [selection.language, selection.other_language];
    let count = |row| count_languages(row, selection);
    let rows = Vec::from_iter(rows.iter().enumerate().filter(|(_, row)| !is_title(row)));
    let most = rows.iter().map(|(_, row)| count(row)).max().filter(|&most| most > 0)?;
    let naming = Vec::from_iter(rows.iter().filter(|(_, row)| count(row) == most));
    let &&(first, found) =
        naming.iter().find(|(_, row)| !may_be_a_title(row)).unwrap_or(&naming[0]);
    // Only a short tag, such as `no` or `id`, is likely to be a text as well.
    let may_be_a_text = most == 1 && languages.into_iter().flatten().any(is_language_tag);
    let others = rows.iter().filter(|&&(index, row)| match index < first {
        true => may_be_a_text && row.iter().skip(1).any(|cell| !cell.trim().is_empty()),
        false => index == first + 1 && may_be_a_title(found) && is_key_heading(&row[0]),
    });
    let rivals =
        naming.into_iter().filter(|(index, row)| *index == first || is_key_heading(&row[0]));
    let merit = |(_, row): &&(usize, &StringRecord)| {
        let has_tags = row.iter().skip(1).filter(|cell| is_language_tag(cell.trim())).count() > 1;
        let is_own_key = languages.iter().any(|&language| is_named(&row[0], language));
        2 * i8::from(is_key_heading(&row[0])) + i8::from(has_tags)
            - i8::from(is_own_key)
            - i8::from(may_be_a_title(row))
    };
    // Of equals, this takes the first.
    rivals.chain(others).min_by_key(|row| -merit(row)).map(|&(index, _)| index)
}

/// How many of the selection's two languages a row names.
pub fn count_languages(row: &StringRecord, selection: Selection<'_>) -> usize {
    let languages = [selection.language, selection.other_language];
    languages.iter().filter(|&&it| columns_of(row, it).next().is_some()).count()
}

/// `Languages: en, de`
pub fn is_title(row: &StringRecord) -> bool {
    row[0].contains(": ")
}

/// `Texts in en, de`
fn may_be_a_title(row: &StringRecord) -> bool {
    row[0].trim().contains(' ') && row.get(1).is_some_and(|cell| cell.starts_with(' '))
}

pub fn is_key_heading(cell: &str) -> bool {
    cell.trim().eq_ignore_ascii_case("key")
}

/// The column whose heading is most like that of keys, as `ID`, `String ID` and `message_key` are.
pub fn column_like_keys(header: &StringRecord, selections: &[Selection<'_>]) -> Option<usize> {
    // `id` is also the tag of Indonesian.
    let is_language = |cell| selections.iter().any(|it| is_named(cell, it.language));
    let ends_in = |cell: &str, word: &str| {
        cell.trim().rsplit([' ', '_', '-']).next().is_some_and(|it| it.eq_ignore_ascii_case(word))
    };
    let words = ["key", "keys", "id", "msgid", "identifier", "name"];
    words
        .into_iter()
        .find_map(|word| header.iter().position(|cell| ends_in(cell, word) && !is_language(cell)))
}

/// The columns, after that of the keys, whose cell in this row names the language.
pub fn columns_of(row: &StringRecord, language: Option<&str>) -> impl Iterator<Item = usize> {
    (1..row.len()).filter(move |&column| is_named(&row[column], language))
}

pub fn is_named(cell: &str, language: Option<&str>) -> bool {
    let plain = |name: &str| nfc(name.trim()).to_lowercase();
    // A long cell is a text, and it takes long to lower its case.
    language.is_some_and(|it| {
        cell.trim().len() <= 3 * it.len() && !it.trim().is_empty() && plain(it) == plain(cell)
    })
}
