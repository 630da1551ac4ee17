#include "core/scene/terrain/style_choice.h"

#include "core/level/art/art_names.h"
#include "core/level/art/level_art.h"
#include "core/level/art/skin_choice.h"
#include "core/level/ground_traits.h"
#include "core/level/kind_table.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

using Styles = ByName<TerrainStyle>;

const std::string* style_named(const Styles& styles, const std::string& name) {
    const auto found = styles.find(name);
    return found == styles.end() ? nullptr : &found->first;
}

const std::string* style_of_type(const EntityType& type, const Styles& styles) {
    const std::string* style = style_named(styles, type.name);
    for (const std::string& former : type.formerly) {
        if (!style) style = style_named(styles, former);
    }
    return style;
}

/// By what the player most needs to know of it, and then by its kind.
const std::string* style_for_its_sort(const Entity& entity, const Styles& styles) {
    const std::string kind(entity.is<Well>() ? "planet" : info_of(entity.kind).key);
    const std::array<std::pair<bool, const char*>, 7> sorts{{{is_deadly(entity), "deadly"},
                                                             {is_ice(entity), "ice"},
                                                             {is_conveyor(entity), "conveyor"},
                                                             {crumbles(entity), "crumbling"},
                                                             {is_one_way(entity), "one_way"},
                                                             {true, kind.c_str()},
                                                             {true, "ground"}}};
    for (const auto& [applies, name] : sorts) {
        const std::string* style = applies ? style_named(styles, name) : nullptr;
        if (style) return style;
    }
    return nullptr;
}

bool keeps_sprite_picture(const Entity& entity, const Settings& settings, const PicturesOnDisk& pictures) {
    const auto* block = entity.as<Ground>();
    if (!block || art_options_of(settings).dress_blocks) return false;
    return pictures.has(settings.resolve(settings.find_sprite(block->sprite)->image));
}

/// Such ground shows a placeholder, by which it can be found and mended.
bool lacks_shape(const Entity& entity, const Settings& settings) {
    if (const auto* block = entity.as<Ground>()) return !settings.find_sprite(block->sprite);
    if (const auto* solid = entity.as<Solid>()) return solid->points.size() < (solid->open ? 2U : 3U);
    return pull_of(entity) && pull_of(entity)->radius <= 0;
}

}  // namespace

bool can_be_dressed(const Entity& entity) {
    const Pull* pull = pull_of(entity);
    return style_of(entity) && !is_unseen(entity) && (!pull || pull->solid);
}

const std::string* chosen_style(const Entity& entity, const Settings& settings, const PicturesOnDisk& pictures) {
    const Styles& styles = art_of(settings).styles;
    if (styles.empty() || !can_be_dressed(entity) || lacks_shape(entity, settings)) return nullptr;
    const std::string& own = *style_of(entity);
    if (own == no_art) return nullptr;
    // What it names itself comes first, and of two that come alike, the skin.
    const ChosenSkin skin = skin_of(entity, settings);
    if (skin.skin && skin.name == entity.skin) return nullptr;
    if (const std::string* style = style_named(styles, own)) return style;
    if (skin.skin || !image_of(entity).empty()) return nullptr;
    if (const EntityType* type = type_of(entity)) {
        if (const std::string* style = style_of_type(*type, styles)) return style;
        if (entity.is<Platform>() || entity.is<Well>()) {
            if (pictures.has(type->image)) return nullptr;
        }
    }
    return keeps_sprite_picture(entity, settings, pictures) ? nullptr : style_for_its_sort(entity, styles);
}

}  // namespace apsis
