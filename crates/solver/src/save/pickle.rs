//! Python's pickle protocols 2 to 5, as inert data.
//!
//! A save's pickles share one memo, so a later one refers back to values of earlier ones. The
//! `serde-pickle` crate loses those, which is why this reader exists.
//!
//! Containers live in one list and values name them by index. A back-reference therefore copies
//! nothing, and a cycle or a deep nest costs no recursion.

use std::collections::HashMap;

use super::error::Fault;
use super::opcode::*;

/// A move takes about 25 instructions. This bounds the time and the memory of a reading.
const MOST_INSTRUCTIONS: usize = 250_000;
const MOST_NESTING: usize = 64;
/// The most values that may wait for their container. The generator's state has 625.
const MOST_PENDING: usize = 10_000;
/// No object in a save has more attributes, and a look-up must stay quick.
const MOST_ATTRIBUTES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value<'a> {
    /// A number, or a flag as 0 or 1.
    Int(i64),
    /// A number past `i64`, in little-endian two's complement.
    Long(&'a [u8]),
    /// A string of characters or of bytes.
    Text(&'a [u8]),
    /// The name of a class or function, without its module.
    Name(&'a [u8]),
    Container(usize),
    /// `None`, or a float.
    Other,
}

/// A list, a tuple or a set; or, with keys and values in turn, a dictionary or an object.
#[derive(Default)]
struct Container<'a> {
    class: &'a [u8],
    items: Vec<Value<'a>>,
}

#[derive(Default)]
pub(super) struct Unpickler<'a> {
    bytes: &'a [u8],
    offset: usize,
    instructions: usize,
    stack: Vec<Value<'a>>,
    marks: Vec<usize>,
    memo: HashMap<usize, Value<'a>>,
    containers: Vec<Container<'a>>,
}

