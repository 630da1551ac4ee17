#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

/// Art is a tree of structs. Each has a table of its plain `fields()`, and some have `visit_parts`, which gives the key
/// and the member of each part: an optional struct, a list of them, or a map of them by name. Reading, writing, checks,
/// schemas and the mending of paths are walks over that tree.
namespace apsis {

/// Calls `visit(key, member)` for each of the struct's parts, if it has any.
template <class Owner, class Visit>
void for_each_part(Owner& owner, Visit visit) {
    if constexpr (requires { Owner::visit_parts(owner, visit); }) Owner::visit_parts(owner, visit);
}

/// Calls `visit(name, item)` for each struct in a part. The name is empty for an optional one, and a number from 1 in a
/// list.
template <class Part, class Visit>
void for_each_item(Part& part, Visit visit) {
    if constexpr (requires { part.has_value(); }) {
        if (part) visit(std::string(), *part);
    } else if constexpr (requires { typename Part::mapped_type; }) {
        for (auto& [name, item] : part) visit(name, item);
    } else {
        for (std::size_t i = 0; i < part.size(); ++i) visit(std::to_string(i + 1), part[i]);
    }
}

/// Calls `visit(owner)` for the struct, and for each one in it, however deep.
template <class Owner, class Visit>
void for_each_struct(Owner& owner, const Visit& visit) {
    visit(owner);
    for_each_part(owner, [&](std::string_view, auto& part) {
        for_each_item(part, [&](const std::string&, auto& item) { for_each_struct(item, visit); });
    });
}

/// Calls `visit(place, child)` for each struct that is directly in it. A place is written as in a problem: `fill`,
/// `states.run` or `pictures[0]`.
template <class Owner, class Visit>
void for_each_child(const Owner& owner, const Visit& visit) {
    for_each_part(owner, [&](std::string_view key, const auto& part) {
        std::size_t index = 0;
        for_each_item(part, [&](const std::string& name, const auto& item) {
            std::string place(key);
            if constexpr (requires { part.front(); }) {
                place += "[" + std::to_string(index++) + "]";
            } else if constexpr (requires { part.begin(); }) {
                place += "." + name;
            }
            visit(place, item);
        });
    });
}

}  // namespace apsis
