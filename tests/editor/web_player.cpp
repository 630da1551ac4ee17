#include "tests/editor/web_player.h"

#include <zlib.h>

#include <nlohmann/json.hpp>

#include "editor/convert/base64.h"
#include "tests/support/check.h"

namespace apsis::test {
namespace {

std::string part_of_page(const std::string& text, const std::string& opening, const std::string& closing) {
    REQUIRE(has(text, opening));
    const std::size_t start = text.find(opening) + opening.size();
    return text.substr(start, text.find(closing, start) - start);
}

/// `window_bits` is as zlib takes it, and says what is round the stream.
std::string inflated_whole(std::string packed, int window_bits) {
    constexpr std::size_t most_bytes = 4'000'000;
    std::string bytes(most_bytes, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = most_bytes};
    REQUIRE(inflateInit2(&stream, window_bits) == Z_OK);
    CHECK(inflate(&stream, Z_FINISH) == Z_STREAM_END);
    inflateEnd(&stream);
    return bytes.substr(0, stream.total_out);
}

}  // namespace

std::string write_stand_in_player(const Scratch& scratch) {
    scratch.write("share/apsis/web/player.html", "<html><head><!-- The game --></head><body>A player</body></html>\n");
    return scratch.path("share/apsis");
}

std::string unzipped_page(const std::string& zip) {
    constexpr std::size_t header_bytes = 30;
    const std::string name = "index.html";
    CHECK(zip.substr(header_bytes, name.size()) == name);
    return inflated_whole(zip.substr(header_bytes + name.size()), -MAX_WBITS);
}

ExportedPage::ExportedPage(const std::string& html) {
    constexpr int gzip_window_bits = MAX_WBITS + 16;
    const auto facts = nlohmann::json::parse(part_of_page(html, R"(type="application/json">)", "</script"));
    title = facts.at("title").get<std::string>();
    key = facts.at("key").get<std::string>();
    const std::string packed = from_base64(part_of_page(html, R"(type="application/gzip">)", "</script")).value_or("");
    std::string bytes = inflated_whole(packed, gzip_window_bits);
    for (const auto& file : facts.at("files")) {
        const auto size = file.at(1).get<std::size_t>();
        files[file.at(0).get<std::string>()] = bytes.substr(0, size);
        bytes.erase(0, size);
    }
    CHECK(bytes.empty());
}

}  // namespace apsis::test
