#pragma once

#include <optional>

namespace apsis {

/// What a piece of ground is like to stand on.
struct Surface {
    double grip = 1;
    double conveyor = 0;
    bool deadly = false;

    bool operator==(const Surface&) const = default;
    bool is_plain() const { return *this == Surface{}; }
};

/// Whether, and for how long, ground gives way.
struct Crumbling {
    std::optional<double> crumble_after;
    std::optional<double> returns_after;

    bool operator==(const Crumbling&) const = default;
};

}  // namespace apsis
