#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/extras.h"
#include "core/level/entity.h"

/// How the JSON of a file falls into parts, and what a person calls each. The merge and the diff both follow it. They
/// handle a value as its JSON text, which is empty where a version lacks it.
namespace apsis {

/// How a value falls into parts.
enum class JsonSplit {
    whole,
    by_key,   ///< An object.
    by_id,    ///< A list of objects, each with an `id` of its own.
    as_set,   ///< A list of different texts.
    by_cell,  ///< A tile layer's map.
};

/// What a value is to the one that holds it, and so what it means that a version lacks it.
enum class PartRole {
    field,      ///< It is at its default.
    container,  ///< It is empty.
    item,       ///< It is not there: it has been deleted, or is yet to be added. An entity and a layer are items.
    property,   ///< The same, for an item that never splits.
    overrides,  ///< The part of an instance that it is for follows the prefab in everything.
};

/// Where a value lies in a file.
struct JsonPlace {
    std::string words;  ///< As in `"radius" of well "moon"`. It is empty for the file itself.
    JsonSplit split = JsonSplit::whole;
    PartRole role = PartRole::field;

    PartRole role_of_parts = PartRole::field;
    std::string_view noun;  ///< What one of its parts is called, as in "layer". It is empty for fields.
    std::string holder;     ///< The words of the place that it lies in.
    /// Other files know its parts by their names, and not by their ids.
    bool names_must_differ = false;

    /// Its words, or else "the file".
    std::string called() const;
};

/// The texts that one value has in each of the versions.
using Spellings = std::initializer_list<std::string_view>;

JsonPlace whole_file();
JsonPlace entity_place(const Entity& entity);
/// `number` is its place in the palette of the tile map at `map`.
JsonPlace face_place(std::size_t number, const JsonPlace& map);
/// The place of one of the parts of `outer`. It splits only in a way that suits every version.
JsonPlace place_within(const JsonPlace& outer, const std::string& key, Spellings versions);

/// The parts of a value, in their order, each under its key, its id or its own text.
Extras json_parts(std::string_view json, JsonSplit split);
/// The value that has these parts.
std::string joined_parts(const Extras& parts, JsonSplit split);

/// The `name` of an object, from the first version that gives one.
std::string name_in(Spellings versions);

/// A value for a sentence. It is empty if the value is too long to be read there.
std::string value_in_words(std::string_view json);

}  // namespace apsis
