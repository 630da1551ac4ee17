#include "core/merge/canonical.h"

#include <array>

#include "core/analysis/replay.h"
#include "core/base/paths.h"
#include "core/format/art_file.h"
#include "core/format/encoding.h"
#include "core/format/field_json.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/format/project_file.h"
#include "core/format/project_listing.h"
#include "core/format/shared_files.h"
#include "core/format/types_file.h"
#include "core/level/links.h"

namespace apsis {
namespace {

std::string plainly_spelt(const std::string& path) {
    return paths::join("", path);
}

Result<std::string> canonical_level(const std::string& bytes, const std::string& name, FileFormat format) {
    return read_level_alone(bytes, name, format).map([&](const Level& level) { return write_level(level, format); });
}

Result<std::string> canonical_player(const std::string& bytes, const std::string& name) {
    return load_player(name, [&](const std::string&) { return bytes; }).map(write_player_file);
}

Result<std::string> canonical_sprites(const std::string& bytes, const std::string& name) {
    return read_sprites_file(bytes, name).map([](SpriteLibrary library) {
        for (auto& entry : library.sprites) entry.second = with_paths(entry.second, plainly_spelt);
        return write_sprites_file(library);
    });
}

Result<std::string> canonical_types(const std::string& bytes, const std::string& name) {
    // With no path of its own, the file's paths stay as they are written.
    const Result<TypeSet> types = read_types(bytes, "");
    if (!types) return fail(name + types.error().message);
    return write_types(*types, "");
}

Result<std::string> canonical_art(const std::string& bytes, const std::string& name) {
    return read_art_file(bytes, name).map([](Art art) {
        return write_art_file(with_paths(std::move(art), plainly_spelt));
    });
}

Result<std::string> canonical_world(const std::string& bytes, const std::string& name) {
    return read_world(bytes, name).map(write_world);
}

Result<std::string> canonical_project(const std::string& bytes, const std::string& name) {
    return read_project(bytes, name).map(write_project);
}

/// One with unknown fields stays as it is, since a Replay does not hold them.
Result<std::string> canonical_replay(const std::string& bytes, const std::string& name) {
    const Result<Replay> replay = read_replay(bytes, name);
    if (!replay) return fail(replay.error());
    return replay->warnings.empty() ? write_replay(*replay) : decode_text(bytes);
}

struct CanonicalForm {
    FileFormat format;
    Result<std::string> (*write)(const std::string& bytes, const std::string& name);
};

constexpr std::array<CanonicalForm, 9> canonical_forms{{
    {level_format, [](const auto& bytes, const auto& name) { return canonical_level(bytes, name, level_format); }},
    {prefab_format, [](const auto& bytes, const auto& name) { return canonical_level(bytes, name, prefab_format); }},
    {player_format, canonical_player},
    {sprites_format, canonical_sprites},
    {types_format, canonical_types},
    {art_format, canonical_art},
    {world_format, canonical_world},
    {project_format, canonical_project},
    {replay_format, canonical_replay},
}};

/// A level's, if the name is not known.
const CanonicalForm& form_named(std::string_view name) {
    for (const CanonicalForm& form : canonical_forms) {
        if (form.format.name == name) return form;
    }
    return canonical_forms.front();
}

/// Empty if the bytes are not JSON, or give none.
std::string format_name_in(const std::string& bytes) {
    // Apsis writes it first, and so a large file that Apsis wrote need not be parsed for it.
    constexpr std::string_view usual_start = "{\n  \"format\": \"";
    if (bytes.starts_with(usual_start))
        return bytes.substr(usual_start.size(), bytes.find('"', usual_start.size()) - usual_start.size());

    std::string name;
    const auto take_top = [&](const ParsedJson& top) {
        const Json* format = find_member(top.value, "format");
        if (format) name = parse_json_string(json_text(*format)).value_or("");
    };
    const JsonStream skip_entities{"entities", [](const ParsedJson&) {}};
    static_cast<void>(parse_json(decode_text(bytes).value_or(""), take_top, skip_entities));
    return name;
}

}  // namespace

bool is_apsis_file(std::string_view path) {
    const FileKind kind = kind_of_file(path);
    return kind != FileKind::picture && kind != FileKind::other;
}

FileFormat format_of(const std::string& bytes) {
    return form_named(format_name_in(bytes)).format;
}

bool holds_entities(FileFormat format) {
    return format.name == level_format.name || format.name == prefab_format.name;
}

Result<std::string> canonical_text(const std::string& bytes, const std::string& name, FileFormat format) {
    return form_named(format.name).write(bytes, name);
}

Result<Level> read_level_alone(const std::string& bytes, const std::string& name, FileFormat format) {
    const files::Reader reads_nothing = [](const std::string&) -> Result<std::string> {
        return fail("It is not read.");
    };
    return read_level(bytes, name, format, reads_nothing).map([](const LevelFile& file) {
        return with_paths(file.level, plainly_spelt);
    });
}

std::string settings_json(const Level& level) {
    return write_level(Level::of(level.settings(), {}));
}

Names ids_that_differ(const Level& before, const Level& after) {
    Names ids;
    EntityList::diff(before.entities(), after.entities(), any_kind, [&](const Entity* old, const Entity* now) {
        const std::string& id = old ? old->id : now->id;
        if (ids.empty() || ids.back() != id) ids.push_back(id);
        return true;
    });
    return ids;
}

std::vector<const Entity*> entities_with_id(const Level& level, const std::string& id) {
    std::vector<const Entity*> found;
    EntityList::Hint hint;
    while (const Entity* entity = level.entities().find({id, static_cast<int>(found.size())}, hint))
        found.push_back(entity);
    return found;
}

}  // namespace apsis
