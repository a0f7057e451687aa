//! Reading a call's files, each once, however many languages it holds.

use std::collections::BTreeMap;

use ttt_core::__host::messages::{Catalogue, Selection};
use ttt_core::__host::{Diagnostic, Format, printable};

use super::formats;
use super::options::ListedLanguage;
use crate::input::Call;
use crate::report::{Result, ShowLocation, Text};

/// The strings of each language that can be read, by its index. It fails unless the source is among them.
pub fn read(
    listed: &[ListedLanguage],
    files: &[&Text],
    common: Selection<'_>,
    call: &Call<'_>,
) -> Result<BTreeMap<usize, Catalogue>> {
    let errors = &call.cx.errors;
    let formats = Vec::from_iter(files.iter().map(|file| Format::of(file.file_name())));
    // The languages of each file. A JSON file of its own holds just that language.
    let is_picked = |index: usize| listed[index].file.is_none() || formats[index] != Format::Json;
    let mut groups = Vec::<Vec<usize>>::new();
    for (index, (file, ListedLanguage { place, .. })) in files.iter().zip(listed).enumerate() {
        formats::reader(formats[index]).map_err(|error| errors.add_at(*place, error))?;
        if file.value.trim().is_empty() {
            return Err(errors.add(
                *place,
                "the file of this language is empty",
                "export it again",
            ));
        }
        let is_same = |other: usize| {
            (formats[other], is_picked(other)) == (formats[index], is_picked(index))
                && (std::ptr::eq(files[other], *file) || files[other].value == file.value)
        };
        match groups.iter_mut().find(|group| is_same(group[0])) {
            Some(group) => group.push(index),
            None => groups.push(vec![index]),
        }
    }
    common.check_pointer(&formats).map_err(|error| call.fail(error))?;

    let fail = |index: usize, mut error: Diagnostic| {
        error.cause = format!("in {}, {}", printable(&listed[index].tag), error.cause);
        errors.fail(error.into(), |location| {
            files[index].show(location).unwrap_or(listed[index].place.into())
        })
    };
    let mut catalogues = BTreeMap::new();
    for (file_number, group) in groups.iter().enumerate() {
        let (name, format) = (files[group[0]].file_name(), formats[group[0]]);
        let selections = Vec::from_iter(group.iter().map(|&index| Selection {
            is_source: index == 0,
            is_arb: name.is_some_and(|name| name.to_lowercase().ends_with(".arb")),
            tag: &listed[index].tag,
            language: is_picked(index).then_some(&listed[index].tag),
            other_language:
                group.iter().find(|&&other| other != index).map(|&other| &*listed[other].tag),
            ..common
        }));
        let languages = formats::read(&files[group[0]].value, name, &selections);
        for (&index, entries) in
            group.iter().zip(languages.unwrap_or_else(|error| vec![Err(error)]))
        {
            let (file, language) = (name.map(String::from), listed[index].tag.clone());
            match entries.map_err(|error| fail(index, error)) {
                Ok(entries) => {
                    _ = catalogues
                        .insert(index, Catalogue { format, file, file_number, language, entries })
                }
                Err(failure) if index == 0 => return Err(failure),
                Err(_) => {}
            }
        }
    }
    Ok(catalogues)
}
