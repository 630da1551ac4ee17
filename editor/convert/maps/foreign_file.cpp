#include "editor/convert/maps/foreign_file.h"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/encoding.h"
#include "core/format/json.h"
#include "editor/convert/maps/import_limits.h"

namespace apsis {
namespace {

/// In bytes. Up to this, a faulty file is read again for a better message.
constexpr std::size_t most_explained_size = 4'000'000;

/// The offset just after the string, comment or other character that starts at `at`. It may be past the end.
std::size_t after_token(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//")) return std::min(text.find_first_of("\r\n", at), text.size());
    if (rest.starts_with("/*")) return std::min(text.find("*/", at + 2), text.size()) + 2;
    if (!rest.starts_with('"')) return at + 1;
    ++at;
    while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
    return at + 1;
}

/// Refuses, before any memory is taken, what would take too much of it or of the stack.
void hold_json_to_limits(std::string_view text) {
    int depth = 0;
    std::size_t memory = 0;
    for (std::size_t at = 0; at < text.size(); at = after_token(text, at)) {
        const char c = text[at];
        if (c == '[' || c == '{') ++depth;
        if (c == ']' || c == '}') depth = std::max(depth - 1, 0);
        memory += import_limits::weight_in_json(c);
        if (depth > limits::nesting)
            throw Refusal(fmt::format("line {}: nested deeper than the limit of 64 levels.", line_of(text, at)));
        if (memory > import_limits::json_weight)
            throw Refusal("it holds more values than an import can take: about 6,000,000 fields, or 40,000,000 cells.");
    }
}

nlohmann::json parse_foreign_json(const std::string& text) {
    hold_json_to_limits(text);
    try {
        constexpr bool throws = true;
        constexpr bool allows_comments = true;
        return nlohmann::json::parse(text, nullptr, throws, allows_comments);
    } catch (const nlohmann::json::parse_error& error) {
        if (text.size() < most_explained_size) {
            const Result<> explained = parse_json(text, [](const ParsedJson&) {});
            if (!explained) throw Refusal(explained.error().message);
        }
        const bool cut_off = error.byte > text.size();
        throw Refusal(fmt::format("line {}: not valid JSON{}.", line_of(text, error.byte - 1),
                                  cut_off ? ": the file ends too soon, as if cut off" : ""));
    } catch (const nlohmann::json::out_of_range&) {
        throw Refusal("it holds a number that is too large.");
    }
}

}  // namespace

Node::Node(const nlohmann::json& json, std::string_view key) : json_(json.is_null() ? nullptr : &json), key_(key) {}

void Node::refuse(std::string_view wanted) const {
    std::string given = std::string("an ") + json_->type_name();
    if (!json_->is_structured()) given = is_text() ? in_quotes(text()) : json_->dump();
    throw Refusal(fmt::format("{} must be {}, not {}.", in_quotes(key_), wanted, given));
}

Node Node::operator[](std::string_view key) const {
    if (!json_) return {};
    if (!is_object()) refuse("an object");
    const auto found = json_->find(std::string(key));
    return found == json_->end() ? Node() : Node(*found, key);
}

bool Node::is_text() const {
    return json_ && json_->is_string();
}

bool Node::is_flag() const {
    return json_ && json_->is_boolean();
}

bool Node::is_list() const {
    return json_ && json_->is_array();
}

bool Node::is_object() const {
    return json_ && json_->is_object();
}

double Node::number(double absent) const {
    if (!json_) return absent;
    std::optional<double> number;
    if (json_->is_number()) number = json_->get<double>();
    if (is_text()) number = parse_number(text());
    if (!number) refuse("a number");
    if (std::abs(*number) > import_limits::largest_number) refuse("a number of at most 15 digits");
    return *number;
}

std::int64_t Node::whole(std::int64_t least, std::int64_t most, std::int64_t absent) const {
    if (!json_) return absent;
    const auto whole = static_cast<std::int64_t>(number());
    if (static_cast<double>(whole) != number() || whole < least || whole > most)
        refuse(fmt::format("a whole number from {} to {}", least, most));
    return whole;
}

bool Node::flag(bool absent) const {
    if (!json_) return absent;
    if (is_flag()) return json_->get<bool>();
    const std::string word = lower_case(trimmed(text()));
    if (word != "true" && word != "false" && word != "1" && word != "0") refuse("true or false");
    return word == "true" || word == "1";
}

std::string Node::text() const {
    if (!json_) return "";
    if (json_->is_structured()) refuse("text");
    if (json_->is_number_float()) return number_text(json_->get<double>());
    return is_text() ? json_->get<std::string>() : json_->dump();
}

std::size_t Node::size() const {
    if (json_ && !is_list()) refuse("a list");
    return json_ ? json_->size() : 0;
}

Node Node::at(std::size_t index) const {
    return index < size() ? Node((*json_)[index], key_) : Node();
}

std::vector<Node> Node::items() const {
    std::vector<Node> items;
    if (is_object()) {
        for (auto member = json_->begin(); member != json_->end(); ++member) items.emplace_back(*member, member.key());
        return items;
    }
    for (std::size_t i = 0; i < size(); ++i) items.push_back(at(i));
    return items;
}

ForeignFile::ForeignFile(std::string bytes, std::string path) : path_(std::move(path)) {
    const Result<std::string> text = decode_text(std::move(bytes));
    if (!text) throw Refusal(text.error().message);
    const std::string_view start = trimmed(*text);
    if (start.empty()) throw Refusal("the file is empty.");
    if (std::string_view("<{[/").find(start.front()) == std::string_view::npos)
        throw Refusal("it is not a Tiled map, an LDtk project or a Unity curve.");
    root_ =
        std::make_shared<const nlohmann::json>(start.front() == '<' ? tmx_as_json(*text) : parse_foreign_json(*text));
}

ForeignFile ForeignFile::at(const std::string& path) {
    Result<std::string> bytes = files::read_named(path);
    if (bytes) return {std::move(*bytes), path};
    const std::string& message = bytes.error().message;
    const std::string naming = path + ": ";
    throw Refusal(message.starts_with(naming) ? message.substr(naming.size()) : message);
}

ForeignFile ForeignFile::linked(const std::string& path) {
    try {
        return at(path);
    } catch (const Refusal& refusal) {
        throw Refusal("it needs " + path + ": " + refusal.what());
    }
}

std::string ForeignFile::resolve(const std::string& path) const {
    return path.empty() ? path : paths::join(paths::parent(path_), paths::with_forward_slashes(path));
}

}  // namespace apsis
