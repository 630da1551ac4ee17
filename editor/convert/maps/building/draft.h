#pragma once

#include "editor/convert/maps/building/things.h"
#include "editor/convert/maps/meaning/joining.h"

namespace apsis {

/// The object that some entities were made of.
struct ThingOrigin {
    Names ids;  ///< The first has its name and properties.
    std::string type;
    Names tags;
    std::string template_path;
    ThingOptions options;
};

/// A level that plays, but has no art, types or prefabs yet. Its points and lists are still packed, in the level's px.
struct LevelDraft {
    Level level;
    std::vector<ThingOrigin> origins;
    std::string background;
    Names warnings;
};

/// What all the levels of one import share.
struct Drafting {
    const ForeignGame& game;
    const ImportChoices& choices;
    Player player;
    /// The ids of levels, by what a goal may name them by: their maps' names and files, and their objects' ids.
    std::map<std::string, std::string> level_ids;

    Meanings meanings{choices};
    SkinMaker skins{game, choices.scale};
    Notes dropped = game.dropped;
};

/// `origin` is the place among the game's maps that becomes 0, 0. It throws a Refusal.
LevelDraft draft_level(Drafting& drafting, const MapPlaces& maps, Vec2 origin, const WorkProgress& progress);

}  // namespace apsis
