//! `messages! { struct Texts, languages = […] }`: a struct, and a constant for each language.

use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::printable;
use ttt_core::__host::texts::options::{DISPLAY_OPTIONS, VALUES};
use ttt_core::__host::texts::translation::options::{LANGUAGES, SUBSET, TRANSLATION_OPTIONS};
use ttt_core::__host::texts::translation::{Catalogue, Selection, constant_name};
use ttt_core::__host::texts::{AllowItem, Format};

use super::items::{self, Declared, Language};
use super::model::{Model, is_name};
use crate::catalogue;
use crate::expand::call::Call;
use crate::expand::dependencies;
use crate::expand::entry::unknown_struct;
use crate::parse::tokens::{Token, place};
use crate::parse::translations::{self, ListedLanguage};
use crate::parse::{Arguments, Context, Header, Signature, strings};
use crate::report::{Result, ShowLocation, Text, all};

pub const SIGNATURE: Signature = Signature {
    name: "messages! { struct … }",
    options: &[
        &[LANGUAGES.name, SUBSET.name],
        TRANSLATION_OPTIONS,
        DISPLAY_OPTIONS,
        &[VALUES.name],
    ],
    example: "",
};

pub fn expand(
    header: &Header<'_>,
    input: &[Token],
    krate: &TokenStream,
    cx: &Context,
) -> TokenStream {
    let call = Call { krate, arguments: Arguments::parse(input, &SIGNATURE, &cx.errors), cx };
    let Ok(declared) = check(header, &call) else {
        return unknown_struct(header, &cx.errors, krate);
    };
    let declared = items::declare(header, &declared, &call);
    let dependencies = dependencies::items(&cx.dependencies.take(), krate);
    quote!(#declared #dependencies)
}

/// Reads and checks each language. It fails only if the struct's fields are not known.
fn check(header: &Header<'_>, call: &Call<'_>) -> Result<Declared> {
    let (model, errors) = (Model::parse(call), &call.cx.errors);
    let listed = translations::languages(&call.arguments, place(header.name), call.cx);
    let (shared, extra_symbols) = (shared_file(header, call), call.option(SUBSET));
    let (mut model, listed, shared) = (model?, listed?, shared?);
    let files = all(listed.iter().map(|it| {
        it.file.as_ref().or(shared.as_ref()).ok_or_else(|| {
            let fix = "give one for all after the struct's name, or write `=> include_str!(\"…\")` after the tag";
            errors.add(it.place, "this language has no file", fix)
        })
    }))?;
    if shared.is_some() && listed.iter().all(|it| it.file.is_some()) {
        return Err(errors.add(
            place(call.arguments.inputs[1]),
            "no language is read from this file",
            "remove it",
        ));
    }
    let mut languages = Vec::<Language>::new();
    for ListedLanguage { tag, place, .. } in &listed {
        let earlier = Vec::from_iter(languages.iter().map(|it| (&*it.tag, &*it.constant)));
        let constant =
            constant_name(tag, &earlier, is_name).map_err(|error| errors.add_at(*place, error))?;
        languages.push(Language { tag: tag.clone(), constant, fields: Vec::new() });
    }
    let formats = Vec::from_iter(files.iter().map(|file| Format::of(file.file_name())));
    for ((format, file), ListedLanguage { place, .. }) in formats.iter().zip(&files).zip(&listed) {
        catalogue::reader(*format).map_err(|error| errors.add_at(*place, error))?;
        if file.value.trim().is_empty() {
            return Err(errors.add(
                *place,
                "the file of this language is empty",
                "export it again",
            ));
        }
    }
    model.selection().check_pointer(&formats).map_err(|error| call.fail(error))?;

    let read = |index: usize| read(&model, &listed, index, files[index], call);
    let source = read(0)?;
    let (indexes, others): (Vec<_>, _) =
        (1..listed.len()).filter_map(|index| Some((index, read(index).ok()?))).unzip();
    for (index, findings) in [0].into_iter().chain(indexes).zip(model.check.all(source, others)) {
        _ = call.report_in(files[index], findings.errors);
        _ = call.report_in(files[0], findings.errors_in_source);
        languages[index].fields = findings.fields;
    }
    // It settles the types of the fields.
    errors.check_options(&[VALUES.name])?;
    // After an error, an empty font keeps the uses of `FONT` from adding more.
    let font = extra_symbols.transpose().map(|symbols| {
        symbols.and_then(|it| subset(&model, &languages, &it, call)).unwrap_or_default()
    });
    Ok(Declared { languages, font })
}

#[cfg(feature = "u8g2")]
fn subset(
    model: &Model,
    languages: &[Language],
    symbols: &[AllowItem],
    call: &Call<'_>,
) -> Result<Vec<u8>> {
    let fields = languages.iter().flat_map(|language| &language.fields);
    model.check.limits.subset(fields, symbols).map_err(|error| call.fail(error))
}

#[cfg(not(feature = "u8g2"))]
fn subset(_: &Model, _: &[Language], _: &[AllowItem], call: &Call<'_>) -> Result<Vec<u8>> {
    let mut error = crate::parse::font::needs_u8g2("`subset`")
        .depending_on(&[ttt_core::__host::texts::options::FONT.name]);
    error.location = ttt_core::__host::Location::Option(SUBSET.name);
    Err(call.fail(error))
}

/// The file after the struct's name, for the languages that have none of their own.
fn shared_file(header: &Header<'_>, call: &Call<'_>) -> Result<Option<Text>> {
    let refuse = |tokens, cause| {
        let fix = "write it as in `messages! { pub struct Texts, include_str!(\"all.csv\"), languages = [\"en\", \"de\"] }`";
        Err(call.cx.errors.add(place(tokens), cause, fix))
    };
    match &call.arguments.inputs[..] {
        [start, ..] if !matches!(start, [.., keyword, name] if keyword.word() == Some("struct") && name.word().is_some()) => {
            refuse(header.name, "only the name and a comma can follow `struct`")
        }
        [_, _, surplus, ..] => refuse(surplus, "there can be only one file for all the languages"),
        inputs => inputs.get(1).map(|file| strings::cleaned(file, call.cx)).transpose(),
    }
}

/// The strings of one of the listed languages.
fn read(
    model: &Model,
    listed: &[ListedLanguage],
    index: usize,
    file: &Text,
    call: &Call<'_>,
) -> Result<Catalogue> {
    let ListedLanguage { tag, file: own_file, place } = &listed[index];
    let other = listed
        .get(usize::from(index == 0))
        .filter(|other| own_file.is_none() && other.file.is_none());
    // A JSON file of its own holds just that language.
    let is_picked = own_file.is_none() || Format::of(file.file_name()) != Format::Json;
    let selection = Selection {
        declares: true,
        has_source: index > 0,
        is_source: index == 0,
        language: is_picked.then_some(tag),
        other_language: other.map(|other| &*other.tag),
        ..model.selection()
    };
    match catalogue::read(&file.value, file.file_name(), selection) {
        Ok(catalogue) => Ok(Catalogue { language: Some(tag.clone()), ..catalogue }),
        Err(mut error) => {
            error.cause = format!("in {}, {}", printable(tag), error.cause);
            Err(call
                .cx
                .errors
                .fail(error.into(), |location| file.show(location).unwrap_or((*place).into())))
        }
    }
}
