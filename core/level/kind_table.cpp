#include "core/level/kind_table.h"

#include "core/base/text.h"
#include "core/level/kinds/tables.h"

namespace apsis {
namespace {

bool takes_up_a_place(const Entity& entity) {
    return info_of(entity.kind).has_place;
}

FieldTable leading_fields() {
    return {
        field<&Entity::name>({"name", "Name", "What the outliner calls it."}),
        field<&Entity::position>(
            {.key = "position",
             .label = "Position",
             .help = "Its centre; for ground and tiles, the top-left corner of the sprite or of cell 0, 0.",
             .unit = "px",
             .meaning = Meaning::point,
             .section = "Placement",
             .matters = takes_up_a_place}),
        field<&Entity::angle>({.key = "angle",
                               .label = "Angle",
                               .help = "How far it is turned, clockwise.",
                               .unit = "°",
                               .matters = takes_up_a_place}),
        field<&Entity::parent>(
            {.key = "parent",
             .label = "Parent",
             .help = "The entity with which it moves. A prop, an enemy or the spawn is only placed by it.",
             .meaning = Meaning::entity,
             .folded = true,
             .matters = takes_up_a_place,
             .accepted = {takes_up_a_place, "anything but a wire"}}),
        field<&Entity::keeps_angle>(
            {.key = "keeps_angle",
             .label = "Keeps angle",
             .help = "Its position follows its parent, but it does not turn, as a gondola on a wheel.",
             .matters = [](const Entity& entity) { return !entity.parent.empty(); }}),
    };
}

FieldTable trailing_fields() {
    return {
        field<&Entity::color>({.key = "color",
                               .label = "Colour",
                               .help = "Replaces the kind's own colour.",
                               .meaning = Meaning::color,
                               .section = "Drawing"}),
        field<&Entity::skin>({.key = "skin",
                              .label = "Skin",
                              .help = "One of the art's skins, in place of that of its type or its kind; or \"none\".",
                              .meaning = Meaning::skin,
                              .matters = takes_up_a_place}),
        field<&Entity::layer>(
            {.key = "layer", .label = "Layer", .help = "The layer that it is drawn in.", .meaning = Meaning::layer}),
        field<&Entity::order>({"order", "Order", "Higher draws later within its layer."}),
        field<&Entity::group>({"group", "Group", "Entities with the same group are selected together."}),
        field<&Entity::intent>({.key = "intent",
                                .label = "Meant as",
                                .help =
                                    "For the audit. Required: no win may do without it. Optional: a win may, and it "
                                    "may be out of reach. Trap: a player who is stuck on, in or by it is meant to be.",
                                .choices = {"none", "required", "optional", "trap"},
                                .folded = true,
                                .matters = takes_up_a_place}),
    };
}

std::vector<KindInfo> unknown_table() {
    return describe_each(KindList<UnknownKind>{}, [](const UnknownKind&) { return KindInfo{"", "Unknown kind"}; });
}

using KindTable = std::array<KindInfo, std::variant_size_v<Kind>>;

KindTable gather_families() {
    KindTable table;
    for (const auto family : {course_table, gravity_table, terrain_table, mechanism_table, actor_table, scenery_table,
                              instance_table, unknown_table}) {
        for (KindInfo& kind : family()) {
            kind.fields = joined_fields(joined_fields(leading_fields(), kind.fields), trailing_fields());
            const std::size_t index = kind.blank.kind.index();
            table[index] = std::move(kind);
        }
    }
    return table;
}

const KindTable& kind_table() {
    static const KindTable table = gather_families();
    return table;
}

}  // namespace

std::span<const KindInfo> known_kinds() {
    // The unknown kind comes last.
    return std::span(kind_table()).first(kind_table().size() - 1);
}

const KindInfo& info_of(const Kind& kind) {
    return kind_table()[kind.index()];
}

Entity blank_of_kind(const std::string& key) {
    const std::string plain = lower_case(trimmed(key));
    for (const KindInfo& kind : known_kinds()) {
        if (kind.key == plain) return kind.blank;
    }
    return {.kind = UnknownKind{key}};
}

bool shows_only_in_editor(const Entity& entity) {
    const KindInfo& kind = info_of(entity.kind);
    return kind.only_in_editor || kind.is_unseen.of(entity);
}

KindSet kinds_where(const std::function<bool(const KindInfo&)>& test) {
    KindSet kinds;
    for (const KindInfo& kind : kind_table()) {
        if (test(kind)) kinds.insert(kind.blank.kind.index());
    }
    return kinds;
}

KindSet kinds_with(bool KindInfo::*trait) {
    return kinds_where([trait](const KindInfo& kind) { return kind.*trait; });
}

KindSet kinds_with(Trait<bool> KindInfo::*trait) {
    return kinds_where([trait](const KindInfo& kind) { return (kind.*trait).may_be(true); });
}

}  // namespace apsis
