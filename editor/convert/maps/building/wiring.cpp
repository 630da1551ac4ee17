#include "editor/convert/maps/building/wiring.h"

#include <algorithm>
#include "core/base/text.h"
#include "core/level/links.h"

namespace apsis {
namespace {

/// How many objects a signal is followed to. It bounds the time that a huge web of references takes.
constexpr std::size_t most_relayed = 1000;
/// In px. A door that starts to open this far off hardly slows a player who runs.
constexpr double door_sensing_reach = 32;

using WireSources = std::map<std::string, std::set<std::string>>;  // By the id of what they work.

Names ids_referred_to_by(const Entity& entity) {
    Names ids;
    for (const Property& property : entity.properties) {
        if (!holds(property, ValueType::entity)) continue;
        for (const FieldItem& item : unpacked(property).value_or(PropertyValue{}).items)
            ids.push_back(std::get<std::string>(item));
    }
    return ids;
}

/// What the entity refers to. A signal passes on through markers, which may be the other tool's relays.
std::vector<const Entity*> referred_to(const Entity& entity, const std::map<std::string, const Entity*>& by_id) {
    std::vector<const Entity*> reached{&entity};
    for (std::size_t i = 0; i < reached.size() && reached.size() < most_relayed; ++i) {
        const bool is_followed = i == 0 || (gives_signal(entity) && reached[i]->is<Marker>());
        if (!is_followed) continue;
        for (const std::string& id : ids_referred_to_by(*reached[i])) {
            const auto other = by_id.find(id);
            if (other != by_id.end() && std::ranges::count(reached, other->second) == 0)
                reached.push_back(other->second);
        }
    }
    return {reached.begin() + 1, reached.end()};
}

/// Whether a reference between the two is likely a signal. A pickup or an enemy that names a platform may only ride it.
bool is_meant_as_wire(const Entity& from, const Entity& to) {
    const bool is_key = from.is<Pickup>() || from.is<Enemy>();
    return is_key ? to.is<Door>() : gives_signal(from) && takes_signal(to);
}

void add_wires(std::vector<Entity>& entities, const WireSources& sources, LevelIds& ids) {
    for (const auto& [target, from] : sources)
        entities.push_back({ids.unused("wire-" + target), Wire{{from.begin(), from.end()}, {target}}});
}

/// The ids at one end of all the wires.
std::set<std::string> wired_ids(const std::vector<Entity>& entities, Names Wire::*end) {
    std::set<std::string> ids;
    for (const Entity& entity : entities) {
        if (const auto* wire = entity.as<Wire>()) ids.insert((wire->*end).begin(), (wire->*end).end());
    }
    return ids;
}

/// What two things may have in common: a word in any property, or a whole number or a colour under the same name.
std::set<std::string> values_held_by(const Entity& entity) {
    std::set<std::string> values;
    for (const Property& property : entity.properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        const auto* number = std::get_if<double>(&property.value);
        if (text && property.type == Property::Type::plain) values.insert(folded(*text));
        if (text && property.type == Property::Type::color) values.insert(property.name + "=" + *text);
        if (number && property.type == Property::Type::integer && *number != 0)
            values.insert(property.name + "=" + number_text(*number));
    }
    for (const char* nothing : {"", "none", "true", "false"}) values.erase(nothing);
    return values;
}

/// The loose buttons, triggers and pickups of a level, by what a door might know them by.
class LooseSignals {
public:
    LooseSignals(const std::vector<Entity>& entities, const std::set<std::string>& keys) {
        const std::set<std::string> wired = wired_ids(entities, &Wire::from);
        for (const Entity& entity : entities) {
            if (wired.contains(entity.id) || !kinds_of<Button, Trigger, Pickup>.contains(entity)) continue;
            for (const std::string& value : values_held_by(entity)) by_value_[value].insert(entity.id);
            if (!entity.name.empty()) by_name_[folded(entity.name)].insert(entity.id);
            if (entity.is<Button>() || keys.contains(entity.id)) openers_.insert(entity.id);
        }
    }

    /// Two things that only have the same name are just of one sort.
    std::set<std::string> matching(const Entity& door) const {
        std::set<std::string> ids = among(by_value_, folded(door.name));
        for (const std::string& value : values_held_by(door)) {
            ids.merge(among(by_value_, value));
            ids.merge(among(by_name_, value));
        }
        return ids;
    }

