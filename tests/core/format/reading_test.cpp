#include "core/format/level_file.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string sample() {
    return level_text(
        "\n\"name\": \"Lune\",\n\"entities\": [\n{\"id\": \"d\", \"kind\": \"door\", \"speed\": 160.35}]");
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);
}

std::string widened(const std::string& ascii, std::size_t width, bool big_endian) {
    std::string bytes;
    for (const char c : ascii)
        bytes += big_endian ? std::string(width - 1, '\0') + c : c + std::string(width - 1, '\0');
    return bytes;
}

std::string refusal(const std::string& bytes) {
    const Result<LevelFile> file = read_level(bytes, "bad.level.json");
    return file ? "(it was read)" : file.error().message;
}

}  // namespace

TEST_CASE("files are read as people save them") {
    const Level want = read_level(sample(), "a")->level;
    for (
        const std::string& bytes :
        {"\xEF\xBB\xBF" + sample(), "\xFF\xFE" + widened(sample(), 2, false), "\xFE\xFF" + widened(sample(), 2, true),
         widened(sample(), 2, false), widened(sample(), 4, true), replaced(sample(), "\n", "\r\n"),
         "// draft\n" + sample() + "/* end */", replaced(sample(), "\"version\": 1", "\"version\": 1.0"),
         std::string(
             R"({"entities": [{"speed": 160.35, "kind": "door", "id": "d"}], "name": "Lune", "version": 1, "format": "apsis-level"})")}) {
        const Result<LevelFile> file = read_level(bytes, "a");
        REQUIRE_MESSAGE(file.has_value(), file.error().message);
        CHECK(file->level == want);
        CHECK(file->had_comments == has(bytes, "draft"));
    }
}

TEST_CASE("UTF-16 keeps characters beyond its first plane") {
    const std::string text = replaced(widened(sample(), 2, false), widened("Lune", 2, false), "\x3C\xD8\x19\xDF");
    CHECK(read_level(text, "a")->level.settings().name == "🌙");
}

TEST_CASE("a slash in a string is no comment, a backslash in a path is a slash, and a choice may have capitals") {
    const auto file = read_level(level_text(R"("name": "a \" // b", "sprites": {"s": {"image": "art\\hill.png"}},
        "entities": [{"id": "b", "kind": "button", "mode": " Toggle"}])"),
                                 "a");
    CHECK_FALSE(file->had_comments);
    CHECK(file->level.settings().sprites.at("s").image == "art/hill.png");
    CHECK(file->level.entities().find("b")->as<Button>()->mode == SwitchMode::toggle);
}

TEST_CASE("an unreadable file gets a message with its name, the place and the cause") {
    const auto with_speed = [](const std::string& json) { return replaced(sample(), "160.35", json); };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "empty"},
        {sample().substr(0, 80), "line 4: not valid JSON: the file ends too soon"},
        {"[1]", "must be an object"},
        {with_speed("\"fast\""), R"(line 4: entity "d": field "speed": must be a number, not the text "fast")"},
        {with_speed("1e999"), "1e999"},
        {with_speed("1, \"speed\": 2"), "line 4: duplicate key \"speed\""},
        {with_speed("1,"), "remove the comma"},
        {with_speed("1, \"order\": 1.5"), "whole number"},
        {with_speed("1, \"position\": [1000001, 0]"), "limit of ±1,000,000"},
        {with_speed("1, \"position\": [1, 2, 3]"), "two numbers"},
        {with_speed(std::string(100, '[') + std::string(100, ']')), "nested deeper than the limit of 64"},
        {replaced(sample(), "Lune", "L\xFCne"), "line 2: byte 0xFC is not UTF-8"},
        {replaced(sample(), "apsis-level", "apsis-replay"), "\"apsis-level\" is needed"},
        {replaced(sample(), "\"version\": 1,", ""), "no \"version\""},
        {R"({"entities": [{"id": 5}], "format": "apsis-level", "version": 99})", "version 99 is newer"},
        {level_text(R"("player": {"jump": {"keys": [{}, {"time": "x"}]}})"), R"(field "keys": entry 2: field "time")"},
    };
    for (const auto& test : cases) {
        const std::string message = refusal(test.first);
        CHECK_MESSAGE(message.starts_with("bad.level.json: "), message);
        CHECK_MESSAGE(has(message, test.second), message);
    }
}

TEST_CASE("a shape past the limit on points is refused") {
    std::string points = "[0,0]";
    for (int i = 0; i < 100'000; ++i) points += ",[0,0]";
    CHECK(has(refusal(level_text(R"("entities": [{"id": "s", "kind": "solid", "points": [)" + points + "]}]")),
              "limit of 100,000"));
}

TEST_CASE("a file cut off anywhere is refused, and never crashes the reader") {
    const std::string text = sample();
    for (std::size_t size = 0; size < text.size(); ++size)
        CHECK_FALSE(read_level(text.substr(0, size), "a").has_value());
}
