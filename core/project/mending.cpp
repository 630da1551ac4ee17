#include "core/project/mending.h"

#include "core/base/paths.h"
#include "core/format/art_file.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/format/project_file.h"
#include "core/format/shared_files.h"
#include "core/format/types_file.h"
#include "core/level/links.h"

namespace apsis {
namespace {

/// What a level's own text says does not depend on its shared files.
Result<std::string> no_shared_file(const std::string& path) {
    return fail(path + ": it is not needed.");
}

Result<std::string> edited_level(std::string bytes, const std::string& path, const Rewrite& rewrite,
                                 FileFormat format) {
    return read_level(std::move(bytes), path, format, no_shared_file).map([&](const LevelFile& file) {
        return write_level(with_paths(file.level, rewrite), format);
    });
}

Result<std::string> edited_library(std::string bytes, const std::string& path, const Rewrite& rewrite) {
    return read_sprites_file(std::move(bytes), path).map([&](SpriteLibrary library) {
        for (auto& entry : library.sprites) entry.second = with_paths(entry.second, rewrite);
        return write_sprites_file(library);
    });
}

Result<std::string> edited_types(std::string bytes, const std::string& path, const Rewrite& rewrite) {
    // With no path of their own, the types keep theirs as they are written.
    const Result<TypeSet> types = read_types(std::move(bytes), "");
    if (!types) return fail(path + types.error().message);
    return write_types(with_paths(*types, rewrite), "");
}

Result<std::string> edited_art(std::string bytes, const std::string& path, const Rewrite& rewrite) {
    return read_art_file(std::move(bytes), path).map([&](Art art) {
        return write_art_file(with_paths(std::move(art), rewrite));
    });
}

Result<std::string> edited_world(std::string bytes, const std::string& path, const Rewrite& rewrite) {
    return read_world(std::move(bytes), path).map([&](LevelList world) {
        for (ListedLevel& level : world.levels) level.path = rewrite(level.path);
        for (KeptImport& kept : world.imports) {
            kept.source = rewrite(kept.source);
            kept.copies = rewrite(kept.copies);
            for (ImportedFile& file : kept.files) file.path = rewrite(file.path);
        }
        return write_world(world);
    });
}

Result<std::string> edited_project(std::string bytes, const std::string& path, const Rewrite& rewrite) {
    return read_project(std::move(bytes), path).map([&](Project project) {
        for (std::string* named : {&project.world, &project.levels, &project.types, &project.art}) {
            if (!named->empty()) *named = rewrite(*named);
        }
        for (Names* list : {&project.tunings, &project.sprite_libraries, &project.prefabs})
            std::ranges::transform(*list, list->begin(), rewrite);
        project.new_level = with_paths(Level(project.new_level, {}), rewrite).settings();
        return write_project(project);
    });
}

/// The canonical text, with each path as `rewrite` makes it of the one that is written there. A file that names no
/// others stays as it is.
Result<std::string> with_paths_edited(std::string bytes, const std::string& path, const Rewrite& rewrite) {
    switch (kind_of_file(path)) {
        case FileKind::level: return edited_level(std::move(bytes), path, rewrite, level_format);
        case FileKind::prefab: return edited_level(std::move(bytes), path, rewrite, prefab_format);
        case FileKind::sprites: return edited_library(std::move(bytes), path, rewrite);
        case FileKind::types: return edited_types(std::move(bytes), path, rewrite);
        case FileKind::art: return edited_art(std::move(bytes), path, rewrite);
        case FileKind::world: return edited_world(std::move(bytes), path, rewrite);
        case FileKind::project: return edited_project(std::move(bytes), path, rewrite);
        case FileKind::picture:
        case FileKind::tuning:
        case FileKind::replay:
        case FileKind::other: break;
    }
    return bytes;
}

/// From the old spelling of a path to the new, each as a JSON string.
using Respellings = std::map<std::string, std::string, std::less<>>;

/// Replaces each value in quotes that is one of the old spellings, be it a path or not.
std::string with_strings_replaced(std::string_view text, const Respellings& respellings) {
    std::string replaced;
    for (std::size_t open = text.find('"'); open != std::string_view::npos; open = text.find('"')) {
        const std::size_t close = text.find('"', open + 1);
        if (close == std::string_view::npos) break;
        const auto found = respellings.find(text.substr(open, close + 1 - open));
        const bool is_key = text.substr(close + 1).starts_with(':');
        if (found == respellings.end() || is_key) {
            // Any quote may be the one that opens a path, since a comment can hold an odd number of them.
            replaced += text.substr(0, close);
            text.remove_prefix(close);
        } else {
            replaced.append(text.substr(0, open)).append(found->second);
            text.remove_prefix(close + 1);
        }
    }
    return replaced.append(text);
}

}  // namespace

bool can_name_files(FileKind kind) {
    return kind != FileKind::picture && kind != FileKind::tuning && kind != FileKind::replay && kind != FileKind::other;
}

Result<Names> paths_named_in(std::string bytes, const std::string& path) {
    Names named;
    const Rewrite note = [&](const std::string& spelt) {
        named.push_back(paths::join(paths::parent(path), spelt));
        return spelt;
    };
    const Result<std::string> read = with_paths_edited(std::move(bytes), path, note);
    if (!read) return fail(read.error());
    return named;
}

Result<std::string> text_with_moves(const std::string& bytes, const std::string& path, const Moves& moves) {
    const std::string old_folder = paths::parent(path);
    const std::string new_folder = paths::parent(moves.place_of(path));
    Respellings respellings;
    const Rewrite respell = [&](const std::string& spelt) {
        const std::string target = moves.place_of(paths::join(old_folder, spelt));
        if (paths::join(new_folder, spelt) == target) return spelt;
        std::string respelt = paths::relative(target, new_folder);
        respellings[json_string(spelt)] = json_string(respelt);
        return respelt;
    };
    Result<std::string> canonical = with_paths_edited(bytes, path, respell);
    if (!canonical) return canonical;
    if (respellings.empty()) return bytes;

    // Replacing in the text goes wrong if a sign's words are a path too, or a path is spelt oddly. Reading it back
    // tells.
    std::string replaced = with_strings_replaced(bytes, respellings);
    if (replaced == *canonical) return replaced;
    const Rewrite unchanged = [](const std::string& spelt) { return spelt; };
    const Result<std::string> read_back = with_paths_edited(replaced, path, unchanged);
    if (read_back && *read_back == *canonical) return replaced;
    return canonical;
}

}  // namespace apsis
