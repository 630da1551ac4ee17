#pragma once

#include <span>
#include <string_view>

#include "core/level/level.h"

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
                           Wave, CurveKeys, TileMap>;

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
    tile_map
};

enum class Meaning {
    plain,
    point,   ///< Coordinates, held to the format's limit.
    color,   ///< `#rrggbb`.
    path,    ///< A file, relative to the one that names it.
    entity,  ///< Ids of entities.
    layer,   ///< A layer's id.
    sprite,  ///< A sprite's name.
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
    FieldType type = FieldType::number;
};

template <class Owner>
struct Field : FieldInfo {
    Value (*get)(const Owner&) = nullptr;
    /// The value is of the field's type.
    void (*set)(Owner&, Value) = nullptr;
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

/// Sets a field, and forgets any unusable value that a file gave for it.
template <class Owner>
void assign(Owner& owner, const Field<Owner>& field, Value value) {
    field.set(owner, std::move(value));
    std::erase_if(owner.extras, [&](const Extra& extra) { return extra.key == field.key; });
}

Fields<Settings> settings_fields();
Fields<Player> player_fields();
Fields<Jump> jump_fields();
Fields<CurveKey> key_fields();
Fields<Sprite> sprite_fields();
Fields<Layer> layer_fields();
Fields<Wave> wave_fields();
Fields<TileFace> face_fields();

}  // namespace apsis
