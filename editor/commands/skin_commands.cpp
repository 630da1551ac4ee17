#include "editor/commands/skin_commands.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/level/art/art_names.h"
#include "core/level/art/skin_choice.h"
#include "core/level/typing.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/convert/pictures/art_from_files.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// Null if there is none.
const Entity* first_selected_where(const Document& document, const std::function<bool(const Entity&)>& test) {
    for (const EntityKey& key : document.selection()) {
        const Entity* entity = document.level().entities().find(key);
        if (entity && test(*entity)) return entity;
    }
    return nullptr;
}

const Entity* first_selected_decor(const Document& document) {
    return first_selected_where(document, [](const Entity& entity) { return entity.is<Decor>(); });
}

/// Nothing unless it is the name of one of `skin_wearers` or of a type.
std::optional<Entity> wearer_named(const std::string& name, const Settings& settings) {
    const SharedType type = settings.types ? settings.types->named(name) : SharedType{};
    if (type) return entity_of_type(type);
    const auto wearer = std::ranges::find(skin_wearers(), name, &SkinWearer::name);
    return wearer == skin_wearers().end() ? std::nullopt : std::optional(wearer->example);
}

/// Of the role that has the most states with frames of their own in the skin.
Entity likeliest_wearer(const Skin& skin, const Settings& settings, const PicturesOnDisk& pictures) {
    Entity likeliest{.kind = Marker{}};
    std::ptrdiff_t most_states = 1;
    std::set<SkinRole> tried;
    for (const SkinWearer& wearer : skin_wearers()) {
        const SkinRole role = skin_role_of(wearer.example);
        const bool is_new = tried.insert(role).second;
        if (!is_new) continue;
        const Outfit outfit(skin, role, settings, pictures);
        const std::ptrdiff_t states = std::ranges::count_if(outfit.parts(), &Outfit::Part::is_own);
        if (states <= most_states) continue;
        most_states = states;
        likeliest = wearer.example;
    }
    return likeliest;
}

/// One that dresses nothing by itself.
std::string unused_skin_name(const std::string& wanted, const Settings& settings) {
    return unused_name(wanted, [&](const std::string& name) {
        return name == no_art || art_of(settings).skins.contains(name) || wearer_named(name, settings);
    });
}

std::string unused_animation_name(const std::string& wanted, const Settings& settings) {
    return unused_name(
        wanted, [&](const std::string& name) { return name == no_art || art_of(settings).animations.contains(name); });
}

void name_skin_in_selection(Edit& edit, const std::string& skin) {
    change_entities(edit.level, edit.selection, [&](Entity& entity) {
        if (can_wear_skin(entity)) entity.skin = skin;
    });
}

/// Decor that showed a whole row of frames becomes as wide as one.
void name_animation_in_selection(Edit& edit, const std::string& animation, int frames_in_picture = 1) {
    change_entities(edit.level, edit.selection, [&](Entity& entity) {
        auto* decor = entity.as<Decor>();
        if (!decor) return;
        decor->animation = animation;
        if (decor->size) decor->size->x /= frames_in_picture;
    });
}

/// A level's first picture says whether its art is pixel art.
bool starts_pixel_art(const Skin& skin, const Art& art) {
    constexpr double least_enlargement = 2;
    return skin.scale >= least_enlargement && art == Art{};
}

/// A decor's region is the first of a row of frames, which runs to the picture's edge.
Result<Animation> animation_from_decor(const Decor& decor, const Settings& settings) {
    const std::string path = settings.resolve(decor.image);
    if (!decor.region) {
        return animation_from_file(path).map([&](Animation animation) {
            animation.tag = decor.animation;
            return animation;
        });
    }
    return read_picture_facts(path).map([&](const PictureFacts& facts) {
        Animation animation{.image = path, .tag = decor.animation, .region = decor.region};
        const double cells = (facts.size.x - decor.region->corner.x) / std::max(decor.region->size.x, 1.0);
        if (facts.frame_seconds.size() <= 1)
            animation.count = static_cast<int>(std::clamp<double>(cells, 1, Animation::most_frames));
        return animation;
    });
}

}  // namespace

bool selects_skin_wearer(const EditorState& state) {
    return first_selected_where(state.document(), can_wear_skin) != nullptr;
}

bool selects_decor(const EditorState& state) {
    return first_selected_decor(state.document()) != nullptr;
}

