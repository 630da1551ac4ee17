#include "core/format/json.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/format/conflict_markers.h"

namespace apsis {
namespace {

/// Bounds the memory that one entity, or a file without its entities, can take.
constexpr std::size_t max_values_held = 2'000'000;
/// Bounds the time that a file can take.
constexpr std::size_t max_values_read = 24'000'000;
/// Up to this many keys, comparing each with each is quicker than a set.
constexpr std::size_t few_keys = 12;

/// Whether `number_text` is sure to spell the number as the file did. It may say no where the answer is yes.
bool is_plainly_spelt(double number, std::string_view spelling) {
    constexpr double least_without_exponent = 1e-6;
    const bool has_exponent = std::ranges::any_of(spelling, [](char c) { return c == 'e' || c == 'E'; });
    const bool fits_a_double = spelling.size() <= std::numeric_limits<double>::digits10;
    return !has_exponent && fits_a_double && !spelling.ends_with('0') && std::abs(number) >= least_without_exponent;
}

/// JSON text has no binary values, so that type is free to hold a number's digits.
Json spelt_number(std::string_view spelling) {
    Json::binary_t::container_type digits(spelling.begin(), spelling.end());
    // The lexer hands over the point as the locale of the program has it.
    std::ranges::replace(digits, ',', '.');
    return Json::binary(std::move(digits));
}

/// Our words for a syntax error, from the library's.
std::string_view cause_in(std::string_view message) {
    constexpr std::string_view bad_escape = "a \\u escape is not a Unicode character";
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> causes{{
        {"invalid string: '\\u'", bad_escape},
        {"invalid string: surrogate", bad_escape},
        {"invalid string", R"(text holds a line break, a tab or a lone backslash; write \n, \t or \\)"},
        {"invalid number", "a number is not finished"},
        {"parsing object key", "a key in double quotes is expected here"},
        {"parsing object separator", "a colon is expected after the key"},
        {"parsing object", "a comma or a closing } is expected here"},
        {"parsing array", "a comma or a closing ] is expected here"},
    }};
    // What follows is quoted from the file, and could say anything.
    message = message.substr(0, message.find("; last read"));
    for (const auto& [theirs, ours] : causes) {
        if (message.find(theirs) != std::string_view::npos) return ours;
    }
    return "a value is expected here: text in double quotes, a number, true, false, null, [ or {";
}

/// The bare word that an offset lies in or just after, such as `NaN`, `True` or a key with no quotes.
std::string_view word_at(std::string_view text, std::size_t offset) {
    constexpr std::string_view ends_of_words = " \t\r\n,:[]{}";
    const bool is_after = offset > 0 && ends_of_words.find(text[offset]) != std::string_view::npos;
    if (is_after) --offset;
    const std::size_t start = text.find_last_of(ends_of_words, offset) + 1;
    return text.substr(start, text.find_first_of(ends_of_words, start) - start);
}

/// An iterator over the text that leaves word of how far the parser has come, which the parser does not tell.
struct WatchedIterator {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char* at;
    const char** last_read;

    reference operator*() const { return *at; }
    bool operator==(const WatchedIterator& other) const { return at == other.at; }
    WatchedIterator& operator++() {
        *last_read = at;
        ++at;
        return *this;
    }
};

/// The library's destructor guards against any depth by moving every value onto a list first, which took a seventh of
/// a large load. Our depth is limited, so plain recursion is safe.
void empty_out(Json& value) {
    if (value.is_array()) {
        for (Json& element : value.get_ref<Json::array_t&>()) empty_out(element);
        value.clear();
    } else if (value.is_object()) {
        for (auto& [key, member] : value.get_ref<Json::object_t&>()) empty_out(member);
        value.clear();
    }
}

/// Unwinds the parser. It never leaves `parse_json`.
struct BadText {
    std::size_t offset;
    std::string cause;
};

/// Builds values from the events of the library's SAX parser.
class ValueBuilder {
public:
    ValueBuilder(std::string_view text, const JsonStream& stream)
        : text_(text), last_read_(text.data()), stream_(stream) {}

    ParsedJson parse() {
        constexpr bool refuses_more_after_the_end = true;
        constexpr bool allows_comments = true;
        Json::sax_parse(WatchedIterator{text_.data(), &last_read_},
                        WatchedIterator{text_.data() + text_.size(), &last_read_}, this, Json::input_format_t::json,
                        refuses_more_after_the_end, allows_comments);
        return {loose_.front().value, offsets_};
    }

