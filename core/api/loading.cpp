// Loading a simulation's level, and loading it again.

#include "core/api/parts.h"
#include "core/format/level_list.h"

namespace apsis {
namespace {

/// What errors call a text that stands for no file.
constexpr const char* name_of_lone_text = "level";

Result<std::shared_ptr<const LoadedLevel>> load_into(LevelFiles& files) {
    return read_sound_level(files).map([&](const Level& level) {
        return std::make_shared<const LoadedLevel>(level, std::make_shared<const LevelFiles>(files));
    });
}

Result<std::shared_ptr<const LoadedLevel>> load_from(LevelSource source) {
    LevelFiles files{std::move(source)};
    return load_into(files);
}

std::shared_ptr<const std::string> shared_text(std::string text) {
    return std::make_shared<const std::string>(std::move(text));
}

Result<LevelSource> source_at(const std::string& path, const FileReader& game) {
    const Result<std::vector<ListedLevel>> levels =
        check_path_for(game, path).and_then([&] { return list_levels_through(reader_for(game), path); });
    if (!levels) return fail(levels.error());
    LevelSource source{game, levels->front().path};
    // A pipe can be read only once.
    const bool is_stream = !game.read && files::exists(source.path) && !files::is_file(source.path);
    if (!is_stream) return source;
    return files::read(source.path).map([&](std::string text) {
        source.text = shared_text(std::move(text));
        return source;
    });
}

Result<LevelSource> source_of_text(std::string text, const std::string& path, const FileReader& game) {
    if (path.empty())
        return LevelSource{game.read ? game : no_files(), name_of_lone_text, shared_text(std::move(text))};
    return check_path_for(game, path).map([&] {
        return LevelSource{game, reader_for(game).absolute(path), shared_text(std::move(text))};
    });
}

}  // namespace

Loaded<Simulation> Simulation::load(const std::string& path) {
    return load_with({}, path);
}

Loaded<Simulation> Simulation::load_with(const FileReader& reader, const std::string& path) {
    const auto level = source_at(path, reader).and_then(load_from);
    if (!level) return {.error = level.error().message};
    return {Simulation(std::make_unique<Parts>(*level))};
}

Loaded<Simulation> Simulation::from_text(std::string text, const std::string& path, const FileReader& reader) {
    const auto level = source_of_text(std::move(text), path, reader).and_then(load_from);
    if (!level) return {.error = level.error().message};
    return {Simulation(std::make_unique<Parts>(*level))};
}

Loaded<Reloaded> Simulation::Parts::reload(LevelFiles& tried) {
    const auto edited = load_into(tried);
    if (!edited) return {.error = edited.error().message};
    const std::shared_ptr<const LevelFiles> earlier = files;
    const Result<> taken = take_level(*edited);
    if (!taken) return {.error = taken.error().message};
    watch = {};
    return {Reloaded{.level = true, .pictures = files->has_other_pictures_than(*earlier)}};
}

Loaded<Reloaded> Simulation::reload() {
    LevelFiles tried{parts_->files->source};
    return parts_->reload(tried);
}

Loaded<Reloaded> Simulation::reload_from_text(std::string text) {
    LevelFiles tried{parts_->files->source};
    tried.source.text = shared_text(std::move(text));
    return parts_->reload(tried);
}

Loaded<Reloaded> Simulation::reload_if_changed() {
    Parts& run = *parts_;
    if (!run.watch.has_news(run.files, ReloadWatch::Clock::now())) return {Reloaded{}};
    LevelFiles tried{run.files->source};
    Loaded<Reloaded> reloaded = run.reload(tried);
    if (reloaded) return reloaded;
    const bool has_really_failed = run.watch.confirm_failure(tried);
    return has_really_failed ? std::move(reloaded) : Loaded<Reloaded>{Reloaded{}};
}

}  // namespace apsis
