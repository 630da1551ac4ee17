#include "core/format/json.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include <array>
#include <cstdint>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/format/encoding.h"

// Its stack adds to a null pointer, and compares that, before it first takes memory.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

namespace apsis {
namespace {

/// Bounds the memory that one entity, or a file without its entities, can take.
constexpr std::size_t max_values_held = 2'000'000;
constexpr std::size_t max_values_read = 24'000'000;

const Json* repeated_member(const Json& object) {
    if (object.items.size() <= 12) {
        const auto again =
            std::ranges::find_if(object.items, [&](const Json& member) { return object.find(member.key) != &member; });
        return again == object.items.end() ? nullptr : &*again;
    }
    std::vector<const Json*> members;
    members.reserve(object.items.size());
    for (const Json& member : object.items) members.push_back(&member);
    std::sort(members.begin(), members.end(),
              [](const Json* a, const Json* b) { return std::tie(a->key, a->offset) < std::tie(b->key, b->offset); });
    const auto first = std::adjacent_find(members.begin(), members.end(),
                                          [](const Json* a, const Json* b) { return a->key == b->key; });
    return first == members.end() ? nullptr : *(first + 1);
}

std::string_view cause_of(rapidjson::ParseErrorCode code) {
    switch (code) {
        case rapidjson::kParseErrorDocumentRootNotSingular: return "there is more after the end of the top value";
        case rapidjson::kParseErrorObjectMissName: return "a key in double quotes is expected here";
        case rapidjson::kParseErrorObjectMissColon: return "a colon is expected after the key";
        case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket: return "a comma or a closing } is expected here";
        case rapidjson::kParseErrorArrayMissCommaOrSquareBracket: return "a comma or a closing ] is expected here";
        case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
        case rapidjson::kParseErrorStringUnicodeSurrogateInvalid: return "a \\u escape is not a Unicode character";
        case rapidjson::kParseErrorStringEscapeInvalid:
        case rapidjson::kParseErrorStringInvalidEncoding:
            return R"(text holds a line break, a tab or a lone backslash; write \n, \t or \\)";
        case rapidjson::kParseErrorNumberMissFraction:
        case rapidjson::kParseErrorNumberMissExponent: return "a number is not finished";
        default: return "a value is expected here: text in double quotes, a number, true, false, null, [ or {";
    }
}

class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    Builder(std::string_view text, const JsonStream& stream)
        : text_(text), input_(text.data(), text.size()), stream_(stream) {}

    Result<Json> build() {
        const rapidjson::ParseResult parsed =
            rapidjson::Reader().Parse<rapidjson::kParseCommentsFlag | rapidjson::kParseNumbersAsStringsFlag>(input_,
                                                                                                             *this);
        if (parsed.IsError() && error_.empty()) explain(parsed.Code(), parsed.Offset());
        if (!error_.empty()) return fail(std::move(error_));
        return std::move(root_);
    }

    // The parser's interface. Returning false stops it.
    // NOLINTBEGIN(readability-identifier-naming)
    bool Null() { return start(Json::Type::null) && finish(); }

    bool Bool(bool flag) {
        if (!start(Json::Type::boolean)) return false;
        last_->flag = flag;
        return finish();
    }

    bool RawNumber(const char* digits, unsigned size, bool) {
        if (!start(Json::Type::number)) return false;
        const std::string_view written(digits, size);
        last_->text = written;
        const bool is_in_range = std::from_chars(digits, digits + size, last_->number).ec == std::errc();
        // What is too small for a double is zero.
        const bool is_tiny =
            !is_in_range && (written.find('-', 1) != std::string_view::npos ||
                             (written.find_first_of("eE") == std::string_view::npos && written.find('.') <= 2));
        return is_in_range || is_tiny
                   ? finish()
                   : refuse(offset(), fmt::format("the number {} is too large.", in_quotes(written)));
    }

    bool String(const char* text, unsigned size, bool) {
        return start(Json::Type::string) && take_text(last_->text, {text, size}) && finish();
    }
    bool Key(const char* text, unsigned size, bool) {
        return take_text(open_.back()->items.emplace_back().key, {text, size});
    }
    bool StartObject() { return open(Json::Type::object); }
    bool StartArray() { return open(Json::Type::array); }
    bool EndArray(unsigned) { return close(); }

    bool EndObject(unsigned) {
        const Json* again = repeated_member(*open_.back());
        return again ? refuse(again->offset,
                              fmt::format("duplicate key {}: it appears twice in one object.", in_quotes(again->key)))
                     : close();
    }
    // NOLINTEND(readability-identifier-naming)

private:
    std::size_t offset() const { return input_.Tell(); }

