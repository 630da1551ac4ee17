#include "core/check/named_files.h"
#include <algorithm>
#include "core/base/paths.h"
#include "core/picture/picture_facts.h"

namespace apsis {

NamedFiles::Facts NamedFiles::look_at(const std::string& given, bool as_picture) {
    const std::string path = paths::join(folder, given);
    const Result<> usable = as_picture && probe ? probe(path) : Result<>();
    Facts facts{path, reader.has(path), usable ? "" : usable.error().message};
    if (!reader.is_archive()) facts.slip = letter_case_.slip_in(path, folder);
    return facts;
}

const NamedFiles::Facts& NamedFiles::about(const std::string& given, bool as_picture) {
    const auto [entry, is_new] = known_.try_emplace({given, as_picture});
    if (is_new) entry->second = look_at(given, as_picture);
    return entry->second;
}

std::optional<NamedFiles::Contents> NamedFiles::look_into(const std::string& given) const {
    if (given.empty()) return std::nullopt;
    const Result<PictureFacts> facts = read_picture_facts(paths::join(folder, given), reader);
    if (!facts) return std::nullopt;
    Contents contents{facts->size};
    for (const PictureTag& tag : facts->tags) contents.tags.push_back(tag.name);
    return contents;
}

const std::optional<NamedFiles::Contents>& NamedFiles::contents_of(const std::string& given) {
    const auto [entry, is_new] = contents_.try_emplace(given);
    if (is_new) entry->second = look_into(given);
    return entry->second;
}

bool NamedFiles::have_changed() {
    const auto is_stale = [&](const auto& entry) {
        return look_at(entry.first.first, entry.first.second) != entry.second;
    };
    const auto holds_other = [&](const auto& entry) { return look_into(entry.first) != entry.second; };
    if (std::ranges::none_of(known_, is_stale) && std::ranges::none_of(contents_, holds_other)) return false;
    known_.clear();
    contents_.clear();
    return true;
}

}  // namespace apsis
