//! Writes the JavaScript glue for the page's WebAssembly, and the types of its protocol.
//!
//! As a library, `wasm-bindgen` builds in a fraction of its command line's time, and the
//! workspace's lock file keeps it at the macro's version.

use std::error::Error;
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = &arguments[..] else {
        return Err("give a WebAssembly module, and the folder for its glue".into());
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(scorpion_web::write_types(&folder.join("types"))?)
}
