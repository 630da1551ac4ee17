#include "core/solver/search/assignment.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>

namespace apsis {
namespace {

/// One way to share out the props. It is filled greedily, and then improved by swaps.
class Sharing {
public:
    /// The lower, the better a prop is for a button that lacks so much mass.
    using Preference = std::function<double(int prop, int button, double lack)>;

    explicit Sharing(const Loading& loading)
        : loading_(loading),
          props_(static_cast<int>(loading.masses.size())),
          buttons_(static_cast<int>(loading.needs.size())),
          button_of_(loading.masses.size(), spare_prop),
          loads_(loading.needs.size(), 0) {}

    void keep_props_where_they_lie() {
        for (int prop = 0; prop < props_; ++prop) {
            for (int button = 0; button < buttons_; ++button) {
                if (cost(prop, button) == 0 && !is_served(button)) give(prop, button);
            }
        }
    }

    /// The button that needs most chooses first.
    void fill(const Preference& preference) {
        std::vector<int> order(loading_.needs.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater<>(), [&](int button) { return loading_.needs[button]; });
        for (const int button : order) {
            while (!is_served(button)) {
                const std::optional<int> prop = best_spare(button, preference);
                if (!prop) break;
                give(*prop, button);
            }
            take_back_needless(button);
        }
    }

    void swap_while_cheaper() {
        constexpr int most_passes = 8;  // A row of props is in order after two or three.
        bool has_swapped = true;
        for (int pass = 0; pass < most_passes && has_swapped; ++pass) {
            has_swapped = false;
            for (int first = 0; first < props_; ++first) {
                for (int second = first + 1; second < props_; ++second) {
                    if (!is_worth_swapping(first, second)) continue;
                    const int firsts_button = button_of_[first];
                    give(first, button_of_[second]);
                    give(second, firsts_button);
                    has_swapped = true;
                }
            }
        }
        for (int button = 0; button < buttons_; ++button) take_back_needless(button);
    }

    int buttons_unserved() const {
        int count = 0;
        for (int button = 0; button < buttons_; ++button) count += is_served(button) ? 0 : 1;
        return count;
    }
    const std::vector<int>& button_of() const { return button_of_; }

private:
    double cost(int prop, int button) const { return button == spare_prop ? 0 : loading_.costs[prop][button]; }
    bool is_served(int button) const { return is_enough(loads_[button], loading_.needs[button]); }

    void give(int prop, int button) {
        if (button_of_[prop] != spare_prop) loads_[button_of_[prop]] -= loading_.masses[prop];
        button_of_[prop] = button;
        if (button != spare_prop) loads_[button] += loading_.masses[prop];
    }

    std::optional<int> best_spare(int button, const Preference& preference) const {
        const double lack = loading_.needs[button] - loads_[button];
        std::optional<int> best;
        for (int prop = 0; prop < props_; ++prop) {
            if (button_of_[prop] != spare_prop) continue;
            if (!best || preference(prop, button, lack) < preference(*best, button, lack)) best = prop;
        }
        return best;
    }

    void take_back_needless(int button) {
        const bool is_hopeless = !is_served(button);
        for (int prop = 0; prop < props_; ++prop) {
            if (button_of_[prop] != button) continue;
            const bool is_surplus = is_enough(loads_[button] - loading_.masses[prop], loading_.needs[button]);
            if (is_surplus || (is_hopeless && cost(prop, button) > 0)) give(prop, spare_prop);
        }
    }

    bool can_stand_in(int prop, int for_prop) const {
        const int button = button_of_[for_prop];
        if (button == spare_prop) return true;
        return is_enough(loads_[button] - loading_.masses[for_prop] + loading_.masses[prop], loading_.needs[button]);
    }

    bool is_worth_swapping(int first, int second) const {
        constexpr double least_gain = 1;  // So that equal costs are not swapped to and fro.
        const int firsts = button_of_[first];
        const int seconds = button_of_[second];
        const double gain = cost(first, firsts) + cost(second, seconds) - cost(first, seconds) - cost(second, firsts);
        return gain > least_gain && can_stand_in(first, second) && can_stand_in(second, first);
    }

    const Loading& loading_;
    int props_;
    int buttons_;
    std::vector<int> button_of_;
    std::vector<double> loads_;
};

}  // namespace

std::vector<int> assign_props(const Loading& loading) {
    Sharing cheapest(loading);
    cheapest.keep_props_where_they_lie();
    cheapest.fill([&](int prop, int button, double lack) {
        constexpr double least_lack = 1e-6;  // A button that any mass presses still needs a prop.
        return loading.costs[prop][button] / std::min(loading.masses[prop], std::max(lack, least_lack));
    });

    // The cheapest may have spent a heavy prop where a light one would do.
    Sharing best_fit(loading);
    if (cheapest.buttons_unserved() > 0) {
        best_fit.fill([&](int prop, int, double lack) {
            const double mass = loading.masses[prop];
            // The lightest that is enough comes first, and then the heaviest.
            return is_enough(mass, lack) ? -1 / mass : lack - mass;
        });
    }
    Sharing& better = best_fit.buttons_unserved() < cheapest.buttons_unserved() ? best_fit : cheapest;
    better.swap_while_cheaper();
    return better.button_of();
}

bool is_enough(double load, double need) {
    constexpr double rounding_noise = 1e-9;
    return load > rounding_noise && load >= need - rounding_noise;
}

}  // namespace apsis
