#include "editor/convert/maps/building/skin_maker.h"

#include <set>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/image/image.h"
#include "core/level/art/art_names.h"
#include "core/level/art/skin_choice.h"
#include "core/level/kind_fields.h"
#include "core/level/reshape.h"
#include "editor/convert/maps/meaning/words.h"
#include "editor/convert/pictures/art_from_files.h"

namespace apsis {
namespace {

/// In px. Smaller tiles are drawn pixel by pixel, and blur if they are smoothed.
constexpr double largest_pixel_art_cell = 24;
/// In px of the level to one of a picture, as a skin's field allows.
constexpr Range skin_scales{0.01, 1000};

/// Where a game keeps its tiles, it often keeps its characters too.
std::set<std::string> folders_of_tilesets(const ForeignGame& game) {
    std::set<std::string> folders;
    for (const ForeignMap& map : game.maps) {
        for (const ForeignLayer& layer : map.layers) {
            if (!layer.sheet.image.empty()) folders.insert(paths::parent(layer.sheet.image));
        }
    }
    return folders;
}

bool has_small_tiles(const ForeignGame& game) {
    const auto is_small = [](const ForeignLayer& layer) {
        return !layer.sheet.image.empty() && layer.cell.y <= largest_pixel_art_cell;
    };
    return std::ranges::any_of(game.maps,
                               [&](const ForeignMap& map) { return std::ranges::any_of(map.layers, is_small); });
}

}  // namespace

SkinMaker::SkinMaker(const ForeignGame& game, double scale) : art_(game.art), scale_(scale) {
    for (const std::string& folder : folders_of_tilesets(game)) {
        for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{})) {
            if (paths::is_aseprite(entry.name))
                aseprite_files_.try_emplace(letters_of(paths::stem(entry.name)), paths::join(folder, entry.name));
        }
    }
    if (has_small_tiles(game)) art_.options = ArtOptions{.pixel_art = true};
}

std::optional<Vec2> SkinMaker::size_of(const std::string& image) {
    const auto [entry, is_new] = sizes_.try_emplace(image);
    if (const Result<Vec2> size = is_new ? image_size(image) : fail("")) entry->second = *size;
    return entry->second;
}

bool SkinMaker::can_show(const std::string& image) {
    return !image.empty() && size_of(image).has_value();
}

Skin SkinMaker::skin_from_face(const Entity& wearer, const ForeignObject& object) {
    const TileFace& face = object.face;
    Skin skin{.image = face.image};
    const std::string first_state(name_of(states_of(skin_role_of(wearer)).front().state));
    if (const Animation* animation = find_named(art_.animations, face.animation)) {
        skin.states[first_state] = *animation;
    } else if (face.region) {
        skin.states[first_state].region = face.region;
    }
    if (kinds_of<Door, Platform, Crate, Ball, Well, Ladder, Water, GravityZone>.contains(wearer)) {
        skin.fit = SkinFit::stretch;
    } else if (object.size.x > 0 && object.size.y > 0) {
        const Vec2 pixels = face.region ? face.region->size : size_of(face.image).value_or(object.size);
        const double scale = std::min(object.size.x / pixels.x, object.size.y / pixels.y);
        skin.scale = std::clamp(tidy(scale), skin_scales.min, skin_scales.max);
    } else {
        skin.scale = scale_;
    }
    return skin;
}

std::optional<Skin> SkinMaker::skin_from_namesake(const Entity& wearer, const std::string& name,
                                                  const Settings& settings) {
    const auto file = aseprite_files_.find(letters_of(name));
    if (file == aseprite_files_.end() || file->first.empty() || !kinds_of<Spawn, Enemy, Pickup>.contains(wearer))
        return std::nullopt;
    const auto [entry, is_new] = namesakes_.try_emplace(file->second);
    if (!is_new) return entry->second;
    if (const Result<Skin> skin = skin_from_file(file->second, wearer, settings)) {
        entry->second = *skin;
        entry->second->scale = scale_;
    }
    return entry->second;
}

void SkinMaker::dress(Entity& entity, const ForeignObject& object, const std::string& name, const Settings& settings) {
    const std::optional<Skin> skin =
        object.face.image.empty() ? skin_from_namesake(entity, name, settings) : skin_from_face(entity, object);
    if (!skin) return;
    const std::string wanted = entity.is<Spawn>() ? "player" : name;
    Names& alike = names_by_look_[wanted + "\n" + skin->image];
    auto same = std::ranges::find_if(alike, [&](const std::string& each) { return art_.skins.at(each) == *skin; });
    if (same == alike.end()) {
        // A skin that is called as a kind is would dress all of that kind.
        const auto is_taken = [&](const std::string& each) {
            const auto wearers = skin_wearers();
            const auto wearer = std::ranges::find(wearers, each, &SkinWearer::name);
            const bool is_of_others = wearer != wearers.end() && wearer->example.kind.index() != entity.kind.index();
            return art_.skins.contains(each) || is_of_others || each == no_art;
        };
        same = alike.insert(alike.end(), unused_name(wanted, is_taken));
        art_.skins[*same] = *skin;
    }
    entity.skin = *same == "player" ? "" : *same;
    // A colour would tint it.
    entity.color.clear();
}

}  // namespace apsis
