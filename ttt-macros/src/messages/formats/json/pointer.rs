//! The option `at`: a JSON pointer, as RFC 6901 defines it.

use ttt_core::__host::messages::options::AT;
use ttt_core::__host::{Diagnostic, Location, printable};

use super::tree::{MAX_NESTING, Node};

/// The value that a pointer picks.
pub fn follow<'j>(mut node: Node<'j>, pointer: &str) -> Result<Node<'j>, Diagnostic> {
    let refuse =
        |cause: &str, fix: &str| Err(Diagnostic::new(Location::Option(AT.name), cause, fix));
    if !pointer.is_empty() && !pointer.starts_with('/') {
        let fix = format!("write `at = \"/{}\"`", printable(pointer));
        return refuse("a JSON pointer starts with `/`", &fix);
    }
    if pointer.split('~').skip(1).any(|rest| !rest.starts_with(['0', '1'])) {
        return refuse(
            "in a JSON pointer, `~` starts an escape",
            "write `~0` for `~`, and `~1` for `/`",
        );
    }
    if pointer.matches('/').count() > MAX_NESTING {
        return refuse(
            &format!("`at` is nested too deeply: the limit is {MAX_NESTING}"),
            "flatten the JSON",
        );
    }
    for step in pointer.split('/').skip(1) {
        let (step, Node { value, mut members }) =
            (step.replace("~1", "/").replace("~0", "~"), node);
        let items = value.items()?.into_iter().map(|value| Node { value, members: Vec::new() });
        members.extend((0usize..).map(|index| index.to_string()).zip(items));
        let Some(found) = member(&members, &step)? else {
            let keys = Vec::from_iter(members.iter().map(|(key, _)| format!("\"{key}\"")));
            let fix = match keys.is_empty() {
                true => "shorten the pointer".into(),
                false => format!("the keys there are {}", printable(&keys.join(", "))),
            };
            let cause =
                format!("the JSON has no key \"{}\" where `at` looks for it", printable(&step));
            return refuse(&cause, &fix);
        };
        node = Node::new(found.value)?;
    }
    Ok(node)
}

/// The value of a key, which may stand only once.
pub fn member<'n, 'j>(
    members: &'n [(String, Node<'j>)],
    key: &str,
) -> Result<Option<&'n Node<'j>>, Diagnostic> {
    let mut found = members.iter().filter(|(own, _)| own == key).map(|(_, node)| node);
    match (found.next(), found.next()) {
        (first, None) => Ok(first),
        (_, Some(second)) => {
            Err(second.value.error(format!("`{}` is repeated", printable(key)), "remove one"))
        }
    }
}
