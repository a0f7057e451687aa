use proc_macro::Literal;
use ttt_core::__host::texts::text_stats;
use ttt_core::{Analysis, TextRules};

use super::entry::Macro;
use crate::code::{Code, code, joined};
use crate::parse::{Arguments, Signature};
use crate::report::Result;

pub const TEXT_STATS: Macro = Macro {
    signature: Signature {
        name: "text_stats",
        options: &["vowels", "allow", "normalize", "font", "columns", "lines", "pixels"],
        example: "\"some text\"",
    },
    type_name: Some("TextStats"),
    value,
};

fn value(arguments: &Arguments<'_>, krate: &Code) -> Result<Code> {
    let (rules, display) = (rules(arguments), arguments.display(false));
    let text = arguments.strings.as_typed(arguments.subject()?)?;
    let analysis = text_stats(&rules, &display, &text.value, &text.cleaned().value)
        .map_err(|errors| arguments.report(errors, &|location| text.show(location)))?;
    Ok(stats(&analysis, krate))
}

/// A wrong option is reported and left out, so that the text is still checked.
fn rules(arguments: &Arguments<'_>) -> TextRules {
    let rules = TextRules::new().normalize(arguments.normalizes());
    match arguments.string("vowels") {
        Ok(Some(vowels)) => rules.vowels(&vowels),
        _ => rules,
    }
}

fn stats(analysis: &Analysis, krate: &Code) -> Code {
    let list = |entries: &[(char, u32)]| {
        let mut tokens = Code::new();
        for &(symbol, count) in entries {
            // With a suffix, rustc has no type to infer in what may be a long list.
            tokens.append(&mut code("(#, #),", &[&symbol, &Literal::u32_suffixed(count)]));
        }
        tokens
    };
    let lists =
        [analysis.frequencies(), analysis.vowels(), analysis.consonants(), analysis.others()];
    let [all, vowels, consonants, others] = &lists.map(list);
    let distinct = joined(analysis.distinct(), ",");
    code(
        "#::TextStats::__from_parts(#, &[#], [&[#], &[#], &[#], &[#]])",
        &[krate, &analysis.total(), &distinct, all, vowels, consonants, others],
    )
}
