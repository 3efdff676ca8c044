//! A typed number, kept as the exact fraction that it names.

use ethnum::I256;
use std::cmp::Ordering;
use std::fmt;

/// Digits past this decimal place are dropped.
const PLACES: i64 = 30;
/// Bounds both terms, so that the product of two fits in 256 bits.
const LARGEST_TERM: i128 = 10_i128.pow(37);

/// In lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratio {
    numerator: i128,
    denominator: i128,
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    /// `1,000`: a thousand to some and one to others.
    Ambiguous,
    Other,
}

impl Ratio {
    pub const ZERO: Self = Self { numerator: 0, denominator: 1 };

    /// `denominator` must be positive.
    pub fn new(numerator: i128, denominator: i128) -> Self {
        let (mut divisor, mut rest) = (numerator.abs(), denominator);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    /// The nearest multiple of 1/`denominator`.
    pub fn rounded(value: f64, denominator: i128) -> Self {
        Self::new((value * denominator as f64).round() as i128, denominator)
    }

    /// Reads `0.02`, `0,02`, `2e-2` or `1/50`.
    pub fn read(typed: &str) -> Result<Self, Unreadable> {
        let Some((above, below)) = typed.split_once('/') else { return read_decimal(typed) };
        read_decimal(above)?.checked_div(read_decimal(below)?).ok_or(Unreadable::Other)
    }

    /// `None` for a divisor of 0, or a quotient with too many digits to keep.
    pub fn checked_div(self, divisor: Self) -> Option<Self> {
        let numerator = self.numerator() * divisor.denominator * divisor.numerator.signum();
        Self::from_wide(numerator, self.denominator() * divisor.numerator.abs())
    }

    fn from_wide(numerator: I256, denominator: I256) -> Option<Self> {
        let term = |wide: I256| i128::try_from(wide).ok().filter(|term| term.abs() <= LARGEST_TERM);
        Some(Self::new(term(numerator)?, term(denominator).filter(|below| *below > 0)?))
    }

    /// `None` if the sum has too many digits to keep.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        let numerator = self.numerator() * other.denominator + other.numerator() * self.denominator;
        Self::from_wide(numerator, self.denominator() * other.denominator)
    }

    pub fn numerator(self) -> I256 {
        self.numerator.into()
    }

    pub fn denominator(self) -> I256 {
        self.denominator.into()
    }

    pub fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub fn is_whole(self) -> bool {
        self.denominator == 1
    }

    pub fn to_f64(self) -> f64 {
        Self::nearest_f64(self.numerator(), self.denominator())
    }

    /// The quotient rounded once. Both must lie within ±2²⁵³, and `denominator` above 0.
    pub fn nearest_f64(numerator: I256, denominator: I256) -> f64 {
        const EXACT_IN_F64: i128 = 1 << 53;
        let size = numerator.abs();
        if size <= EXACT_IN_F64 && denominator <= EXACT_IN_F64 {
            return numerator.as_i64() as f64 / denominator.as_i64() as f64;
        }
        if size == 0 {
            return 0.0;
        }
        // Long division to 63 bits or more. A last bit for the remainder settles ties.
        let shift = denominator.leading_zeros() as i32 - size.leading_zeros() as i32;
        let (mut rest, divisor) =
            if shift >= 0 { (size, denominator << shift) } else { (size << -shift, denominator) };
        let mut quotient = 0_u64;
        for _ in 0..64 {
            let fits = rest >= divisor;
            quotient = (quotient << 1) | u64::from(fits);
            rest = (if fits { rest - divisor } else { rest }) << 1;
        }
        libm::scalbn((quotient | u64::from(rest != 0)) as f64, shift - 63)
            .copysign(numerator.signum().as_f64())
    }

    /// Its decimal form, if that ends within the places that are read back.
    pub fn decimal(self) -> Option<String> {
        let places = (0..=PLACES).find(|places| 10_i128.pow(*places as u32) % self.denominator == 0)?;
        let digits = self.numerator.abs().checked_mul(10_i128.pow(places as u32) / self.denominator);
        let digits = digits.filter(|digits| *digits <= LARGEST_TERM)?.to_string();
        let digits = format!("{digits:0>width$}", width = places as usize + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places as usize);
        let sign = if self.numerator < 0 { "-" } else { "" };
        Some(if places == 0 { format!("{sign}{whole}") } else { format!("{sign}{whole}.{fraction}") })
    }
}

fn read_decimal(typed: &str) -> Result<Ratio, Unreadable> {
    let typed = typed.trim().replace('−', "-");
    let (mantissa, exponent) = typed.split_once(['e', 'E']).unwrap_or((&typed, "0"));
    let exponent = i64::from(exponent.parse::<i32>().map_err(|_| Unreadable::Other)?);
    let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Unreadable::Other);
    }
    let could_be_thousands = (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3;
    if could_be_thousands && unsigned.contains(',') && mantissa.len() == typed.len() {
        return Err(Unreadable::Ambiguous);
    }
    let places = fraction.len() as i64 - exponent;
    let dropped = (places - PLACES).clamp(0, digits.len() as i64) as usize;
    let kept = digits[..digits.len() - dropped].trim_start_matches('0');
    if kept.is_empty() {
        return Ok(Ratio::ZERO);
    }
    let places = places.min(PLACES);
    let scale = u32::try_from(-places.min(0)).ok().and_then(|zeros| 10_i128.checked_pow(zeros));
    let size = kept.parse::<i128>().ok().zip(scale).and_then(|(size, scale)| size.checked_mul(scale));
    let size = size.filter(|size| *size <= LARGEST_TERM).ok_or(Unreadable::Other)?;
    Ok(Ratio::new(if mantissa.starts_with('-') { -size } else { size }, 10_i128.pow(places.max(0) as u32)))
}

/// As a link spells it: a decimal with a point, or a fraction.
impl fmt::Display for Ratio {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.decimal() {
            Some(decimal) => out.write_str(&decimal),
            None => write!(out, "{}/{}", self.numerator, self.denominator),
        }
    }
}

impl Ord for Ratio {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.numerator() * other.denominator()).cmp(&(other.numerator() * self.denominator()))
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
