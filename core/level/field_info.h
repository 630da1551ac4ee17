#pragma once

#include <span>
#include <string_view>

#include "core/level/entity.h"
#include "core/math/curve.h"

/// Field tables describe each stored value once. Reading, writing, range checks, the inspector, and the mending of ids
/// and paths are loops over them.
namespace apsis {

/// A place in a field's list of choices.
struct Choice {
    int index = 0;
    bool operator==(const Choice&) const = default;
};

/// Any field's value. An optional field that is absent holds the monostate.
using Value = std::variant<std::monostate, bool, double, std::string, Choice, Vec2, Rect, Points, PointLists, Names,
                           Wave, CurveKeys, TileMap, SharedValue<Grants>>;

enum class FieldType {
    boolean,
    number,
    integer,
    text,
    choice,
    vector,
    rect,
    points,
    point_lists,
    names,
    wave,
    keys,
    tile_map,
    grants
};

enum class Meaning {
    plain,
    point,   ///< Coordinates, held to the format's limit.
    color,   ///< `#rrggbb`.
    path,    ///< A file, relative to the one that names it.
    entity,  ///< Ids of entities.
    layer,   ///< A layer's id.
    sprite,  ///< A sprite's name.
    // Each of these is the name of something in the level's art.
    skin,
    style,
    tile_set,
    animation,
};

/// How a field follows its entity when that is scaled or mirrored, and which handles it gets. Whatever has the meaning
/// `point` is scaled and mirrored without being given a role.
enum class FieldRole {
    none,
    length,   ///< A number of px, which is scaled by the mean of the two factors.
    size,     ///< A width and a height.
    factor,   ///< The same, as a ratio.
    heading,  ///< A vector, or a signed number, in the entity's own space. It is mirrored, and never scaled.
    flip,     ///< A flag that a mirroring turns over.
    path,     ///< Points that lead on from the entity's position.
    ring,     ///< One closed outline, or several.
};

/// Which entities a field of ids may name.
struct Accepted {
    bool (*test)(const Entity&) = [](const Entity&) { return true; };
    std::string_view in_words;  ///< As in "a button or a trigger".
};

struct Range {
    double min = -1e6;
    double max = 1e6;
    bool contains(double number) const { return number >= min && number <= max; }
};

struct FieldInfo {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    std::string_view unit;
    Range range;  ///< For a number, or each part of a vector.
    Meaning meaning = Meaning::plain;
    std::vector<std::string_view> choices;
    std::string_view absent;   ///< For an optional field, what being absent means.
    bool always = false;       ///< Written even when it holds the default.
    std::string_view section;  ///< The inspector's heading. It holds for the fields that follow too.
    bool folded = false;       ///< Few levels use it, so the editor shows it only once it is set, or asked for.
    FieldType type = FieldType::number;

    // Only an entity's fields have a use for the rest.
    FieldRole role = FieldRole::none;
    /// Whether it would do anything, as the entity is now; null for always. The inspector shows it only then.
    bool (*matters)(const Entity&) = nullptr;
    Accepted accepted;
};

template <class Owner>
struct Field : FieldInfo {
    Value (*get)(const Owner&) = nullptr;
    /// The value is of the field's type.
    void (*set)(Owner&, Value) = nullptr;
    /// How many points it holds, without copying them. Null unless it is a field of points.
    std::size_t (*count_points)(const Owner&) = nullptr;
};

template <class Owner>
using Fields = std::span<const Field<Owner>>;

/// Null if there is none.
template <class Owner>
const Field<Owner>* find_field(Fields<Owner> fields, std::string_view key) {
    for (const Field<Owner>& field : fields) {
        if (field.key == key) return &field;
    }
    return nullptr;
}

/// The first, or null.
template <class Owner>
const Field<Owner>* field_with_role(Fields<Owner> fields, FieldRole role) {
    for (const Field<Owner>& field : fields) {
        if (field.role == role) return &field;
    }
    return nullptr;
}

/// Sets a field, and forgets any unusable value that a file gave for it.
template <class Owner>
void assign(Owner& owner, const Field<Owner>& field, Value value) {
    field.set(owner, std::move(value));
    std::erase_if(owner.extras, [&](const Extra& extra) { return extra.key == field.key; });
}

}  // namespace apsis
