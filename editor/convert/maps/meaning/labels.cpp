#include "editor/convert/maps/meaning/labels.h"

#include <algorithm>
#include "core/base/text.h"
#include "editor/convert/maps/meaning/words.h"

namespace apsis {
namespace {

/// In bytes. A longer value is a sentence or a script, whose words say nothing of what holds it.
constexpr std::size_t longest_sort_name = 24;

/// Whether it is switched on or off. Nothing if it is no switch.
std::optional<bool> switch_in(const Property& property) {
    if (const auto* flag = std::get_if<bool>(&property.value)) return *flag;
    if (const auto* number = std::get_if<double>(&property.value)) return *number > 0;
    const std::string word = lower_case(trimmed(std::get<std::string>(property.value)));
    // Old versions of Tiled had only text, and a property with none was a common way to say yes.
    if (word == "true" || word == "yes" || word == "1" || word.empty()) return true;
    if (word == "false" || word == "no" || word == "0") return false;
    return std::nullopt;
}

TileLabel label_of_property(const Property& property) {
    if (property.type != Property::Type::plain && property.type != Property::Type::integer) return {};
    const std::optional<bool> is_on = switch_in(property);
    const std::optional<TileRole> role = role_named(property.name);
    if (!is_on) {
        const auto& text = std::get<std::string>(property.value);
        const bool names_sort =
            is_sort_property(property) || (role == TileRole::solid && text.size() <= longest_sort_name);
        return names_sort ? TileLabel{text, role_named(text), property.name} : TileLabel{};
    }
    // A number of coins, or a flag that it casts a shadow, says nothing of what it is.
    const bool is_of_ground = role && !makes_things(*role) && role != TileRole::art;
    if (!is_of_ground) return {};
    if (*is_on) return {property.name, role, property.name};
    return role == TileRole::solid ? TileLabel{"not " + property.name, TileRole::art, property.name} : TileLabel{};
}

/// Roles are in order of how much they say.
void keep_more_telling(TileLabel& best, TileLabel other) {
    if (other.role > best.role) best = std::move(other);
}

std::string kind_by_form(ForeignObject::Form form) {
    if (form == ForeignObject::Form::picture) return "decor";
    if (form == ForeignObject::Form::text) return "sign";
    return "marker";
}

bool has_extent(const ForeignObject& object) {
    return object.form == ForeignObject::Form::polyline ? object.points.size() > 1 : !object.rings().empty();
}

/// For a role that makes no things. Empty for art.
std::string kind_for_role(TileRole role) {
    if (role == TileRole::deadly) return "hazard";
    return role == TileRole::art ? "" : std::string(name_of(role));
}

}  // namespace

bool is_sort_property(const Property& property) {
    constexpr std::array<std::string_view, 11> names{"type", "kind",     "class", "name", "material",  "surface",
                                                     "tag",  "tiletype", "data",  "role", "customdata"};
    const auto* text = std::get_if<std::string>(&property.value);
    return property.type == Property::Type::plain && text && text->size() <= longest_sort_name &&
           std::ranges::count(names, letters_of(property.name)) > 0;
}

TileLabel label_in(const Properties& properties) {
    TileLabel best;
    for (const Property& property : properties) keep_more_telling(best, label_of_property(property));
    return best;
}

TileLabel label_of(const FaceSource& source) {
    TileLabel best = label_in(source.properties);
    for (const std::string& name : source.classes) keep_more_telling(best, {name, role_named(name)});
    if (!best.role && !source.classes.empty()) best.text = source.classes.front();
    return best;
}

std::string choice_name_of(const ForeignLayer& layer, const FaceSource& source) {
    if (layer.is_scenery) return "";
    if (!source.value.empty()) return layer.name + ":" + source.value;
    const bool is_int_grid = !layer.sources.front().value.empty();
    if (is_int_grid) return "";
    const std::string label = label_of(source).text;
    return label.empty() ? layer.name : layer.name + ":" + label;
}

bool is_marked_solid(const ForeignObject& object) {
    const bool has_shapes = object.form == ForeignObject::Form::picture && !object.face.collision.empty();
    return has_shapes || lower_case(text_property(object.properties, "bodyType")) == "static";
}

bool is_ground_kind(std::string_view kind) {
    return kind == "solid" || kind == "one_way" || kind == "ice";
}

Meanings::Meanings(const ImportChoices& choices) {
    for (const TileChoice& choice : choices.tiles) roles_[choice.name] = choice.role;
    for (const KindChoice& choice : choices.kinds) kinds_[choice.type] = choice;
}

TileRole Meanings::role_called(const std::string& name) const {
    const auto found = roles_.find(name);
    return found == roles_.end() ? TileRole::art : found->second;
}

std::vector<TileRole> Meanings::roles_in(const ForeignLayer& layer) const {
    std::vector<TileRole> roles;
    for (std::size_t i = 0; i < layer.faces.size(); ++i) {
        const std::string name = choice_name_of(layer, layer.sources[i]);
        TileRole role = name.empty() ? TileRole::art : role_called(name);
        if (role == TileRole::as_layer) role = role_called(layer.name);
        if (role == TileRole::shapes) role = layer.faces[i].collision.empty() ? TileRole::art : TileRole::solid;
        roles.push_back(role);
    }
    return roles;
}

std::string Meanings::kind_of(const ForeignObject& object, const ForeignLayer& layer) const {
    if (layer.is_scenery) return kind_by_form(object.form);
    const auto chosen = kinds_.find(type_of(object, layer));
    const bool is_automatic = chosen == kinds_.end() || chosen->second.kind == automatic_kind;
    if (!is_automatic && chosen->second.kind != "solid") return chosen->second.kind;

    TileRole role = is_automatic ? role_called(layer.name) : TileRole::solid;
    if (role == TileRole::shapes) role = is_marked_solid(object) ? TileRole::solid : TileRole::art;
    // One shape among the ground may say that it is another sort.
    const std::optional<TileRole> own = is_ground(role) ? label_in(object.properties).role : std::nullopt;
    if (own && own != TileRole::solid && !makes_things(*own)) role = *own;
    const std::string kind = makes_things(role) ? "" : kind_for_role(role);
    return kind.empty() || !has_extent(object) ? kind_by_form(object.form) : kind;
}

bool Meanings::is_guessed(const ForeignObject& object, const ForeignLayer& layer) const {
    const auto chosen = kinds_.find(type_of(object, layer));
    return chosen == kinds_.end() || chosen->second.kind == chosen->second.guess;
}

}  // namespace apsis
