#include "core/merge/still_used.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>

#include "core/base/text.h"
#include "core/level/links.h"
#include "core/merge/place.h"

namespace apsis {
namespace {

/// Something of a level that another part of it names.
struct Used {
    enum class Sort { entity, layer, sprite };

    Sort sort;
    std::string name;

    auto operator<=>(const Used&) const = default;
};

/// With the words for the first thing that uses each.
using Uses = std::map<Used, std::string>;

bool has_layer(const Settings& settings, const std::string& id) {
    return std::ranges::count(settings.layers, id, &Layer::id) > 0;
}

bool level_has(const Level& level, const Used& used) {
    switch (used.sort) {
        case Used::Sort::entity: return level.entities().find(used.name) != nullptr;
        case Used::Sort::layer: return has_layer(level.settings(), used.name);
        case Used::Sort::sprite: break;
    }
    return level.settings().sprites.contains(used.name);
}

/// An id such as `gate/door` names a part of the instance `gate`, and the level holds only the instance.
Used entity_behind(const std::string& id, const Three<Level>& levels) {
    const bool is_whole_id = levels.ours.entities().find(id) || levels.theirs.entities().find(id);
    return {Used::Sort::entity, is_whole_id ? id : id.substr(0, id.find('/'))};
}

/// Gathers what a level uses and does not have.
class MissingThings {
public:
    MissingThings(const Level& level, const Three<Level>& levels) : level_(level), levels_(levels) {
        with_references(level.settings(), [&](const std::string& id) {
            note(entity_behind(id, levels_), nullptr);
            return id;
        });
        for (const Entity& entity : level.entities()) look_at(entity);
    }

    void look_at(const Entity& entity) {
        if (!entity.layer.empty()) note({Used::Sort::layer, entity.layer}, &entity);
        if (const auto* ground = entity.as<Ground>()) note({Used::Sort::sprite, ground->sprite}, &entity);
        if (!has_references(entity)) return;
        with_references(entity, [&](const std::string& id) {
            note(entity_behind(id, levels_), &entity);
            return id;
        });
    }

    Uses uses;

private:
    /// `user` is null for the level's settings.
    void note(const Used& used, const Entity* user) {
        if (level_has(level_, used) || uses.contains(used)) return;
        uses[used] = user ? entity_place(*user).words : "a property";
    }

    const Level& level_;
    const Three<Level>& levels_;
};

bool names_new_library(const Settings& side, const Settings& base) {
    return std::ranges::any_of(side.sprite_libraries, [&](const SpriteLibrary& library) {
        return std::ranges::count(base.sprite_libraries, library.path, &SpriteLibrary::path) == 0;
    });
}

/// Puts a layer back just behind the next one of `from` that is still there.
void restore_layer(Settings& settings, const Settings& from, const std::string& id) {
    const auto layer = std::ranges::find(from.layers, id, &Layer::id);
    const auto next = std::find_if(layer, from.layers.end(), [&](const Layer& l) { return has_layer(settings, l.id); });
    const auto place =
        next == from.layers.end() ? settings.layers.end() : std::ranges::find(settings.layers, next->id, &Layer::id);
    settings.layers.insert(place, *layer);
}

/// Returns the words for what it has brought back.
std::string restore(Level& merged, const Level& from, const Used& used) {
    if (used.sort == Used::Sort::entity) {
        const Entity& entity = *from.entities().find(used.name);
        merged.put(entity);
        return entity_place(entity).words;
    }
    Settings settings = merged.settings();
    if (used.sort == Used::Sort::layer) {
        restore_layer(settings, from.settings(), used.name);
    } else {
        settings.sprites[used.name] = from.settings().sprites.at(used.name);
    }
    merged.set(std::move(settings));
    return (used.sort == Used::Sort::layer ? "layer " : "sprite ") + in_quotes(used.name);
}

/// The side that has deleted the thing, and has no more need of it. Nothing if neither has.
std::optional<Side> side_that_deleted(const Used& used, const Three<Level>& levels, const Three<Uses>& missing) {
    const bool ours_has_it = level_has(levels.ours, used);
    if (ours_has_it == level_has(levels.theirs, used)) return std::nullopt;
    const Side side = ours_has_it ? Side::theirs : Side::ours;
    // A side that goes on using a sprite, or has a new library, has moved it there.
    const bool may_be_in_library =
        used.sort == Used::Sort::sprite && names_new_library(levels.of(side).settings(), levels.base.settings());
    if (may_be_in_library || missing.of(side).contains(used)) return std::nullopt;
    return side;
}

}  // namespace

void keep_what_is_still_used(Level& merged, const Three<Level>& levels, Merging& merging) {
    MissingThings missing(merged, levels);
    if (missing.uses.empty()) return;
    const Three<Uses> missing_before{.ours = MissingThings(levels.ours, levels).uses,
                                     .theirs = MissingThings(levels.theirs, levels).uses};
    while (!missing.uses.empty()) {
        const auto [used, user] = *missing.uses.begin();
        missing.uses.erase(used);
        const std::optional<Side> deleter = side_that_deleted(used, levels, missing_before);
        if (!deleter) continue;
        const bool is_ours = deleter == Side::ours;
        const std::string thing = restore(merged, is_ours ? levels.theirs : levels.ours, used);
        merging.conflicts.push_back(fmt::format("{} deleted {}, but {} of {} uses it, so it is kept.",
                                                is_ours ? "Ours" : "Theirs", thing, user, is_ours ? "theirs" : "ours"));
        // What comes back may need more that was deleted with it.
        if (used.sort == Used::Sort::entity) missing.look_at(*merged.entities().find(used.name));
    }
}

}  // namespace apsis
