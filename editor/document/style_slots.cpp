#include "editor/document/style_slots.h"

#include <algorithm>
#include <charconv>

namespace apsis {
namespace {

/// The style's or the strip's part of that key, if it is of that type. It is const if the owner is.
template <class Part, class Owner>
auto* part_with_key(Owner& owner, const std::string& key) {
    using Held = std::conditional_t<std::is_const_v<Owner>, const std::optional<Part>, std::optional<Part>>;
    Held* found = nullptr;
    Owner::visit_parts(owner, [&](std::string_view each, auto& part) {
        if constexpr (std::is_same_v<decltype(part), Held&>) {
            if (each == key) found = &part;
        }
    });
    return found;
}

std::size_t number_of_piece(const StyleSlot& slot) {
    std::size_t number = 0;
    std::from_chars(slot.piece.data(), slot.piece.data() + slot.piece.size(), number);
    return number;
}

void put_scatter_piece(TerrainStyle& style, std::size_t number, const std::optional<Cutout>& cutout) {
    Scatter scatter = style.scatter.value_or(Scatter{});
    std::vector<Cutout>& pieces = scatter.pieces;
    if (cutout && number >= pieces.size()) {
        pieces.push_back(*cutout);
    } else if (cutout) {
        pieces[number] = *cutout;
    } else if (number < pieces.size()) {
        pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(number));
    }
    style.scatter = pieces.empty() ? std::nullopt : std::optional(scatter);
}

void put_strip_picture(std::optional<Strip>& strip, const std::optional<Cutout>& cutout) {
    if (!cutout) return strip.reset();
    if (!strip) strip.emplace();
    strip->image = cutout->image;
    strip->region = cutout->region;
}

}  // namespace

StyleSlot StyleSlot::named(const std::string& name) {
    const std::size_t dot = name.find('.');
    StyleSlot slot{name.substr(0, dot), dot == std::string::npos ? "" : name.substr(dot + 1)};
    const TerrainStyle blank;
    return slot.group == "scatter" || part_with_key<Strip>(blank, slot.group) ? slot : StyleSlot{};
}

const Strip* strip_in(const TerrainStyle& style, const StyleSlot& slot) {
    const std::optional<Strip>* strip = part_with_key<Strip>(style, slot.group);
    return strip && *strip ? &**strip : nullptr;
}

Strip* strip_in(TerrainStyle& style, const StyleSlot& slot) {
    std::optional<Strip>* strip = part_with_key<Strip>(style, slot.group);
    return strip && *strip ? &**strip : nullptr;
}

std::optional<Cutout> cutout_in(const TerrainStyle& style, const StyleSlot& slot) {
    if (slot.group == "fill") return style.fill;
    if (slot.group == "scatter") {
        const std::size_t number = number_of_piece(slot);
        if (!style.scatter || number >= style.scatter->pieces.size()) return std::nullopt;
        return style.scatter->pieces[number];
    }
    const Strip* strip = strip_in(style, slot);
    if (!strip) return std::nullopt;
    if (slot.is_strip()) return Cutout{strip->image, strip->region};
    const std::optional<Cutout>* piece = part_with_key<Cutout>(*strip, slot.piece);
    return piece ? *piece : std::nullopt;
}

void put_cutout(TerrainStyle& style, const StyleSlot& slot, const std::optional<Cutout>& cutout) {
    if (slot.group == "fill") {
        style.fill = cutout;
    } else if (slot.group == "scatter") {
        put_scatter_piece(style, number_of_piece(slot), cutout);
    } else if (slot.is_strip()) {
        if (std::optional<Strip>* strip = part_with_key<Strip>(style, slot.group)) put_strip_picture(*strip, cutout);
    } else if (Strip* strip = strip_in(style, slot)) {
        if (std::optional<Cutout>* piece = part_with_key<Cutout>(*strip, slot.piece)) *piece = cutout;
    }
}

std::optional<StyleSlot> slot_to_start_from(const TerrainStyle& style, const StyleSlot& slot) {
    const std::size_t pieces = style.scatter ? style.scatter->pieces.size() : 0;
    const StyleSlot of_own_group{slot.group,
                                 slot.is_of_strip() ? "" : std::to_string(std::max<std::size_t>(pieces, 1) - 1)};
    for (const StyleSlot& other : {of_own_group, {"wall"}, {"floor"}, {"ceiling"}, {"fill"}}) {
        if (cutout_in(style, other)) return other;
    }
    return std::nullopt;
}

}  // namespace apsis
