#include "tests/support/key_mechanism.h"

#include <algorithm>
#include "core/level/links.h"

namespace apsis::test {
namespace {

const Property* key_mark(const Properties& properties) {
    const auto found = std::ranges::find(properties, "key_mechanism", &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

}  // namespace

std::optional<Level> without_key_mechanism(const Level& level) {
    Level without = level;
    if (const Property* mark = key_mark(level.settings().properties)) {
        Settings settings = level.settings();
        const auto& ability = std::get<std::string>(mark->value);
        if (ability == "grapple") settings.player.grapple = false;
        if (ability == "guns") settings.player.guns.clear();
        if (ability == "jump") settings.player.jump = {};
        without.set(std::move(settings));
    }
    for (const Entity& entity : level.entities()) {
        Entity kept = with_references(
            entity, [&](const std::string& id) { return key_mark(level.entities().find(id)->properties) ? "" : id; });
        // A teleport that has lost its target would be an error.
        auto* pad = kept.as<Pad>();
        if (pad && pad->mode == PadMode::teleport && pad->target.empty()) pad->mode = PadMode::bounce;
        const auto* wire = kept.as<Wire>();
        const bool is_loose_wire = wire && (wire->from.empty() || wire->to.empty());
        if (key_mark(entity.properties) || is_loose_wire) {
            without.erase(entity.key());
        } else {
            without.put(std::move(kept));
        }
    }
    return without == level ? std::nullopt : std::optional(without);
}

}  // namespace apsis::test
