#pragma once

#include "apsis/camera.h"
#include "apsis/shapes.h"
#include "core/base/result.h"
#include "core/base/work_progress.h"
#include "core/format/json_writer.h"
#include "editor/convert/maps/foreign_map.h"
#include "editor/convert/maps/trip/return_limits.h"
#include "editor/convert/used_files.h"

namespace apsis {

/// Writes the pieces of a Tiled JSON map, and keeps the numbers, tilesets and pictures that they need. It throws
/// a Refusal as soon as the map is past what an import takes.
class TiledWriting {
public:
    /// `path` is the map's, and `origin` is where its corner is in the level.
    TiledWriting(const std::string& path, Vec2 origin);

    const std::string& pictures_folder() const { return pictures_; }
    ReturnLimits& limits() { return limits_; }
    /// Gives the object with that id its number. Call it for all before any is written.
    void number(const std::string& id);

    std::string properties(const Properties& properties) const;
    std::string object(const ForeignObject& object);
    /// What every layer starts with.
    JsonObject layer(std::string_view type, std::string_view name, const Properties& properties, double opacity = 1);

    /// Keeps a picture to be drawn into the pictures' folder, and returns its path there.
    std::string add_picture(const std::string& stem, const Scene& scene, const Camera& camera);
    /// Returns its first gid.
    std::uint32_t add_tileset(JsonObject tileset, std::size_t count);
    std::string relative(const std::string& path) const;

    /// Adds the tilesets and the counters to the map, and writes it, after its pictures. Nothing is written until
    /// all are drawn.
    Result<> write(JsonObject map, const UsedFiles& used, const WorkProgress& progress);

private:
    struct PlannedPicture {
        Scene scene;
        Camera camera;
    };

    /// The bytes of each, by its path.
    Result<std::map<std::string, std::string>> draw_pictures(const WorkProgress& progress) const;
    std::uint32_t gid_of(const TileFace& face);
    std::uint32_t add_picture_tileset(const TileFace& face);
    int number_of(const ForeignObject& object);

    std::string path_;
    std::string pictures_;
    Vec2 origin_;
    std::map<std::string, int> numbers_;
    int objects_ = 0;
    int layers_ = 0;
    std::uint32_t next_gid_ = 1;
    std::vector<std::string> tilesets_;
    std::map<std::string, std::uint32_t> gids_;
    std::map<std::string, PlannedPicture> planned_;  ///< By their paths.
    ReturnLimits limits_;
};

std::uint32_t with_flips(std::uint32_t gid, Flips flips);

}  // namespace apsis
