#include "core/level/art/level_art.h"

namespace apsis {
namespace {

const LevelArt& level_art_of(const Settings& settings) {
    static const LevelArt none;
    return settings.art ? *settings.art : none;
}

template <class Item>
void add_missing(ByName<Item>& own, const ByName<Item>& base) {
    own.insert(base.begin(), base.end());
}

Art laid_over(Art own, const Art& base) {
    if (own.name.empty()) own.name = base.name;
    if (!own.options) own.options = base.options;
    if (!own.backdrop) own.backdrop = base.backdrop;
    add_missing(own.skins, base.skins);
    add_missing(own.animations, base.animations);
    add_missing(own.styles, base.styles);
    add_missing(own.tile_sets, base.tile_sets);
    add_missing(own.stamps, base.stamps);
    return own;
}

}  // namespace

const Art& art_of(const Settings& settings) {
    return level_art_of(settings).whole;
}

const ArtOptions& art_options_of(const Settings& settings) {
    static const ArtOptions usual;
    const std::optional<ArtOptions>& options = art_of(settings).options;
    return options ? *options : usual;
}

const Art& own_art_of(const Settings& settings) {
    return level_art_of(settings).own;
}

const ArtBase& art_base_of(const Settings& settings) {
    return level_art_of(settings).base;
}

void set_art(Settings& settings, ArtBase base, Art own) {
    if (base.path.empty() && own == Art{}) {
        settings.art = {};
        return;
    }
    Art whole = laid_over(own, base.art);
    settings.art = SharedValue<LevelArt>::of({std::move(base), std::move(own), std::move(whole)});
}

bool has_lent_art(const Settings& settings) {
    return settings.art && settings.art->base.path.empty() && settings.art->own == Art{};
}

}  // namespace apsis