impl<'a> Unpickler<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Unpickler<'a> {
        Unpickler { bytes, ..Unpickler::default() }
    }

    /// Reads the next pickle.
    pub(super) fn load(&mut self) -> Result<Value<'a>, Fault> {
        loop {
            self.instructions += 1;
            check_limit(self.instructions, MOST_INSTRUCTIONS, "pickle instructions")?;
            check_limit(self.marks.len(), MOST_NESTING, "levels of nesting")?;
            check_limit(self.stack.len(), MOST_PENDING, "values that wait for a container")?;
            let opcode = self.take(1)?[0];
            if opcode == STOP {
                let value = self.pop()?;
                let is_whole = self.stack.is_empty() && self.marks.is_empty();
                return if is_whole { Ok(value) } else { Err(self.malformed()) };
            }
            if let Some(value) = self.execute(opcode)? {
                self.stack.push(value);
            }
        }
    }

    /// The items of a list or a tuple.
    pub(super) fn items(&self, value: Value<'a>) -> Option<&[Value<'a>]> {
        self.container(value).map(|container| &container.items[..])
    }

    /// The name of an object's class.
    pub(super) fn class(&self, object: Value<'a>) -> Option<&'a [u8]> {
        self.container(object).map(|container| container.class)
    }

    pub(super) fn attribute(&self, object: Value<'a>, name: &str) -> Option<Value<'a>> {
        let mut pairs = self.items(object)?.chunks_exact(2).take(MOST_ATTRIBUTES);
        pairs.find(|pair| pair[0] == Value::Text(name.as_bytes())).map(|pair| pair[1])
    }

    /// The error for a part of the save that has just been read, and makes no sense.
    pub(super) fn damaged(&self, part: &'static str) -> Fault {
        Fault::Damaged { part, offset: self.offset }
    }

    /// Carries out one instruction, and returns what it pushes.
    fn execute(&mut self, opcode: u8) -> Result<Option<Value<'a>>, Fault> {
        Ok(Some(match opcode {
            PROTO => return self.take(1).map(|_| None),
            FRAME => return self.take(8).map(|_| None),
            MARK => {
                self.marks.push(self.stack.len());
                return Ok(None);
            }

            NONE => Value::Other,
            BINFLOAT => self.take(8).map(|_| Value::Other)?,
            NEWTRUE => Value::Int(1),
            NEWFALSE => Value::Int(0),
            BININT1 => Value::Int(self.unsigned(1)? as i64),
            BININT2 => Value::Int(self.unsigned(2)? as i64),
            BININT => signed(self.take(4)?),
            LONG1 => signed(self.sized(1)?),
            LONG4 => signed(self.sized(4)?),
            INT => self.decimal()?,
            SHORT_BINUNICODE | SHORT_BINSTRING | SHORT_BINBYTES => Value::Text(self.sized(1)?),
            BINUNICODE | BINSTRING | BINBYTES => Value::Text(self.sized(4)?),

            EMPTY_LIST | EMPTY_TUPLE | EMPTY_DICT | EMPTY_SET => self.create(b"", Vec::new()),
            TUPLE1..=TUPLE3 => {
                let items = self.pop_many(usize::from(opcode - TUPLE1) + 1)?;
                self.create(b"", items)
            }
            TUPLE | FROZENSET => self.pop_to_mark().map(|items| self.create(b"", items))?,
            APPEND => self.pop_many(1).and_then(|items| self.extend(items))?,
            SETITEM => self.pop_many(2).and_then(|items| self.extend(items))?,
            APPENDS | SETITEMS | ADDITEMS => {
                self.pop_to_mark().and_then(|items| self.extend(items))?
            }

            GLOBAL => self.line().and_then(|_module| self.line()).map(Value::Name)?,
            STACK_GLOBAL => match self.pop_many(2)?[..] {
                [Value::Text(_module), Value::Text(name)] => Value::Name(name),
                _ => return Err(self.malformed()),
            },
            NEWOBJ | REDUCE => self.pop_many(2).and_then(|call| self.instance(&call))?,
            OBJ => self.pop_to_mark().and_then(|call| self.instance(&call))?,
            BUILD => self.build()?,

            MEMOIZE => self.remember(self.memo.len())?,
            BINPUT => self.unsigned(1).and_then(|key| self.remember(key))?,
            LONG_BINPUT => self.unsigned(4).and_then(|key| self.remember(key))?,
            BINGET => self.unsigned(1).and_then(|key| self.recall(key))?,
            LONG_BINGET => self.unsigned(4).and_then(|key| self.recall(key))?,
            _ => return Err(self.malformed()),
        }))
    }

    fn malformed(&self) -> Fault {
        self.damaged("pickle data")
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        let taken = self.bytes[self.offset..].get(..length).ok_or(Fault::CutShort)?;
        self.offset += length;
        Ok(taken)
    }

    fn unsigned(&mut self, width: usize) -> Result<usize, Fault> {
        Ok(self.take(width)?.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Bytes that follow their own length, which has this width.
    fn sized(&mut self, width: usize) -> Result<&'a [u8], Fault> {
        let length = self.unsigned(width)?;
        self.take(length)
    }

    fn line(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.bytes[self.offset..].iter().position(|&byte| byte == b'\n');
        let line = self.take(length.ok_or(Fault::CutShort)?)?;
        self.take(1).map(|_| line)
    }

    fn decimal(&mut self) -> Result<Value<'a>, Fault> {
        let number = str::from_utf8(self.line()?).ok().and_then(|digits| digits.parse().ok());
        number.map(Value::Int).ok_or_else(|| self.malformed())
    }

    fn pop(&mut self) -> Result<Value<'a>, Fault> {
        self.stack.pop().ok_or_else(|| self.malformed())
    }

    fn pop_many(&mut self, count: usize) -> Result<Vec<Value<'a>>, Fault> {
        let first = self.stack.len().checked_sub(count).ok_or_else(|| self.malformed())?;
        Ok(self.stack.split_off(first))
    }

    fn pop_to_mark(&mut self) -> Result<Vec<Value<'a>>, Fault> {
        let count = self.marks.pop().and_then(|mark| self.stack.len().checked_sub(mark));
        self.pop_many(count.ok_or_else(|| self.malformed())?)
    }

    fn container(&self, value: Value<'a>) -> Option<&Container<'a>> {
        let Value::Container(index) = value else { return None };
        self.containers.get(index)
    }

    fn create(&mut self, class: &'a [u8], items: Vec<Value<'a>>) -> Value<'a> {
        self.containers.push(Container { class, items });
        Value::Container(self.containers.len() - 1)
    }

    /// Stands in for a call: the name is kept, and the arguments are dropped.
    fn instance(&mut self, call: &[Value<'a>]) -> Result<Value<'a>, Fault> {
        let [Value::Name(class), ..] = *call else { return Err(self.malformed()) };
        Ok(self.create(class, Vec::new()))
    }

    fn extend(&mut self, items: Vec<Value<'a>>) -> Result<Value<'a>, Fault> {
        let Value::Container(index) = self.pop()? else { return Err(self.malformed()) };
        self.containers[index].items.extend(items);
        Ok(Value::Container(index))
    }

    /// Gives an object its attributes. They move, so that no dictionary can be copied many times.
    fn build(&mut self) -> Result<Value<'a>, Fault> {
        let attributes = match self.pop()? {
            Value::Container(index) => std::mem::take(&mut self.containers[index].items),
            _ => Vec::new(),
        };
        if attributes.len() > 2 * MOST_ATTRIBUTES {
            return Err(Fault::PastLimit(MOST_ATTRIBUTES, "attributes of an object"));
        }
        self.extend(attributes)
    }

    fn remember(&mut self, key: usize) -> Result<Value<'a>, Fault> {
        let value = self.pop()?;
        self.memo.insert(key, value);
        Ok(value)
    }

    fn recall(&self, key: usize) -> Result<Value<'a>, Fault> {
        self.memo.get(&key).copied().ok_or_else(|| self.malformed())
    }
}

pub(super) fn check_limit(count: usize, limit: usize, what: &'static str) -> Result<(), Fault> {
    if count > limit { Err(Fault::PastLimit(limit, what)) } else { Ok(()) }
}

fn signed(bytes: &[u8]) -> Value<'_> {
    if bytes.len() > size_of::<i64>() {
        return Value::Long(bytes);
    }
    let sign = -i64::from(bytes.last().is_some_and(|&byte| byte >= 0x80));
    Value::Int(bytes.iter().rfold(sign, |number, &byte| number << 8 | i64::from(byte)))
}
