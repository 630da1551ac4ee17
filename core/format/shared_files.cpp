#include "core/format/shared_files.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/field_json.h"

namespace apsis {
namespace {

constexpr std::string_view jump_prefix = "jump.";

/// Lays the object's fields over `player`, and returns their keys.
template <class Skip>
Names read_tuning(const Json& json, Player& player, Skip skip) {
    Names given;
    player.extras.clear();
    player.jump.extras.clear();
    read_fields(json, player_fields(), player, [&](const Json& member) {
        if (skip(member)) return true;
        if (member.key != "jump") {
            given.push_back(member.key);
            return false;
        }
        read_fields(member, jump_fields(), player.jump, [&](const Json& field) {
            given.push_back(std::string(jump_prefix) + field.key);
            return false;
        });
        return true;
    });
    std::sort(given.begin(), given.end());
    return given;
}

}  // namespace

Result<Player> load_player(const std::string& path) {
    Player player;
    const auto read =
        read_json_file(path, player_format, [&](const Json& root) { read_tuning(root, player, is_header); });
    if (!read) return fail(read.error());
    return player;
}

Result<Sprites> load_sprites(const std::string& path) {
    Sprites sprites;
    const auto read = read_json_file(path, sprites_format, [&](const Json& root) {
        if (!root.find("sprites")) throw BadValue(root, "it has no \"sprites\".");
        sprites = read_sprites(*root.find("sprites"));
    });
    if (!read) return fail(read.error());
    const std::string folder = paths::parent(files::absolute(path));
    for (auto& [name, sprite] : sprites) {
        if (!sprite.image.empty()) sprite.image = paths::join(folder, sprite.image);
    }
    return sprites;
}

void read_player(const Json& json, Settings& settings) {
    PlayerBase& base = settings.player_base;
    if (const Json* path = json.find("base")) {
        base.path = within([] { return std::string("field \"base\""); },
                           [&] { return paths::with_forward_slashes(as_text(*path)); });
    }
    if (!base.path.empty()) {
        Result<Player> shared = load_player(settings.resolve(base.path));
        if (shared) {
            base.tuning = std::move(*shared);
        } else {
            base.error = shared.error().message;
        }
    }
    settings.player = base.tuning;
    Names given = read_tuning(json, settings.player, [](const Json& member) { return member.key == "base"; });
    if (!base.path.empty()) base.overridden = std::move(given);
}

JsonObject write_player(const Settings& settings) {
    const PlayerBase& base = settings.player_base;
    const auto overridden = [&](std::string_view key) { return std::ranges::binary_search(base.overridden, key); };
    JsonObject object;
    if (!base.path.empty()) object.add_text("base", base.path);
    write_fields(object, player_fields(), settings.player, base.tuning, overridden);

    JsonObject jump;
    write_fields(jump, jump_fields(), settings.player.jump, base.tuning.jump,
                 [&](std::string_view key) { return overridden(std::string(jump_prefix).append(key)); });
    jump.add(settings.player.jump.extras);
    if (!jump.empty()) object.add("jump", jump.line());
    object.add(settings.player.extras);
    return object;
}

Sprites read_sprites(const Json& json) {
    Sprites sprites;
    for_each_member(json, [&](const Json& sprite) { sprites[sprite.key] = read_fields(sprite, sprite_fields()); });
    return sprites;
}

JsonObject write_sprites(const Sprites& sprites) {
    JsonObject object;
    for (const auto& [name, sprite] : sprites) object.add(name, write_fields(sprite_fields(), sprite));
    return object;
}

}  // namespace apsis
