#pragma once

#include "editor/convert/maps/meaning/choices.h"

/// What a tile's, a layer's or an object's class and properties say that it is.
namespace apsis {

struct TileLabel {
    std::string text;  ///< The class, or the property, as the dialog shows it. Empty for none.
    std::optional<TileRole> role;
    std::string property;  ///< The name of the one that says so, if one does.
};

/// The one that says most: a tile that is `solid` and `one_way` is one way.
TileLabel label_in(const Properties& properties);
/// The same among its classes too; or else its first class.
TileLabel label_of(const FaceSource& source);

/// The name of the TileChoice that a face comes under. It is empty for the art of an IntGrid.
std::string choice_name_of(const ForeignLayer& layer, const FaceSource& source);

/// Whether it has collision shapes, or is a static body.
bool is_marked_solid(const ForeignObject& object);

/// Whether its properties say which sort of thing it is, as `type` does.
bool is_sort_property(const Property& property);

/// Looks a game's things up among the choices.
class Meanings {
public:
    explicit Meanings(const ImportChoices& choices);

    /// One for each of its faces. None is `as_layer` or `shapes`.
    std::vector<TileRole> roles_in(const ForeignLayer& layer) const;
    /// One of `import_kinds` but the first, or "decor" or "sign".
    std::string kind_of(const ForeignObject& object, const ForeignLayer& layer) const;
    /// Whether the user has left the guess for it as it was.
    bool is_guessed(const ForeignObject& object, const ForeignLayer& layer) const;

private:
    TileRole role_called(const std::string& name) const;

    std::map<std::string, TileRole> roles_;
    std::map<std::string, KindChoice> kinds_;
};

/// Whether it is "solid", "one_way" or "ice".
bool is_ground_kind(std::string_view kind);

}  // namespace apsis
