#include "core/level/art/art_names.h"

#include "core/level/art/art_parts.h"
#include "core/level/field.h"
#include "core/level/kind_fields.h"
#include "core/level/overrides.h"

namespace apsis {
namespace {

template <class Owner>
void rewrite_names_in(Fields<Owner> fields, Owner& owner, const RewriteArtName& rewrite);

TileMap with_face_names(const TileMap& map, const RewriteArtName& rewrite) {
    std::vector<TileFace> faces = map.faces();
    for (TileFace& face : faces) rewrite_names_in(face_fields(), face, rewrite);
    return map.with_faces(std::move(faces));
}

template <class Owner>
void rewrite_names_in(Fields<Owner> fields, Owner& owner, const RewriteArtName& rewrite) {
    for (const Field<Owner>& field : fields) {
        if (field.type == FieldType::tile_map)
            field.set(owner, with_face_names(std::get<TileMap>(field.get(owner)), rewrite));
        if (!names_art(field.meaning)) continue;
        Names names = art_names_in(field.get(owner));
        if (names.empty()) continue;
        for (std::string& name : names) name = rewrite(field.meaning, name);
        field.set(owner, field.type == FieldType::text ? Value(names.front()) : Value(names));
    }
}

template <class Owner>
std::string picture_in_struct_at(const Owner& owner, std::string_view place) {
    const Field<Owner>* field = find_field(Owner::fields(), place);
    if (field && field->meaning == Meaning::path) return std::get<std::string>(field->get(owner));
    std::string found;
    for_each_child(owner, [&](const std::string& name, const auto& child) {
        if (found.empty() && place.starts_with(name + "."))
            found = picture_in_struct_at(child, place.substr(name.size() + 1));
    });
    return found;
}

}  // namespace

bool names_art(Meaning meaning) {
    return !art_noun(meaning).empty();
}

std::string_view art_noun(Meaning meaning) {
    switch (meaning) {
        case Meaning::skin: return "skin";
        case Meaning::animation: return "animation";
        case Meaning::style: return "terrain style";
        case Meaning::tile_set: return "tile set";
        default: return {};
    }
}

Names art_names(const Art& art, Meaning meaning) {
    Names names;
    for_each_named_list([&](Meaning listed, auto list) {
        if (listed != meaning) return;
        for (const auto& entry : art.*list) names.push_back(entry.first);
    });
    return names;
}

bool has_art_item(const Art& art, Meaning meaning, const std::string& name) {
    bool has_it = false;
    for_each_named_list([&](Meaning listed, auto list) {
        if (listed == meaning) has_it = (art.*list).contains(name);
    });
    return has_it;
}

Names art_names_in(const Value& value) {
    if (const auto* names = std::get_if<Names>(&value)) return *names;
    const auto& name = std::get<std::string>(value);
    return name.empty() ? Names{} : Names{name};
}

bool may_name_art(const Entity& entity) {
    const std::string* style = style_of(entity);
    const auto* decor = entity.as<Decor>();
    const auto* instance = entity.as<Instance>();
    return !entity.skin.empty() || (style && !style->empty()) || (decor && !decor->animation.empty()) ||
           entity.is<Tiles>() || (instance && !instance->overrides.empty());
}

Entity with_art_names(Entity entity, const RewriteArtName& rewrite) {
    if (!may_name_art(entity)) return entity;
    rewrite_names_in(fields_of(entity), entity, rewrite);
    change_overridden_values(entity, [&](Entity& values) { values = with_art_names(std::move(values), rewrite); });
    return entity;
}

Art with_art_names(Art art, const RewriteArtName& rewrite) {
    for_each_struct(art, [&]<class Owner>(Owner& owner) { rewrite_names_in(Owner::fields(), owner, rewrite); });
    return art;
}

std::string picture_named_at(const Art& art, std::string_view place) {
    return picture_in_struct_at(art, place);
}

}  // namespace apsis
