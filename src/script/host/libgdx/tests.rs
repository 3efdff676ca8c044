//! Scripts whose motion is known from the maths.
