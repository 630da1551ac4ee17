#pragma once

#include <map>

#include "apsis/apsis.h"
#include "core/base/files.h"
#include "core/base/paths.h"

namespace apsis::test {

/// A game's files, in memory.
struct Archive {
    /// Takes in all that is under a folder, as `name`.
    void add_folder(const std::string& folder, const std::string& name) {
        const std::vector<files::Entry> entries = files::list(folder).value();
        for (const files::Entry& entry : entries) {
            const std::string path = paths::join(folder, entry.name);
            if (entry.is_folder) {
                add_folder(path, paths::join(name, entry.name));
            } else {
                put(paths::join(name, entry.name), files::read(path).value());
            }
        }
    }

    void put(const std::string& path, std::string content) {
        bytes[path] = std::move(content);
        ++stamps[path];
    }

    void erase(const std::string& path) {
        bytes.erase(path);
        ++stamps[path];
    }

    FileReader reader_without_stamps() {
        return {.read = [this](const std::string& path) {
            asked.push_back(path);
            return bytes.contains(path) ? std::optional(bytes.at(path)) : std::nullopt;
        }};
    }

    FileReader reader() {
        return {reader_without_stamps().read, [this](const std::string& path) { return stamps[path]; }};
    }

    std::map<std::string, std::string> bytes;
    std::map<std::string, std::int64_t> stamps;
    std::vector<std::string> asked;  ///< Each path that has been read, in turn.
};

/// The pictures of the whole level and its backdrop, in drawing order.
inline std::vector<Picture> pictures_drawn_by(const Simulation& run) {
    std::vector<Picture> pictures;
    for (const Scene& scene : {run.draw_backdrop({.size = {1280, 720}}), run.draw(run.extent())}) {
        for (const auto& part : scene.parts) {
            for (const Shape& shape : *part) {
                if (const auto* picture = std::get_if<Picture>(&shape)) pictures.push_back(*picture);
            }
        }
    }
    return pictures;
}

}  // namespace apsis::test
