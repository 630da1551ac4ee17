#include "editor/convert/maps/tiled/tiled_world.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <memory>
#include <span>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/maps/tiled/map_files.h"
#include "editor/convert/maps/tiled/tiled_parts.h"

namespace apsis {
namespace {

/// A real world has one or two.
constexpr std::size_t most_world_patterns = 100;
/// A sound pattern takes a few steps for each letter of a name. One that backtracks without end is stopped here.
constexpr std::uint32_t most_pattern_steps = 10'000;

/// A regular expression in Perl's syntax, as Tiled's are, that captures two numbers from a file's name.
class MapNamePattern {
public:
    explicit MapNamePattern(const std::string& text) : text_(text) {
        int error = 0;
        PCRE2_SIZE at = 0;
        code_.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), 0, &error, &at, nullptr));
        if (!code_) refuse("is not a valid regular expression");
        std::uint32_t groups = 0;
        pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &groups);
        if (groups != 2) refuse("must have two groups in brackets, for x and y");
        pcre2_set_match_limit(limits_.get(), most_pattern_steps);
    }

    /// Nothing if it does not match.
    std::optional<Vec2> numbers_in(std::string_view name) const {
        const int matched = pcre2_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(name.data()), name.size(), 0, 0,
                                        match_.get(), limits_.get());
        if (matched == PCRE2_ERROR_NOMATCH) return std::nullopt;
        if (matched < 0) refuse("takes too long to match");
        const std::span<const PCRE2_SIZE> ends(pcre2_get_ovector_pointer(match_.get()), std::size_t{2} * spans);
        const auto number = [&](std::size_t group) {
            const PCRE2_SIZE start = ends[2 * group];
            return start == PCRE2_UNSET ? 0 : parse_number(name.substr(start, ends[2 * group + 1] - start)).value_or(0);
        };
        return Vec2{number(1), number(2)};
    }

private:
    static constexpr std::uint32_t spans = 3;  ///< The whole match, and the two groups.

    [[noreturn]] void refuse(const std::string& fault) const {
        throw Refusal("the pattern " + in_quotes(text_) + " " + fault + ".");
    }

    std::string text_;
    std::unique_ptr<pcre2_code, void (*)(pcre2_code*)> code_{nullptr, pcre2_code_free};
    std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> match_{pcre2_match_data_create(spans, nullptr),
                                                                          pcre2_match_data_free};
    std::unique_ptr<pcre2_match_context, void (*)(pcre2_match_context*)> limits_{pcre2_match_context_create(nullptr),
                                                                                 pcre2_match_context_free};
};

/// In natural order.
std::vector<WorldMember> maps_matching(Node pattern, const std::string& folder) {
    const MapNamePattern matcher(pattern["regexp"].text());
    const Vec2 pitch = pair_of(pattern, "multiplierX", "multiplierY", 1);
    const Vec2 offset = pair_of(pattern, "offsetX", "offsetY");
    std::map<std::string, Vec2> places;
    Names matched;
    for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{})) {
        if (entry.is_folder || !has_map_ending(entry.name)) continue;
        const std::optional<Vec2> numbers = matcher.numbers_in(entry.name);
        if (!numbers) continue;
        matched.push_back(paths::join(folder, entry.name));
        places[matched.back()] = scaled(*numbers, pitch) + offset;
    }
    sort_naturally(matched);
    std::vector<WorldMember> members;
    members.reserve(matched.size());
    for (const std::string& path : matched) members.push_back({path, places.at(path)});
    return members;
}

}  // namespace

std::vector<WorldMember> maps_of_tiled_world(const ForeignFile& world, Notes& dropped) {
    const Node root = world.root();
    const std::string name = in_quotes(paths::file_name(world.path()));
    std::vector<WorldMember> members;
    for (const Node map : root["maps"].items()) {
        if (map["fileName"].text().empty()) throw Refusal(R"(one of its "maps" has no "fileName".)");
        members.push_back({world.resolve(map["fileName"].text()), pair_of(map, "x", "y")});
    }
    if (root["patterns"].size() > most_world_patterns) throw Refusal("it has more patterns than the limit of 100.");
    for (const Node pattern : root["patterns"].items()) {
        const std::vector<WorldMember> matched = maps_matching(pattern, paths::parent(world.path()));
        if (matched.empty())
            dropped.add("The pattern " + in_quotes(pattern["regexp"].text()) + " of " + name +
                        ", which no map matches");
        members.insert(members.end(), matched.begin(), matched.end());
    }
    if (!root["properties"].items().empty() || !root["class"].text().empty())
        dropped.add("The class and properties of the world " + name);
    return members;
}

}  // namespace apsis
