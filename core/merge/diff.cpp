#include "core/merge/diff.h"

#include <fmt/core.h>

#include <map>

#include "core/format/field_json.h"
#include "core/format/level_file.h"
#include "core/level/kind_fields.h"
#include "core/merge/canonical.h"
#include "core/merge/order.h"
#include "core/merge/place.h"
#include "core/merge/tile_comparison.h"

namespace apsis {
namespace {

/// The JSON of a value in two versions. It is empty where one lacks the value.
struct JsonChange {
    std::string before;
    std::string after;
};

/// `word` and the value, or nothing if that is too long to show.
std::string phrase(std::string_view word, const std::string& json) {
    const std::string value = json.empty() ? "its default" : value_in_words(json);
    return value.empty() ? "" : fmt::format(" {} {}", word, value);
}

std::string whole_change(const JsonPlace& place, const JsonChange& change) {
    const std::string from = phrase("from", change.before);
    const std::string to = phrase("to", change.after);
    if (to.empty()) return "Changed " + place.called() + ".";
    return "Changed " + place.called() + from + to + ".";
}

struct CellChanges {
    std::size_t painted = 0;
    std::size_t erased = 0;
    std::size_t repainted = 0;
};

CellChanges count_cell_changes(std::span<const PlacedTile> before, std::span<const PlacedTile> after) {
    CellChanges changes;
    CellWalk earlier(before);
    CellWalk later(after);
    while (const std::optional<Cell> cell = CellWalk::next_of({&earlier, &later})) {
        const std::span<const PlacedTile> old_stack = earlier.take(*cell);
        const std::span<const PlacedTile> new_stack = later.take(*cell);
        if (old_stack.empty()) {
            ++changes.painted;
        } else if (new_stack.empty()) {
            ++changes.erased;
        } else if (!std::ranges::equal(old_stack, new_stack)) {
            ++changes.repainted;
        }
    }
    return changes;
}

/// Empty if the entity has no such field.
std::string field_json(const Entity& entity, std::string_view key) {
    const Field<Entity>* field = find_field(fields_of(entity), key);
    return field ? write_value(*field, field->get(entity)) : "";
}

std::string where_it_is(const Entity& entity) {
    return info_of(entity.kind).has_place ? " at " + json_vector(entity.position) : "";
}

std::map<std::string, JsonChange> changes_by_key(const Extras& before, const Extras& after) {
    std::map<std::string, JsonChange> changes;
    for (const Extra& part : before) changes[part.key].before = part.json;
    for (const Extra& part : after) changes[part.key].after = part.json;
    std::erase_if(changes, [](const auto& entry) { return entry.second.before == entry.second.after; });
    return changes;
}

/// Gathers the sentences.
class Describer {
public:
    void compare(const JsonPlace& place, const JsonChange& change) {
        if (change.before == change.after) return;
        const bool is_item = place.role == PartRole::item || place.role == PartRole::property;
        const bool is_in_both = !change.before.empty() && !change.after.empty();
        const bool may_be_absent = place.role == PartRole::container || place.role == PartRole::overrides;
        if (is_item && change.before.empty()) {
            const std::string value = place.role == PartRole::property ? phrase("as", change.after) : "";
            sentences.push_back("Added " + place.called() + value + ".");
        } else if (is_item && change.after.empty()) {
            sentences.push_back("Deleted " + place.called() + ".");
        } else if (place.split == JsonSplit::whole || !(is_in_both || may_be_absent)) {
            sentences.push_back(whole_change(place, change));
        } else if (place.split == JsonSplit::by_cell) {
            compare_tiles(place, change);
        } else {
            compare_parts(place, change);
        }
    }

    void compare_levels(const Level& before, const Level& after) {
        compare(whole_file(), {settings_json(before), settings_json(after)});
        for (const std::string& id : ids_that_differ(before, after)) {
            const std::vector<const Entity*> old = entities_with_id(before, id);
            const std::vector<const Entity*> now = entities_with_id(after, id);
            for (std::size_t twin = 0; twin < std::max(old.size(), now.size()); ++twin) {
                if (twin >= old.size()) {
                    sentences.push_back("Added " + entity_place(*now[twin]).words + where_it_is(*now[twin]) + ".");
                } else if (twin >= now.size()) {
                    sentences.push_back("Deleted " + entity_place(*old[twin]).words + where_it_is(*old[twin]) + ".");
                } else {
                    compare_entities(*old[twin], *now[twin]);
                }
            }
        }
    }

