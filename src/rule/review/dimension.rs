//! A unit, as a comment spells it.

/// The first spelling of each is its symbol. Scaled units such as `ms` are left out: converting
/// them takes a plain number, and a plain number fits any unit.
const BASES: [&[&str]; 6] = [
    &["m", "meter", "meters", "metre", "metres"],
    &["px", "pixel", "pixels"],
    &["units", "unit"],
    &["°", "deg", "degree", "degrees"],
    &["kg"],
    &["s", "sec", "second", "seconds"],
];
const TIME: usize = 5;

/// The power of each base.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dimension([f64; BASES.len()]);

impl Dimension {
    pub const SECOND: Self = Self([0.0, 0.0, 0.0, 0.0, 0.0, 1.0]);

    /// Takes `m/s²`, `[m/s^2]`, `speed in pixels per second` and `m/s, upward`. `None` for other words.
    pub fn read(comment: &str) -> Option<Self> {
        let comment = comment.to_lowercase();
        let clause = comment.split([',', ';', ':']).next()?;
        let bracketed = clause.split_once(['(', '[']).and_then(|(_, rest)| rest.split([')', ']']).next());
        let after_in = format!(" {clause}").rsplit(" in ").next().map(str::to_owned);
        let before_bracket = clause.split(['(', '[']).next();
        [after_in.as_deref(), bracketed, before_bracket].into_iter().flatten().find_map(Self::whole)
    }

    fn whole(text: &str) -> Option<Self> {
        let text =
            format!(" {}", text.trim().trim_end_matches('.')).replace(" per ", "/").replace(" squared", "²");
        let mut all = Self::default();
        for (index, part) in text.split('/').map(str::trim).enumerate() {
            if index == 0 && matches!(part, "" | "1") && text.contains('/') {
                continue;
            }
            for factor in part.split(['*', '·']) {
                all = all.times(Self::factor(factor.trim())?.to_the(if index == 0 { 1.0 } else { -1.0 }));
            }
        }
        Some(all)
    }

    fn factor(text: &str) -> Option<Self> {
        if text == "hz" {
            return Some(Self::SECOND.to_the(-1.0));
        }
        let (name, power) = text
            .split_at(text.find(|c: char| "^²³⁻-".contains(c) || c.is_ascii_digit()).unwrap_or(text.len()));
        let power = power
            .trim_start_matches('^')
            .replace('²', "2")
            .replace('³', "3")
            .replace('¹', "1")
            .replace('⁻', "-");
        let base = BASES.iter().position(|spellings| spellings.contains(&name))?;
        let power = if power.is_empty() { 1 } else { power.parse::<i8>().ok()? };
        Some(Self(std::array::from_fn(|index| if index == base { power.into() } else { 0.0 })))
    }

    pub fn times(self, other: Self) -> Self {
        Self(std::array::from_fn(|base| self.0[base] + other.0[base]))
    }

    pub fn to_the(self, power: f64) -> Self {
        Self(self.0.map(|own| own * power))
    }

    /// How many more seconds it has than `other`, if that is all the difference.
    pub fn seconds_over(self, other: Self) -> Option<f64> {
        (self.0[..TIME] == other.0[..TIME]).then(|| self.0[TIME] - other.0[TIME])
    }

    pub fn symbol(self) -> String {
        let side = |sign: f64| {
            let powers = BASES.iter().zip(self.0).map(|(spellings, power)| (spellings[0], power * sign));
            let factors = powers.filter(|(_, power)| *power > 0.0).map(|(symbol, power)| match power {
                0.5 => format!("√{symbol}"),
                1.0 => symbol.to_owned(),
                2.0 => format!("{symbol}²"),
                _ => format!("{symbol}^{power}"),
            });
            factors.collect::<Vec<_>>()
        };
        let above = Some(side(1.0).join("·")).filter(|above| !above.is_empty()).unwrap_or("1".into());
        [vec![above], side(-1.0)].concat().join("/")
    }
}
