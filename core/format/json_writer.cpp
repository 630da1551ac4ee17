#include "core/format/json_writer.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/format/encoding.h"

namespace apsis {
namespace {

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

void append_string(std::string& json, std::string_view text) {
    json += '"';
    const auto* const plain =
        std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; });
    json.append(text.begin(), plain);
    text.remove_prefix(plain - text.begin());
    while (!text.empty()) {
        const char c = text.front();
        const std::size_t size = utf8_length(text);
        if (size == 0) {
            json += "\\ufffd";  // A file's name need not be UTF-8, but what is written must read back.
        } else if (c == '"' || c == '\\') {
            json += {'\\', c};
        } else if (c == '\n') {
            json += "\\n";
        } else if (static_cast<unsigned char>(c) < 0x20) {
            json += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            json += text.substr(0, size);
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    json += '"';
}

}  // namespace

std::string json_string(std::string_view text) {
    std::string json;
    append_string(json, text);
    return json;
}

std::string json_bool(bool flag) {
    return flag ? "true" : "false";
}

std::string json_vector(Vec2 v) {
    return std::move(std::string(1, '[').append(number_text(v.x)).append(", ").append(number_text(v.y)) += ']');
}

std::string json_text(const Json& value) {
    switch (value.type) {
        case Json::Type::null: return "null";
        case Json::Type::boolean: return json_bool(value.flag);
        case Json::Type::number: return value.text;
        case Json::Type::string: return json_string(value.text);
        case Json::Type::array: return json_line(value.items, json_text);
        case Json::Type::object: break;
    }
    Extras members;
    for (const Json& member : value.items) members.push_back({member.key, json_text(member)});
    std::sort(members.begin(), members.end(), [](const Extra& a, const Extra& b) { return a.key < b.key; });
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
        members_.reserve(200);
        starts_.reserve(8);
    } else {
        members_ += ", ";
    }
    starts_.push_back(members_.size());
    append_string(members_, key);
    members_.append(": ").append(json);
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
    for (std::size_t i = 0; i + 1 < starts_.size(); ++i)
        text.append(members_, starts_[i], starts_[i + 1] - starts_[i] - 2).append(between);
    text.append(members_, starts_.empty() ? 0 : starts_.back()).append(close);
    return text;
}

std::string JsonObject::line() const {
    return laid_out("{", ", ", "}");
}

std::string JsonObject::block() const {
    return laid_out("{\n    ", ",\n    ", "\n  }");
}

std::string JsonObject::file() const {
    return laid_out("{\n  ", ",\n  ", "\n}\n");
}

}  // namespace apsis
