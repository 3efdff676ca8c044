fn main() -> std::process::ExitCode {
    timestep_lab::main()
}
