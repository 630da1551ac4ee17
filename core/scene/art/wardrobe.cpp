#include "core/scene/art/wardrobe.h"

#include "core/base/paths.h"
#include "core/level/art/level_art.h"
#include "core/level/art/skin_choice.h"
#include "core/scene/palette.h"

namespace apsis {

std::optional<Animation> animation_of(const Decor& decor, const Settings& settings) {
    if (const Animation* named = find_named(art_of(settings).animations, decor.animation)) {
        Animation animation = *named;
        if (animation.image.empty()) animation.image = decor.image;
        return animation;
    }
    if (!paths::is_aseprite(decor.image)) return std::nullopt;
    return Animation{.image = decor.image, .tag = decor.animation, .region = decor.region};
}

const Film* Wardrobe::film_of(const Decor& decor, const Settings& settings, const PicturesOnDisk& pictures) const {
    if (decor.animation.empty() && !paths::is_aseprite(decor.image)) return nullptr;
    const Rect region = decor.region.value_or(Rect{});
    const auto [entry, is_new] = films_.try_emplace(
        {decor.image, decor.animation, {region.corner.x, region.corner.y, region.size.x, region.size.y}});
    if (is_new) entry->second = Film(animation_of(decor, settings).value_or(Animation{}), settings, pictures);
    return entry->second.empty() ? nullptr : &entry->second;
}

Wear Wardrobe::wear_of(const Entity& entity, const LookContext& situation, const Settings& settings,
                       const PicturesOnDisk& pictures, std::optional<SkinRole> role) const {
    const ChosenSkin chosen = skin_of(entity, settings, situation.is_key || situation.has_lock);
    if (!chosen.skin) {
        const auto* decor = entity.as<Decor>();
        return {.film = decor ? film_of(*decor, settings, pictures) : nullptr};
    }
    const SkinRole played = role.value_or(skin_role_of(entity));
    const Outfit& outfit =
        outfits_.try_emplace({std::string(chosen.name), played}, *chosen.skin, played, settings, pictures)
            .first->second;
    if (outfit.empty()) return {};
    // The colour of decor was chosen for the picture that such a skin replaces.
    const bool replaces_picture = !image_of(entity).empty() && chosen.name != entity.skin;
    return {.outfit = &outfit,
            .tint = replaces_picture ? palette::untinted : tint_of(entity),
            .needs_marks = chosen.skin->marks && !chosen.is_special};
}

}  // namespace apsis
