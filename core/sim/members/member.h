#pragma once

#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "core/sim/compiled_level.h"

/// The words in which state_members.h describes a State, and the check that a description is whole.
namespace apsis::members {

// Whether a member goes into a run's hash.
struct Hashed {};
constexpr Hashed hashed;
/// Only while it is not zero, or empty: a run that makes no use of it has the hash that it would have without it.
struct HashedIfSet {};
constexpr HashedIfSet hashed_if_set;
struct Unhashed {};
constexpr Unhashed unhashed;

// What a member adds to a state's likeness. The rule may also be a function from likeness_rules.h.
/// Its value; of a list, each element; of a struct, what its own table says.
struct Compared {};
constexpr Compared compared;
struct Ignored {};
constexpr Ignored ignored;
/// Of a list, the elements that one of the CompiledLevel's indexes finds near the player.
struct NearPlayer {
    CarriedIndex CompiledLevel::*index;
};

// What an edit of the level does to a member. The rule may also be a function from edit_rules.h.
/// It keeps its value; a struct keeps what its own table says.
struct Kept {};
constexpr Kept kept;
/// It starts afresh, or is worked out again by an earlier line's rule.
struct Reset {};
constexpr Reset reset;
/// Of a list that runs beside one of the CompiledLevel's, the elements whose entities are unchanged are kept.
template <class Part>
struct KeptBeside {
    explicit constexpr KeptBeside(std::vector<Part> CompiledLevel::*list) : parts(list) {}
    std::vector<Part> CompiledLevel::*parts;
};

/// One line of a table.
template <class Pointer, class HashRule, class LikenessRule, class EditRule>
struct Member {
    std::string_view name;
    Pointer pointer;
    HashRule hash;
    LikenessRule likeness;
    EditRule edit;
};

/// A member that is given no rules is treated as the struct that it is in.
template <class Pointer, class HashRule = Hashed, class LikenessRule = Compared, class EditRule = Kept>
constexpr Member<Pointer, HashRule, LikenessRule, EditRule> member(std::string_view name, Pointer pointer,
                                                                   HashRule hash = {}, LikenessRule likeness = {},
                                                                   EditRule edit = {}) {
    return {name, pointer, hash, likeness, edit};
}

/// A tuple of Members, for each struct that state_members.h describes.
template <class Struct>
inline constexpr std::nullptr_t table = nullptr;

template <class Struct>
concept Described = !std::is_null_pointer_v<decltype(table<Struct>)>;

/// Stands for a member of any type, in an initialiser that is never run.
struct AnyMember {
    template <class Type>
    operator Type() const;
};

/// The most initialisers that the struct takes: one for each of its own members, and one for its base.
template <class Struct, class... Initialisers>
constexpr std::size_t count_initialisers() {
    if constexpr (requires { Struct{Initialisers{}..., AnyMember{}}; }) {
        return count_initialisers<Struct, Initialisers..., AnyMember>();
    } else {
        return sizeof...(Initialisers);
    }
}

template <class Struct>
constexpr std::size_t count_members() {
    if constexpr (std::is_base_of_v<Walker, Struct>) {
        return count_initialisers<Struct>() - 1 + count_initialisers<Walker>();
    } else {
        return count_initialisers<Struct>();
    }
}

template <class First, class Second>
constexpr bool is_same_member(const First& first, const Second& second) {
    if constexpr (std::is_same_v<decltype(first.pointer), decltype(second.pointer)>) {
        return first.pointer == second.pointer;
    } else {
        return false;
    }
}

/// Whether the lines name each of the struct's members once.
template <class Struct, class... Lines>
constexpr bool is_whole(const std::tuple<Lines...>& lines) {
    const auto check = [](const Lines&... all) {
        const auto mentions = [&](const auto& line) { return (0 + ... + (is_same_member(line, all) ? 1 : 0)); };
        return sizeof...(all) == count_members<Struct>() && ((mentions(all) == 1) && ...);
    };
    return std::apply(check, lines);
}

/// Calls `visit(member)` for each line of the struct's table, in order.
template <Described Struct, class Visit>
void for_each_member(Visit visit) {
    static_assert(is_whole<Struct>(table<Struct>), "Each member of this struct needs one line in state_members.h.");
    std::apply([&](const auto&... lines) { (visit(lines), ...); }, table<Struct>);
}

}  // namespace apsis::members
