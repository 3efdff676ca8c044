//! Scripts run in the host, against measured and worked-out values.
