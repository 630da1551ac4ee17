#include "editor/commands/starter_files.h"

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/project_listing.h"
#include "core/level/art/level_art.h"
#include "core/level/links.h"

namespace apsis {
namespace {

std::string starter_looks_folder(const Folders& folders) {
    return paths::join(folders.data, "art");
}

Names names_in_folder(const std::string& folder) {
    Names names;
    for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{}))
        names.push_back(entry.name);
    return names;
}

/// Writes the file into the folder, unless it is there already.
Result<std::string> copy_into(const std::string& source, const std::string& folder) {
    const Result<std::string> bytes = files::read_named(source);
    if (!bytes) return source;
    std::string path = paths::join(folder, paths::file_name(source));
    for (int number = 2; files::exists(path); ++number) {
        if (files::read(path) == *bytes) return path;
        path = paths::join(folder, fmt::format("{}-{}", number, paths::file_name(source)));
    }
    const Result<> written = files::make_folder(folder).and_then([&] { return files::write(path, *bytes); });
    if (!written) return fail(written.error());
    return path;
}

/// Copies a look's folder into `parent`, and returns the copy. An earlier copy serves, unless it has been changed.
Result<std::string> copy_look_into(const std::string& source, const std::string& parent) {
    const Names names = names_in_folder(source);
    const auto is_in_the_way = [&](const std::string& folder) {
        return files::is_file(folder) || std::ranges::any_of(names, [&](const std::string& name) {
                   const std::string there = paths::join(folder, name);
                   return files::exists(there) && !files::same_bytes(there, paths::join(source, name));
               });
    };
    std::string folder = paths::join(parent, paths::file_name(source));
    for (int number = 2; is_in_the_way(folder); ++number)
        folder = paths::join(parent, fmt::format("{}-{}", paths::file_name(source), number));
    for (const std::string& name : names) {
        Result<std::string> copy = copy_into(paths::join(source, name), folder);
        if (!copy) return copy;
    }
    return folder;
}

/// Gives the place of each starter file's copy, and remembers the first that could not be made.
class StarterCopies {
public:
    StarterCopies(const Folders& folders, std::string beside) : folders_(folders), beside_(std::move(beside)) {}

    /// Nothing if it is no starter file.
    std::optional<std::string> of(const std::string& source) {
        const std::string look = paths::parent(source);
        if (paths::parent(look) != starter_looks_folder(folders_)) return picture_in(source, "sprites");
        if (!looks_.contains(look)) looks_[look] = noted(copy_look_into(look, paths::join(beside_, "art")), look);
        return paths::join(looks_.at(look), paths::file_name(source));
    }

    std::optional<std::string> picture_in(const std::string& source, const std::string& folder) {
        if (!paths::is_within(source, folders_.data) || kind_of_file(source) != FileKind::picture) return std::nullopt;
        return noted(copy_into(source, paths::join(beside_, folder)), source);
    }

    template <class T>
    Result<T> unless_failed(T value) const {
        if (error_) return fail(*error_);
        return value;
    }

private:
    std::string noted(const Result<std::string>& copy, const std::string& source) {
        if (!copy && !error_) error_ = copy.error();
        return copy.value_or(source);
    }

    const Folders& folders_;
    std::string beside_;
    std::map<std::string, std::string> looks_;  ///< From a look's folder to its copy.
    std::optional<Error> error_;
};

}  // namespace

Names starter_looks(const Folders& folders) {
    Names looks;
    for (const std::string& name : names_in_folder(starter_looks_folder(folders))) {
        const std::string path = paths::join(starter_looks_folder(folders), name + "/" + name + paths::art_ending);
        if (files::is_file(path)) looks.push_back(path);
    }
    return looks;
}

Result<Level> with_starter_files_beside(const Level& level, const Folders& folders, const std::string& level_path) {
    StarterCopies copies(folders, paths::parent(files::absolute(level_path)));
    Level moved = with_paths(
        level, [&](const std::string& path) { return copies.of(level.settings().resolve(path)).value_or(path); });
    return copies.unless_failed(std::move(moved));
}

Result<Art> with_starter_pictures_in(Art art, const Folders& folders, const std::string& folder) {
    StarterCopies copies(folders, paths::parent(folder));
    Art moved = with_paths(std::move(art), [&](const std::string& path) {
        return copies.picture_in(path, paths::file_name(folder)).value_or(path);
    });
    return copies.unless_failed(std::move(moved));
}

}  // namespace apsis
