#pragma once

#include <map>
#include "core/level/level.h"
#include "editor/convert/maps/foreign_file.h"

/// A map of Tiled's or LDtk's, as either reader gives it: in its own pixels, with absolute paths, and with nothing yet
/// decided.
namespace apsis {

/// In px, for a picture whose size is not declared and whose file cannot be read.
constexpr Vec2 size_of_unknown_picture{128, 128};

struct ForeignObject {
    enum class Form { rectangle, ellipse, point, polygon, polyline, text, picture };

    std::string id;
    std::string name;
    std::string type;
    Form form = Form::rectangle;
    Vec2 corner;  ///< Its top left, about which it is turned.
    Vec2 size;
    double angle = 0;
    Points points;  ///< Of a polygon or a polyline, from its corner.
    std::string text;
    double text_size = 0;
    std::string color;
    TileFace face;  ///< Of a picture.
    Flips flips;
    bool visible = true;
    Properties properties;                             ///< One that names an entity holds an object's id.
    std::vector<std::pair<std::string, Vec2>> places;  ///< Its fields that are points of the map.

    Pose pose() const { return {corner, direction(angle)}; }
    /// What it takes up, turned as it is.
    TurnedBox box() const;
    /// The area that it covers, or that a picture's collision shapes do, clockwise.
    PointLists rings() const;
};

/// Where a face of a tile layer comes from.
struct FaceSource {
    std::string value;       ///< Of an IntGrid: its name, or else its number.
    std::string tileset_of;  ///< The tile layer whose faces Apsis wrote its tileset from.
    int number = 0;          ///< In its tileset or its IntGrid.
};

struct ForeignLayer {
    std::string name;
    Vec2 parallax{1, 1};
    Vec2 parallax_origin;  ///< Where the view is when the layer is seen as it is placed.
    double opacity = 1;    ///< 0 if it is hidden.
    std::string tint;
    Properties properties;
    std::size_t place = 0;  ///< From the back. The layers of LDtk's levels that are one and the same share it.

    bool has_cells = false;
    Vec2 corner;
    Vec2 cell{1, 1};
    Tiles sheet;  ///< The picture that its palette is cut from, if there is one.
    std::vector<TileFace> faces;
    std::vector<FaceSource> sources;  ///< One for each face.
    std::vector<PlacedTile> tiles;

    std::vector<ForeignObject> objects;  ///< Back to front.
};

/// Sentences for a report, each once, with how often it applied.
class Notes {
public:
    void add(const std::string& sentence);
    Names lines() const;

private:
    std::map<std::string, std::size_t> counts_;
};

struct ForeignMap {
    static constexpr std::size_t most_tiles = 4'000'000;
    static constexpr std::size_t most_objects = 150'000;
    static constexpr std::size_t most_layers = 1000;
    static constexpr std::size_t most_properties = 10'000;  ///< Of one object or layer.
    static constexpr std::int64_t most_cells_a_side = 500'000;
    static constexpr std::size_t most_cells = std::size_t{4096} * 4096;  ///< In a layer, and four times as many in all.

    std::string path;
    std::vector<ForeignLayer> layers;
    std::vector<ForeignObject> rooms;
    Properties properties;
    std::size_t tiles = 0;
    std::size_t objects = 0;
    Notes dropped;
    Names linked_files;  ///< The tilesets, templates and levels that were read with it.

    /// Each refuses a count past its limit.
    void count_tile();
    void count_object();
};

/// Each throws a Refusal.
ForeignMap read_tiled(const ForeignFile& file);
ForeignMap read_ldtk(const ForeignFile& file);

/// A whole number, held to the 15 digits that such a property may have.
Property integer_property(std::string name, double number);
/// Adds the property, or replaces the one with its name.
void put_property(Properties& properties, Property property);
/// Null if there is none.
const Property* find_property(const Properties& properties, std::string_view name);
/// Empty if there is none, or it is not text.
std::string text_property(const Properties& properties, std::string_view name);

}  // namespace apsis
