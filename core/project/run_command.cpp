#include "core/project/run_command.h"

#include <algorithm>
#include <array>
#include <optional>

namespace apsis {
namespace {

/// In bytes. About ten lines of the question that shows it.
constexpr std::size_t longest_command = 600;

bool is_control_character(char c) {
    return static_cast<unsigned char>(c) < ' ' || c == '\x7f';
}

std::string filled_word(std::string_view word, const std::string& bundle, const std::string& level) {
    const std::array<std::pair<std::string_view, std::string_view>, 2> meanings{
        {{"{bundle}", bundle}, {"{level}", level}}};
    std::string filled;
    while (!word.empty()) {
        const auto* const found =
            std::ranges::find_if(meanings, [&](const auto& meaning) { return word.starts_with(meaning.first); });
        const bool is_placeholder = found != meanings.end();
        filled += is_placeholder ? found->second : word.substr(0, 1);
        word.remove_prefix(is_placeholder ? found->first.size() : 1);
    }
    return filled;
}

/// Small letters between braces, as a slip in a placeholder would be. Empty if there are none.
std::string unknown_placeholder_in(const std::string& word) {
    const std::string rest = filled_word(word, "", "");
    for (std::size_t open = rest.find('{'); open != std::string::npos; open = rest.find('{', open + 1)) {
        const std::size_t end = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz", open + 1);
        if (end != std::string::npos && end > open + 1 && rest[end] == '}') return rest.substr(open, end - open + 1);
    }
    return "";
}

}  // namespace

Result<Names> words_of_command(std::string_view command) {
    if (command.size() > longest_command) return fail("The command is longer than the limit of 600 bytes.");
    if (std::ranges::any_of(command, is_control_character))
        return fail("The command holds a line break, a tab or another control character.");
    Names words;
    bool is_in_word = false;
    std::optional<char> quote;
    for (const char c : command) {
        if (c == ' ' && !quote) {
            is_in_word = false;
            continue;
        }
        if (!is_in_word) words.emplace_back();
        is_in_word = true;
        if (c == quote) {
            quote.reset();
        } else if (!quote && (c == '"' || c == '\'')) {
            quote = c;
        } else {
            words.back() += c;
        }
    }
    if (quote) return fail("The command opens a quote that it does not close.");
    if (words.empty() || words.front().empty()) return fail("The command names no program.");
    for (const std::string& word : words) {
        const std::string unknown = unknown_placeholder_in(word);
        if (!unknown.empty())
            return fail("The command has " + unknown + ", but only {bundle} and {level} are filled in.");
    }
    return words;
}

Names with_placeholders_filled(Names words, const std::string& bundle, const std::string& level) {
    for (std::string& word : words) word = filled_word(word, bundle, level);
    return words;
}

std::string shown_command(const Names& words) {
    std::string line;
    for (const std::string& word : words) {
        const bool needs_quotes = word.empty() || word.find_first_of(" \"'") != std::string::npos;
        const char quote = word.find('"') == std::string::npos ? '"' : '\'';
        if (!line.empty()) line += ' ';
        line += needs_quotes ? quote + word + quote : word;
    }
    return line;
}

}  // namespace apsis