    Names sentences;

private:
    void compare_entities(const Entity& before, const Entity& after) {
        const JsonPlace place = entity_place(after);
        for (auto [key, change] : changes_by_key(json_parts(write_entity(before), JsonSplit::by_key),
                                                 json_parts(write_entity(after), JsonSplit::by_key))) {
            // A type gives its own defaults, and its file is not read.
            const bool knows_defaults = !after.typing || key == "position";
            if (knows_defaults && change.before.empty()) change.before = field_json(before, key);
            if (knows_defaults && change.after.empty()) change.after = field_json(after, key);
            if (key == "position") {
                sentences.push_back(fmt::format("Moved {} from {} to {}.", place.words, change.before, change.after));
            } else {
                compare(place_within(place, key, {change.after, change.before}), change);
            }
        }
    }

    void compare_parts(const JsonPlace& place, const JsonChange& whole) {
        const Extras before = json_parts(whole.before, place.split);
        const Extras after = json_parts(whole.after, place.split);
        for (const auto& [key, change] : changes_by_key(before, after)) {
            const bool comes_or_goes = change.before.empty() || change.after.empty();
            const bool names_the_part = place.role == PartRole::overrides && (key == "id" || key == "kind");
            if (comes_or_goes && (names_the_part || (place.words.empty() && is_header(key)))) continue;
            if (place.split != JsonSplit::as_set) {
                compare(place_within(place, key, {change.after, change.before}), change);
            } else if (change.before.empty()) {
                sentences.push_back(fmt::format("Added {} to {}.", in_quotes(key), place.called()));
            } else {
                sentences.push_back(fmt::format("Removed {} from {}.", in_quotes(key), place.called()));
            }
        }
        if (place.split == JsonSplit::by_key) return;
        const KeyOrder old_order = keys_in_order(before);
        const KeyOrder new_order = keys_in_order(after);
        if (shared_with(old_order, new_order) != shared_with(new_order, old_order))
            sentences.push_back("Changed the order of " + place.called() + ".");
    }

    void compare_tiles(const JsonPlace& place, const JsonChange& change) {
        const std::optional<TileMap> before = parse_tile_map(change.before);
        const std::optional<TileMap> after = parse_tile_map(change.after);
        if (!before || !after) return sentences.push_back(whole_change(place, change));

        constexpr int new_face = -1;
        std::vector<int> places;
        for (const std::optional<int> earlier : earlier_places(*before, *after)) {
            const std::size_t face = places.size();
            places.push_back(earlier.value_or(new_face));
            if (!earlier) continue;
            compare(face_place(face, place), {face_json(before->faces()[*earlier]), face_json(after->faces()[face])});
        }
        const auto added = static_cast<std::size_t>(std::ranges::count(places, new_face));
        const CellChanges cells = count_cell_changes(before->tiles().list(), renumbered(*after, places));
        say_count("Added {} to {}.", added, "face", place);
        say_count("Removed {} from {}.", before->faces().size() + added - places.size(), "face", place);
        say_count("Painted {} of {}.", cells.painted, "cell", place);
        say_count("Repainted {} of {}.", cells.repainted, "cell", place);
        say_count("Erased {} of {}.", cells.erased, "cell", place);
    }

    void say_count(std::string_view sentence, std::size_t count, std::string_view noun, const JsonPlace& map) {
        if (count > 0) sentences.push_back(fmt::format(fmt::runtime(sentence), counted(count, noun), map.holder));
    }
};

bool is_absent(const FileVersion& version) {
    return trimmed(version.bytes).empty();
}

Result<Names> describe_levels(const FileVersion& before, const FileVersion& after, FileFormat format) {
    const Result<Level> old = read_level_alone(before.bytes, before.name, format);
    if (!old) return fail(old.error());
    const Result<Level> now = read_level_alone(after.bytes, after.name, format);
    if (!now) return fail(now.error());
    Describer describer;
    describer.compare_levels(*old, *now);
    return describer.sentences;
}

Result<Names> describe_small_files(const FileVersion& before, const FileVersion& after, FileFormat format) {
    const Result<std::string> old = canonical_text(before.bytes, before.name, format);
    if (!old) return fail(old.error());
    const Result<std::string> now = canonical_text(after.bytes, after.name, format);
    if (!now) return fail(now.error());
    Describer describer;
    describer.compare(whole_file(), {*old, *now});
    return describer.sentences;
}

}  // namespace

Result<Names> describe_changes(const FileVersion& before, const FileVersion& after) {
    if (is_absent(before) && is_absent(after)) return Names{};
    if (is_absent(before)) return Names{"Added the file."};
    if (is_absent(after)) return Names{"Deleted the file."};
    const FileFormat format = format_of(after.bytes);
    return holds_entities(format) ? describe_levels(before, after, format)
                                  : describe_small_files(before, after, format);
}

}  // namespace apsis
