//! From a call's files to its checked languages.

use ttt_core::__host::messages::options::SUBSET;
use ttt_core::__host::messages::{Language, Limits, constant_name};

use super::files;
use super::items::Declared;
use super::model::{Model, is_name};
use super::options::{self, ListedLanguage};
use crate::input::tokens::place;
use crate::input::{Call, Header, strings};
use crate::report::{Result, Text, all};

/// Reads and checks each language. It fails only if the struct's fields are not known.
pub fn check(header: &Header<'_>, call: &Call<'_>) -> Result<Declared> {
    let listed = options::languages(&call.arguments, place(header.name), call.cx);
    let (model, errors) = (Model::parse(call, listed.as_deref().ok()), &call.cx.errors);
    let (shared, extra_symbols) = (shared_file(header, call), call.option(SUBSET));
    let (mut model, listed, shared) = (model?, listed?, shared?);
    model.check.limits.call.subset = matches!(extra_symbols, Ok(Some(Some(_))));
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
    let (indexes, mut catalogues): (Vec<_>, Vec<_>) =
        files::read(&listed, &files, model.selection(), call)?.into_iter().unzip();
    let source = catalogues.remove(0);
    for (index, findings) in
        indexes.into_iter().zip(model.check.check_languages(source, catalogues))
    {
        call.report_in(files[index], findings.errors);
        call.report_in(files[0], findings.errors_in_source);
        languages[index].fields = findings.fields;
    }
    let mut fonts = Vec::new();
    if let Some(mut symbols) = extra_symbols.map(Option::flatten).transpose() {
        for (name, owner) in subsets(&model.check.limits, &languages) {
            // After an error, each constant is still declared, with no font in it.
            let mut font = Vec::new();
            if let Ok(extra) = &symbols {
                match model.check.limits.subset(owner, &languages, extra) {
                    Ok(subset) => font = subset,
                    Err(error) => symbols = Err(call.fail(error)),
                }
            }
            fonts.push((name, font));
        }
    }
    Ok(Declared { languages, fonts })
}

/// `FONT`, if any language may use it, and then the constant and the tag of each language in `fonts`.
fn subsets<'l>(limits: &Limits, languages: &'l [Language]) -> Vec<(String, Option<&'l str>)> {
    let has_rest = limits.call.font.is_some() || limits.fonts.len() < languages.len();
    let own = languages.iter().filter(|it| limits.fonts.contains_key(&it.tag));
    let own = own.map(|it| (format!("FONT_{}", it.constant), Some(&*it.tag)));
    has_rest.then(|| ("FONT".into(), None)).into_iter().chain(own).collect()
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
