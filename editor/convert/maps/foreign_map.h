#pragma once

#include <map>
#include "core/level/level.h"
#include "core/level/property_values.h"
#include "editor/convert/maps/foreign_file.h"

/// A map of Tiled's or a level of LDtk's, as either reader gives it: in its own pixels, with absolute paths, and with
/// nothing yet decided.
namespace apsis {

/// In px, for a picture whose size is not declared and whose file cannot be read.
constexpr Vec2 size_of_unknown_picture{128, 128};

struct ForeignObject {
    enum class Form { rectangle, ellipse, point, polygon, polyline, text, picture };

    /// Tiled's are numbers, which count within a map. LDtk's are longer, and count in the whole project.
    std::string id;
    std::string name;
    std::string type;
    Names tags;
    std::string template_path;  ///< The key of one of the game's templates, if it was placed from one.
    Form form = Form::rectangle;
    Vec2 corner;  ///< Its top left, about which it is turned.
    Vec2 size;
    double angle = 0;
    Points points;  ///< Of a polygon or a polyline, from its corner.
    std::string text;
    double text_size = 0;
    std::string color;
    /// A picture's, which fills it. For another form it is the icon that stands for the object, if there is one.
    TileFace face;
    Flips flips;
    double opacity = 1;  ///< 0 if it is hidden.
    /// With its class's defaults. A reference holds an object's id, and a point is in the map's px. Points and lists of
    /// one sort are `packed`.
    Properties properties;

    Pose pose() const { return {corner, direction(angle)}; }
    /// What it takes up, turned as it is.
    TurnedBox box() const;
    /// The area that it covers, or that a picture's collision shapes do, clockwise.
    PointLists rings() const;
};

/// Where a face of a tile layer comes from, and what is said of it there.
struct FaceSource {
    std::string value;       ///< Of an IntGrid: its name, or else its number.
    std::string tileset_of;  ///< The tile layer whose faces Apsis wrote its tileset from.
    int number = 0;          ///< In its tileset or its IntGrid.
    Names classes;           ///< A tile's class or tags; the group of an IntGrid's value.
    Properties properties;   ///< A tile's.
};

struct ForeignLayer {
    std::string id;  ///< It stays when the layer is renamed or moved. It may be empty.
    std::string name;
    std::string type;  ///< Its class.
    Names groups;      ///< The names of those that it lies in, from the innermost.
    Vec2 parallax{1, 1};
    Vec2 parallax_origin;  ///< Where the view is when the layer is seen as it is placed.
    double opacity = 1;    ///< 0 if it is hidden.
    std::string tint;
    Properties properties;
    std::size_t place = 0;    ///< From the back. The layers of LDtk's levels that are one and the same share it.
    bool is_scenery = false;  ///< It is a background or an image layer, and so nothing but art.

    bool has_cells = false;
    Vec2 corner;
    Vec2 cell{1, 1};
    Tiles sheet;  ///< The picture that its palette is cut from, if there is one.
    /// A face's `tile_set` and `animation` are of the game's art. Of how it collides, only its shapes are set.
    std::vector<TileFace> faces;
    std::vector<FaceSource> sources;  ///< One for each face.
    std::vector<PlacedTile> tiles;

    std::vector<ForeignObject> objects;  ///< Back to front.

    /// In the map's px.
    Box box_of(Cell at) const;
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
    static constexpr std::size_t most_layers = 1000;
    static constexpr std::size_t most_properties = 10'000;  ///< Of one object or layer.
    static constexpr std::int64_t most_cells_a_side = 500'000;
    static constexpr std::size_t most_cells = std::size_t{4096} * 4096;  ///< In a layer, and four times as many in all.

    std::string path;  ///< Of the Tiled map, or of the LDtk project.
    /// Its name, its area, its class and an LDtk level's fields. The id tells it from the game's other maps for good.
    ForeignObject room;
    Vec2 place;  ///< Where its 0, 0 lies when all the game's maps are shown together. No two planes overlap there.
    /// Maps of one plane were laid out together. Each LDtk world and depth is one, as is each map of a folder.
    std::size_t plane = 0;
    bool is_in_row = false;            ///< Its place follows only from its order, as in LDtk's linear layouts.
    std::string background;            ///< A colour; empty for none.
    std::vector<ForeignLayer> layers;  ///< Back to front.
    Properties properties;             ///< A Tiled map's.
};

/// Makes the layer one of cells that repeat a picture over the area, across, down or both. `first` is where one copy
/// lies. Copies are cut at the area's edges in the ways that they repeat.
void repeat_picture(ForeignLayer& layer, const TileFace& picture, const Box& first, const Box& area, bool across,
                    bool down);

/// A whole number, held to the 15 digits that such a property may have.
Property integer_property(std::string name, double number);
/// Empty if there is none, or it is not text.
std::string text_property(const Properties& properties, std::string_view name);

}  // namespace apsis
