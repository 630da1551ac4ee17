#include "core/check/check.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/check/checker.h"
#include "core/check/validators.h"
#include "core/level/kind_table.h"

namespace apsis {
namespace {

/// Such a field has fields of its own, of which some may be unknown.
bool has_nested_fields(const KindInfo& kind) {
    return std::ranges::any_of(kind.fields, [](const FieldInfo& field) {
        return field.type == FieldType::wave || field.type == FieldType::tile_map || field.type == FieldType::grants;
    });
}

bool may_have_unknown_parts(const Entity& entity) {
    static const KindSet doubtful = kinds_where(has_nested_fields) | kinds_of<UnknownKind>;
    return doubtful.contains(entity) || !entity.extras.empty() || entity.typing ||
           std::ranges::count(entity.properties, Property::Type::unknown, &Property::type) > 0;
}

}  // namespace

Problems check_level(const Level& level, const ImageProbe& probe, const files::Reader& reader) {
    return Checker().problems(level, probe, reader);
}

Problems unknown_parts(const Level& level) {
    Problems problems;
    NamedFiles files;
    check_settings(level, files, Report(problems));
    for (const Entity& entity : level.entities()) {
        if (may_have_unknown_parts(entity)) check_entity(entity, level, files, Report(problems));
    }
    std::erase_if(problems, [](const Problem& problem) { return !problem.code.starts_with("unknown_"); });
    return problems;
}

Problems check_player(const Player& player) {
    Problems problems;
    check_tuning(player, Report(problems));
    return problems;
}

Problems check_sprites(const Sprites& sprites, const ImageProbe& probe) {
    Problems problems;
    NamedFiles files;
    files.probe = probe;
    for (const auto& [name, sprite] : sprites) check_sprite(sprite, files, Report(problems).inside("sprites." + name));
    return problems;
}

Problems check_types(const TypeSet& types, const ImageProbe& probe) {
    Problems problems;
    NamedFiles files;
    files.probe = probe;
    check_type_set(types, files, Report(problems).inside("types"));
    std::ranges::stable_partition(problems, [](const Problem& p) { return p.severity == Severity::error; });
    return problems;
}

Problems check_art(const Art& art, const ImageProbe& probe) {
    Problems problems;
    NamedFiles files;
    files.probe = probe;
    check_whole_art(art, files, Report(problems));
    return problems;
}

Problems check_goals(const Level& level, const Names& level_ids) {
    Problems problems;
    if (level_ids.size() < 2) return problems;
    for (const Entity* goal : level.entities().of(kinds_of<Goal>)) {
        const std::string& next = goal->as<Goal>()->next;
        if (next.empty() || std::ranges::count(level_ids, next) > 0) continue;
        Report(problems).about(*goal).warning(
            "unknown_level", "next",
            "Its next level is " + in_quotes(next) + ", but no level of the world has that id.");
    }
    return problems;
}

}  // namespace apsis
