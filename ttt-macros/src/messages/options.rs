//! The options that only `messages!` has, where a type does not say enough.

use std::collections::BTreeMap;

use ttt_core::__host::allow::AllowItem;
use ttt_core::__host::display::Font;
use ttt_core::__host::messages::Style;
use ttt_core::__host::messages::options::{FONTS, KEY_OPTIONS, KEYS, LANGUAGES, SUBSET};
use ttt_core::__host::printable;

use crate::allow;
use crate::display::options::FOR_A_FONT;
use crate::input::options::OptionValue;
use crate::input::tokens::{self, Token, place};
use crate::input::{Arguments, Context, Signature, strings};
use crate::report::{Place, Result, Text, all};

const OPTIONS: &Signature = &Signature { name: "keys", options: &[KEY_OPTIONS], example: "" };

/// `keys`: patterns, each with options of its own.
pub fn keys<'a>(call: &Arguments<'a>, cx: &Context) -> Result<Vec<(String, Arguments<'a>)>> {
    let Some(option) = call.option(KEYS.name)? else { return Ok(Vec::new()) };
    let refuse = |place| {
        let fix = "write it as in `keys = [\"button_*\" => [columns = 8]]`";
        cx.errors.add(place, "`keys` takes a list of patterns, each with a list of options", fix)
    };
    let list = tokens::array(option.value).ok_or_else(|| refuse(option.place))?;
    all(tokens::items(list, &cx.errors).into_iter().map(|item| {
        let (pattern, options) = around_arrow(item)
            .and_then(|(pattern, options)| Some((pattern, tokens::array(options)?)))
            .ok_or_else(|| refuse(place(item)))?;
        let arguments = Arguments::parse(options, OPTIONS, &cx.errors);
        match arguments.inputs.first() {
            Some(stray) => Err(refuse(place(stray))),
            None => Ok((strings::cleaned(pattern, cx)?.value, arguments)),
        }
    }))
}

/// `fonts`, by tag. Each must be one of the `listed` languages, if those are known.
pub fn fonts(
    call: &Arguments<'_>,
    listed: Option<&[ListedLanguage]>,
    cx: &Context,
) -> Result<BTreeMap<String, Font>> {
    let mut fonts = BTreeMap::new();
    let Some(option) = call.option(FONTS.name)? else { return Ok(fonts) };
    let refuse = |place| {
        let fix = "write it as in `fonts = [\"zh-CN\" => include_str!(\"font.bdf\")]`";
        cx.errors.add(place, "`fonts` takes a list of languages, each with a font", fix)
    };
    let list = tokens::array(option.value).ok_or_else(|| refuse(option.place))?;
    all(tokens::items(list, &cx.errors).into_iter().map(|item| {
        let parts = around_arrow(item).and_then(|(tag, font)| Some((tag, Font::parse(font, cx)?)));
        let (written, font) = parts.ok_or_else(|| refuse(place(item)))?;
        let tag = strings::cleaned(written, cx)?.value;
        let (fault, fix) = if listed.is_some_and(|all| all.iter().all(|it| it.tag != tag)) {
            ("is not one of the `languages`", "spell it as it is there, or remove it")
        } else if fonts.insert(tag.clone(), font?).is_some() {
            ("has two fonts", "remove one")
        } else {
            return Ok(());
        };
        Err(cx.errors.add(place(written), format!("\"{}\" {fault}", printable(&tag)), fix))
    }))?;
    Ok(fonts)
}

/// An item of `languages`.
pub struct ListedLanguage {
    pub tag: String,
    /// What follows `=>`.
    pub file: Option<Text>,
    pub place: Place,
}

/// `languages`, which has at least one.
pub fn languages(call: &Arguments<'_>, name: Place, cx: &Context) -> Result<Vec<ListedLanguage>> {
    let refuse = |place, cause| {
        let fix = "write `languages = [\"en\", \"de\"]` after one file, or give each its own, as in `languages = [\"en\" => include_str!(\"en.json\")]`";
        cx.errors.add(place, cause, fix)
    };
    let option = call
        .option(LANGUAGES.name)?
        .ok_or_else(|| refuse(name, "`messages!` needs `languages`"))?;
    let list = tokens::array(option.value).filter(|list| list.iter().any(|token| !token.is(',')));
    let list = list
        .ok_or_else(|| refuse(option.place, "`languages` takes a list of at least one language"))?;
    let items = tokens::items(list, &cx.errors);
    all(items.into_iter().map(|item| {
        let (tag, file) = around_arrow(item).map_or((item, None), |(tag, file)| (tag, Some(file)));
        let (tag, file) =
            (strings::cleaned(tag, cx), file.map(|file| strings::cleaned(file, cx)).transpose());
        Ok(ListedLanguage { tag: tag?.value, file: file?, place: place(item) })
    }))
}

/// `subset`: the further symbols, or `None` for no subset.
impl OptionValue for Option<Vec<AllowItem>> {
    const EXPECTED: &str = "`true`, or further symbols";
    const FORM: &str = "true";

    fn parse(tokens: &[Token], cx: &Context) -> Option<Result<Self>> {
        match bool::parse(tokens, cx) {
            Some(is_wanted) => Some(is_wanted.map(|it| it.then(Vec::new))),
            None => Some(allow::parse(SUBSET.name, tokens, FOR_A_FONT, cx)?.map(Some)),
        }
    }
}

impl OptionValue for Style {
    const EXPECTED: &str = "`printf`, `braces` or `none`";

    fn parse(tokens: &[Token], _: &Context) -> Option<Result<Self>> {
        match &*tokens::path(tokens)? {
            "printf" => Some(Ok(Self::Printf)),
            "braces" => Some(Ok(Self::Braces)),
            "none" => Some(Ok(Self::Plain)),
            _ => None,
        }
    }
}

/// `left => right`
fn around_arrow(item: &[Token]) -> Option<(&[Token], &[Token])> {
    let arrow = item.windows(2).position(|pair| pair[0].is('=') && pair[1].is('>'))?;
    Some((&item[..arrow], &item[arrow + 2..])).filter(|_| arrow > 0)
}