    /// Those that are there for nothing but to open something.
    const std::set<std::string>& openers() const { return openers_; }

private:
    static std::set<std::string> among(const WireSources& known, const std::string& key) {
        const auto found = known.find(key);
        return found == known.end() ? std::set<std::string>{} : found->second;
    }

    WireSources by_value_;
    WireSources by_name_;
    std::set<std::string> openers_;
};

std::vector<Entity> loose_door_entities(const std::vector<Entity>& entities) {
    const std::set<std::string> wired = wired_ids(entities, &Wire::to);
    std::vector<Entity> doors;
    std::ranges::copy_if(entities, std::back_inserter(doors),
                         [&](const Entity& entity) { return entity.is<Door>() && !wired.contains(entity.id); });
    return doors;
}

}  // namespace

void wire_references(std::vector<Entity>& entities, const std::set<std::string>& settled, LevelIds& ids) {
    std::map<std::string, const Entity*> by_id;
    for (const Entity& entity : entities) by_id[entity.id] = &entity;
    WireSources sources;
    for (Entity& entity : entities) {
        if (settled.contains(entity.id)) continue;
        for (const Entity* other : referred_to(entity, by_id)) {
            if (is_meant_as_wire(entity, *other)) sources[other->id].insert(entity.id);
            if (is_meant_as_wire(*other, entity)) sources[entity.id].insert(other->id);
            if (auto* pad = entity.as<Pad>(); pad && other->is<Pad>())
                *pad = {.size = pad->size, .mode = PadMode::teleport, .target = other->id};
        }
    }
    add_wires(entities, sources, ids);
}

Names loose_doors_in(const std::vector<Entity>& entities) {
    Names ids;
    for (const Entity& door : loose_door_entities(entities)) ids.push_back(door.id);
    return ids;
}

void wire_by_values(std::vector<Entity>& entities, const std::set<std::string>& keys, LevelIds& ids) {
    // More than this share a value because it is their type's default, and not because they belong to one door.
    constexpr std::size_t most_for_one_door = 8;
    const LooseSignals signals(entities, keys);
    std::set<std::string> unmatched_openers = signals.openers();
    WireSources sources;
    Names unmatched_doors;
    for (const Entity& door : loose_door_entities(entities)) {
        const std::set<std::string> matching = signals.matching(door);
        if (matching.empty() || matching.size() > most_for_one_door) {
            unmatched_doors.push_back(door.id);
            continue;
        }
        for (const std::string& id : matching) unmatched_openers.erase(id);
        sources[door.id] = matching;
    }
    // With more of either, there is no telling which opens which.
    if (unmatched_openers.size() == 1 && unmatched_doors.size() == 1)
        sources[unmatched_doors.front()] = unmatched_openers;
    add_wires(entities, sources, ids);
}

std::size_t open_loose_doors(std::vector<Entity>& entities, LevelIds& ids) {
    WireSources sources;
    for (const Entity& entity : loose_door_entities(entities)) {
        const Door& door = *entity.as<Door>();
        const Vec2 reach = door.is_ledge() ? Vec2{0, door_sensing_reach} : Vec2{door_sensing_reach, 0};
        const std::string id = ids.unused("near-" + entity.id);
        entities.push_back({.id = id,
                            .kind = Trigger{door.size + reach * 2, SwitchMode::once},
                            .position = entity.position,
                            .angle = entity.angle,
                            .layer = entity.layer});
        sources[entity.id] = {id};
    }
    add_wires(entities, sources, ids);
    return sources.size();
}

Level without_loose_references(Level level) {
    const EntityList entities = level.entities();
    const Rewrite kept = [&](const std::string& id) { return entities.find(id) ? id : ""; };
    level.set(with_references(level.settings(), kept));
    for (const Entity& old : entities) {
        Entity entity = with_references(old, kept);
        if (auto* pad = entity.as<Pad>(); pad && pad->target.empty() && pad->mode == PadMode::teleport)
            pad->mode = PadMode::bounce;
        if (entity != old) level.put(std::move(entity));
    }
    return level;
}

}  // namespace apsis
