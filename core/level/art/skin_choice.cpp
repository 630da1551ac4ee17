#include "core/level/art/skin_choice.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/level/art/art_names.h"
#include "core/level/art/level_art.h"
#include "core/level/kind_table.h"
#include "core/level/player.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

template <Gun Weakness>
bool is_enemy_weak_to(const Entity& entity, bool) {
    return entity.as<Enemy>()->weak_to == Weakness;
}

template <PadMode Mode>
bool is_pad_in_mode(const Entity& entity, bool) {
    return entity.as<Pad>()->mode == Mode;
}

bool is_keyed_sort(const Entity&, bool is_keyed) {
    return is_keyed;
}

bool is_power_up_sort(const Entity& entity, bool) {
    return static_cast<bool>(entity.as<Pickup>()->grants);
}

bool is_planet_sort(const Entity& entity, bool) {
    return pull_of(entity)->solid;
}

bool is_metal_sort(const Entity& entity, bool) {
    return !prop_of(entity)->grabbable;
}

/// Of those of one kind, the first that includes an entity is its sort.
std::vector<SkinWearer> special_wearers() {
    Entity planet{.kind = Well{}};
    pull_of(planet)->solid = true;
    const Prop metal{.grabbable = false};
    return {
        {"power_up", "Power-up", {.kind = Pickup{.grants = SharedValue<Grants>::of({})}}, is_power_up_sort, true},
        {"key", "Key", {.kind = Pickup{}}, is_keyed_sort, true},
        {"planet", "Planet", planet, is_planet_sort, true},
        {"locked_door", "Door with a lock", {.kind = Door{}}, is_keyed_sort},
        {"bounce_pad", "Bounce pad", {.kind = Pad{.mode = PadMode::bounce}}, is_pad_in_mode<PadMode::bounce>},
        {"launcher", "Launch pad", {.kind = Pad{.mode = PadMode::launch}}, is_pad_in_mode<PadMode::launch>},
        {"teleporter", "Teleporter", {.kind = Pad{.mode = PadMode::teleport}}, is_pad_in_mode<PadMode::teleport>},
        {"red_enemy", "Red enemy", {.kind = Enemy{.weak_to = Gun::red}}, is_enemy_weak_to<Gun::red>},
        {"blue_enemy", "Blue enemy", {.kind = Enemy{.weak_to = Gun::blue}}, is_enemy_weak_to<Gun::blue>},
        {"metal_crate", "Metal crate", {.kind = Crate{.prop = metal}}, is_metal_sort},
        {"metal_ball", "Metal ball", {.kind = Ball{.prop = metal}}, is_metal_sort},
    };
}

std::vector<SkinWearer> gather_wearers() {
    std::vector<SkinWearer> wearers{{"player", "Player", {.kind = Spawn{}}}};
    const std::vector<SkinWearer> special = special_wearers();
    for (const KindInfo& kind : known_kinds()) {
        if (!can_wear_skin(kind.blank) || kind.blank.is<Spawn>()) continue;
        wearers.push_back({kind.key, kind.label, kind.blank});
        std::ranges::copy_if(special, std::back_inserter(wearers), [&](const SkinWearer& sort) {
            return sort.example.kind.index() == kind.blank.kind.index();
        });
    }
    return wearers;
}

/// That of its whole kind, and then those of the kind's special sorts.
std::span<const SkinWearer> wearers_of_kind(const Entity& entity) {
    const auto is_of_kind = [&](const SkinWearer& wearer) {
        return wearer.example.kind.index() == entity.kind.index();
    };
    const std::span<const SkinWearer> all = skin_wearers();
    const auto first = std::ranges::find_if(all, is_of_kind);
    return {first, std::find_if_not(first, all.end(), is_of_kind)};
}

ChosenSkin skin_named(const ByName<Skin>& skins, std::string_view name) {
    const auto found = skins.find(std::string(name));
    return found == skins.end() ? ChosenSkin{} : ChosenSkin{&found->second, found->first};
}

ChosenSkin skin_of_type(const ByName<Skin>& skins, const Entity& entity) {
    if (type_name(entity).empty()) return {};
    ChosenSkin chosen = skin_named(skins, type_name(entity));
    const EntityType* type = type_of(entity);
    if (!type) return chosen;
    for (const std::string& name : type->formerly) {
        if (!chosen.skin) chosen = skin_named(skins, name);
    }
    return chosen;
}

bool has_own_look(const Entity& entity) {
    const auto* decor = entity.as<Decor>();
    return !image_of(entity).empty() || (decor && !decor->animation.empty());
}

}  // namespace

std::span<const SkinWearer> skin_wearers() {
    static const std::vector<SkinWearer> wearers = gather_wearers();
    return wearers;
}

bool can_wear_skin(const Entity& entity) {
    return !kinds_of<Tiles, Instance, Wire, UnknownKind>.contains(entity);
}

SkinRole skin_role_of(const Entity& entity) {
    if (entity.is<Spawn>()) return SkinRole::player;
    if (entity.is<Enemy>()) return SkinRole::enemy;
    if (entity.is<Button>()) return SkinRole::button;
    if (entity.is<Door>()) return SkinRole::door;
    if (entity.is<Checkpoint>()) return SkinRole::checkpoint;
    if (entity.is<Goal>()) return SkinRole::goal;
    if (entity.is<Pickup>()) return SkinRole::pickup;
    return info_of(entity.kind).takes_signal ? SkinRole::switched : SkinRole::plain;
}

const SkinWearer* wearer_of(const Entity& entity, bool is_keyed) {
    const std::span<const SkinWearer> wearers = wearers_of_kind(entity);
    if (wearers.empty()) return nullptr;
    for (const SkinWearer& sort : wearers.subspan(1)) {
        if (sort.includes(entity, is_keyed)) return &sort;
    }
    return &wearers.front();
}

ChosenSkin skin_of(const Entity& entity, const Settings& settings, bool is_keyed) {
    const ByName<Skin>& skins = art_of(settings).skins;
    if (skins.empty() || entity.skin == no_art || !can_wear_skin(entity)) return {};
    const ChosenSkin own = entity.skin.empty() ? ChosenSkin{} : skin_named(skins, entity.skin);
    if (own.skin) return own;
    if (has_own_look(entity))
        return entity.is<Decor>() ? skin_named(skins, paths::file_name(image_of(entity))) : ChosenSkin{};

    const ChosenSkin by_type = skin_of_type(skins, entity);
    const EntityType* type = type_of(entity);
    if (by_type.skin || (type && !type->image.empty())) return by_type;

    const SkinWearer& sort = *wearer_of(entity, is_keyed);
    ChosenSkin by_sort = skin_named(skins, sort.name);
    by_sort.is_special = by_sort.skin && sort.includes;
    if (by_sort.skin || sort.stands_apart) return by_sort;
    return skin_named(skins, wearers_of_kind(entity).front().name);
}

}  // namespace apsis
