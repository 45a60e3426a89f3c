//! What a line at the prompt means.

use scorpion_core::notation::{self, Answer, WrittenTurn};
use scorpion_core::{Card, Move, Rules, Stock};

use super::slip::Slip;

const HELP_WITH_COMMANDS: &str = "\
Commands
  Enter         Play the hint, or after `solve` the next move of its line
  hint, h       Suggest a move, and tell the chances of each
  undo, u, redo Take a move back, or play it again; also `undo 3`, `undo all`
  finish        Play out a game that is as good as won
  restart, new  Go back to the start; deal another game
  review        Can it still be won? If not, which move lost it?
  solve         A winning line, or why there is none. Gives hidden cards away
  peek          Show the hidden cards and let hints use them, or stop that
  board, moves  Show the board again; list the legal moves
  history       List the moves so far
  rename 9C 9S  With real cards: what you named 9♣ is really 9♠
  quit, q       Leave, and print the moves so far
Ctrl-C stops a search, and the up arrow brings back an earlier line.
";

const COMMANDS: [&str; 16] = [
    "hint", "undo", "redo", "review", "solve", "peek", "board", "moves", "history", "rename",
    "help", "quit", "deal", "finish", "restart", "new",
];

/// The entries, with only those moves that the rules have. They fit a screen of 24 lines.
pub(super) fn help(rules: Rules) -> String {
    let is_dealt = rules.stock_size() > 0 && rules.description().stock != Stock::IntoSpaces;
    let has_more_places = rules.builds_on_aces() || rules.cell_count() > 0;
    let moves = [
        (rules.has_one_target(), "5H            5♥ onto 6♥; 10h, 5♥ and `5H to 6H` are read too"),
        (!rules.has_one_target(), "5H            Move 5♥; if it has several places, it asks which"),
        (!has_more_places, "KS@4          K♠ to column 4; KS alone takes the leftmost empty one"),
        (has_more_places, "KS@4          K♠ to column 4"),
        (rules.removes_suits(), "KS@home       Take the finished run home"),
        (rules.builds_on_aces(), "AH@home       A♥ to its foundation"),
        (rules.cell_count() > 0, "5H@cell       5♥ to a free cell"),
        (is_dealt, "deal, d       Deal the stock"),
        (true, "5H=9C         With real cards: the move turned up 9♣; if not told, it asks"),
    ];
    let moves = moves.iter().filter(|(applies, _)| *applies).map(|(_, line)| format!("  {line}\n"));
    format!(
        "Moves, one or several on a line. A card takes along all that lies on it.\n\
         {}\n{HELP_WITH_COMMANDS}",
        String::from_iter(moves)
    )
}

/// Other words that people try, and what each means.
const ALIASES: [(&str, &str); 11] = [
    ("h", "hint"),
    ("u", "undo"),
    ("back", "undo"),
    ("show", "board"),
    ("?", "help"),
    ("q", "quit"),
    ("exit", "quit"),
    ("d", "deal"),
    ("draw", "deal"),
    ("stock", "deal"),
    ("fix", "rename"),
];

#[derive(Debug)]
pub(super) enum Entry {
    /// An empty line.
    Enter,
    Comment,
    Turns(Box<Answer>),
    Finish,
    Restart,
    New,
    Hint,
    /// At most so many moves.
    Undo(usize),
    Redo(usize),
    Review,
    Solve,
    Peek,
    Board,
    Moves,
    History,
    Rename(Card, Card),
    Help,
    Quit,
}

