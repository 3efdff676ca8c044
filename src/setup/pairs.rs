//! The syntax of a link: `key=value` pairs, however they were pasted.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Leaves numbers, fractions and lists readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b',').remove(b'/').remove(b'-').remove(b'_');

/// Keys in lower case, in the order given: the query's, then the fragment's.
pub fn read(link: &str) -> Vec<(String, String)> {
    let link = link.trim().replace("&amp;", "&");
    let (before, fragment) = link.split_once('#').unwrap_or((&link, ""));
    // What stands before the pairs is an address, unless it is pairs itself.
    let query = match before.split_once('?') {
        Some((address, query)) if is_address(address) => query,
        _ if is_address(before)
            && (link.contains('#') || before.contains("://") || before.ends_with(".html")) =>
        {
            ""
        }
        _ => before,
    };
    let pair = |pair: &str| {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        (decode(key).trim().to_lowercase(), decode(value))
    };
    query.split('&').chain(fragment.split('&')).filter(|pair| !pair.trim().is_empty()).map(pair).collect()
}

fn is_address(text: &str) -> bool {
    let before_pairs = text.split('=').next().unwrap_or_default();
    before_pairs.len() == text.len() || before_pairs.contains("://")
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub fn write(pairs: impl IntoIterator<Item = (String, String)>) -> String {
    let pairs =
        pairs.into_iter().map(|(key, value)| format!("{key}={}", utf8_percent_encode(&value, ESCAPED)));
    pairs.collect::<Vec<_>>().join("&")
}
