#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/level/entity.h"

namespace apsis {

/// A kind's place in the Kind variant.
using KindIndex = std::uint16_t;

/// Some of `Count` kinds, with a bit for each. Unlike a std::bitset, it can be made at compile time.
template <std::size_t Count>
class KindBits {
public:
    constexpr void insert(std::size_t index) { words_[index / word_bits] |= bit_at(index); }
    constexpr bool contains(std::size_t index) const { return (words_[index / word_bits] & bit_at(index)) != 0; }
    bool contains(const Entity& entity) const { return contains(entity.kind.index()); }
    constexpr bool overlaps(const KindBits& other) const { return (*this & other) != KindBits{}; }

    constexpr bool operator==(const KindBits&) const = default;
    constexpr KindBits operator|(KindBits other) const {
        for (std::size_t i = 0; i < words_.size(); ++i) other.words_[i] |= words_[i];
        return other;
    }
    constexpr KindBits operator&(KindBits other) const {
        for (std::size_t i = 0; i < words_.size(); ++i) other.words_[i] &= words_[i];
        return other;
    }
    constexpr KindBits operator~() const {
        KindBits others;
        for (std::size_t index = 0; index < Count; ++index) {
            if (!contains(index)) others.insert(index);
        }
        return others;
    }

private:
    static constexpr std::size_t word_bits = 64;
    static constexpr std::uint64_t bit_at(std::size_t index) { return std::uint64_t{1} << (index % word_bits); }

    std::array<std::uint64_t, (Count + word_bits - 1) / word_bits> words_{};
};

namespace kind_detail {

template <class K, class... All>
constexpr std::size_t index_in(KindList<All...>) {
    static_assert((std::is_same_v<K, All> || ...), "The struct is not in its family's KindList.");
    constexpr std::array is_it{std::is_same_v<K, All>...};
    return static_cast<std::size_t>(std::find(is_it.begin(), is_it.end(), true) - is_it.begin());
}

template <class... K, class... All>
constexpr auto bits_in(KindList<K...>, KindList<All...> all) {
    KindBits<sizeof...(All)> bits;
    (bits.insert(index_in<K>(all)), ...);
    return bits;
}

}  // namespace kind_detail

using KindSet = KindBits<std::variant_size_v<Kind>>;

/// The kinds that are named. For those that have a trait, see `kinds_with` in kind_table.h.
template <class... K>
constexpr KindSet kinds_of = kind_detail::bits_in(KindList<K...>{}, AllKinds{});
constexpr KindSet any_kind = ~KindSet{};
constexpr KindSet source_kinds = kind_detail::bits_in(GravityKinds{}, AllKinds{});
/// Those that can be fixed ground.
constexpr KindSet terrain_kinds = kind_detail::bits_in(TerrainKinds{}, AllKinds{}) | kinds_of<Well, LineWell>;

}  // namespace apsis
