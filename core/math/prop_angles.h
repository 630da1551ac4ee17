#pragma once

/// The sine and cosine that Box2D is built with for Windows and the browser, of an angle in radians.
///
/// On Linux it is a shared library that calls glibc's, which are not always the nearest floats to the true values.
/// These round as glibc's do, so that a crate tumbles alike on every system.
extern "C" {
float apsis_prop_sine(float angle);
float apsis_prop_cosine(float angle);
}
