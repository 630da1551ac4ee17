#include "core/level/art/level_art.h"

#include "core/level/art/art_parts.h"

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

template <class Owner>
void rewrite_art_paths(Owner& owner, const Rewrite& rewrite) {
    for (const Field<Owner>& field : Owner::fields()) {
        if (field.type == FieldType::tile_map)
            field.set(owner, with_paths(std::get<TileMap>(field.get(owner)), rewrite));
        if (field.meaning != Meaning::path) continue;
        const std::string path = std::get<std::string>(field.get(owner));
        if (!path.empty()) field.set(owner, rewrite(path));
    }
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

SharedValue<LevelArt> art_to_lend(const Settings& settings) {
    if (!settings.art) return {};
    const Rewrite resolve = [&](const std::string& path) { return settings.resolve(path); };
    return SharedValue<LevelArt>::of({.whole = with_paths(art_of(settings), resolve)});
}

bool has_lent_art(const Settings& settings) {
    return settings.art && settings.art->base.path.empty() && settings.art->own == Art{};
}

Art with_paths(Art art, const Rewrite& rewrite) {
    for_each_struct(art, [&](auto& owner) { rewrite_art_paths(owner, rewrite); });
    return art;
}

}  // namespace apsis
