//! Items that make Cargo rebuild when a file or a variable changes, and that have rustc check what
//! the macro had to assume.

use proc_macro::{Ident, Span};

use crate::code::{Code, code, code_at, joined};
use crate::parse::{Dependency, IncludedFile};

/// Few enough that comparing them stays under rustc's limit on the steps of one constant.
const BYTES_IN_A_PART: usize = 1 << 20;

pub fn items(dependencies: &[Dependency], krate: &Code) -> Code {
    let private = code("#::__private", &[krate]);
    let mut items = Code::new();
    for dependency in dependencies {
        let body = match dependency {
            Dependency::Variable(name) => {
                code("let _ = #::std_macros::env!(#);", &[&private, name])
            }
            Dependency::File(file) => check_file(file, &private),
            Dependency::StdMacro { path, name } => check_macro(path, name, &private),
        };
        items.append(&mut code("const _: () = { # };", &[&body]));
    }
    items
}

/// A macro starts a relative path at the file where it is written. But std starts it at the
/// outermost macro call, which only `file!()` can name. Where those are in different folders, the
/// build checks that the two files are the same.
fn check_file(IncludedFile { path, resolved, len }: &IncludedFile, private: &Code) -> Code {
    let Some((source_file, absolute_path)) = resolved else {
        return code("let _ = #::include_bytes!(#);", &[private, path]);
    };
    let is_same_folder = code("#::is_same_folder(#::file!(), #)", &[private, private, source_file]);
    // Each part is a constant of its own, and all feed one assertion, so that there is one error.
    let mut parts = Vec::new();
    for part in 0..len / BYTES_IN_A_PART + 1 {
        parts.push(code(
            "const { # || #::is_same_part(AS_STD_READS, AS_CHECKED, #, #) }",
            &[&is_same_folder, private, &(part * BYTES_IN_A_PART), &BYTES_IN_A_PART],
        ));
    }
    // If the value were a bare literal, rustc would print all of it into the crate's metadata.
    let bytes =
        |path| code("#::Bytes = #::include_bytes!(#).as_slice()", &[private, private, path]);
    let message = "this path names one file where it is written and another where its macro is called; start it with `env!(\"CARGO_MANIFEST_DIR\")`";
    code(
        "const AS_STD_READS: #; const AS_CHECKED: #; #::assert!(#, #);",
        &[&bytes(path), &bytes(absolute_path), private, &joined(&parts, "&&"), &message],
    )
}

/// rustc refuses a name as ambiguous if a glob import gives it another meaning than it has outside.
fn check_macro(path: &[Ident], name: &Ident, private: &Code) -> Code {
    // With this span, the import follows the rules of our edition and not of the user's.
    let mut name = name.clone();
    name.set_span(Span::mixed_site().located_at(name.span()));
    let use_name = code_at(name.span(), "use # as _;", &[&name]);
    let check = code("{ use #::std_macros::*; # }", &[private, &use_name]);
    if path.is_empty() {
        return check;
    }
    // Using the import keeps it from being reported as unused.
    code("use #::#; # #", &[&joined(path, "::"), &name, &use_name, &check])
}
