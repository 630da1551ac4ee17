#pragma once

#include <type_traits>

#include "core/level/field_info.h"

/// Turns member pointers into Fields. Only the tables include this.
namespace apsis {
namespace field_detail {

template <class T>
struct Stored {
    using Type = T;
};
template <class T>
struct Stored<std::optional<T>> {
    using Type = T;
};

template <class T>
constexpr FieldType type_of() {
    if constexpr (std::is_same_v<T, bool>) return FieldType::boolean;
    if constexpr (std::is_same_v<T, int>) return FieldType::integer;
    if constexpr (std::is_same_v<T, std::string>) return FieldType::text;
    if constexpr (std::is_enum_v<T>) return FieldType::choice;
    if constexpr (std::is_same_v<T, Vec2>) return FieldType::vector;
    if constexpr (std::is_same_v<T, Rect>) return FieldType::rect;
    if constexpr (std::is_same_v<T, Points>) return FieldType::points;
    if constexpr (std::is_same_v<T, PointLists>) return FieldType::point_lists;
    if constexpr (std::is_same_v<T, Names>) return FieldType::names;
    if constexpr (std::is_same_v<T, Wave>) return FieldType::wave;
    if constexpr (std::is_same_v<T, CurveKeys>) return FieldType::keys;
    if constexpr (std::is_same_v<T, TileMap>) return FieldType::tile_map;
    if constexpr (std::is_same_v<T, SharedValue<Grants>>) return FieldType::grants;
    return FieldType::number;
}

template <class T>
Value to_value(const T& member) {
    if constexpr (std::is_enum_v<T>) {
        return Choice{static_cast<int>(member)};
    } else if constexpr (std::is_same_v<T, int>) {
        return static_cast<double>(member);
    } else {
        return member;
    }
}

template <class T>
Value to_value(const std::optional<T>& member) {
    return member ? to_value(*member) : Value{};
}

template <class T>
void store(T& member, Value& value) {
    if constexpr (std::is_enum_v<T>) {
        member = static_cast<T>(std::get<Choice>(value).index);
    } else if constexpr (std::is_same_v<T, int>) {
        member = static_cast<int>(std::get<double>(value));
    } else {
        member = std::get<T>(std::move(value));
    }
}

template <class T>
void store(std::optional<T>& member, Value& value) {
    member.reset();
    if (!std::holds_alternative<std::monostate>(value)) store(member.emplace(), value);
}

inline std::size_t count_of_points(const Points& points) {
    return points.size();
}

inline std::size_t count_of_points(const PointLists& lists) {
    std::size_t count = 0;
    for (const Points& points : lists) count += points.size();
    return count;
}

/// The member of the owner itself, or of an entity's kind, or of a struct that several kinds share.
template <class Owner, class Class, class T>
auto& member_of(Owner& owner, T Class::*member) {
    if constexpr (std::is_same_v<std::remove_const_t<Owner>, Class>) {
        return owner.*member;
    } else if constexpr (std::is_same_v<Class, Pull>) {
        return pull_of(owner)->*member;
    } else if constexpr (std::is_same_v<Class, Prop>) {
        return prop_of(owner)->*member;
    } else if constexpr (std::is_same_v<std::remove_const_t<Owner>, TileFace>) {
        return owner.surface.*member;
    } else if constexpr (std::is_same_v<Class, Surface>) {
        return surface_of(owner)->*member;
    } else if constexpr (std::is_same_v<Class, Crumbling>) {
        return crumbling_of(owner)->*member;
    } else {
        return std::get<Class>(owner.kind).*member;
    }
}

}  // namespace field_detail

template <class Owner, auto Member>
Field<Owner> make_field(FieldInfo info) {
    using namespace field_detail;
    using Held = std::remove_cvref_t<decltype(member_of(std::declval<Owner&>(), Member))>;
    info.type = type_of<typename Stored<Held>::Type>();
    Field<Owner> field{std::move(info)};
    field.get = [](const Owner& owner) { return to_value(member_of(owner, Member)); };
    field.set = [](Owner& owner, Value value) { store(member_of(owner, Member), value); };
    if constexpr (std::is_same_v<Held, Points> || std::is_same_v<Held, PointLists>)
        field.count_points = [](const Owner& owner) { return count_of_points(member_of(owner, Member)); };
    return field;
}

template <class Owner>
std::vector<Field<Owner>> joined_fields(std::vector<Field<Owner>> first, const std::vector<Field<Owner>>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Ranges that many fields share.
constexpr Range not_negative{0, 1e6};
constexpr Range some_length{0.01, 1e6};
constexpr Range any_speed{-10'000, 10'000};
constexpr Range some_speed{0, 10'000};
constexpr Range some_seconds{0, 3600};

}  // namespace apsis
