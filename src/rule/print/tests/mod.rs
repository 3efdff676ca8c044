//! Rules are compiled by real compilers, run through the same frames as the [`Machine`], and compared.

mod bench;
mod cases;
mod engines;
mod examples;
mod generator;
mod plain;
