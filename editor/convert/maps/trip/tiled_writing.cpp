#include "editor/convert/maps/trip/tiled_writing.h"
#include "core/image/portable.h"

#include <fmt/core.h>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/maps/tiled/tiled_parts.h"
#include "editor/convert/pictures/raster.h"

namespace apsis {
namespace {

/// Tiled's whole numbers have 32 bits.
constexpr double largest_tiled_integer = 2e9;
/// In px, for a region that is cut out as a picture of its own.
constexpr Box region_sizes{{1, 1}, {4096, 4096}};

/// An object stretches its picture, so one that is too large can be drawn smaller.
Vec2 within_exported_size(Vec2 size) {
    const double zoom = std::min(1.0, std::sqrt(most_exported_pixels / (size.x * size.y)));
    return {std::floor(size.x * zoom), std::floor(size.y * zoom)};
}

std::string tiled_point(Vec2 point) {
    return JsonObject().add_number("x", point.x).add_number("y", point.y).line();
}

}  // namespace

std::uint32_t with_flips(std::uint32_t gid, Flips flips) {
    return gid | (flips.x ? gid_bits::flip_x : 0) | (flips.y ? gid_bits::flip_y : 0) |
           (flips.swapped ? gid_bits::swapped : 0);
}

TiledWriting::TiledWriting(const std::string& path, Vec2 origin)
    : path_(files::absolute(path)),
      pictures_(paths::join(paths::parent(path_), paths::stem(path_) + "-pictures")),
      origin_(origin) {}

void TiledWriting::number(const std::string& id) {
    ++objects_;
    ReturnLimits::check_objects(objects_);
    numbers_[id] = objects_;
}

/// An object that is no entity takes the next.
int TiledWriting::number_of(const ForeignObject& object) {
    if (!object.id.empty()) return numbers_.at(object.id);
    ++objects_;
    ReturnLimits::check_objects(objects_);
    return objects_;
}

std::string TiledWriting::relative(const std::string& path) const {
    return path.empty() ? path : paths::relative(path, paths::parent(path_));
}

std::string TiledWriting::properties(const Properties& properties) const {
    ReturnLimits::check_properties(properties);
    return json_line(properties, [&](const Property& property) {
        using Type = Property::Type;
        const auto typed = [&](std::string_view type, const std::string& json) {
            return JsonObject().add_text("name", property.name).add_text("type", type).add("value", json).line();
        };
        if (const auto* flag = std::get_if<bool>(&property.value)) return typed("bool", json_bool(*flag));
        if (const auto* number = std::get_if<double>(&property.value)) {
            const bool is_integer = property.type == Type::integer && std::abs(*number) < largest_tiled_integer;
            return is_integer ? typed("int", std::to_string(std::lround(*number)))
                              : typed("float", number_text(*number));
        }
        const auto& text = std::get<std::string>(property.value);
        // A tile layer is no object there, so a reference to one goes as its id.
        if (property.type == Type::entity && (text.empty() || numbers_.contains(text)))
            return typed("object", std::to_string(text.empty() ? 0 : numbers_.at(text)));
        if (property.type == Type::file) return typed("file", json_string(relative(text)));
        return typed(property.type == Type::color ? "color" : "string", json_string(text));
    });
}

std::string TiledWriting::add_picture(const std::string& stem, const Scene& scene, const Camera& camera) {
    std::string path = paths::join(pictures_, fmt::format("{}-{}.png", stem, planned_.size() + 1));
    planned_[path] = {scene, camera};
    return path;
}

std::uint32_t TiledWriting::add_tileset(JsonObject tileset, std::size_t count) {
    tilesets_.push_back(tileset.add("firstgid", std::to_string(next_gid_))
                            .add("tilecount", std::to_string(count))
                            .add("margin", "0")
                            .add("spacing", "0")
                            .line());
    const std::uint32_t first_gid = next_gid_;
    next_gid_ += static_cast<std::uint32_t>(count);
    return first_gid;
}

std::uint32_t TiledWriting::gid_of(const TileFace& face) {
    std::string key = face.image;
    if (face.region) key += json_vector(face.region->corner) + json_vector(face.region->size);
    if (!gids_.contains(key)) {
        gids_[key] = add_picture_tileset(face);
        limits_.add_used_tile(gids_.at(key));
    }
    return gids_.at(key);
}

// Each picture is a tileset of one tile, which every version of Tiled and most engines read.
std::uint32_t TiledWriting::add_picture_tileset(const TileFace& face) {
    std::string image = face.image;
    Vec2 size =
        planned_.contains(image) ? planned_.at(image).camera.size : image_size(image).value_or(size_of_unknown_picture);
    // Tiled opens no Aseprite file, and does not turn a JPEG upright.
    if (face.region || !is_portable_picture(image)) {
        if (face.region)
            size = region_sizes.nearest({std::round(face.region->size.x), std::round(face.region->size.y)});
        size = within_exported_size(size);
        const Box region = face.region ? face.region->box() : Box{};
        Scene scene;
        scene.add({Picture{.path = image, .frame = {{}, size / 2}, .region = region, .crisp = true}});
        image = add_picture("decor", scene, {.size = size});
    }

    const std::string tile = JsonObject()
                                 .add("id", "0")
                                 .add_text("image", relative(image))
                                 .add_number("imagewidth", size.x)
                                 .add_number("imageheight", size.y)
                                 .line();
    return add_tileset(JsonObject()
                           .add_text("name", paths::stem(image))
                           .add("columns", "0")
                           .add_number("tilewidth", size.x)
                           .add_number("tileheight", size.y)
                           .add("tiles", json_line({tile})),
                       1);
}

std::string TiledWriting::object(const ForeignObject& object) {
    using enum ForeignObject::Form;
    ReturnLimits::check_points(object);
    // Tiled places a picture by its bottom left.
    const Vec2 at = object.pose().to_world(Vec2{0, object.form == picture ? object.size.y : 0}) - origin_;
    JsonObject json;
    json.add("id", std::to_string(number_of(object))).add_text("name", object.name).add_text("type", object.type);
    json.add_number("x", at.x)
        .add_number("y", at.y)
        .add_number("width", object.size.x)
        .add_number("height", object.size.y)
        .add_number("rotation", object.angle)
        .add("visible", json_bool(object.opacity > 0));
    if (object.form == ellipse) json.add("ellipse", "true");
    if (object.form == point) json.add("point", "true");
    if (object.form == polygon) json.add("polygon", json_line(object.points, tiled_point));
    if (object.form == polyline) json.add("polyline", json_line(object.points, tiled_point));
    if (object.form == picture) json.add("gid", std::to_string(with_flips(gid_of(object.face), object.flips)));
    if (object.form == text)
        json.add("text", JsonObject()
                             .add_text("text", object.text)
                             .add_number("pixelsize", object.text_size)
                             .add_text("color", object.color)
                             .add_text("fontfamily", "Inter")
                             .add("bold", "true")
                             .add_text("halign", "center")
                             .add_text("valign", "center")
                             .line());
    return json.add("properties", properties(object.properties)).line();
}

JsonObject TiledWriting::layer(std::string_view type, std::string_view name, const Properties& properties,
                               double opacity) {
    ++layers_;
    ReturnLimits::check_layers(layers_);
    return JsonObject()
        .add("id", std::to_string(layers_))
        .add_text("type", type)
        .add_text("name", name)
        .add("x", "0")
        .add("y", "0")
        .add("visible", json_bool(opacity > 0))
        .add_number("opacity", opacity > 0 ? opacity : 1)
        .add("properties", this->properties(properties));
}

Result<std::map<std::string, std::string>> TiledWriting::draw_pictures(const WorkProgress& progress) const {
    const auto pixels_in = [](const PlannedPicture& picture) { return picture.camera.size.x * picture.camera.size.y; };
    double all_pixels = 0;
    for (const auto& [path, picture] : planned_) all_pixels += pixels_in(picture);
    std::map<std::string, std::string> drawn;
    double done = 0;
    for (const auto& [path, picture] : planned_) {
        const double next = done + pixels_in(picture) / all_pixels;
        Result<std::string> bytes = png_of(picture.scene, picture.camera, progress.between(done, next));
        if (!bytes) return fail(bytes.error());
        drawn[path] = std::move(*bytes);
        done = next;
    }
    return drawn;
}

Result<> TiledWriting::write(JsonObject map, const UsedFiles& used, const WorkProgress& progress) {
    Result<> replaceable = used.check_replaceable(path_);
    for (const auto& [path, picture] : planned_) {
        if (replaceable) replaceable = used.check_replaceable(path);
    }
    if (!replaceable) return replaceable;

    const std::string text = map.add("nextlayerid", std::to_string(layers_ + 1))
                                 .add("nextobjectid", std::to_string(objects_ + 1))
                                 .add("tilesets", json_block(tilesets_))
                                 .file();
    progress.reach(0.0);
    ReturnLimits::check_text(text);
    // This fails, and says why. Making the pictures' folder first would make one that was mistyped.
    if (!files::is_folder(paths::parent(path_))) return files::write(path_, text);
    const Result<std::map<std::string, std::string>> pictures = draw_pictures(progress);
    if (!pictures) return fail(pictures.error());
    progress.reach(1.0);
    Result<> done = files::make_folder(pictures_);
    for (const auto& [path, bytes] : *pictures) {
        if (done) done = files::write(path, bytes);
    }
    if (done) done = files::write(path_, text);
    return done;
}

}  // namespace apsis
