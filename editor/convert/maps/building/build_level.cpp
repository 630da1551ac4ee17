#include "editor/convert/maps/building/build_level.h"

#include <numeric>
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/art/level_art.h"
#include "editor/convert/maps/building/finishing.h"
#include "editor/convert/maps/meaning/guesses.h"

namespace apsis {
namespace {

Imported level_alone(const ForeignGame& game, const ImportChoices& choices, const WorkProgress& progress) {
    Drafting drafting{game, choices, player_for(game, choices, {})};
    MapPlaces all(game.maps.size());
    std::iota(all.begin(), all.end(), 0);
    LevelDraft draft = draft_level(drafting, all, {}, progress);
    Level& level = draft.level;
    EntityList::Hint hint;
    for (const ThingOrigin& origin : draft.origins)
        level.change({origin.ids.front()}, hint, [&](Entity& entity) { flatten_properties(entity, origin); });

    Settings settings = level.settings();
    if (is_own_export(game)) {
        add_lacking_art(settings, drafting.skins.art());
    } else {
        settings.name = paths::stem(game.path);
        set_art(settings, {}, with_background(drafting.skins.art(), draft.background));
    }
    level.set(std::move(settings));

    if (std::ranges::any_of(game.types, [](const ForeignType& type) { return !type.fields.empty(); }))
        drafting.dropped.add("The definitions of its types, which only a world keeps. Their values are properties");
    if (!game.templates.empty()) drafting.dropped.add("The links to its templates, which only a world keeps");
    const std::size_t levels = levels_in(game, choices).size();
    if (levels > 1)
        draft.warnings.push_back("It has " + counted(levels, "separate level") +
                                 ", which are rooms of one here. Import it as a world to play them all.");
    std::ranges::move(faults_of_import(level), std::back_inserter(draft.warnings));
    return {level, drafting.dropped.lines(), draft.warnings};
}

}  // namespace

Result<Imported> build_level(const ForeignGame& game, const ImportChoices& choices, const WorkProgress& progress) {
    try {
        return level_alone(game, choices, progress);
    } catch (const Refusal& refusal) {
        return fail(game.path + ": " + refusal.what());
    }
}

}  // namespace apsis
