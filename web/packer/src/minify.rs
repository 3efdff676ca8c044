//! Takes comments, spaces and long local names out of a classic script. Its global names stay.

use anyhow::{Result, bail};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_mangler::Mangler;
use oxc_parser::Parser;
use oxc_span::SourceType;

pub fn minified(script: &str) -> Result<String> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, script, SourceType::cjs()).parse();
    if let Some(error) = parsed.errors.first() {
        bail!("the script has a mistake: {error}");
    }
    let names = Mangler::new().build(&parsed.program);
    let printer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(Some(names.scoping));
    Ok(printer.build(&parsed.program).code)
}

#[test]
fn only_what_another_script_can_see_is_kept() {
    let script = minified("// Remark\nvar shared = 1\nfunction twice(amount) { return 2 * amount }").unwrap();
    assert!(script.starts_with("var shared=1;function twice("), "{script}");
    assert!(!script.contains("amount"));
    assert!(minified("function (").is_err());
}
