//! Language tags, such as `de`, `pt-BR`, `zh_Hans` or `sr@latin`.

use alloc::string::String;

/// The two-letter codes of ISO 639-1. With any two letters, the key `ok` would be a language.
const CODES: &str = "\
    aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz \
    ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii \
    ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi \
    mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw \
    sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk \
    ur uz ve vi vo wa wo xh yi yo za zh zu";

/// The parts of a tag, in lower case.
#[derive(Default)]
struct Tag {
    language: String,
    script: Option<String>,
    region: Option<String>,
}

impl Tag {
    fn new(written: &str) -> Self {
        let written =
            written.to_lowercase().replace("@latin", "-latn").replace("@cyrillic", "-cyrl");
        let mut parts = written.split(['_', '-', '.', '@']);
        let mut tag = Self { language: parts.next().unwrap_or_default().into(), ..Self::default() };
        for part in parts {
            match part.len() {
                4 if !matches!(part, "euro" | "utf8") => tag.script = Some(part.into()),
                2 => tag.region = Some(part.into()),
                3 if part.parse::<u16>().is_ok() => tag.region = Some(part.into()),
                _ => {}
            }
        }
        // A region of Chinese says which script is meant.
        let usual_script = match (&*tag.language, tag.region.as_deref()) {
            ("zh", Some("cn" | "sg")) => Some("hans".into()),
            ("zh", Some("tw" | "hk" | "mo")) => Some("hant".into()),
            _ => None,
        };
        Self { script: tag.script.or(usual_script), ..tag }
    }
}

/// Whether two tags may name the same language: `pt` and `pt_BR` do, but `zh_CN` and `zh_TW` do not.
pub fn is_same_language(one: &str, other: &str) -> bool {
    let (one, other) = (Tag::new(one), Tag::new(other));
    let agree = |one: Option<String>, other| one.zip(other).is_none_or(|(one, other)| one == other);
    one.language == other.language
        && agree(one.script, other.script)
        && agree(one.region, other.region)
}

/// Whether a key or a heading is a language's tag. `no` and `pt-BR` are, but `ok` and `no_save` are not.
pub fn is_language_tag(name: &str) -> bool {
    let (code, rest) = name.split_once(['-', '_']).unwrap_or((name, "XX"));
    let is_subtag = rest.len() == 2
        || rest.starts_with(|first: char| first.is_ascii_uppercase() || first.is_ascii_digit());
    code.len() == 2
        && !code.contains(' ')
        && is_subtag
        && CODES.contains(&code.to_ascii_lowercase())
}
