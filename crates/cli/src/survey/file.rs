//! The survey file, which a checkpoint is too. Every later release must read each version.

use std::fmt::Display;
use std::io::{self, BufReader, Read};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use encoding_rs_io::DecodeReaderBytes;
use scorpion_core::{DealNumber, DealRange, Game, Rules, RulesFile};
use scorpion_front::record::seconds;
use scorpion_solver::{Counts, Player, Survey, WinRate};
use serde::{Deserialize, Serialize};
use serde_json::{Deserializer, Value};

use super::plan::Plan;

const FIRST_FORMAT: u64 = 1;
/// A survey gets the lowest format that has its rules, so that just the releases without them
/// refuse it.
const WHEN_STUCK_FORMAT: u64 = 2;
const HOUSE_FORMAT: u64 = 3;
const LATEST_FORMAT: u64 = HOUSE_FORMAT;
/// Well above a survey with the longest list of unknown deals.
const LARGEST: usize = 16 << 20;
/// More bytes of blank lines than this in a row may never end.
const LONGEST_BLANK: usize = 1 << 20;
const HOW_TO_MAKE: &str = "`scorpion survey --format json` writes one";

/// Rates and gaps follow from the counts, so they are written but never read.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Stored {
    format: u64,
    game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RulesFile>,
    in_place: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    deal_when_stuck: bool,
    deals: Vec<String>,
    wins: u64,
    losses: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    certified: Option<u64>,
    unknown: u64,
    unknown_deals: Vec<String>,
    #[serde(skip_deserializing)]
    win_rate: Rate,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blind: Option<Played>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simple: Option<Played>,
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    gaps: Vec<String>,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    checkpoint: Option<Plan>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    to_retry: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
struct Rate {
    low: f64,
    high: f64,
}

impl From<WinRate> for Rate {
    fn from(rate: WinRate) -> Rate {
        Rate { low: rate.low, high: rate.high }
    }
}

#[derive(Debug, Serialize, Deserialize)]
struct Played {
    wins: u64,
    #[serde(skip_deserializing)]
    win_rate: Rate,
}

/// A survey that has been read, and its plan if it is a checkpoint.
pub(crate) struct Loaded {
    pub(crate) survey: Survey,
    pub(crate) plan: Option<Plan>,
}

impl Loaded {
    /// The deals that a checkpoint has yet to count.
    pub(crate) fn missing(&self) -> Vec<DealRange> {
        let planned = self.plan.as_ref().and_then(Plan::deals);
        planned.map(|deals| self.survey.missing(&deals.0)).unwrap_or_default()
    }
}

impl Stored {
    pub(crate) fn new(survey: &Survey, checkpoint: Option<Plan>) -> Stored {
        let (rules, counts) = (survey.rules(), survey.counts());
        let to_retry = survey.reopened().filter(|_| checkpoint.is_some());
        let played = |wins, rate: WinRate| Played { wins, win_rate: rate.into() };
        Stored {
            format: match rules.game() {
                None => HOUSE_FORMAT,
                Some(_) if rules.deal_when_stuck() => WHEN_STUCK_FORMAT,
                Some(_) => FIRST_FORMAT,
            },
            game: rules.name().to_owned(),
            rules: rules.house_file(),
            in_place: rules.in_place(),
            deal_when_stuck: rules.deal_when_stuck(),
            deals: survey.deals().iter().map(DealRange::to_string).collect(),
            wins: counts.wins,
            losses: counts.losses,
            certified: survey.is_certified().then_some(counts.certified),
            unknown: counts.unknown,
            unknown_deals: survey.unknown_deals().map(|deal| deal.to_string()).collect(),
            win_rate: survey.win_rate().into(),
            player: survey.player().map(|player| player.name().to_owned()),
            blind: survey.blind_rate().map(|rate| played(counts.blind_wins, rate)),
            simple: survey.simple_rate().map(|rate| played(counts.simple_wins, rate)),
            gaps: super::text::gaps(survey),
            seconds: seconds(survey.time()),
            to_retry: to_retry.map(|deal| deal.to_string()).collect(),
            checkpoint,
        }
    }

