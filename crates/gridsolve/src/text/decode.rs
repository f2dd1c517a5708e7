//! Bytes to text. Every file that a person saved goes through the one decoder here.

use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(super) type Decoder<R> = DecodeReaderBytes<R, Vec<u8>>;

/// `input` without its byte-order mark, and in UTF-8 if that mark was UTF-16's. Other bytes pass unchecked.
pub(super) fn decoder<R: Read>(input: R) -> Decoder<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The text in `bytes`, which are UTF-8, or UTF-16 with a byte-order mark. Bytes that are neither become `�`.
///
/// ```
/// use gridsolve::text::decode;
///
/// assert_eq!([decode(b"\xef\xbb\xbf-1"), decode(b"\xff\xfe-\x001\x00")], ["-1", "-1"]);
/// assert_eq!(decode(b"1\xff"), "1\u{fffd}");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let mut utf8 = Vec::with_capacity(bytes.len());
    decoder(bytes).read_to_end(&mut utf8).expect("reading a slice cannot fail");
    String::from_utf8_lossy(&utf8).into_owned()
}
