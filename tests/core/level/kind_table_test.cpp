#include <set>
#include <utility>

#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "tests/support/check.h"

using namespace apsis;

namespace {

template <std::size_t Number>
struct NumberedKind {};

template <std::size_t... Number>
constexpr auto numbered_kinds(std::index_sequence<Number...>) {
    return KindList<NumberedKind<Number>...>{};
}

Entity blank_of(const Kind& kind) {
    return {.kind = kind};
}

bool shows_field(const Kind& kind, std::string_view key) {
    const Entity entity = blank_of(kind);
    return field_matters(entity, *find_field(fields_of(entity), key), {});
}

}  // namespace

TEST_CASE("each kind has a key, a label and an icon of its own") {
    std::set<std::string_view> keys{""};
    std::set<std::string_view> labels{""};
    std::set<char16_t> icons{info_of(UnknownKind{}).icon};
    for (const KindInfo& kind : known_kinds()) {
        CAPTURE(std::string(kind.key));
        CHECK(keys.insert(kind.key).second);
        CHECK(labels.insert(kind.label).second);
        CHECK(icons.insert(kind.icon).second);
    }
    CHECK(keys.size() == std::variant_size_v<Kind>);
}

TEST_CASE("a kind's traits agree with its fields and with each other") {
    for (const KindInfo& kind : known_kinds()) {
        CAPTURE(std::string(kind.key));
        const Entity& blank = kind.blank;
        CHECK(kind.is_prop == (prop_of(blank) != nullptr));
        CHECK(kind.is_terrain.may_be(true) == terrain_kinds.contains(blank));
        CHECK(kind.has_place == !silhouette_of(blank, {}).empty());
        CHECK(kind.has_place == !bounds_of(blank, {}).empty());
        // On the left of each <= is what needs that on the right.
        if (kind.is_prop) CHECK(kind.roams);
        if (kind.slides) CHECK(has_exact_box(blank));
        if (kind.roams || kind.slides) CHECK(kind.changes_in_play.of(kind.blank));
        if (!kind.gives_signal && !kind.takes_signal) CHECK_FALSE(kind.needs_wire);
        if (kind.radius != nullptr) CHECK(field_with_role(fields_of(blank), FieldRole::length) != nullptr);
        if (kind.size == nullptr) CHECK(find_field(fields_of(blank), "size") == nullptr);
        for (const Field<Entity>& field : kind.fields) {
            CAPTURE(std::string(field.key));
            if (field.key == "size") CHECK(field.role == FieldRole::size);
            if (field.meaning == Meaning::entity) {
                CHECK_FALSE(field.accepted.in_words.empty());
            } else {
                CHECK(field.accepted.in_words.empty());
            }
        }
    }
}

TEST_CASE("a set of kinds holds far more than 32") {
    constexpr auto many = numbered_kinds(std::make_index_sequence<200>{});
    constexpr auto some = kind_detail::bits_in(KindList<NumberedKind<32>, NumberedKind<64>, NumberedKind<199>>{}, many);
    constexpr auto first = kind_detail::bits_in(KindList<NumberedKind<0>>{}, many);
    std::vector<std::size_t> held;
    for (std::size_t index = 0; index < 200; ++index) {
        if (some.contains(index)) held.push_back(index);
        const auto others = ~some;
        CHECK(others.contains(index) != some.contains(index));
    }
    CHECK(held == std::vector<std::size_t>{32, 64, 199});
    CHECK_FALSE(some.overlaps(first));
    CHECK(some.overlaps(~first));
    const auto added = (some | first) & ~some;
    CHECK(added == first);
}

TEST_CASE("kinds are found by a trait, even one that depends on their fields") {
    const KindSet art = kinds_with(&KindInfo::is_art);
    CHECK(art.contains(blank_of(Decor{})));
    CHECK(art.contains(blank_of(Tiles{.solid = true})));
    CHECK_FALSE(art.contains(blank_of(Solid{})));
    CHECK_FALSE(is_art(blank_of(Tiles{.solid = true})));
    CHECK(kinds_with(&KindInfo::slides).contains(blank_of(Door{})));
}

TEST_CASE("an alias changes the label and the icon together") {
    const Entity planet = blank_of(Well{{.solid = true}});
    CHECK(std::string(kind_label(planet)) == "Planet");
    CHECK(std::string(kind_label(blank_of(Well{}))) == "Well");
    CHECK(+kind_icon(planet) != +kind_icon(blank_of(Well{})));
    CHECK(std::string(kind_label(blank_of(Pad{.mode = PadMode::launch}))) == "Launch pad");
}

TEST_CASE("a field shows only while it would do something") {
    CHECK(shows_field(Button{.mode = SwitchMode::timed}, "time"));
    CHECK_FALSE(shows_field(Trigger{}, "time"));
    CHECK_FALSE(shows_field(Wire{}, "position"));
    CHECK_FALSE(shows_field(Pad{}, "target"));
    CHECK(shows_field(Pad{.target = "left-over"}, "target"));
    CHECK(shows_field(Decor{}, "layer"));
    CHECK_FALSE(shows_field(Crate{}, "layer"));
}
