#pragma once

#include <vector>

namespace apsis {

/// Buttons that each need some mass on them, and the props that there are to give it.
struct Loading {
    std::vector<double> needs;   ///< By button.
    std::vector<double> masses;  ///< By prop.
    /// By prop and then by button: what it takes to bring the one to the other. It is zero where it lies already.
    std::vector<std::vector<double>> costs;
};

constexpr int spare_prop = -1;

/// For each prop, its button or `spare_prop`. It gives as many buttons their mass as it can find a way to, and does so
/// cheaply. No button gets more than it needs, and one that cannot have enough keeps only what lies on it.
std::vector<int> assign_props(const Loading& loading);

/// Whether a load presses a button that needs so much.
bool is_enough(double load, double need);

}  // namespace apsis
