use super::entry::Macro;
use crate::code::Code;
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const MESSAGES: Macro = Macro {
    signature: Signature {
        name: "messages",
        options: &["at", "font", "allow", "columns", "lines", "pixels", "normalize"],
        example: "Menu, include_str!(\"en.json\")",
    },
    type_name: None,
    value,
};

#[cfg(not(feature = "json"))]
fn value(arguments: &Arguments<'_>, _: &Code) -> Result<Code> {
    Err(arguments.strings.errors.add(
        crate::parse::tokens::place(&[]),
        "`messages!` needs the feature `json`",
        "add `features = [\"json\"]` to this dependency in Cargo.toml",
    ))
}

#[cfg(feature = "json")]
fn value(arguments: &Arguments<'_>, _: &Code) -> Result<Code> {
    use proc_macro::Ident;

    use crate::catalogue::json::{self, Message};
    use crate::code::{code, code_at, joined};
    use crate::parse::tokens::{self, Token, place};

    let (display, pointer) = (arguments.display(arguments.normalizes()), arguments.string("at"));
    let [path, subject] = arguments.inputs()?;
    if !tokens::is_path(path) {
        let fix = "name the struct first, as in `messages!(Menu, include_str!(\"en.json\"))`";
        return Err(arguments.strings.errors.add(
            place(path),
            "expected the name of a struct",
            fix,
        ));
    }
    let text = arguments.strings.cleaned(subject)?;
    // rustc reports a key that the struct lacks at this span, and a field that the JSON lacks at the struct's.
    let (span, mut fields) = (subject[0].span, Vec::new());
    let errors =
        json::messages(&text.value, &pointer?.unwrap_or_default(), &mut |message, errors| {
            let Message { key, field, text, start } = message;
            let (name, text) = (Ident::new_raw(&field, span), display.normalize(&text));
            display.check_quoted(&text, &format!("key \"{key}\": "), start, errors);
            fields.push(code_at(span, "#: #", &[&name, &&*text]));
        });
    if !errors.is_empty() {
        return Err(arguments.report(errors, &|location| text.show(location)));
    }
    let root = code_at(path[0].span, if path[0].is(':') { "::" } else { "" }, &[]);
    let words: Vec<Ident> = path.iter().filter_map(Token::ident).cloned().collect();
    Ok(code("# # { # }", &[&root, &joined(&words, "::"), &joined(&fields, ",")]))
}
