#include "apsis/json_fields.h"

#include "core/base/text.h"
#include "core/format/json_writer.h"

namespace apsis {

JsonFields& JsonFields::number(std::string_view key, double value) {
    return add(key, number_text(value));
}

JsonFields& JsonFields::flag(std::string_view key, bool value) {
    return add(key, json_bool(value));
}

JsonFields& JsonFields::text(std::string_view key, std::string_view value) {
    return add(key, json_string(value));
}

JsonFields& JsonFields::vector(std::string_view key, Vec2 value) {
    return add(key, json_vector(value));
}

JsonFields& JsonFields::object(std::string_view key, const JsonFields& value) {
    return add(key, value.json_);
}

JsonFields& JsonFields::add(std::string_view key, const std::string& value) {
    const char* separator = json_ == "{}" ? "" : ", ";
    json_.insert(json_.size() - 1, separator + json_string(key) + ": " + value);
    return *this;
}

}  // namespace apsis
