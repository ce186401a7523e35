//! The command `euclid`.

fn main() -> std::process::ExitCode {
    euclid_game::run_command()
}
