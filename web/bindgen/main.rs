//! Writes the engine's JavaScript and its types, and packs its wasm: bindgen ENGINE.wasm FOLDER

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [engine, folder] = &arguments[..] else {
        return Err("usage: bindgen ENGINE.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(engine)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;

    // The wasm is most of the page, and xz makes it a fifth smaller than gzip does.
    let wasm = Path::new(folder).join("engine_bg.wasm");
    let mut options = XzOptions::with_preset(5);
    options.set_check_sum_type(CheckType::Crc32);
    let mut packed = XzWriter::new(Vec::new(), options)?;
    packed.write_all(&fs::read(&wasm)?)?;
    fs::write(wasm.with_extension("xz"), packed.finish()?)?;
    Ok(())
}
