#pragma once

#include <deque>

#include "apsis/apsis.h"
#include "apsis/apsis_c.h"

namespace apsis {

template <class List>
std::int32_t count_of(const List& list) {
    return static_cast<std::int32_t>(list.size());
}

/// The C++ interface's values as C's structs. They point into what they were made from.
inline apsis_vec2 flat(Vec2 v) {
    return {v.x, v.y};
}
inline Vec2 unflat(apsis_vec2 v) {
    return {v.x, v.y};
}
/// 0xRRGGBBAA.
std::uint32_t packed(Color color);
const apsis_vec2* flat(std::span<const Vec2> points);

apsis_input flat(const Input& input);
apsis_sized_input flat_sized(const Input& input);
Input unflat(const apsis_input& input);
Input unflat(const apsis_sized_input& input);
Controls unflat(const apsis_controls& controls);
Controls unflat(const apsis_sized_controls& controls);
apsis_status status_of(const Simulation& simulation);
apsis_player flat(const PlayerView& player);
apsis_moves flat(const MovesView& moves);
apsis_event flat(const EventView& event);
apsis_entity flat(const EntityView& entity);
apsis_motion flat(const MotionView& motion);
apsis_property flat(const Property& property);
apsis_outline flat(const Outline& outline);
apsis_camera flat(const Camera& camera);

/// The types and their fields as arrays. They point into the simulation that the views came from.
class FlatTypes {
public:
    explicit FlatTypes(const std::vector<TypeView>& views);
    const std::vector<apsis_type>& types() const { return types_; }
    const std::vector<apsis_field>& fields_of(std::size_t type) const { return fields_[type]; }

private:
    std::vector<apsis_type> types_;
    std::vector<std::vector<apsis_field>> fields_;
    std::deque<std::vector<const char*>> values_;
};

/// One of APSIS_ITEM_TEXT and the rest, for an item that `FlatItems` has made.
std::int32_t item_type_of(const apsis_item& item);

/// A field's items as an array, with the text that it points into.
class FlatItems {
public:
    explicit FlatItems(FieldItems items);
    FlatItems(const FlatItems&) = delete;
    FlatItems& operator=(const FlatItems&) = delete;
    const std::vector<apsis_item>& items() const { return flat_; }

private:
    FieldItems held_;
    std::vector<apsis_item> flat_;
};

/// A level's carried ground as arrays, with the points that they point into.
class FlatCarriedOutlines {
public:
    explicit FlatCarriedOutlines(const Simulation& simulation);
    FlatCarriedOutlines(const FlatCarriedOutlines&) = delete;
    FlatCarriedOutlines& operator=(const FlatCarriedOutlines&) = delete;
    const std::vector<apsis_carried_outlines>& loads() const { return flat_; }

private:
    std::vector<CarriedOutlines> held_;
    std::deque<std::vector<apsis_outline>> outlines_;
    std::vector<apsis_carried_outlines> flat_;
};

/// A scene as one array.
class FlatScene {
public:
    /// The whole form has labels and the flag for crisp, which released programs do not expect.
    enum class Form { released, whole };

    /// Starts again with the shapes of a scene, which it keeps.
    void show(Scene scene);
    /// The caller keeps these.
    void add(const Shapes& shapes, Form form);
    const std::vector<apsis_shape>& shapes() const { return shapes_; }

private:
    struct Rings {
        Points points;
        std::vector<std::int32_t> sizes;
    };

    apsis_shape flat_fill(const Fill& fill);
    apsis_shape flat_picture(const Picture& picture, Form form);
    /// C wants the rings one after another, so this keeps a copy of them that is so.
    void set_rings(apsis_shape& shape, const PointLists& lists);

    Scene scene_;  ///< The shapes point into it.
    std::vector<apsis_shape> shapes_;
    std::deque<Rings> rings_;
};

}  // namespace apsis