    fn load(self) -> anyhow::Result<Loaded> {
        let rules = match (self.game == Rules::HOUSE, &self.rules) {
            (true, Some(file)) => Rules::try_from(file).context("rules")?,
            (true, None) => bail!("it is of house rules, but has no `rules`"),
            (false, Some(_)) => bail!("it has `rules`, but its game is not `{}`", Rules::HOUSE),
            (false, None) => self.game.parse::<Game>()?.rules(),
        };
        let rules = rules.with_in_place(self.in_place).with_deal_when_stuck(self.deal_when_stuck);
        let mut counts = Counts::default();
        (counts.wins, counts.losses, counts.unknown) = (self.wins, self.losses, self.unknown);
        let mut survey = match (self.blind, self.simple) {
            (None, None) => Survey::new(rules),
            (Some(blind), Some(simple)) => {
                (counts.blind_wins, counts.simple_wins) = (blind.wins, simple.wins);
                // Before there was a choice of players, files named none.
                Survey::blind_by(rules, self.player.map_or(Ok(Player::Wins), |name| known(&name))?)
            }
            _ => bail!("it has only one of `blind` and `simple`"),
        };
        if let Some(certified) = self.certified {
            (counts.certified, survey) = (certified, survey.certified());
        }
        let deals: Vec<DealRange> = parse_all(&self.deals).context("deals")?;
        let unknown: Vec<DealNumber> = parse_all(&self.unknown_deals).context("unknown_deals")?;
        let time = Duration::try_from_secs_f64(self.seconds).context("seconds")?;
        survey.restore(&deals, counts, &unknown, time)?;
        survey.reopen(&parse_all(&self.to_retry).context("to_retry")?)?;
        Ok(Loaded { survey, plan: self.checkpoint })
    }
}

fn known(name: &str) -> anyhow::Result<Player> {
    let player = Player::ALL.iter().copied().find(|player| player.name() == name);
    player.with_context(|| {
        format!("this release knows no player `{:.80}`", name.escape_debug().to_string())
    })
}

fn parse_all<T: FromStr<Err: Display>>(texts: &[String]) -> anyhow::Result<Vec<T>> {
    let parse = |text: &String| text.parse().map_err(|error| anyhow!("`{text:.80}`: {error}"));
    texts.iter().map(parse).collect()
}

/// The surveys of a stream, each on one line or, as `jq` leaves it, on many.
pub(crate) struct Surveys<R> {
    text: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: u64,
    /// The line and the first byte of the survey that is being read.
    start: Option<(u64, u8)>,
    /// The bytes read since the last survey.
    size: usize,
}

impl<R: Read> Surveys<R> {
    pub(crate) fn new(reader: R) -> Surveys<R> {
        Surveys {
            text: BufReader::new(DecodeReaderBytes::new(reader)),
            line: 1,
            start: None,
            size: 0,
        }
    }

    /// The next survey, and the line that it starts on.
    pub(crate) fn next(&mut self) -> anyhow::Result<Option<(u64, Loaded)>> {
        (self.start, self.size) = (None, 0);
        let Some(value) = Deserializer::from_reader(&mut *self).into_iter().next() else {
            return Ok(None);
        };
        let (line, first) = self.start.unwrap_or((self.line, b'{'));
        let value: Value = match value {
            Ok(value) => value,
            Err(_) if first != b'{' => Value::Null,
            Err(error) if error.is_io() => bail!("line {line}: {}", io::Error::from(error)),
            Err(error) => {
                let cause = if error.is_eof() { "cut short" } else { "not valid JSON in UTF-8" };
                let place = format!("line {}, character {}", self.line, error.column());
                bail!("{place}: the survey is {cause}; make it again")
            }
        };
        match value.get("format").and_then(Value::as_u64) {
            Some(FIRST_FORMAT..=LATEST_FORMAT) => {}
            Some(later) if later > LATEST_FORMAT => bail!(
                "the survey has format {later}, and this release knows none after \
                 {LATEST_FORMAT}; upgrade"
            ),
            _ => bail!("line {line} is not a survey; {HOW_TO_MAKE}"),
        }
        let loaded = serde_path_to_error::deserialize(value).map_err(anyhow::Error::from);
        let loaded = loaded.and_then(Stored::load);
        Ok(Some((line, loaded.with_context(|| format!("the survey on line {line} is damaged"))?)))
    }
}

/// For the JSON parser, which knows neither a bound nor where a value began.
impl<R: Read> Read for Surveys<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        for byte in &mut buffer[..count] {
            // `cat` leaves each file's byte order mark before its survey.
            if self.start.is_none() && "\u{FEFF}".as_bytes().contains(byte) {
                *byte = b' ';
            }
            self.line += u64::from(*byte == b'\n');
            self.start = self.start.or((!byte.is_ascii_whitespace()).then_some((self.line, *byte)));
        }
        self.size += count;
        let excess = match self.start {
            None if self.size > LONGEST_BLANK => "over 1 MB of blank lines is no survey",
            _ if self.size > LARGEST => "no survey is larger than 16 MB",
            _ => return Ok(count),
        };
        Err(io::Error::other(format!("{excess}; {HOW_TO_MAKE}")))
    }
}
