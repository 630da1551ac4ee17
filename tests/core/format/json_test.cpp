#include "core/format/encoding.h"
#include "core/format/reading.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The value as it would be saved, or else why it was refused.
std::string rewritten(const std::string& text) {
    std::string written;
    const Result<> read = read_json_text(text, [&](const Json& value) { written = json_text(value); });
    return read ? written : read.error().message;
}

}  // namespace

TEST_CASE("a number that is not understood is saved as it was spelt, and reads as its value") {
    const std::vector<std::pair<std::string, double>> numbers{{"1.0", 1},
                                                              {"1e2", 100},
                                                              {"2.5E-1", 0.25},
                                                              {"-0", 0},
                                                              {"0.50", 0.5},
                                                              {"-12.25", -12.25},
                                                              {"0.0000001", 1e-7},
                                                              {"1e-999", 0},
                                                              {"0.30000000000000004", 0.1 + 0.2},
                                                              {"0.10000000000000001", 0.1},
                                                              {"-7", -7},
                                                              {"9007199254740993", 9007199254740992.0},
                                                              {"123456789012345678901", 123456789012345678901.0}};
    for (const auto& number : numbers) {
        CHECK(rewritten(number.first) == number.first);
        CHECK(read_json_text(number.first, [&](const Json& value) { CHECK(as_number(value) == number.second); }));
    }
}

TEST_CASE("a syntax error is told in our words, with its line") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{\n a: 1}", "line 2: not valid JSON: a key in double quotes is expected here, not \"a\"."},
        {"{\"a\"\n\n 1}", "line 3: not valid JSON: a colon is expected after the key."},
        {"{\"a\": 1\r\n \"b\": 2}", "line 2: not valid JSON: a comma or a closing } is expected here."},
        {"// note\r[1\r 2]", "line 3: not valid JSON: a comma or a closing ] is expected here."},
        {"[1,\n]", "line 1: not valid JSON: remove the comma before the closing ]."},
        {"[\"a\nb\"]", "line 1: not valid JSON: text holds a line break"},
        {R"(["C:\art"])", "a lone backslash"},
        {R"(["\ud800"])", "escape is not a Unicode character"},
        {R"(["\u12g4"])", "escape is not a Unicode character"},
        {"[1.]", "a number is not finished"},
        {"[\nTrue]", "line 2: not valid JSON: a value is expected here"},
        {"[\"invalid number\" x]", "a comma or a closing ]"},
        {"[1, NaN]", "[ or {, not \"NaN\"."},
        {"[tru]", "not \"tru\"."},
        {"```json\n{}\n```", "not \"```json\"."},
        {"[]\n[]", "line 2: not valid JSON: there is more after the end"},
        {"[\"a", "the file ends too soon"},
        {"[1e999\n]", "line 1: the number \"1e999\" is too large."},
    };
    for (const auto& [text, cause] : cases) CHECK(has(rewritten(text), cause));
}

TEST_CASE("a repeated key is found in a small object and in a large one") {
    for (const int count : {1, 100}) {
        std::string members;
        for (int i = 0; i < count; ++i) members += "\"k" + std::to_string(i) + "\": 0, ";
        CHECK(has(rewritten("{" + members + "\n\"k0\": 1}"), "line 2: duplicate key \"k0\""));
    }
}

TEST_CASE("a value that cannot be used is found on its own line, before, in and after the long list") {
    const auto text_with = [](int faulty_line) {
        const auto value = [&](int line) { return std::string(line == faulty_line ? "[0, true]" : "[0, 1.0]"); };
        return "{\"format\": \"apsis-level\", \"version\": 1,\n\"a\": " + value(2) + ", \"list\": [\n" + value(3) +
               ",\n" + value(4) + "], \"b\":\n" + value(5) + "}";
    };
    const auto read_root = [](const Json& root) {
        for (const char* key : {"a", "b"}) as_vector(required_member(root, key));
    };
    for (int line = 2; line <= 5; ++line) {
        const Result<ReadNotes> read =
            read_json_bytes(text_with(line), "f", level_format, read_root, {"list", as_vector});
        REQUIRE_FALSE(read.has_value());
        CHECK(read.error().message == "f: line " + std::to_string(line) + ": must be a number, not true.");
    }
}

TEST_CASE("wide text is decoded in either byte order, and half a character is refused") {
    using namespace std::string_literals;
    CHECK(decode_text("\0\0\0[\0\x01\xF3\x19"s) == "[🌙");
    CHECK(decode_text("[\0\0\0\x19\xF3\x01\0"s) == "[🌙");
    CHECK(decode_text("\0[\xD8\x3C\xDF\x19"s) == "[🌙");
    for (const std::string& damaged : {"\0[\xD8\x3C"s, "\0[\xDF\x19\0]"s, "\0[\0"s, "\0\0\0[\0\x11\0\0"s})
        CHECK_FALSE(decode_text(damaged).has_value());
}

TEST_CASE("text that is not UTF-8 is written so that it reads back") {
    CHECK(parse_json_string(json_string("caf\xE9 \t\"é\" \xF0\x9F")) == "caf\uFFFD \t\"é\" \uFFFD");
}