    // The parser's events. Each returns whether to go on.
    bool null() { return add_scalar(nullptr); }
    bool boolean(bool flag) { return add_scalar(flag); }
    bool number_unsigned(std::uint64_t number) { return add_scalar(number); }
    /// Only a number with a minus sign comes here.
    bool number_integer(std::int64_t number) {
        return number == 0 ? add_scalar(spelt_number("-0")) : add_scalar(number);
    }
    bool number_float(double number, const std::string& spelling) {
        return is_plainly_spelt(number, spelling) ? add_scalar(number) : add_scalar(spelt_number(spelling));
    }
    bool string(const std::string& text) { return add_scalar(text); }
    static bool binary(const Json::binary_t& /*never_in_text*/) { return false; }

    bool key(const std::string& name) {
        loose_.emplace_back().key = name;
        awaits_value_ = true;
        return true;
    }

    bool start_object(std::size_t /*size*/) { return open(); }

    bool start_array(std::size_t /*size*/) {
        const bool is_in_top_object = open_.size() == 1 && awaits_value_;
        if (is_in_top_object && stream_.take_element && loose_.back().key == stream_.key) is_streaming_ = true;
        return open();
    }

    bool end_object() {
        refuse_repeated_key(innermost_items());
        Json::object_t members;
        members.reserve(innermost_items().size());
        for (Item& item : innermost_items()) members.emplace_back(std::move(item.key), std::move(item.value));
        return close(std::move(members));
    }

    bool end_array() {
        if (open_.size() == streamed_depth) is_streaming_ = false;
        Json::array_t elements;
        elements.reserve(innermost_items().size());
        for (Item& item : innermost_items()) elements.push_back(std::move(item.value));
        return close(std::move(elements));
    }

    bool parse_error(std::size_t bytes_read, const std::string& token, const Json::exception& error) const {
        constexpr int number_overflow = 406;
        const std::size_t at = std::min(bytes_read - 1, text_.size());
        if (error.id == number_overflow)
            throw BadText{at, fmt::format("the number {} is too large.", in_quotes(token))};

        const std::string_view before = trimmed(text_.substr(0, at));
        const std::string_view rest = text_.substr(at);
        if (before.ends_with(',') && (rest.starts_with('}') || rest.starts_with(']'))) {
            throw BadText{static_cast<std::size_t>(&before.back() - text_.data()),
                          fmt::format("not valid JSON: remove the comma before the closing {}.", rest.front())};
        }
        const std::string_view message = error.what();
        std::string cause(cause_in(message));
        const bool met_bare_word = message.find("- invalid literal") != std::string_view::npos;
        if (met_bare_word && !rest.empty()) cause += ", not " + in_quotes(word_at(text_, at));
        if (open_.empty() && !loose_.empty()) cause = "there is more after the end of the top value";
        if (!open_.empty() && trimmed(rest).empty()) cause = "the file ends too soon, as if cut off";
        throw BadText{at, fmt::format("not valid JSON: {}.", cause)};
    }

private:
    /// The top object, and the streamed array in it.
    static constexpr std::size_t streamed_depth = 2;

    /// A value that is not yet in the array or the object that it belongs to.
    struct Item {
        std::string key;
        Json value;
        std::size_t number = 0;  ///< Its place in `offsets_`.
    };

    std::size_t offset() const { return static_cast<std::size_t>(last_read_ - text_.data()); }
    std::span<Item> innermost_items() { return std::span(loose_).subspan(open_.back() + 1); }

    /// For the value that starts here. It is null as yet.
    Item& next_item() {
        ++values_read_;
        if (offsets_.size() == max_values_held)
            throw BadText{offset(), "more values than the limit of 2,000,000 in one entity, or outside the entities."};
        if (values_read_ > max_values_read)
            throw BadText{offset(), "more values than the limit of 24,000,000 in a file."};
        if (!awaits_value_) loose_.emplace_back();
        awaits_value_ = false;
        loose_.back().number = offsets_.size();
        offsets_.push_back(offset());
        return loose_.back();
    }

    template <class Scalar>
    bool add_scalar(const Scalar& value) {
        next_item().value = value;
        hand_over_if_streamed();
        return true;
    }

