#include "tests/support/check.h"

#include <array>
#include <charconv>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("numbers are written short, and read back the same") {
    CHECK(number_text(0.1) == "0.1");
    CHECK(number_text(-0.0) == "0");
    CHECK(number_text(1e6) == "1000000");
    CHECK(number_text(2.0 / 3, 2) == "0.67");
    for (const double number : {1.0 / 3, 1e-30, 1e300, -160.35}) CHECK(parse_number(number_text(number)) == number);
}

TEST_CASE("numbers are read as people type them") {
    for (const char* text : {"1.5", "1,5", " 1.5 ", "+1.5"}) CHECK(parse_number(text) == 1.5);
    CHECK(parse_number("−2") == -2);
    for (const char* text : {"", "fast", "1.5.2", "nan", "inf", "1e999", "2 3"})
        CHECK_FALSE(parse_number(text).has_value());
}

TEST_CASE("a near name is suggested, and a far one is not") {
    constexpr std::array<std::string_view, 2> names{"strength", "radius"};
    CHECK(has(suggestion("Strenght", names), "\"strength\""));
    CHECK(suggestion("colour", names).empty());
}

TEST_CASE("paths are joined, related and named") {
    CHECK(paths::join("/a/b", "../c/./d.png") == "/a/c/d.png");
    CHECK(paths::join("/a/b", "/x") == "/x");
    CHECK(paths::relative("/a/c/d.png", "/a/b") == "../c/d.png");
    CHECK(paths::stem("/a/one.two.LEVEL.json") == "one.two");
    CHECK(paths::is_within("/a/b/c", "/a/b/"));
    CHECK_FALSE(paths::is_within("/a/bc", "/a/b"));
}

TEST_CASE("case is folded in Latin, Greek and Cyrillic, and a long quote is cut between characters") {
    CHECK(folded("Štěpán ŁÓDŹ ÆØ×ß Ωμέγα ЁЖ 星") == "štěpán łódź æø×ß ωμέγα ёж 星");
    std::string stars;
    for (int i = 0; i < 120; ++i) stars += "星";
    CHECK(in_quotes(stars + "星") == "\"" + stars + "…\"");
    CHECK(in_quotes("a\tb") == "\"a b\"");
}

TEST_CASE("whole thousandths, and the numbers beside them, are written as the standard library writes them") {
    for (const double whole : {0.0, -1.0, 4095.0, -999'999.0, 999'999'999'999.0}) {
        for (int thousandths = 1; thousandths <= 1000; thousandths += 9) {
            const double exact = (whole * 1000 + thousandths) / 1000;
            for (const double number : {exact, exact * (1 + 3e-16)}) {
                std::array<char, 64> text{};
                std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
                CHECK(number_text(number) == text.data());
            }
        }
    }
}

TEST_CASE("a safe stem is not one of the names that Windows keeps for devices") {
    CHECK(paths::safe_stem("Aux") == "level-Aux");
    CHECK(paths::safe_stem("com1.old") == "level-com1.old");
    CHECK(paths::safe_stem("conveyor") == "conveyor");
}
