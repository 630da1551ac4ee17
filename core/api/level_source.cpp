#include "core/api/level_source.h"

#include "core/base/paths.h"
#include "core/format/level_file.h"

namespace apsis {
namespace {

Result<std::string> read_from_game(const FileReader& game, const std::string& path) {
    std::optional<std::string> bytes;
    try {
        bytes = game.read(path);
    } catch (const std::exception& error) {
        return fail(path + ": cannot be read: " + error.what());
    }
    if (!bytes) return fail(path + ": cannot be read: it is not among the game's files.");
    if (bytes->size() > files::max_size) return fail(path + ": the file is larger than the limit of 256 MiB.");
    return std::move(*bytes);
}

}  // namespace

files::Reader reader_for(const FileReader& game, const std::string& level_folder) {
    if (!game.read) return {};
    return files::Reader::of_archive([game](const std::string& path) { return read_from_game(game, path); },
                                     level_folder);
}

FileReader no_files() {
    return {.read = [](const std::string&) { return std::nullopt; }};
}

Result<> check_path_for(const FileReader& game, const std::string& path) {
    if (!game.read || path.find("://") == std::string::npos) return {};
    return fail(path + ": a path in the game's files begins with no scheme. Leave that off, and add it in the reader.");
}

files::Reader LevelSource::reader() const {
    return reader_for(game, paths::parent(path));
}

files::Stamp LevelSource::stamp_of(const std::string& file) const {
    if (!game.read) return files::stamp(file);
    return {game.stamp ? game.stamp(file) : 0};
}

Result<std::string> LevelSource::read(const std::string& file, SeenVersion& version) const {
    // The stamp comes first, so that a write during the reading counts as a change.
    version = {stamp_of(file)};
    Result<std::string> bytes = game.read ? read_from_game(game, file) : files::read_named(file);
    if (bytes) version.fingerprint = fingerprint_of(*bytes);
    return bytes;
}

SeenVersion LevelSource::version_since(const std::string& file, const SeenVersion& known) const {
    if (has_stamps() && stamp_of(file) == known.stamp) return known;
    SeenVersion version;
    static_cast<void>(read(file, version));
    return version;
}

}  // namespace apsis