pub(super) fn read(line: &str) -> Result<Entry, Slip> {
    if line.trim().is_empty() {
        return Ok(Entry::Enter);
    }
    let text = line.split('#').next().unwrap_or_default().trim_matches(is_separator);
    let (first, rest) = text.split_once(is_separator).unwrap_or((text, ""));
    let (first, rest) = (first.to_lowercase(), rest.trim_matches(is_separator));
    let command = ALIASES.iter().find(|(alias, _)| *alias == first).map_or(&*first, |pair| pair.1);
    let entry = match command {
        "" => Entry::Comment,
        "undo" => return how_many(command, rest).map(Entry::Undo),
        "redo" => return how_many(command, rest).map(Entry::Redo),
        "rename" => return rename(rest),
        "help" => return Ok(Entry::Help),
        "deal" if rest.is_empty() => return turns(command),
        "finish" => Entry::Finish,
        "restart" => Entry::Restart,
        "new" => Entry::New,
        "hint" => Entry::Hint,
        "review" => Entry::Review,
        "solve" => Entry::Solve,
        "peek" => Entry::Peek,
        "board" => Entry::Board,
        "moves" => Entry::Moves,
        "history" => Entry::History,
        "quit" => Entry::Quit,
        _ => return turns(text),
    };
    if rest.is_empty() { Ok(entry) } else { Err(alone(command)) }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;\"'`".contains(c)
}

fn alone(command: &str) -> Slip {
    Slip::new(format!("`{command}` goes on a line of its own"))
}

fn how_many(command: &str, text: &str) -> Result<usize, Slip> {
    match text.parse() {
        Ok(moves @ 1..) => Ok(moves),
        _ if text.is_empty() => Ok(1),
        _ if text.eq_ignore_ascii_case("all") => Ok(usize::MAX),
        _ => Err(Slip::new(format!("`{command}` takes a number of moves from 1 up, or `all`"))),
    }
}

fn rename(text: &str) -> Result<Entry, Slip> {
    let joints = ["to", "->", "="];
    let words = text.split_whitespace().filter(|word| !joints.contains(word));
    match cards(&Vec::from_iter(words).join(" ")).as_deref() {
        Some(&[wrong, right]) => Ok(Entry::Rename(wrong, right)),
        _ => Err(Slip::new("`rename` takes the card that you named, and then the right one")
            .with_help("write it as in `rename 9C 9S`")),
    }
}

/// The cards of a text that holds nothing else. Each reads as the move of that card.
pub(super) fn cards(text: &str) -> Option<Vec<Card>> {
    let words = text.split(is_separator).filter(|word| !word.eq_ignore_ascii_case("and"));
    let list = notation::read_moves(Vec::from_iter(words).join(" ").as_bytes()).ok()?;
    let card = |written: &WrittenTurn| match written.turn.played {
        Move::Play(card) if written.turn.turned_up.is_empty() => Some(card),
        _ => None,
    };
    list.turns.iter().map(card).collect()
}

fn turns(text: &str) -> Result<Entry, Slip> {
    let error = match notation::read_moves(text.as_bytes()) {
        Ok(list) if !list.turns.is_empty() => return Ok(Entry::Turns(Box::new(list))),
        read => read.err(),
    };
    // The reader also knows verdicts and counts, of which its errors with no place speak.
    let placed = error.and_then(|error| Some((error.labels.first()?.span.clone(), error)));
    let word = placed.as_ref().and_then(|(span, _)| text.get(span.clone())).unwrap_or(text);
    let word = word.to_lowercase();
    let is_near = |command: &&str| word.len() > 2 && strsim::osa_distance(command, &word) <= 1;
    let near = COMMANDS.into_iter().find(is_near);
    Err(match (placed, near) {
        (_, Some(command)) if command == word && command != "deal" => alone(command),
        (Some((_, error)), Some(command)) if command != word => {
            Slip::new(error.message).with_help(format!("did you mean `{command}`?"))
        }
        (Some((_, error)), _) if has_a_move(text) => error.into(),
        _ => Slip::new(format!("`{}` is neither a move nor a command", shortened(text)))
            .with_help("name the card that moves, as in 5H or KS@4; `help` lists the rest"),
    })
}

fn shortened(text: &str) -> String {
    const LONGEST: usize = 30;
    text.char_indices()
        .nth(LONGEST)
        .map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// Whether a word is a card or the deal, so that the line was meant as moves.
fn has_a_move(text: &str) -> bool {
    let mut words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    words.any(|word| notation::read_moves(word.as_bytes()).is_ok_and(|list| !list.turns.is_empty()))
}
