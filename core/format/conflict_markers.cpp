#include "core/format/conflict_markers.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"

namespace apsis {
namespace {

/// Git's own. A repository may ask for more.
constexpr std::size_t shortest_marker = 7;

/// The signs of a conflict's markers, in their order: before ours, the base, theirs, and the text that follows.
constexpr std::string_view marker_signs = "<|=>";

/// How many times the line repeats its sign, or zero if it is no marker.
std::size_t marker_length(std::string_view line) {
    if (line.empty() || marker_signs.find(line.front()) == std::string_view::npos) return 0;
    const std::size_t length = std::min(line.find_first_not_of(line.front()), line.size());
    const bool ends_there = trimmed(line.substr(length, 1)).empty();
    return length >= shortest_marker && ends_there ? length : 0;
}

enum class MarkedSection { shared, ours, base, theirs };

/// Nothing if that marker cannot come there.
std::optional<MarkedSection> section_after(MarkedSection section, char sign) {
    using enum MarkedSection;
    if (sign == '<' && section == shared) return ours;
    if (sign == '|' && section == ours) return base;
    if (sign == '=' && (section == ours || section == base)) return theirs;
    if (sign == '>' && section == theirs) return shared;
    return std::nullopt;
}

void add_line(MarkedSides& sides, MarkedSection section, std::string_view line) {
    const bool is_shared = section == MarkedSection::shared;
    if (is_shared || section == MarkedSection::ours) sides.ours += line;
    if (is_shared || section == MarkedSection::theirs) sides.theirs += line;
    if (sides.base && (is_shared || section == MarkedSection::base)) *sides.base += line;
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    const std::size_t end = text.find('\n');
    const std::string_view line = end == std::string_view::npos ? text : text.substr(0, end + 1);
    text.remove_prefix(line.size());
    return line;
}

std::optional<std::size_t> first_conflict_marker(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t offset = text.size() - rest.size();
        if (marker_length(take_line(rest)) > 0) return offset;
    }
    return std::nullopt;
}

std::optional<Error> conflict_marker_error(std::string_view text) {
    const std::optional<std::size_t> marker = first_conflict_marker(text);
    if (!marker) return std::nullopt;
    const std::string_view before = text.substr(0, *marker);
    return Error{fmt::format("line {}: {}", std::ranges::count(before, '\n') + 1, conflict_marker_fault)};
}

Result<MarkedSides> split_at_markers(std::string_view text) {
    MarkedSides sides{.base = ""};
    MarkedSection section = MarkedSection::shared;
    std::size_t opening_length = 0;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        const std::size_t length = marker_length(line);
        if (section == MarkedSection::shared) opening_length = length;
        // A base that was itself merged with conflicts has longer markers, which are only its text.
        if (length == 0 || length != opening_length) {
            add_line(sides, section, line);
            continue;
        }
        const std::optional<MarkedSection> next = section_after(section, line.front());
        if (!next)
            return fail(fmt::format("line {}: this conflict marker is out of order, or has no partner.", number));
        if (section == MarkedSection::ours && next == MarkedSection::theirs) sides.base.reset();
        section = *next;
    }
    if (section != MarkedSection::shared) return fail("its last conflict has no closing marker.");
    return sides;
}

}  // namespace apsis
