#include "core/format/json.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include <array>
#include <cstdint>
#include "core/base/limits.h"
#include "core/base/text.h"

namespace apsis {
namespace {

/// Bounds the memory that one entity, or a file without its entities, can take.
constexpr std::size_t max_values_held = 2'000'000;

/// Walks the text for the parser, and lets the builder see how far it has got.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** reached;

    const char& operator*() const { return *at; }
    Cursor& operator++() {
        *reached = at++;
        return *this;
    }
    bool operator==(const Cursor& other) const { return at == other.at; }
};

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

/// The parser's message without its code, its position or the text that it last read, which may be long.
std::string plain_cause(std::string message) {
    if (const std::size_t dash = message.find(" - "); dash != std::string::npos) message.erase(0, dash + 3);
    if (const std::size_t read = message.find("; last read"); read != std::string::npos) message.erase(read);
    return message;
}

class Builder {
public:
    Builder(std::string_view text, const JsonStream& stream) : text_(text), reached_(text.data()), stream_(stream) {}

    Result<Json> build() {
        const Cursor first{text_.data(), &reached_};
        const Cursor last{text_.data() + text_.size(), &reached_};
        if (!nlohmann::json::sax_parse(first, last, this, nlohmann::json::input_format_t::json, true, true)) {
            return fail(std::move(error_));
        }
        return std::move(root_);
    }

    // The parser's interface. Returning false stops it.
    bool null() { return start(Json::Type::null) && finish(); }

    bool boolean(bool flag) {
        if (!start(Json::Type::boolean)) return false;
        last_->flag = flag;
        return finish();
    }

    bool number_integer(std::int64_t n) { return add_whole(n); }
    bool number_unsigned(std::uint64_t n) { return add_whole(n); }

    bool number_float(double n, const std::string& written) {
        if (!start(Json::Type::number)) return false;
        last_->number = n;
        last_->text = written;
        std::ranges::replace(last_->text, ',', '.');  // The parser puts in the locale's decimal mark.
        return finish();
    }

    bool string(std::string& text) {
        if (!start(Json::Type::string)) return false;
        last_->text = text;
        return finish();
    }

    static bool binary(nlohmann::json::binary_t&) { return false; }

    bool key(std::string& text) {
        open_.back()->items.emplace_back().key = text;
        return true;
    }

    bool start_object(std::size_t) { return open(Json::Type::object); }
    bool start_array(std::size_t) { return open(Json::Type::array); }
    bool end_array() { return close(); }

    bool end_object() {
        if (const Json* again = repeated_member(*open_.back())) {
            return refuse(again->offset,
                          fmt::format("duplicate key {}: it appears twice in one object.", in_quotes(again->key)));
        }
        return close();
    }

    bool parse_error(std::size_t, const std::string& token, const nlohmann::json::exception& error) {
        constexpr int number_overflow = 406;
        if (error.id == number_overflow)
            return refuse(offset(), fmt::format("the number {} is too large.", in_quotes(token)));
        const std::string cause = plain_cause(error.what());
        if ((cause.starts_with("unexpected end of input") || cause.ends_with("missing closing quote")) &&
            !open_.empty()) {
            return refuse(offset(), "not valid JSON: the file ends too soon, as if cut off.");
        }
        const std::string_view before = trimmed(text_.substr(0, offset()));
        if (before.ends_with(',') && (*reached_ == '}' || *reached_ == ']')) {
            return refuse(before.size(),
                          fmt::format("not valid JSON: remove the comma before the closing {}.", *reached_));
        }
        return refuse(offset(), fmt::format("not valid JSON: {}.", cause));
    }

private:
    std::size_t offset() const { return static_cast<std::size_t>(reached_ - text_.data()); }

    bool refuse(std::size_t at, std::string_view cause) {
        error_ = fmt::format("line {}: {}", line_of(text_, at), cause);
        return false;
    }

    /// Makes the next value in its place, where its key may have made it already.
    bool start(Json::Type type) {
        if (++held_ > max_values_held)
            return refuse(offset(), "more values than the limit of 2,000,000 in one entity, or outside the entities.");
        if (!open_.empty() && open_.back()->type == Json::Type::array) open_.back()->items.emplace_back();
        last_ = open_.empty() ? &root_ : &open_.back()->items.back();
        last_->type = type;
        last_->offset = offset();
        return true;
    }

    template <class Whole>
    bool add_whole(Whole n) {
        if (!start(Json::Type::number)) return false;
        std::array<char, 24> digits{};
        last_->number = static_cast<double>(n);
        last_->text.assign(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), n).ptr);
        return finish();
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
    const char* reached_;
    const JsonStream& stream_;
    std::vector<Json*> open_;
    Json* last_ = nullptr;
    Json root_;
    std::string error_;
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
    return Builder(text, stream).build();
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
