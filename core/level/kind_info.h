#pragma once

#include <array>
#include <concepts>

#include "core/level/colors.h"
#include "core/level/field_info.h"

namespace apsis {

class Level;
struct Settings;

/// A trait that may depend on an entity's fields. It is set either to a value, or to a function that gives one.
template <class T>
class Trait {
public:
    using Rule = T (*)(const Entity&);

    Trait(T value = {}) : value_(value) {}
    template <std::convertible_to<Rule> Function>
    Trait(Function rule) : rule_(rule) {}

    T of(const Entity& entity) const { return rule_ ? rule_(entity) : value_; }
    /// Whether any entity of the kind can have this value.
    bool may_be(T value) const { return rule_ != nullptr || value_ == value; }

private:
    T value_{};
    Rule rule_ = nullptr;
};

/// The outliner's headings, in its order.
enum class OutlinerGroup { instances, gravity, mechanisms, course, actors, rooms, scenery, terrain };
constexpr std::array<std::string_view, 8> outliner_group_labels{
    "Instances", "Gravity", "Mechanisms", "Course", "Props and enemies", "Rooms", "Scenery", "Terrain"};

/// From back to front, among the entities of one layer and one order.
enum class DrawDepth : std::uint8_t {
    art,
    area,
    slider,  ///< Doors slide away behind the ground.
    ground,
    planet,
    bare_well,  ///< It shows through the rock that it is inside.
    fixture,
    actor,
    room,
};

/// How the editor sets it down on a surface.
enum class Standing {
    floats,    ///< It is never set down.
    upright,   ///< Against gravity, whatever the slope.
    planted,   ///< The same, and sunk until its lower corner meets the slope, so that nothing passes under it.
    on_slope,  ///< Square to the surface.
};

/// Where a click takes it.
enum class PickShape {
    silhouette,       ///< Anywhere in or on that.
    border,           ///< By its box's edge or its label, since others lie in it.
    centre_and_ring,  ///< The same for what is round.
    thick_path,       ///< Within its pull's radius of its path.
    cells,            ///< On a cell that holds a tile.
    strands,          ///< Along a wire, or on its hub.
    parts,            ///< Only through one of its parts.
};

/// Another name that a designer has for some entities of a kind: a solid well is a "Planet".
struct KindAlias {
    bool (*applies)(const Entity&);
    std::string_view label;
    char16_t icon;
};

/// A tool in the palette that places the kind with its defaults.
struct KindTool {
    std::string_view shortcut;  ///< It may be empty.
    std::string_view help;
};

/// All that general code knows of a kind. The defaults describe a point that takes no part in play.
struct KindInfo {
    std::string_view key;
    std::string_view label;
    /// In the order of a file. A family gives the kind's own, and the table adds those that all entities have.
    std::vector<Field<Entity>> fields;
    Entity blank;  ///< With every default. The table sets it.

    // Its shape. geometry.h says what each of these gives; a kind sets only those that it needs.

    /// False for what only joins others, and so has no use for a position or an angle.
    bool has_place = true;
    /// Of a box about its position.
    std::optional<Vec2> (*size)(const Entity&) = nullptr;
    double (*radius)(const Entity&) = nullptr;
    /// These two are for a shape that is neither a box nor a disc.
    Box (*bounds)(const Entity&, const Settings&) = nullptr;
    PointLists (*silhouette)(const Entity&, const Settings&) = nullptr;
    PointLists (*polygon_rings)(const Entity&, const Settings&) = nullptr;
    std::size_t (*point_count)(const Entity&, const Settings&) = nullptr;
    /// `rest` is its bounds.
    Box (*travel_bounds)(const Entity&, const Box& rest) = nullptr;
    Vec2 (*wire_anchor)(const Entity&) = nullptr;

    // What it is in play.

    Trait<bool> is_terrain;  ///< Fixed ground.
    bool slides = false;     ///< A solid box that a mechanism moves.
    bool is_prop = false;    ///< A rigid body.
    bool roams = false;      ///< It may end up anywhere.
    /// It is only there to be seen, so its layer's parallax moves it.
    Trait<bool> is_art;
    bool gives_signal = false;  ///< A wire may start at it.
    bool takes_signal = false;  ///< A wire may end at it.
    bool needs_wire = false;    ///< It is of no use without one.
    Trait<bool> needs_gravity;  ///< Something is to stand there.

    // How it is drawn.

    Trait<Color> color = palette::steel;  ///< Unless the entity has its own.
    Trait<DrawDepth> depth = DrawDepth::fixture;
    bool only_in_editor = false;  ///< Play does not show it.
    Trait<bool> is_unseen;        ///< Ground or art that has been set to show only in the editor, as a dashed outline.
    Trait<bool> changes_in_play;  ///< Its look is made afresh for each frame of a run.

    // How it is listed.

    char16_t icon = 0xe8fd;  ///< A code point of the Material Icons font. The default is a question mark.
    std::vector<KindAlias> aliases;
    Trait<OutlinerGroup> group = OutlinerGroup::course;
    /// What tells it from others of its kind in the outliner.
    std::string (*detail)(const Entity&, const Level&) = nullptr;
    /// What a search looks through, beside its name and its properties.
    std::string_view (*search_text)(const Entity&) = nullptr;

    // How it is edited.

    /// For a kind that needs no tool of its own making in editor/tools.
    std::optional<KindTool> tool;
    Trait<Standing> standing = Standing::floats;
    bool turns = true;  ///< If not, it keeps its angle when a selection is turned or mirrored.
    Trait<PickShape> pick_shape = PickShape::silhouette;
    /// It is large, and others lie on it: a click prefers them, and any wire that crosses it.
    bool is_backdrop = false;
    /// A selection box takes it only by enclosing it.
    bool must_be_enclosed = false;
};

}  // namespace apsis
