#include "editor/cli/import_choices.h"

#include <algorithm>
#include "core/base/text.h"
#include "editor/cli/import_finish.h"

namespace apsis::cli {
namespace {

/// A layer's name stands for each value of its IntGrid too.
Result<> choose_role(ImportChoices& choices, const std::string& name, TileRole role) {
    const std::string wanted = folded(trimmed(name));
    std::vector<std::string_view> known;
    bool found = false;
    for (TileChoice& choice : choices.tiles) {
        known.push_back(choice.name);
        const bool is_its_value = choice.group == TileGroup::value && folded(choice.name).starts_with(wanted + ":");
        if (folded(choice.name) != wanted && !is_its_value) continue;
        choice.role = role;
        found = true;
    }
    return found ? Result<>() : fail(not_among("layer or value", name, known));
}

/// Naming any solid layer replaces all the guesses at what is ground. Tiles of a class keep theirs if their layer is
/// still ground.
Result<> choose_ground(ImportChoices& choices, const ImportOptions& options) {
    if (options.solid.empty() && options.marked.empty()) return {};
    for (TileChoice& choice : choices.tiles) {
        if (is_ground(choice.role) && choice.group != TileGroup::tile_class) choice.role = TileRole::art;
    }
    const Names typed_layers = [&] {
        Names names = options.solid;
        names.insert(names.end(), options.marked.begin(), options.marked.end());
        return names;
    }();
    for (TileChoice& choice : choices.tiles) {
        const auto is_its_layer = [&](const std::string& name) {
            return folded(choice.name).starts_with(folded(trimmed(name)) + ":");
        };
        if (is_ground(choice.role) && std::ranges::none_of(typed_layers, is_its_layer))
            choice.role = TileRole::as_layer;
    }
    for (std::size_t i = 0; i < typed_layers.size(); ++i) {
        if (folded(trimmed(typed_layers[i])) == "none") continue;
        Result<> chosen =
            choose_role(choices, typed_layers[i], i < options.solid.size() ? TileRole::solid : TileRole::shapes);
        if (!chosen) return chosen;
    }
    return {};
}

/// The two sides of NAME=WORD, with the word in lower case. Both are empty if it has no such sign.
std::pair<std::string, std::string> sides_of(const std::string& pair) {
    const std::size_t sign = pair.rfind('=');
    if (sign == std::string::npos) return {};
    return {pair.substr(0, sign), lower_case(trimmed(pair.substr(sign + 1)))};
}

Result<> choose_tiles(ImportChoices& choices, const std::string& pair) {
    const auto [name, word] = sides_of(pair);
    const std::optional<TileRole> role = tile_role_called(word);
    if (!role)
        return fail("--role takes NAME=ROLE, not " + in_quotes(pair) + ". A role is " + one_of(tile_role_names) + ".");
    return choose_role(choices, name, *role);
}

Result<> choose_kind(ImportChoices& choices, const std::string& pair) {
    const auto [type, kind] = sides_of(pair);
    if (std::ranges::count(import_kinds, kind) == 0)
        return fail("--kind takes TYPE=KIND, not " + in_quotes(pair) + ". A kind is " + one_of(import_kinds) + ".");
    std::vector<std::string_view> known;
    bool found = false;
    for (KindChoice& choice : choices.kinds) {
        known.push_back(choice.type);
        if (folded(choice.type) != folded(trimmed(type))) continue;
        choice.kind = kind;
        found = true;
    }
    return found ? Result<>() : fail(not_among("object of the type", type, known));
}

std::string_view solidity_of(TileRole role) {
    if (role == TileRole::shapes) return "marked";
    return is_ground(role) ? "all" : "none";
}

}  // namespace

bool has_map_flags(const ImportOptions& options) {
    return options.scale || options.rooms || options.auto_tiles || options.pickup_goal || options.tune ||
           !options.solid.empty() || !options.marked.empty() || !options.roles.empty() || !options.kinds.empty();
}

Result<ImportChoices> with_flags(ImportChoices choices, const ImportOptions& options) {
    choices.scale = options.scale.value_or(choices.scale);
    choices.ends_with_pickups = options.pickup_goal.value_or(choices.ends_with_pickups);
    if (options.auto_tiles) choices.auto_tiles = *options.auto_tiles ? AutoTiles::live : AutoTiles::as_placed;
    if (options.rooms)
        choices.joining =
            static_cast<Joining>(std::ranges::find(joining_names, *options.rooms) - joining_names.begin());
    Result<> chosen = choose_ground(choices, options);
    for (const std::string& pair : options.roles) {
        if (chosen) chosen = choose_tiles(choices, pair);
    }
    for (const std::string& pair : options.kinds) {
        if (chosen) chosen = choose_kind(choices, pair);
    }
    if (!chosen) return fail(chosen.error());
    return choices;
}

JsonObject& add_choices(JsonObject& report, const ImportChoices& choices) {
    JsonObject solid;
    JsonObject roles;
    for (const TileChoice& choice : choices.tiles) {
        if (choice.group != TileGroup::tile_class) solid.add_text(choice.name, solidity_of(choice.role));
        roles.add_text(choice.name, name_of(choice.role));
    }
    JsonObject kinds;
    for (const KindChoice& choice : choices.kinds) kinds.add_text(choice.type, choice.kind);
    return report.add_number("scale", choices.scale)
        .add("solid", solid.line())
        .add("kinds", kinds.line())
        .add("roles", roles.line());
}

}  // namespace apsis::cli