Entity example_wearer(const Tab& tab, const std::string& skin) {
    const Level& level = tab.document.level();
    const Settings& settings = level.settings();
    const Entity* selected = tab.document.selected();
    if (selected && skin_of(*selected, settings).name == skin) return *selected;
    if (std::optional<Entity> named = wearer_named(skin, settings)) return std::move(*named);
    for (const Entity& entity : level.entities()) {
        if (entity.skin == skin && can_wear_skin(entity)) return entity;
    }
    const Skin* own = find_named(art_of(settings).skins, skin);
    return likeliest_wearer(own ? *own : Skin{}, settings, tab.stage().pictures());
}

Result<> add_skin(EditorState& state, const std::string& path, const std::string& wearer) {
    const Settings& settings = state.document().level().settings();
    const Entity* selected = wearer.empty() ? first_selected_where(state.document(), can_wear_skin) : nullptr;
    const std::optional<Entity> example = selected ? *selected : wearer_named(wearer, settings);
    if (!example) return fail("Select something that can wear a skin first.");
    const Result<Skin> skin = skin_from_file(path, *example, settings);
    if (!skin) return fail(skin.error());

    const std::string name = selected ? unused_skin_name(art_name_for(path), settings) : wearer;
    const bool is_pixel_art = starts_pixel_art(*skin, art_of(settings));
    const auto add = [&](Art& art) {
        art.skins[name] = *skin;
        if (is_pixel_art) art.options = ArtOptions{.pixel_art = true};
    };
    edit_art(state, "Add a skin", add, [&](Edit& edit) {
        if (wearer.empty()) name_skin_in_selection(edit, name);
    });
    show_art(state, ArtPage::skins, name);
    if (is_pixel_art) tell(state.notice, "This picture is small, so Pixel art is now on, and keeps its pixels sharp");
    return {};
}

void browse_to_add_skin(EditorState& state, const std::string& wearer) {
    browse_for_picture(
        state, [wearer](EditorState& later, const std::string& path) { return add_skin(later, path, wearer); },
        "Choose a picture, the first of a series, or an Aseprite file");
}

void give_skin(EditorState& state, const std::string& skin, const std::string& wearer) {
    if (wearer.empty())
        return edit_level(state.document(), "Give a skin", [&](Edit& edit) { name_skin_in_selection(edit, skin); });
    edit_art(state, "Give a skin", [&](Art& art) {
        if (const Skin* given = find_named(art.skins, skin)) art.skins[wearer] = *given;
    });
    show_art(state, ArtPage::skins, wearer);
    tell(state.notice, fmt::format("{} is now a copy of {}", in_quotes(wearer), in_quotes(skin)));
}

void edit_skin_state(EditorState& state, const std::string& skin, const std::string& skin_state,
                     const std::string& label, const std::function<void(Animation&)>& change) {
    edit_art(state, label, [&](Art& art) {
        const auto found = art.skins.find(skin);
        if (found == art.skins.end()) return;
        const Skin before = found->second;
        Animation& animation = found->second.states[skin_state];
        change(animation);
        // So that it follows when the skin is given another sheet.
        const Settings& settings = state.document().level().settings();
        if (settings.resolve(animation.image) == settings.resolve(found->second.image)) animation.image.clear();
        found->second = refitted(found->second, before, example_wearer(state.tab(), skin), settings);
    });
}

Result<> add_animation(EditorState& state, const std::string& path) {
    return animation_from_file(path).map([&](const Animation& animation) {
        const std::string name = unused_animation_name(art_name_for(path), state.document().level().settings());
        edit_art(state, "Add an animation", [&](Art& art) { art.animations[name] = animation; });
        show_art(state, ArtPage::animations, name);
    });
}

void browse_to_add_animation(EditorState& state) {
    browse_for_picture(state, add_animation, "Choose a sheet, the first of a series, or an Aseprite file");
}

void animate_selected_decor(EditorState& state) {
    const Entity* entity = first_selected_decor(state.document());
    if (!entity) return;
    const Decor decor = *entity->as<Decor>();
    const Settings& settings = state.document().level().settings();
    if (art_of(settings).animations.contains(decor.animation))
        return show_art(state, ArtPage::animations, decor.animation);
    if (decor.image.empty()) return warn(state.notice, "Give the decor a picture first.");
    const Result<Animation> animation = animation_from_decor(decor, settings);
    if (!animation) return warn(state.notice, animation.error().message);

    const std::string name = unused_animation_name(art_name_for(decor.image), settings);
    edit_art(
        state, "Animate decor", [&](Art& art) { art.animations[name] = *animation; },
        [&](Edit& edit) { name_animation_in_selection(edit, name, decor.region ? 1 : animation->count); });
    show_art(state, ArtPage::animations, name);
}

void give_animation_to_selection(EditorState& state, const std::string& animation) {
    edit_level(state.document(), "Animate decor", [&](Edit& edit) { name_animation_in_selection(edit, animation); });
}

}  // namespace apsis
