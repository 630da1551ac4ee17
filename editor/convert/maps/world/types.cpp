#include "editor/convert/maps/world/types.h"

#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"
#include "editor/convert/maps/building/finishing.h"
#include "editor/convert/maps/building/object_kinds.h"

namespace apsis {
namespace {

constexpr const char* tags_field = "tags";
/// What an enum holds that the source leaves empty.
constexpr const char* no_choice = "none";
// As a types file allows.
constexpr std::size_t most_imported_types = 2000;
constexpr std::size_t most_imported_fields = 200;

/// The entities that the objects of one type became.
struct TypeUses {
    std::map<std::size_t, std::vector<const Entity*>> by_kind;

    const std::vector<const Entity*>& commonest() const {
        return std::ranges::max_element(by_kind, {}, [](const auto& entry) { return entry.second.size(); })->second;
    }
};

std::map<std::string, TypeUses> uses_in(std::span<const LevelDraft> drafts) {
    std::map<std::string, TypeUses> uses;
    for (const LevelDraft& draft : drafts) {
        for (const ThingOrigin& origin : draft.origins) {
            const Entity* entity = draft.level.entities().find(origin.ids.front());
            if (!origin.type.empty()) uses[origin.type].by_kind[entity->kind.index()].push_back(entity);
        }
    }
    return uses;
}

/// What one of a defined type becomes as it is first placed.
Entity example_of(Drafting& drafting, const ForeignType& type) {
    const ThingOptions options{.kind = drafting.meanings.kind_of(type.example, {}), .skin_name = type.example.type};
    const ForeignObject placed = Placement{drafting.choices.scale}.of(type.example);
    return entities_for(placed, options, {.player = drafting.player}, drafting.skins).front();
}

/// Its kind's fields and its colour, without what ties it to one place.
Entity defaults_from(const Entity& example) {
    Entity defaults = info_of(example.kind).blank;
    for (const Field<Entity>& field : fields_of(example)) {
        const bool is_of_one_place =
            field.key == "order" || field.key == "path" || field.key == "next" || field.key == "skin";
        if (takes_type_default(field) && !is_of_one_place) field.set(defaults, field.get(example));
    }
    if (auto* pad = defaults.as<Pad>()) pad->mode = PadMode::bounce;
    return defaults;
}

double scaled_radius(double radius, const TypeField& field, double scale) {
    return field.type == ValueType::integer ? std::round(radius * scale) : radius * scale;
}

TypeField field_for(TypeField field, double scale) {
    if (field.has_radius_handle()) {
        field.default_value.value = scaled_radius(std::get<double>(field.default_value.value), field, scale);
        if (field.min) field.min = scaled_radius(*field.min, field, scale);
        if (field.max) field.max = scaled_radius(*field.max, field, scale);
    }
    const auto* chosen = std::get_if<std::string>(&field.default_value.value);
    const bool may_be_empty = field.type == ValueType::choice && !field.is_list && chosen && chosen->empty();
    if (may_be_empty) {
        if (!find_by_name(field.values, no_choice)) field.values.insert(field.values.begin(), {no_choice, no_choice});
        field.default_value.value = no_choice;
    }
    return field;
}

EntityType type_for(const ForeignType& foreign, const Entity& example, Drafting& drafting) {
    EntityType type{
        .id = foreign.id, .name = foreign.example.type, .help = foreign.help, .defaults = defaults_from(example)};
    if (example.is<Marker>() && example.as<Marker>()->size != Vec2{})
        type.shape = foreign.example.form == ForeignObject::Form::ellipse ? TypeShape::ellipse : TypeShape::box;
    for (const TypeField& field : foreign.fields) type.fields.push_back(field_for(field, drafting.choices.scale));
    // A types file cannot hold one, and its objects keep its value as a property.
    std::erase_if(type.fields, [](const TypeField& field) { return field.name.empty(); });
    if (!foreign.example.tags.empty() && !find_by_name(type.fields, tags_field)) {
        const FieldItems tags(foreign.example.tags.begin(), foreign.example.tags.end());
        type.fields.push_back(
            {tags_field, tags_field, ValueType::text, true, packed("", {ValueType::text, true, tags})});
    }
    if (type.fields.size() > most_imported_fields) {
        type.fields.resize(most_imported_fields);
        drafting.dropped.add("The fields of " + in_quotes(type.name) +
                             " after the first 200. Their values are properties");
    }
    return type;
}

/// A reference may be held only to a type that all the objects of that name have.
void free_references(std::vector<EntityType>& types, const std::map<std::string, TypeUses>& uses) {
    for (EntityType& type : types) {
        for (TypeField& field : type.fields) {
            const auto used = uses.find(field.refers_to);
            const bool is_of_several_kinds = used != uses.end() && used->second.by_kind.size() > 1;
            if (!find_by_name(types, field.refers_to) || is_of_several_kinds) field.refers_to.clear();
        }
    }
}

bool is_allowed_in(const TypeField& field, const FieldItem& item) {
    if (field.type == ValueType::choice) return find_by_name(field.values, std::get<std::string>(item)) != nullptr;
    return !field.is_number() || field.range().contains(std::get<double>(item));
}

/// The entity's properties as its type's fields hold them. Nothing if one does not fit its field.
std::optional<Properties> in_fields_of(const EntityType& type, const Entity& entity, double scale) {
    Properties properties = entity.properties;
    for (Property& property : properties) {
        const TypeField* field = find_by_name(type.fields, property.name);
        std::optional<PropertyValue> value = unpacked(property);
        if (!field || !value) continue;
        value = fitted_to(*field, *value);
        if (!value) return std::nullopt;
        for (FieldItem& item : value->items) {
            if (auto* point = std::get_if<Vec2>(&item)) *point = to_hundredths(entity.pose().to_local(*point));
            if (field->has_radius_handle()) item = scaled_radius(std::get<double>(item), *field, scale);
            if (field->type == ValueType::choice && item == FieldItem(std::string())) item = std::string(no_choice);
            if (!is_allowed_in(*field, item)) return std::nullopt;
        }
        property = packed(property.name, *value);
    }
    return properties;
}

}  // namespace

TypeSet types_for(Drafting& drafting, std::span<const LevelDraft> drafts, const std::string& id_prefix) {
    const std::map<std::string, TypeUses> uses = uses_in(drafts);
    std::vector<ForeignType> foreign = drafting.game.types;
    std::set<std::string> defined;
    for (const ForeignType& type : foreign) defined.insert(type.example.type);
    for (const auto& [name, used] : uses) {
        if (!defined.contains(name)) foreign.push_back({"class-" + name, {.type = name}});
    }
    std::vector<EntityType> types;
    for (const ForeignType& each : foreign) {
        const auto used = uses.find(each.example.type);
        const Entity* first = used == uses.end() ? nullptr : used->second.commonest().front();
        const bool has_own_example = !first || each.example.size != Vec2{};
        Entity example = has_own_example ? example_of(drafting, each) : *first;
        if (first && example.kind.index() != first->kind.index()) example = *first;
        const bool is_player = used != uses.end() && used->second.by_kind.contains(Kind(Spawn{}).index());
        if (is_player || !can_be_extended(info_of(example.kind)) || find_by_name(types, each.example.type)) continue;
        if (types.size() == most_imported_types) {
            drafting.dropped.add("A type past the first 2,000. Its objects keep its name as a property");
            continue;
        }
        types.push_back(type_for(each, example, drafting));
        types.back().id.insert(0, id_prefix);
    }
    free_references(types, uses);
    TypeSet set;
    for (EntityType& type : types) set.types.push_back(SharedType::of(std::move(type)));
    return set;
}

void give_type(Entity& entity, const ThingOrigin& origin, const TypeSet* types, double scale) {
    const SharedType type = types && !origin.type.empty() ? types->named(origin.type) : SharedType();
    const bool is_of_its_kind = type && type->defaults.kind.index() == entity.kind.index();
    const std::optional<Properties> properties = is_of_its_kind ? in_fields_of(*type, entity, scale) : std::nullopt;
    if (!properties) {
        // A marker would take the type up by its name.
        if (auto* marker = entity.as<Marker>(); marker && type) {
            marker->type.clear();
            set_property(entity.properties, {"class", {}, origin.type});
        }
        return flatten_properties(entity, origin);
    }
    entity.properties = *properties;
    if (entity.skin == type->name) entity.skin.clear();
    set_type_name(entity, type->name);
    // Its values are all its own until they have been compared with the type's.
    for (const Field<Entity>& field : fields_of(entity)) {
        if (takes_type_default(field)) mark_own_field(entity, field.key);
    }
    apply_type(entity, types);
    revert_equal_values(entity);
}

}  // namespace apsis
