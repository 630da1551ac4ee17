#include "core/format/art_file.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/field_json.h"
#include "core/level/art/art_parts.h"
#include "core/level/links.h"

namespace apsis {
namespace {

using IsSkipped = bool (*)(std::string_view key);

template <class Owner>
Owner read_art_struct(const Json& object, IsSkipped is_skipped = nullptr);

template <class Item>
void read_art_part(const Json& json, std::optional<Item>& part) {
    part = read_art_struct<Item>(json);
}

template <class Item>
void read_art_part(const Json& json, std::vector<Item>& part) {
    for_each_element(json, [&](const Json& element) { part.push_back(read_art_struct<Item>(element)); });
}

template <class Item>
void read_art_part(const Json& json, ByName<Item>& part) {
    for_each_member(
        json, [&](std::string_view name, const Json& item) { part[std::string(name)] = read_art_struct<Item>(item); });
}

template <class Owner>
Owner read_art_struct(const Json& object, IsSkipped is_skipped) {
    Owner owner;
    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (is_skipped && is_skipped(key)) return;
        bool is_part = false;
        for_each_part(owner, [&](std::string_view part_key, auto& part) {
            if (part_key != key) return;
            is_part = true;
            read_art_part(json, part);
        });
        if (!is_part) read_field(key, json, Owner::fields(), owner);
    });
    sort_extras(owner.extras);
    return owner;
}

Art read_whole_art(const Json& object, IsSkipped is_skipped) {
    // A large game's art has some thousands. Each edit copies them all, and each check goes through them.
    constexpr std::size_t most_parts = 100'000;
    Art art = read_art_struct<Art>(object, is_skipped);
    std::size_t parts = 0;
    for_each_struct(art, [&](const auto&) { ++parts; });
    if (parts > most_parts)
        throw BadValue(
            object, "The art has more parts than the limit of 100,000. Each skin, state, frame, tile and rule is one.");
    return art;
}

/// How the members of a map are laid out.
using LayOut = std::string (JsonObject::*)() const;

template <class Owner>
JsonObject& add_art_struct(JsonObject& object, const Owner& owner, LayOut lay_out);

template <class Item>
std::string art_line(const Item& item) {
    JsonObject object;
    return add_art_struct(object, item, &JsonObject::line).line();
}

template <class Item>
void add_art_part(JsonObject& object, std::string_view key, const std::optional<Item>& part, LayOut) {
    if (part) object.add(key, art_line(*part));
}

template <class Item>
void add_art_part(JsonObject& object, std::string_view key, const std::vector<Item>& part, LayOut) {
    if (!part.empty()) object.add(key, json_line(part, art_line<Item>));
}

template <class Item>
void add_art_part(JsonObject& object, std::string_view key, const ByName<Item>& part, LayOut lay_out) {
    JsonObject items;
    for (const auto& [name, item] : part) items.add(name, art_line(item));
    if (!part.empty()) object.add(key, (items.*lay_out)());
}

template <class Owner>
JsonObject& add_art_struct(JsonObject& object, const Owner& owner, LayOut lay_out) {
    write_fields(object, Owner::fields(), owner, Owner{});
    for_each_part(owner, [&](std::string_view key, const auto& part) { add_art_part(object, key, part, lay_out); });
    return object.add(owner.extras);
}

}  // namespace

Result<Art> read_art_file(std::string bytes, const std::string& name) {
    Art art;
    const Result<ReadNotes> read = read_json_bytes(std::move(bytes), name, art_format,
                                                   [&](const Json& root) { art = read_whole_art(root, is_header); });
    if (!read) return fail(read.error());
    return art;
}

std::string write_art_file(const Art& art) {
    JsonObject root = art_format.header();
    return add_art_struct(root, art, &JsonObject::block).file();
}

ArtBase read_art_base(const std::string& named, const Result<std::string>& bytes, const std::string& path,
                      const files::Reader& reader) {
    Result<Art> art = bytes.and_then([&](const std::string& text) { return read_art_file(text, path); });
    if (!art) return {.path = named, .error = art.error().message};
    const std::string folder = paths::parent(reader.absolute(path));
    return {named, with_paths(std::move(*art), [&](const std::string& file) { return paths::join(folder, file); })};
}

std::string write_art_base(const ArtBase& base, const std::string& path) {
    const auto from_its_file = [&](const std::string& file) { return paths::relative(file, paths::parent(path)); };
    return write_art_file(with_paths(base.art, from_its_file));
}

void read_level_art(const Json& json, Settings& settings, const files::Reader& reader) {
    ArtBase base;
    if (const Json* named = find_member(json, "base")) {
        base.path = within([] { return std::string("field \"base\""); },
                           [&] { return paths::with_forward_slashes(as_text(*named)); });
    }
    const std::string path = settings.resolve(base.path);
    if (!path.empty()) base = read_art_base(base.path, reader(path), path, reader);
    set_art(settings, std::move(base), read_whole_art(json, [](std::string_view key) { return key == "base"; }));
}

JsonObject write_level_art(const Settings& settings) {
    JsonObject object;
    if (!art_base_of(settings).path.empty()) object.add_text("base", art_base_of(settings).path);
    return add_art_struct(object, own_art_of(settings), &JsonObject::line);
}

}  // namespace apsis
