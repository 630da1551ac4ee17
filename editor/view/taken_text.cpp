#include "editor/view/taken_text.h"

#include <set>

#include "editor/document/grant_edits.h"

namespace apsis {
namespace {

std::string name_of_taken(const Entity& pickup) {
    if (!pickup.name.empty()) return pickup.name;
    const SharedValue<Grants>& grants = pickup.as<Pickup>()->grants;
    return grants ? summary_of(*grants) : "Key";
}

}  // namespace

std::string taken_text(const CompiledLevel& compiled, const DynamicState& dynamic) {
    constexpr std::size_t most_named = 5;  // More would reach across the view.
    std::set<int> taken;
    for (const Switch& key : compiled.switches) {
        if (key.landmark >= 0 && dynamic.taken[key.landmark]) taken.insert(key.landmark);
    }
    if (dynamic.granted) taken.insert(dynamic.granted->pickups.begin(), dynamic.granted->pickups.end());

    std::string text;
    std::size_t named = 0;
    for (const int landmark : taken) {
        if (named == most_named) return text + " and " + std::to_string(taken.size() - named) + " more";
        text += (named == 0 ? "Has: " : ", ") + name_of_taken(*compiled.landmarks[landmark].entity);
        ++named;
    }
    return text;
}

}  // namespace apsis
