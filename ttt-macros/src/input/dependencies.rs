//! Items that make Cargo rebuild when a file or a variable changes, and that have rustc check what
//! the macro had to assume.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};

use super::context::Dependency;
use super::file::IncludedFile;

/// Few enough that comparing them stays under rustc's limit on the steps of one constant.
const BYTES_IN_A_PART: usize = 1 << 20;

pub fn items(dependencies: &[Dependency], krate: &TokenStream) -> TokenStream {
    let private = quote!(#krate::__private);
    let bodies = dependencies.iter().map(|dependency| match dependency {
        Dependency::Variable(name) => quote!(let _ = #private::std_macros::env!(#name);),
        Dependency::File(file) => check_file(file, &private),
        Dependency::StdMacro { module, name, span } => check_macro(module, name, *span, &private),
    });
    quote!(#(const _: () = { #bodies };)*)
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
    // Each part is a constant of its own, and all feed one assertion, so that there is one error.
    let parts = (0..=*len).step_by(BYTES_IN_A_PART).map(|start| {
        // No longer than the file, so that it fits a 16-bit `usize`.
        let len = BYTES_IN_A_PART.min(len - start);
        quote!(const {
            #private::is_same_folder(#private::file!(), #source_file)
                || #private::is_same_part(AS_STD_READS, AS_CHECKED, #start, #len)
        })
    });
    let message = "this path names one file where it is written and another where its macro is called; start it with `env!(\"CARGO_MANIFEST_DIR\")`";
    // If a value were a bare literal, rustc would print all of it into the crate's metadata.
    quote! {
        const AS_STD_READS: &[#private::u8] = #private::include_bytes!(#path).as_slice();
        const AS_CHECKED: &[#private::u8] = #private::include_bytes!(#absolute_path).as_slice();
        #private::assert!(#(#parts)&&*, #message);
    }
}

/// rustc refuses a name as ambiguous if a glob import gives it another meaning than it has outside.
fn check_macro(module: &TokenStream, name: &str, span: Span, private: &TokenStream) -> TokenStream {
    // With this span, the import follows the rules of our edition and not of the user's.
    let span = Span::mixed_site().located_at(span);
    let name = Ident::new(name, span);
    let use_name = quote_spanned!(span=> use #name as _;);
    let check = quote!({ use #private::std_macros::*; #use_name });
    if module.is_empty() {
        return check;
    }
    // Using the import keeps it from being reported as unused.
    quote!(use #module #name; #use_name #check)
}
