#include "core/project/search.h"

#include <fmt/core.h>

#include <sstream>

#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/encoding.h"
#include "core/format/level_file.h"
#include "core/level/kind_fields.h"
#include "core/level/links.h"
#include "core/level/prefab_links.h"
#include "core/level/typing.h"
#include "core/project/mending.h"

namespace apsis {
namespace {

/// More than anyone scrolls through. The rest are only counted.
constexpr std::size_t most_listed_hits = 5000;

void add_property_texts(Names& texts, const Properties& properties) {
    for (const Property& property : properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        texts.push_back(text ? property.name + ": " + *text : property.name);
    }
}

/// All that it says in words, but for its name.
Names texts_of(const Entity& entity) {
    Names texts{std::string(kind_label(entity)), std::string(type_name(entity))};
    for (const Field<Entity>& field : fields_of(entity)) {
        if (field.type == FieldType::text && field.meaning != Meaning::entity)
            texts.push_back(std::get<std::string>(field.get(entity)));
    }
    add_property_texts(texts, entity.properties);
    return texts;
}

class Search {
public:
    Search(const Query& query, const files::Reader& reader)
        : query_(query), words_(folded_words(query.subject)), reader_(reader) {}

    void look_in(const std::string& path) {
        path_ = path;
        const std::size_t count_before = hits_.count;
        const Result<> read = look_in_file();
        if (!read) hits_.unreadable.push_back({path, {}, read.error().message});
        if (hits_.count > count_before) ++hits_.files;
    }

    SearchHits take_hits() { return std::move(hits_); }

private:
    void add_place(std::string text, std::optional<EntityKey> entity = std::nullopt) {
        ++hits_.count;
        if (hits_.listed.size() < most_listed_hits) hits_.listed.push_back({path_, std::move(entity), std::move(text)});
    }

    void add(const Entity& entity, const std::string& detail = {}) {
        std::string text = display_name(entity);
        if (!detail.empty() && detail != text) text += " · " + detail;
        text += fmt::format(" · at {}, {}", number_text(entity.position.x, 0), number_text(entity.position.y, 0));
        add_place(std::move(text), entity.key());
    }

    /// The first of the texts that holds the first word, if between them they hold every word.
    std::optional<std::string> match_among(Names texts) const {
        if (words_.empty()) return std::nullopt;
        const auto holding = [&](const std::string& word) {
            return std::ranges::find_if(
                texts, [&](const std::string& text) { return folded(text).find(word) != std::string::npos; });
        };
        if (std::ranges::any_of(words_, [&](const std::string& word) { return holding(word) == texts.end(); }))
            return std::nullopt;
        return *holding(words_.front());
    }

    bool is_subject(const std::string& file) const { return paths::is_within(file, query_.subject); }

    bool is_used_by_prefab_of(const Entity& entity, const Settings& settings) const {
        const Prefab* prefab = entity.is<Instance>() ? prefab_of(entity, settings) : nullptr;
        return prefab && std::ranges::count(prefab->shared_files, query_.subject) > 0;
    }

    Result<> look_in_file() {
        const FileKind kind = kind_of_file(path_);
        const bool is_level = kind == FileKind::level || kind == FileKind::prefab;
        if (query_.what == Query::For::words && match_among({paths::file_name(path_)}))
            add_place(paths::file_name(path_));
        if (is_level) return look_in_level(kind == FileKind::prefab ? prefab_format : level_format);
        if (!can_name_files(kind)) return {};
        if (query_.what == Query::For::words) return find_words_in_lines();
        if (query_.what == Query::For::file) return find_file_in_shared_file();
        return {};
    }

    Result<> look_in_level(FileFormat format) {
        const Result<LevelFile> file = reader_(path_).and_then(
            [&](std::string bytes) { return read_level(std::move(bytes), path_, format, reader_); });
        if (!file) return fail(file.error());
        switch (query_.what) {
            case Query::For::words: find_words(file->level); break;
            case Query::For::file: find_file(file->level); break;
            case Query::For::type: find_type(file->level); break;
            case Query::For::sprite: find_sprite(file->level); break;
        }
        return {};
    }

    void find_words(const Level& level) {
        Names own_texts{level.settings().name};
        add_property_texts(own_texts, level.settings().properties);
        if (const std::optional<std::string> text = match_among(std::move(own_texts))) add_place(*text);
        for (const Entity& entity : level.entities()) {
            // Ids are random letters, so only a whole one counts.
            if (entity.id == trimmed(query_.subject)) {
                add(entity, entity.id);
                continue;
            }
            Names texts = texts_of(entity);
            texts.insert(texts.begin(), display_name(entity));
            if (const std::optional<std::string> text = match_among(std::move(texts))) add(entity, *text);
        }
    }

    void find_file(const Level& level) {
        bool is_named = false;
        const Rewrite note = [&](const std::string& spelt) {
            is_named = is_named || is_subject(level.settings().resolve(spelt));
            return spelt;
        };
        Settings own = level.settings();
        own.prefabs.clear();  // Those follow from its instances.
        with_paths(Level(std::move(own), {}), note);
        if (is_named) add_place("Its settings");
        if (kind_of_file(path_) == FileKind::level && replay_path_of(path_) == query_.subject) add_place("Its replay");
        for (const Entity& entity : level.entities()) {
            if (entity.is_part) continue;
            is_named = false;
            with_paths(entity, note);
            if (is_named) {
                add(entity);
            } else if (is_used_by_prefab_of(entity, level.settings())) {
                add(entity, "through its prefab");
            }
        }
    }

    void find_type(const Level& level) {
        for (const Entity& entity : level.entities()) {
            if (type_name(entity) == query_.subject) add(entity);
        }
    }

    void find_sprite(const Level& level) {
        for (const Entity* entity : level.entities().of(kinds_of<Ground>)) {
            if (entity->as<Ground>()->sprite == query_.subject) add(*entity);
        }
    }

    Result<> find_words_in_lines() {
        return reader_(path_).and_then(decode_text).map([&](const std::string& text) {
            std::istringstream lines(text);
            for (std::string line; std::getline(lines, line);) {
                if (match_among({line})) add_place(std::string(trimmed(line)));
            }
        });
    }

    Result<> find_file_in_shared_file() {
        const Result<Names> named =
            reader_(path_).and_then([&](std::string bytes) { return paths_named_in(std::move(bytes), path_); });
        if (!named) return fail(named.error());
        if (std::ranges::any_of(*named, [&](const std::string& file) { return is_subject(file); }))
            add_place(paths::file_name(path_));
        return {};
    }

    const Query& query_;
    Names words_;
    const files::Reader& reader_;
    std::string path_;  ///< Of the file that is being looked in.
    SearchHits hits_;
};

}  // namespace

Names folded_words(std::string_view text) {
    Names words;
    std::istringstream stream(folded(text));
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

SearchHits search_project(const ProjectListing& listing, const Query& query, const files::Reader& reader) {
    Search search(query, reader);
    for (const std::string& path : listing.files) search.look_in(path);
    return search.take_hits();
}

}  // namespace apsis
