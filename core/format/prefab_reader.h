#pragma once

#include <map>

#include "core/base/file_reader.h"
#include "core/level/prefab.h"

namespace apsis {

/// Reads the prefabs of a level's instances, and theirs in turn, each once.
class PrefabReader {
public:
    /// Makes a level of a prefab's bytes, with all its shared files but its own prefabs.
    using Parse = std::function<Result<Level>(std::string bytes, const std::string& path)>;

    PrefabReader(files::Reader reader, Parse parse) : reader_(std::move(reader)), parse_(std::move(parse)) {}

    /// Makes the level's settings hold them. The level is then to be settled.
    void read_into(Level& level) { link(level); }
    /// The same, but it reads none that the settings hold already.
    void read_lacking_into(Level& level);

private:
    /// How much something is, with all its instances written out.
    struct Bulk {
        std::size_t entities = 0;
        std::size_t bytes = 0;
    };
    struct Known {
        SharedValue<Prefab> prefab;
        Bulk bulk;
    };

    /// Returns the bytes that the instances stand for.
    std::size_t link(Level& level);
    Known known(const std::string& path);
    Known read(const std::string& path);
    std::string ring_through(const std::string& path) const;

    files::Reader reader_;
    Parse parse_;
    std::map<std::string, Known> known_;
    Names chain_;  ///< The prefabs that are being read, outermost first.
    Bulk made_;    ///< Of all the parts so far.
};

}  // namespace apsis
