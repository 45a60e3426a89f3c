//! Whole programs, for the benchmarks that time processes.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Builds the program, which cargo does only for the benchmarks of its own package, unless
/// `SCORPION_PROGRAM` names one.
pub fn build(profile: &str) -> PathBuf {
    if let Some(program) = std::env::var_os("SCORPION_PROGRAM") {
        return program.into();
    }
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--package", "scorpion", "--profile", profile])
        .args(["--message-format", "json-render-diagnostics"])
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")))
        .stderr(Stdio::inherit())
        .output()
        .expect("cargo starts");
    assert!(built.status.success(), "the program does not build");
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter();
    let executable = |message: serde_json::Value| message["executable"].as_str().map(PathBuf::from);
    messages.flatten().find_map(executable).expect("cargo names the program")
}

/// Compiles one file of Rust as an online judge would, into a directory.
pub fn compile(source: &Path, directory: &Path) -> PathBuf {
    let program = directory.join(format!("program{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition", "2021"]).arg(source).arg("-o").arg(&program);
    assert!(rustc.status().expect("rustc runs").success());
    program
}
