// A level's art, and the names by which its entities choose from that. Art changes no run, so all that is wrong with it
// is a warning.

#include <fmt/core.h>

#include <set>

#include "core/base/text.h"
#include "core/check/fields.h"
#include "core/check/validators.h"
#include "core/level/art/art_names.h"
#include "core/level/art/art_parts.h"
#include "core/level/art/level_art.h"
#include "core/level/art/skin_choice.h"
#include "core/level/field.h"
#include "core/level/kind_fields.h"

namespace apsis {
namespace {

/// What a struct's names and pictures are looked up in.
struct ArtLookup {
    const Art& art;
    NamedFiles& files;
};

/// Its own picture, or else the one of what it is a part of.
template <class Owner>
const std::string& sheet_of(const Owner& owner, const std::string& outer) {
    if constexpr (requires { owner.image; }) {
        if (!owner.image.empty()) return owner.image;
    }
    return outer;
}

std::string art_suggestion(const std::string& name, const Names& known) {
    return suggestion(name, std::vector<std::string_view>(known.begin(), known.end()));
}

void check_art_name(const FieldInfo& field, const std::string& name, const std::string& sheet, const ArtLookup& lookup,
                    const Report& report) {
    if (name.empty() || name == no_art || has_art_item(lookup.art, field.meaning, name)) return;
    Names known = art_names(lookup.art, field.meaning);
    if (field.meaning == Meaning::animation && !sheet.empty()) {
        const std::optional<NamedFiles::Contents>& contents = lookup.files.contents_of(sheet);
        if (!contents || std::ranges::count(contents->tags, name) > 0) return;
        known.insert(known.end(), contents->tags.begin(), contents->tags.end());
    }
    // In a level with no art at all, names only wait for a look.
    if (known.empty() && lookup.art == Art{}) return;
    report.warning("missing_art", field.key,
                   fmt::format("{} names {}, but the art has no such {}.{}", report.quoted(field.key), in_quotes(name),
                               art_noun(field.meaning), art_suggestion(name, known)));
}

template <class Owner>
void check_names_in(Fields<Owner> fields, const Owner& owner, const std::string& sheet, const ArtLookup& lookup,
                    const Report& report) {
    for (const Field<Owner>& field : fields) {
        if (names_art(field.meaning)) {
            for (const std::string& name : art_names_in(field.get(owner)))
                check_art_name(field, name, sheet, lookup, report);
        }
        if (field.type != FieldType::tile_map) continue;
        const TileMap map = std::get<TileMap>(field.get(owner));
        for (std::size_t i = 0; i < map.faces().size(); ++i) {
            const TileFace& face = map.faces()[i];
            if (face.tile_set.empty() && face.animation.empty()) continue;
            check_names_in(face_fields(), face, sheet_of(face, sheet), lookup,
                           report.inside(fmt::format("{}.faces[{}]", field.key, i)));
        }
    }
}

/// The state that a word such as "run" or "jump" usually stands for.
std::optional<SkinState> state_with_tag(std::string_view tag) {
    for (const SkinWearer& wearer : skin_wearers()) {
        for (const StateRule& rule : states_of(skin_role_of(wearer.example))) {
            if (tag_for(rule, {&tag, 1})) return rule.state;
        }
    }
    return std::nullopt;
}

void check_skin_states(const Skin& skin, const Report& report) {
    const std::span<const std::string_view> known = skin_state_names();
    for (const auto& [name, animation] : skin.states) {
        if (std::ranges::count(known, name) > 0) continue;
        const std::optional<SkinState> meant = state_with_tag(name);
        report.warning(
            "unknown_state", "states." + name,
            fmt::format("Nothing has the state {}, so it is never shown.{}", in_quotes(name),
                        meant ? " Did you mean " + in_quotes(name_of(*meant)) + "?" : suggestion(name, known)));
    }
}

/// Goes through all the structs of one art.
class ArtChecker {
public:
    explicit ArtChecker(const ArtLookup& lookup) : lookup_(lookup) {}

    template <class Owner>
    void check(const Owner& owner, const std::string& outer_sheet, const Report& report) {
        const std::string& sheet = sheet_of(owner, outer_sheet);
        for (const Field<Owner>& field : Owner::fields()) {
            const Value value = field.get(owner);
            check_value(field, value, report);
            check_pictures(field, value, report);
            const auto* region = std::get_if<Rect>(&value);
            if (region && field.key == "region") check_region(*region, sheet, report);
        }
        check_unknown_fields(owner, report);
        check_names_in(Owner::fields(), owner, sheet, lookup_, report);
        if constexpr (requires { owner.tag; }) check_tag(owner.tag, sheet, report);
        if constexpr (std::is_same_v<Owner, Skin>) check_skin_states(owner, report);
        for_each_child(owner,
                       [&](const std::string& place, const auto& child) { check(child, sheet, report.inside(place)); });
    }