    void explain(rapidjson::ParseErrorCode code, std::size_t at) {
        const std::string_view before = trimmed(text_.substr(0, at));
        const std::string_view after = text_.substr(std::min(at, text_.size()));
        const bool is_cut_off = code != rapidjson::kParseErrorDocumentRootNotSingular && !open_.empty() &&
                                (trimmed(after).empty() || code == rapidjson::kParseErrorStringMissQuotationMark ||
                                 offset() == text_.size());
        if (code == rapidjson::kParseErrorNumberTooBig) {
            refuse(at, fmt::format("the number {} is too large.",
                                   in_quotes(after.substr(0, after.find_first_not_of("0123456789+-.eE")))));
        } else if (before.ends_with(',') && (after.starts_with('}') || after.starts_with(']'))) {
            refuse(static_cast<std::size_t>(&before.back() - text_.data()),
                   fmt::format("not valid JSON: remove the comma before the closing {}.", after.front()));
        } else {
            refuse(at, fmt::format("not valid JSON: {}.",
                                   is_cut_off ? "the file ends too soon, as if cut off" : cause_of(code)));
        }
    }

    /// The parser lets half of a surrogate pair through, as three bytes that start so.
    bool take_text(std::string& to, std::string_view text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '\xED' && utf8_length(text.substr(at)) == 0)
                return refuse(offset(), "not valid JSON: a \\u escape is not a Unicode character.");
        }
        to = text;
        return true;
    }

    bool refuse(std::size_t at, std::string_view cause) {
        error_ = fmt::format("line {}: {}", line_of(text_, at), cause);
        return false;
    }

    /// Makes the next value in its place, where its key may have made it already.
    bool start(Json::Type type) {
        if (++held_ > max_values_held)
            return refuse(offset(), "more values than the limit of 2,000,000 in one entity, or outside the entities.");
        if (++read_ > max_values_read) return refuse(offset(), "more values than the limit of 24,000,000 in a file.");
        if (!open_.empty() && open_.back()->type == Json::Type::array) open_.back()->items.emplace_back();
        last_ = open_.empty() ? &root_ : &open_.back()->items.back();
        last_->type = type;
        last_->offset = offset();
        return true;
    }

    bool in_stream() const {
        return open_.size() == 2 && stream_.element && open_[1]->type == Json::Type::array &&
               open_[1]->key == stream_.key;
    }

    bool open(Json::Type type) {
        if (open_.size() == limits::nesting)
            return refuse(offset(), fmt::format("nested deeper than the limit of {} levels.", limits::nesting));
        if (!start(type)) return false;
        open_.push_back(last_);
        // A file of empty lists must not take room for what they do not hold.
        if (held_ < 10'000) last_->items.reserve(type == Json::Type::array ? 2 : 6);
        if (in_stream()) held_before_stream_ = held_;
        return true;
    }

    bool close() {
        open_.pop_back();
        return finish();
    }

    bool finish() {
        if (!in_stream()) return true;
        stream_.element(open_.back()->items.back());
        open_.back()->items.clear();
        held_ = held_before_stream_;
        return true;
    }

    std::string_view text_;
    rapidjson::MemoryStream input_;
    const JsonStream& stream_;
    std::vector<Json*> open_;
    Json* last_ = nullptr;
    Json root_;
    std::string error_;
    std::size_t read_ = 0;
    std::size_t held_ = 0;
    std::size_t held_before_stream_ = 0;
};

}  // namespace

const Json* Json::find(std::string_view member) const {
    if (type != Type::object) return nullptr;
    const auto found = std::find_if(items.begin(), items.end(), [&](const Json& item) { return item.key == member; });
    return found == items.end() ? nullptr : &*found;
}

Result<Json> parse_json(std::string_view text, const JsonStream& stream) {
    if (trimmed(text).empty()) return fail("the file is empty.");
    if (text.find('\n') != std::string_view::npos || text.find('\r') == std::string_view::npos)
        return Builder(text, stream).build();
    // The parser ends a comment only at a line feed.
    std::string with_line_feeds(text);
    std::ranges::replace(with_line_feeds, '\r', '\n');
    return Builder(with_line_feeds, stream).build();
}

bool has_comments(std::string_view text) {
    if (text.find("//") == std::string_view::npos && text.find("/*") == std::string_view::npos) return false;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\') {
            ++i;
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
        if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i + 1).starts_with('\n'))) ++line;
    }
    return line;
}

}  // namespace apsis
