//! Items that make Cargo rebuild when a file or a variable changes, and that have rustc check what
//! the macro had to assume.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};

use crate::parse::{Dependency, IncludedFile};

/// Few enough that comparing them stays under rustc's limit on the steps of one constant.
const BYTES_IN_A_PART: usize = 1 << 20;

pub fn items(dependencies: &[Dependency], krate: &TokenStream) -> TokenStream {
    let private = quote!(#krate::__private);
    let mut items = TokenStream::new();
    for dependency in dependencies {
        let body = match dependency {
            Dependency::Variable(name) => quote!(let _ = #private::std_macros::env!(#name);),
            Dependency::File(file) => check_file(file, &private),
            Dependency::StdMacro { path, name } => check_macro(path, name, &private),
        };
        items.extend(quote!(const _: () = { #body };));
    }
    items
}

/// A macro starts a relative path at the file where it is written. But std starts it at the
/// outermost macro call, which only `file!()` can name. Where those are in different folders, the
/// build checks that the two files are the same.
fn check_file(
    IncludedFile { path, resolved, len }: &IncludedFile,
    private: &TokenStream,
) -> TokenStream {
    let Some((source_file, absolute_path)) = resolved else {
        return quote!(let _ = #private::include_bytes!(#path););
    };
    let starts = (0..=*len).step_by(BYTES_IN_A_PART).map(Literal::usize_unsuffixed);
    let part = Literal::usize_unsuffixed(BYTES_IN_A_PART);
    let mut parts = starts.map(|start| {
        quote!(const {
            #private::is_same_folder(#private::file!(), #source_file)
                || #private::is_same_part(AS_STD_READS, AS_CHECKED, #start, #part)
        })
    });
    let first = parts.next();
    // Each part is a constant of its own, and all feed one assertion, so that there is one error.
    quote! {
        const AS_STD_READS: #private::Bytes = #private::include_bytes!(#path);
        const AS_CHECKED: #private::Bytes = #private::include_bytes!(#absolute_path);
        #private::assert!(
            #first #(&& #parts)*,
            "this path names one file where it is written and another where its macro is called; start it with `env!(\"CARGO_MANIFEST_DIR\")`"
        );
    }
}

/// rustc refuses a name as ambiguous if a glob import gives it another meaning than it has outside.
fn check_macro(path: &[Ident], name: &Ident, private: &TokenStream) -> TokenStream {
    // With this span, the import follows the rules of our edition and not of the user's.
    let mut name = name.clone();
    name.set_span(Span::mixed_site().located_at(name.span()));
    let use_name = quote_spanned!(name.span()=> use #name as _;);
    // Using the import keeps it from being reported as unused.
    let import = (!path.is_empty()).then(|| quote!(use #(#path::)* #name; #use_name));
    quote!(#import { use #private::std_macros::*; #use_name })
}
