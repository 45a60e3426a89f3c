import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { ROOT } from "../tools/bundle";

/** The command line's answer in JSON. `cargo build -p scorpion` makes the program. */
export function scorpion(args: string[], input = ""): unknown {
  const program = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/scorpion");
  return JSON.parse(
    execFileSync(program, [...args, "--format=json"], { input, encoding: "utf8", stdio: "pipe" }),
  );
}