    bool open() {
        if (open_.size() == limits::nesting)
            throw BadText{offset(), fmt::format("nested deeper than the limit of {} levels.", limits::nesting)};
        next_item();
        open_.push_back(loose_.size() - 1);
        return true;
    }

    bool close(Json&& container) {
        loose_.resize(open_.back() + 1);
        loose_.back().value = std::move(container);
        open_.pop_back();
        hand_over_if_streamed();
        return true;
    }

    /// For the value that has just been finished.
    void hand_over_if_streamed() {
        if (!is_streaming_ || open_.size() != streamed_depth) return;
        Item& element = loose_.back();
        stream_.take_element({element.value, std::span(offsets_).subspan(element.number)});
        offsets_.resize(element.number);
        empty_out(element.value);
        loose_.pop_back();
    }

    void refuse_repeated_key(std::span<const Item> members) const {
        std::set<std::string_view> keys;
        for (auto member = members.begin(); member != members.end(); ++member) {
            bool is_repeated = false;
            if (members.size() <= few_keys) {
                is_repeated = std::ranges::find(members.begin(), member, member->key, &Item::key) != member;
            } else {
                is_repeated = !keys.insert(member->key).second;
            }
            if (!is_repeated) continue;
            throw BadText{offsets_[member->number],
                          fmt::format("duplicate key {}: it appears twice in one object.", in_quotes(member->key))};
        }
    }

    std::string_view text_;
    const char* last_read_;
    const JsonStream& stream_;
    bool is_streaming_ = false;

    std::vector<Item> loose_;           ///< Each array or object that is open, followed by its items so far.
    std::vector<std::size_t> open_;     ///< Their places in `loose_`, from the outermost.
    bool awaits_value_ = false;         ///< The last item is only a key so far.
    std::vector<std::size_t> offsets_;  ///< Of each value that is held, in the order of the text.
    std::size_t values_read_ = 0;
};

/// Lists the value and all that is in it, in the order of the text.
void list_values(const Json& value, std::vector<const Json*>& values) {
    values.push_back(&value);
    if (!value.is_structured()) return;
    for (const Json& item : value) list_values(item, values);
}

}  // namespace

std::optional<double> numeric_value(const Json& value) {
    if (value.is_number()) return value.get<double>();
    // What is too small for a double is zero.
    if (value.is_binary()) return parse_number(spelling_of(value)).value_or(0);
    return std::nullopt;
}

std::string spelling_of(const Json& number) {
    if (number.is_binary()) return {number.get_binary().begin(), number.get_binary().end()};
    if (number.is_number_unsigned()) return std::to_string(number.get<std::uint64_t>());
    if (number.is_number_integer()) return std::to_string(number.get<std::int64_t>());
    return number_text(number.get<double>());
}

std::size_t ParsedJson::offset_of(const Json* part) const {
    std::vector<const Json*> values;
    list_values(value, values);
    const auto found = std::ranges::find(values, part);
    return found == values.end() ? offsets.front() : offsets[static_cast<std::size_t>(found - values.begin())];
}

Result<> parse_json(std::string_view text, const TakeJson& take_top, const JsonStream& stream) {
    if (trimmed(text).empty()) return fail("the file is empty.");
    try {
        ValueBuilder builder(text, stream);
        take_top(builder.parse());
        return {};
    } catch (const BadText& bad) {
        if (const std::optional<Error> markers = conflict_marker_error(text)) return fail(*markers);
        return fail(fmt::format("line {}: {}", line_of(text, bad.offset), bad.cause));
    }
}

std::optional<std::string> parse_json_string(std::string_view text) {
    std::optional<std::string> found;
    const Result<> parsed = parse_json(text, [&](const ParsedJson& top) {
        if (top.value.is_string()) found = top.value.get<std::string>();
    });
    return parsed ? found : std::nullopt;
}

bool has_comments(std::string_view text) {
    if (text.find("//") == std::string_view::npos && text.find("/*") == std::string_view::npos) return false;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\') {
            ++i;  // What is escaped cannot end the string.
        } else if (text[i] == '"') {
            in_string = !in_string;
        } else if (text[i] == '/' && !in_string) {
            return true;
        }
    }
    return false;
}

std::size_t line_of(std::string_view text, std::size_t offset) {
    std::size_t line = 1;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        const bool is_lone_return = text[i] == '\r' && !text.substr(i + 1).starts_with('\n');
        if (text[i] == '\n' || is_lone_return) ++line;
    }
    return line;
}

}  // namespace apsis
