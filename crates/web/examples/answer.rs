//! The native half of `web/bench`: answers the requests on standard input, one a line, and then
//! prints the seconds that they took, and the replies.

use std::io;
use std::time::Instant;

fn main() -> io::Result<()> {
    let requests = io::read_to_string(io::stdin())?;
    let started = Instant::now();
    let replies: Vec<_> = requests.lines().map(|line| scorpion_web::answer(line, &[])).collect();
    println!("{}\n{}", started.elapsed().as_secs_f64(), replies.join("\n"));
    Ok(())
}
