//! Files that hold no plain text, each with its own way out.

use super::error::ReadError;

const UNPACK: &str = "unpack it, and give the file that is in it";
const SAVE_AS_TEXT: &str = "save it as plain text, in UTF-8 or UTF-16";
const TYPE_OUT: &str = "type the cards as text";

/// How a file starts, what it is then, and the way out.
const SIGNATURES: [(&[u8], &str, &str); 11] = [
    (ZIP, "a ZIP archive", UNPACK),
    (b"\x1f\x8b", "a gzip archive", UNPACK),
    (b"BZh91AY&SY", "a bzip2 archive", UNPACK),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
    (b"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
    (b"Rar!\x1a", "a RAR archive", UNPACK),
    (b"\xd0\xcf\x11\xe0", OFFICE, SAVE_AS_TEXT),
    (b"%PDF-", "a PDF document", TYPE_OUT),
    (b"\x89PNG", "a picture", TYPE_OUT),
    (b"\xff\xd8\xff", "a picture", TYPE_OUT),
];
const ZIP: &[u8] = b"PK\x03\x04";
const OFFICE: &str = "an office document";
/// Names of parts that tell a document or a spreadsheet from any other ZIP archive.
const OFFICE_PARTS: [&[u8]; 2] = [b"[Content_Types].xml", b"mimetypeapplication/"];
const TAR_MARK_AT: usize = 257;

/// Refuses an archive, a document or a picture, and says which it is.
pub(super) fn check_not_packed(bytes: &[u8]) -> Result<(), ReadError> {
    let holds = |part: &&[u8]| bytes.windows(part.len()).any(|window| window == *part);
    let is_tar = bytes.get(TAR_MARK_AT..).is_some_and(|rest| rest.starts_with(b"ustar"));
    let (kind, way_out) = match SIGNATURES.iter().find(|(start, ..)| bytes.starts_with(start)) {
        Some(&(ZIP, ..)) if OFFICE_PARTS.iter().any(holds) => (OFFICE, SAVE_AS_TEXT),
        Some(&(_, kind, way_out)) => (kind, way_out),
        None if is_tar && bytes.contains(&0) => ("a tar archive", UNPACK),
        None => return Ok(()),
    };
    Err(ReadError::new(format!("the input is binary data: {kind}")).with_help(way_out))
}

pub(super) fn not_text() -> ReadError {
    ReadError::new("the input is binary data, not text").with_help(SAVE_AS_TEXT)
}