    template <class Owner>
    static void check_unknown_fields(const Owner& owner, const Report& report) {
        if (owner.extras.empty()) return;
        std::vector<std::string_view> known;
        for (const Field<Owner>& field : Owner::fields()) known.push_back(field.key);
        for_each_part(owner, [&](std::string_view key, const auto&) { known.push_back(key); });
        if (std::is_same_v<Owner, Art>) known.emplace_back("base");
        for (const Extra& extra : owner.extras)
            check_extra(extra, find_field(Owner::fields(), extra.key), known, report);
    }

private:
    void check_pictures(const FieldInfo& field, const Value& value, const Report& report) {
        if (field.meaning == Meaning::path) check_picture(std::get<std::string>(value), field.key, report);
        const auto* map = std::get_if<TileMap>(&value);
        if (!map) return;
        for (const TileFace& face : map->faces()) check_picture(face.image, field.key, report);
    }

    /// A picture is reported at the first place that names it.
    void check_picture(const std::string& image, std::string_view key, const Report& report) {
        const bool is_new = pictures_.insert(image).second;
        if (!is_new) return;
        Problems found;
        check_image(image, lookup_.files, Report(found));
        for (const Problem& problem : found)
            report.warning(problem.code, key, report.quoted(key) + ": " + problem.message);
    }

    void check_region(const Rect& region, const std::string& sheet, const Report& report) const {
        const std::optional<NamedFiles::Contents>& contents = lookup_.files.contents_of(sheet);
        if (!contents) return;
        const Box whole{{}, contents->size};
        if (whole.contains(region.box().min) && whole.contains(region.box().max)) return;
        report.warning("outside_picture", "region",
                       fmt::format("{} reaches outside its picture, which is {} × {} px.", report.quoted("region"),
                                   number_text(contents->size.x), number_text(contents->size.y)));
    }

    void check_tag(const std::string& tag, const std::string& sheet, const Report& report) const {
        if (tag.empty()) return;
        const std::optional<NamedFiles::Contents>& contents = lookup_.files.contents_of(sheet);
        if (!contents || std::ranges::count(contents->tags, tag) > 0) return;
        report.warning("missing_tag", "tag",
                       fmt::format("{} is {}, but its picture has no such tag.{}", report.quoted("tag"), in_quotes(tag),
                                   art_suggestion(tag, contents->tags)));
    }

    const ArtLookup& lookup_;
    std::set<std::string> pictures_;
};

void check_item_names(const Art& art, const Report& report) {
    for_each_named_list([&](Meaning meaning, auto list) {
        if (!(art.*list).contains(std::string(no_art))) return;
        report.warning("reserved_name", "",
                       fmt::format("The {} {} cannot be chosen, since that name means to have none.", art_noun(meaning),
                                   in_quotes(no_art)));
    });
}

}  // namespace

void check_whole_art(const Art& art, NamedFiles& files, const Report& outer) {
    const Report report = outer.only_warning();
    const ArtLookup lookup{art, files};
    ArtChecker(lookup).check(art, "", report);
    check_item_names(art, report);
    if (art.backdrop && art.backdrop->pictures.size() > BackdropArt::most_pictures) {
        report.warning("too_many_pictures", "backdrop.pictures",
                       fmt::format("The backdrop has {} pictures, but only the first {} are drawn.",
                                   art.backdrop->pictures.size(), BackdropArt::most_pictures));
    }
}

void check_level_art(const Settings& settings, NamedFiles& files, const Report& report) {
    if (!settings.art || has_lent_art(settings)) return;
    const ArtBase& base = art_base_of(settings);
    if (!base.error.empty()) report.warning("unreadable_file", "art.base", "The shared art file: " + base.error);
    ArtChecker::check_unknown_fields(base.art, report.inside("art.base").only_warning());
    check_whole_art(art_of(settings), files, report.inside("art"));
}

void check_art_names(const Entity& entity, const Settings& settings, NamedFiles& files, const Report& report) {
    // A prefab's things wear the art of the level that they are placed in. An unread file may well have the name.
    const bool art_is_unknown = settings.is_prefab || !art_base_of(settings).error.empty();
    if (!may_name_art(entity) || art_is_unknown) return;
    check_names_in(fields_of(entity), entity, image_of(entity), {art_of(settings), files}, report);
}

}  // namespace apsis
