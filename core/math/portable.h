#pragma once

/// Functions that give the same bits on every system, which those of <cmath> do not. They are made only of the
/// operations that IEEE 754 defines exactly, and are within two units in the last place of the true value.
namespace apsis::portable {

/// Of an angle in radians. Past a million radians they still repeat everywhere, but lose accuracy.
double sin(double angle);
double cos(double angle);

/// In radians, from -π to π. Zeros count by their signs, as in std::atan2.
double atan2(double y, double x);

/// Of a finite number above zero. It is exact at powers of two.
double log2(double number);

}  // namespace apsis::portable
