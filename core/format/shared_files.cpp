#include "core/format/shared_files.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/art_file.h"
#include "core/format/field_json.h"
#include "core/level/links.h"
#include "core/level/tuning.h"

namespace apsis {
namespace {

Result<Player> read_player_file(std::string bytes, const std::string& path) {
    Player player;
    const auto read = read_json_bytes(std::move(bytes), path, player_format,
                                      [&](const Json& root) { read_tuning(root, player, is_header); });
    if (!read) return fail(read.error());
    return player;
}

std::string write_library(SpriteLibrary library, const std::string& path) {
    const auto from_its_file = [&](const std::string& file) { return paths::relative(file, paths::parent(path)); };
    for (auto& entry : library.sprites) entry.second = with_paths(entry.second, from_its_file);
    return write_sprites_file(library);
}

}  // namespace

Result<Player> load_player(const std::string& path, const files::Reader& reader) {
    return reader(path).and_then([&](std::string bytes) { return read_player_file(std::move(bytes), path); });
}

std::string write_player_file(const Player& player) {
    JsonObject root = player_format.header();
    return add_tuning(root, player, {}).file();
}

Result<Sprites> load_sprites(const std::string& path) {
    SpriteLibrary library;
    read_library(library, files::read(path), path);
    if (!library.error.empty()) return fail(library.error);
    return library.sprites;
}

Result<SpriteLibrary> read_sprites_file(std::string bytes, const std::string& name) {
    SpriteLibrary library;
    const auto read_root = [&](const Json& root) {
        library.sprites = read_sprites(required_member(root, "sprites"));
        for_each_member(root, [&](std::string_view key, const Json& member) {
            if (!is_header(key) && key != "sprites") library.extras.push_back(extra_of(key, member));
        });
        sort_extras(library.extras);
    };
    const Result<ReadNotes> read = read_json_bytes(std::move(bytes), name, sprites_format, read_root);
    if (!read) return fail(read.error());
    return library;
}

std::string write_sprites_file(const SpriteLibrary& library) {
    return sprites_format.header().add("sprites", write_sprites(library.sprites).block()).add(library.extras).file();
}

void read_library(SpriteLibrary& library, Result<std::string> bytes, const std::string& path,
                  const files::Reader& reader) {
    Result<SpriteLibrary> read = bytes ? read_sprites_file(std::move(*bytes), path) : fail(bytes.error());
    if (!read) {
        library = {.path = library.path, .error = read.error().message};
        return;
    }
    library = {.path = library.path, .sprites = std::move(read->sprites), .extras = std::move(read->extras)};
    const std::string folder = paths::parent(reader.absolute(path));
    for (auto& [name, sprite] : library.sprites)
        sprite = with_paths(sprite, [&](const std::string& file) { return paths::join(folder, file); });
}

std::map<std::string, std::string> shared_texts(const Settings& settings) {
    std::map<std::string, std::string> texts;
    const PlayerBase& base = settings.player_base;
    if (!base.path.empty() && base.error.empty()) texts[settings.resolve(base.path)] = write_player_file(base.tuning);
    for (const SpriteLibrary& library : settings.sprite_libraries) {
        const std::string path = settings.resolve(library.path);
        if (library.error.empty()) texts.try_emplace(path, write_library(library, path));
    }
    const ArtBase& art = art_base_of(settings);
    const std::string art_path = settings.resolve(art.path);
    if (!art.path.empty() && art.error.empty()) texts.try_emplace(art_path, write_art_base(art, art_path));
    return texts;
}

void take_shared_file(Settings& settings, const std::string& path, const Result<std::string>& bytes) {
    if (settings.resolve(settings.player_base.path) == path) {
        const Result<Player> tuning =
            bytes.and_then([&](const std::string& text) { return read_player_file(text, path); });
        settings.player_base.error = tuning ? "" : tuning.error().message;
        rebase_player(settings, tuning.value_or(Player{}));
    }
    for (SpriteLibrary& library : settings.sprite_libraries) {
        if (settings.resolve(library.path) == path) read_library(library, bytes, path);
    }
    const std::string& art_path = art_base_of(settings).path;
    if (!art_path.empty() && settings.resolve(art_path) == path)
        set_art(settings, read_art_base(art_path, bytes, path), own_art_of(settings));
}

void read_player(const Json& json, Settings& settings, const files::Reader& reader) {
    PlayerBase& base = settings.player_base;
    if (const Json* path = find_member(json, "base")) {
        base.path = within([] { return std::string("field \"base\""); },
                           [&] { return paths::with_forward_slashes(as_text(*path)); });
    }
    if (!base.path.empty()) {
        const std::string file = settings.resolve(base.path);
        Result<Player> shared =
            reader(file).and_then([&](const std::string& bytes) { return read_player_file(bytes, file); });
        if (shared) {
            base.tuning = std::move(*shared);
        } else {
            base.error = shared.error().message;
        }
    }
    settings.player = base.tuning;
    Names given = read_tuning(json, settings.player, [](std::string_view key) { return key == "base"; });
    if (!base.path.empty()) base.overridden = std::move(given);
}

JsonObject write_player(const Settings& settings) {
    JsonObject object;
    if (!settings.player_base.path.empty()) object.add_text("base", settings.player_base.path);
    return add_tuning(object, settings.player, settings.player_base);
}

Sprites read_sprites(const Json& json) {
    Sprites sprites;
    for_each_member(json, [&](std::string_view name, const Json& sprite) {
        sprites[std::string(name)] = read_fields(sprite, sprite_fields());
    });
    return sprites;
}

JsonObject write_sprites(const Sprites& sprites) {
    JsonObject object;
    for (const auto& [name, sprite] : sprites) object.add(name, write_fields(sprite_fields(), sprite));
    return object;
}

}  // namespace apsis
