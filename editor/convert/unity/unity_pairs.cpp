#include "editor/convert/unity/unity_pairs.h"

#include <algorithm>
#include <charconv>

#include "core/base/text.h"
#include "core/format/encoding.h"

namespace apsis {
namespace {

std::string_view without_yaml_quotes(std::string_view text) {
    const bool is_quoted =
        text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front();
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

/// Unity writes all that is not ASCII as `\xXX` or `\uXXXX`. Returns how much of the text the escape takes up.
std::size_t append_yaml_escape(std::string& plain, std::string_view escape) {
    constexpr int hexadecimal = 16;
    constexpr std::uint32_t first_surrogate = 0xd800;
    constexpr std::uint32_t last_surrogate = 0xdfff;
    if (escape[1] != 'x' && escape[1] != 'u') {
        plain += escape[1];
        return 2;
    }
    const std::string_view digits = escape.substr(2, escape[1] == 'x' ? 2 : 4);
    std::uint32_t code = '?';
    std::from_chars(digits.data(), digits.data() + digits.size(), code, hexadecimal);
    append_utf8(plain, code >= first_surrogate && code <= last_surrogate ? '?' : code);
    return 2 + digits.size();
}

}  // namespace

void UnityPairs::start_line() {
    line_start_ = at_;
    const std::string_view line = text_.substr(at_, text_.find_first_of("\r\n", at_) - at_);
    const bool starts_document = line.starts_with("--- ");
    if (starts_document) object_ = unity_file_id(line.substr(line.find('&') + 1));
    const std::string_view words = trimmed(line);
    const bool holds_no_pair =
        starts_document || words.starts_with('%') || words.starts_with('#') || words.starts_with("//");
    if (holds_no_pair) at_ += line.size();
}

std::size_t UnityPairs::pass_to_colon() {
    if (at_ == 0) start_line();
    std::size_t name_start = at_;
    while (at_ < text_.size() && text_[at_] != ':') {
        const char c = text_[at_];
        ++at_;
        if (c == '{') ++braces_;
        if (c == '}' && braces_ > 0) --braces_;
        const bool ends_line = c == '\n' || (c == '\r' && !text_.substr(at_).starts_with('\n'));
        if (ends_line) {
            ++line_;
            start_line();
        }
        if (ends_line || c == '{' || c == '[' || c == ',') name_start = at_;
    }
    return name_start;
}

std::optional<UnityPair> UnityPairs::next() {
    const std::size_t name_start = pass_to_colon();
    if (at_ == text_.size()) return std::nullopt;
    UnityPair pair{.line = line_, .object = object_};
    std::string_view name = trimmed(text_.substr(name_start, at_ - name_start));
    pair.starts_item = name.starts_with("- ");
    if (pair.starts_item) name = trimmed(name.substr(2));
    const std::size_t column = name.empty() ? 0 : static_cast<std::size_t>(name.data() - text_.data()) - line_start_;
    pair.depth = is_json_ ? braces_ : column;
    pair.name = without_yaml_quotes(name);

    // In YAML, a value that is on a line of its own runs to its end, whatever it holds, unless it opens braces.
    ++at_;
    const std::size_t value_start = std::min(text_.find_first_not_of(" \t", at_), text_.size());
    const bool opens = text_.substr(value_start).starts_with('{') || text_.substr(value_start).starts_with('[');
    const bool has_own_line = !is_json_ && name_start == line_start_ && !opens;
    const std::size_t end = std::min(text_.find_first_of(has_own_line ? "\r\n" : ",{}[]\r\n", at_), text_.size());
    pair.value = trimmed(text_.substr(at_, end - at_));
    at_ = end;
    return pair;
}

std::string unity_text(std::string_view value) {
    std::string_view rest = without_yaml_quotes(value);
    std::string plain;
    while (!rest.empty()) {
        if (value.front() == '"' && rest.size() >= 2 && rest.front() == '\\') {
            rest.remove_prefix(append_yaml_escape(plain, rest));
            continue;
        }
        plain += rest.front();
        rest.remove_prefix(value.front() == '\'' && rest.starts_with("''") ? 2 : 1);
    }
    return plain;
}

std::uint64_t unity_file_id(std::string_view value) {
    std::int64_t id = 0;
    std::from_chars(value.data(), value.data() + value.size(), id);
    return static_cast<std::uint64_t>(id);
}

}  // namespace apsis
