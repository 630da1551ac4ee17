#pragma once

#include <set>
#include <typeindex>

#include "core/level/art/art.h"
#include "core/level/art/art_parts.h"

/// The sorts of struct that art is made of, found from their parts, for the schemas and the reference.
namespace apsis {

enum class PartForm { one, list, by_name };

/// Calls `visit(key, form, item)` for each part that a sort of struct has, with a blank item of that part.
template <class Owner, class Visit>
void for_each_part_of(const Visit& visit) {
    const Owner blank;
    for_each_part(blank, [&]<class Part>(std::string_view key, const Part& part) {
        if constexpr (requires { typename Part::mapped_type; }) {
            visit(key, PartForm::by_name, typename Part::mapped_type{});
        } else {
            visit(
                key, requires { part.has_value(); } ? PartForm::one : PartForm::list, typename Part::value_type{});
        }
    });
}

/// Calls `visit(name, blank)` once for each sort of struct in the art, outer ones first. A sort is named for the first
/// place where it is found, as in `art.skins.states`.
template <class Owner = Art, class Visit>
void for_each_art_struct(const Visit& visit, std::set<std::type_index>& seen, const std::string& place = "art") {
    for_each_part_of<Owner>([&]<class Item>(std::string_view key, PartForm, const Item& blank) {
        const bool is_new = seen.insert(typeid(Item)).second;
        if (!is_new) return;
        const std::string name = place + "." + std::string(key);
        visit(name, blank);
        for_each_art_struct<Item>(visit, seen, name);
    });
}

template <class Visit>
void for_each_art_struct(const Visit& visit) {
    std::set<std::type_index> seen;
    for_each_art_struct<Art>(visit, seen);
}

/// That name.
inline std::string art_struct_name(std::type_index sort) {
    std::string found;
    for_each_art_struct([&](const std::string& name, const auto& blank) {
        if (sort == typeid(blank)) found = name;
    });
    return found;
}

}  // namespace apsis
