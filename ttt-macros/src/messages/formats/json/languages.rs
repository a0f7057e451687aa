//! Which objects hold a value for each language. A key such as `no` or `id` may be a language in one
//! object, and a word in another.

use ttt_core::__host::messages::{Selection, is_language_tag};
use ttt_core::__host::{Diagnostic, printable};

use super::pointer::member;
use super::tree::Node;

/// The object's value in the call's language, if its keys are languages. Unless the language is a key
/// further in too, somewhere in the file, there is nothing to weigh.
pub fn choose<'n, 'j>(
    object: &'n Node<'j>,
    selection: Selection<'_>,
    may_be_further_in: bool,
) -> Result<Option<&'n Node<'j>>, Diagnostic> {
    let Some(language) = selection.language else { return Ok(None) };
    let Some(own) = member(&object.members, language)? else { return Ok(None) };
    let names = Names { language, other: selection.other_language };
    let is_a_translation = |(key, node): &(String, Node<'_>)| {
        key != language
            && node.value.is_string()
            && (is_language_tag(key) || Some(&**key) == names.other)
    };
    if !may_be_further_in || own.value.is_string() && object.members.iter().any(is_a_translation) {
        return Ok(Some(own));
    }
    let mut siblings = object.members.iter().filter(|(key, _)| key != language);
    // If the key is a word here, the languages stand further in, and cover every string.
    let inner = siblings.find_map(|(_, sibling)| names.find_in(sibling));
    let Some(inner) = inner.filter(|_| !own.value.is_object() || names.cover(own)) else {
        return Ok(Some(own));
    };
    let (outer_signs, inner_signs) = (names.signs(object), names.signs(inner));
    // The keys of `{"en": {"menu": {"en": …, "de": …}}, "de": …}` are a menu of languages.
    let is_a_menu =
        own.value.is_object() && own.get(language).is_none() && outer_signs.contains(&true);
    if outer_signs == inner_signs && !is_a_menu {
        let cause = format!(
            "the key \"{}\" may be the language in this object, or in those inside it",
            printable(language)
        );
        let fix = "rename the one that is no language, or pick one language's object with `at`";
        return Err(object.value.error(cause, fix));
    }
    Ok(Some(own).filter(|_| outer_signs >= inner_signs))
}

/// The call's languages.
#[derive(Clone, Copy)]
struct Names<'a> {
    language: &'a str,
    other: Option<&'a str>,
}

impl Names<'_> {
    /// The first object with the language as a key, from this one inwards.
    fn find_in<'n, 'j>(self, node: &'n Node<'j>) -> Option<&'n Node<'j>> {
        node.get(self.language)
            .map(|_| node)
            .or_else(|| node.members.iter().find_map(|(_, inner)| self.find_in(inner)))
    }

    /// Whether every string is inside an object that may hold languages.
    fn cover(self, node: &Node<'_>) -> bool {
        let [has_other, are_all_tags, _] = self.signs(node);
        node.get(self.language).is_some()
            || has_other
            || are_all_tags
            || (!node.value.is_string() && node.members.iter().all(|(_, inner)| self.cover(inner)))
    }

    /// What speaks for an object's further keys being languages, the strongest first: one is the call's
    /// other language, all are tags, or some are.
    fn signs(self, object: &Node<'_>) -> [bool; 3] {
        let keys = || object.keys().filter(|&key| key != self.language);
        let has_tag = keys().any(is_language_tag);
        [keys().any(|key| Some(key) == self.other), has_tag && keys().all(is_language_tag), has_tag]
    }
}
