#include "editor/document/expression.h"
#include <map>
#include "core/level/kinds.h"
#include "editor/document/property_edits.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a number field works out expressions, with a point or a comma") {
    for (const auto& [text, value] : std::map<std::string, double>{{"96*1.5", 144},
                                                                   {"1,5", 1.5},
                                                                   {" (200 - 8) / 2 ", 96},
                                                                   {"2+3*4", 14},
                                                                   {"10-2-3", 5},
                                                                   {"-2*-1,5", 3},
                                                                   {"0.1*3", 0.3},
                                                                   {"1e-3*2", 0.002},
                                                                   {"8÷2×−1", -4}})
        CHECK_MESSAGE(evaluate(text) == value, text);
    for (const std::string& text :
         Names{"", "wide", "1/0", "2*", "(1", "1 2", "1.2.3", "1e999", std::string(100'000, '(')})
        CHECK_MESSAGE(!evaluate(text), text.substr(0, 9));
}

TEST_CASE("a change goes from the old value") {
    CHECK((*read_number_change("+=8"))(2) == 10);
    CHECK((*read_number_change("-= 1,5"))(2) == 0.5);
    CHECK((*read_number_change("*=2+1"))(2) == 6);
    CHECK((*read_number_change("/=4"))(2) == 0.5);
    CHECK((*read_number_change("-8"))(2) == -8);
    for (const char* text : {"/=0", "%=2", "+="}) CHECK_FALSE(read_number_change(text).has_value());
}

TEST_CASE("a property keeps what it can of its value when its type changes") {
    Properties properties{{"speed", Property::Type::plain, std::string("2,6")}};
    set_property_sort(properties, "speed", PropertySort::integer);
    set_property_sort(properties, "alive", PropertySort::boolean);
    CHECK(properties == Properties{{"alive", Property::Type::plain, false}, {"speed", Property::Type::integer, 3.0}});
    CHECK_FALSE(rename_property(properties, "alive", "speed"));
    CHECK(rename_property(properties, "alive", "young"));
    CHECK(properties.back().name == "young");
}
