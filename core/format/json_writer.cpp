#include "core/format/json_writer.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/text.h"

namespace apsis {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view between_members = ", ";
/// Room for most entities, so that an object seldom has to grow.
constexpr std::size_t usual_bytes = 200;
constexpr std::size_t usual_members = 8;

std::string joined(const std::vector<std::string>& parts, std::string_view open, std::string_view between,
                   std::string_view close) {
    std::size_t size = open.size() + close.size();
    for (const std::string& part : parts) size += part.size() + between.size();
    std::string text;
    text.reserve(size);
    text += open;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += between;
        text += part;
    }
    text += close;
    return text;
}

/// The text grows once for them all, which is twice as quick as once for each short part.
template <class... Parts>
void append_all(std::string& text, const Parts&... parts) {
    const std::size_t old_size = text.size();
    text.resize(old_size + (parts.size() + ...));
    char* end = text.data() + old_size;
    const auto append = [&end](std::string_view part) { end = std::copy(part.begin(), part.end(), end); };
    (append(parts), ...);
}

/// Whether it can stand between quotes as it is, without a look at its encoding.
bool is_plain_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
}

/// Adds the text in quotes, and then whatever follows it.
template <class... Parts>
void append_quoted(std::string& json, std::string_view text, const Parts&... following) {
    if (is_plain_ascii(text)) {
        append_all(json, "\""sv, text, "\""sv, following...);
    } else {
        append_all(json, "\""sv, escaped_for_json(text), "\""sv, following...);
    }
}

}  // namespace

std::string json_string(std::string_view text) {
    std::string json;
    append_quoted(json, text);
    return json;
}

std::string json_bool(bool flag) {
    return flag ? "true" : "false";
}

std::string json_vector(Vec2 v) {
    std::string json;
    append_all(json, "["sv, number_text(v.x), ", "sv, number_text(v.y), "]"sv);
    return json;
}

std::string json_text(const Json& value) {
    if (value.is_null()) return "null";
    if (value.is_boolean()) return json_bool(value.get<bool>());
    if (value.is_string()) return json_string(value.get_ref<const std::string&>());
    if (value.is_array()) return json_line(value.get_ref<const Json::array_t&>(), json_text);
    if (!value.is_object()) return spelling_of(value);
    Extras members;
    for (const auto& [key, member] : value.get_ref<const Json::object_t&>())
        members.push_back({key, json_text(member)});
    std::ranges::sort(members, {}, &Extra::key);
    return JsonObject().add(members).line();
}

std::string json_line(const std::vector<std::string>& elements) {
    return joined(elements, "[", ", ", "]");
}

std::string json_block(const std::vector<std::string>& elements) {
    return elements.empty() ? "[]" : joined(elements, "[\n    ", ",\n    ", "\n  ]");
}

JsonObject& JsonObject::add(std::string_view key, std::string_view json) {
    if (starts_.empty()) {
        members_.reserve(usual_bytes);
        starts_.reserve(usual_members);
    }
    starts_.push_back(members_.size());
    append_quoted(members_, key, ": "sv, json, between_members);
    return *this;
}

JsonObject& JsonObject::add(const Extras& extras) {
    for (const Extra& extra : extras) add(extra.key, extra.json);
    return *this;
}

JsonObject& JsonObject::add_number(std::string_view key, double number) {
    return add(key, number_text(number));
}

std::string JsonObject::laid_out(std::string_view open, std::string_view between, std::string_view close) const {
    std::string text;
    text.reserve(members_.size() + open.size() + starts_.size() * between.size() + close.size());
    text += open;
    for (std::size_t i = 0; i < starts_.size(); ++i) {
        const bool is_last = i + 1 == starts_.size();
        const std::size_t next = is_last ? members_.size() : starts_[i + 1];
        text.append(members_, starts_[i], next - between_members.size() - starts_[i]);
        if (!is_last) text += between;
    }
    text += close;
    return text;
}

std::string JsonObject::line() const {
    if (empty()) return "{}";
    std::string text;
    append_all(text, "{"sv, std::string_view(members_).substr(0, members_.size() - between_members.size()), "}"sv);
    return text;
}

std::string JsonObject::block() const {
    return laid_out("{\n    ", ",\n    ", "\n  }");
}

std::string JsonObject::file() const {
    return laid_out("{\n  ", ",\n  ", "\n}\n");
}

}  // namespace apsis
