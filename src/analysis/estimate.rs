//! What a set of random runs says about the mean or the variance, and how surely.

use std::f64::consts::SQRT_2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statistic {
    Mean,
    Variance,
}

#[derive(Clone, Copy)]
pub struct Estimate {
    statistic: Statistic,
    pub value: f64,
    standard_error: f64,
}

pub fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

impl Estimate {
    pub fn of(statistic: Statistic, values: Vec<f64>) -> Self {
        let middle = mean(values.iter().copied());
        // A variance is the mean of these. Taking its error from them assumes no normal distribution.
        let terms = match statistic {
            Statistic::Mean => values,
            Statistic::Variance => values.iter().map(|value| (value - middle).powi(2)).collect(),
        };
        let value = mean(terms.iter().copied());
        let scatter = mean(terms.iter().map(|term| (term - value).powi(2)));
        Self { statistic, value, standard_error: (scatter / terms.len() as f64).sqrt() }
    }

    /// The mean, or the standard deviation.
    pub fn as_length(self) -> f64 {
        if self.statistic == Statistic::Mean { self.value } else { self.value.sqrt() }
    }

    pub fn standard_errors_from(self, other: Self) -> f64 {
        let (a, b, error) =
            (self.value, other.value, self.standard_error.max(other.standard_error).max(f64::MIN_POSITIVE));
        // A variance errs in proportion to its size, so variances are compared by their ratio.
        let difference = if self.statistic == Statistic::Mean {
            a - b
        } else {
            libm::log((a + error) / (b + error)) * a.max(b)
        };
        difference.abs() / (error * SQRT_2)
    }
}
