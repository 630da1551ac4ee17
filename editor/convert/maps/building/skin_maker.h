#pragma once

#include "editor/convert/maps/foreign_game.h"

namespace apsis {

/// Makes skins of the pictures that a game's objects have. Objects that look the same share one.
class SkinMaker {
public:
    /// `scale` is the import's.
    SkinMaker(const ForeignGame& game, double scale);

    /// Gives the entity the object's picture. The object is in the level's px, and `name` is what the skin is called if
    /// that is free. An object with no picture may have an Aseprite file of that name beside the game's tilesets.
    void dress(Entity& entity, const ForeignObject& object, const std::string& name, const Settings& settings);

    /// The game's art, with the skins so far.
    const Art& art() const { return art_; }
    /// Whether the file is there.
    bool can_show(const std::string& image);

private:
    std::optional<Vec2> size_of(const std::string& image);
    Skin skin_from_face(const Entity& wearer, const ForeignObject& object);
    std::optional<Skin> skin_from_namesake(const Entity& wearer, const std::string& name, const Settings& settings);

    Art art_;
    double scale_;
    std::map<std::string, std::string> aseprite_files_;  ///< By the letters of their names.
    std::map<std::string, std::optional<Vec2>> sizes_;
    std::map<std::string, std::optional<Skin>> namesakes_;
    std::map<std::string, Names> names_by_look_;  ///< Of the skins, by what they are called and their pictures' paths.
};

}  // namespace apsis
