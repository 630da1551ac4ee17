#include "editor/convert/maps/tiled/tile_data.h"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>
#include <algorithm>
#include <charconv>
#include "core/base/text.h"
#include "editor/convert/base64.h"

namespace apsis {

namespace {

constexpr const char* grows_too_far = "its compressed data grows past the size that it declares.";
constexpr const char* damaged_data = "its compressed data is damaged or cut off.";

constexpr std::size_t bytes_in_gid = 4;  ///< The lowest first.

/// For zlib and gzip alike.
std::string inflated(const std::string& packed, std::size_t most) {
    std::string bytes(most + 1, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int either_header = 32;
    int outcome = inflateInit2(&stream, MAX_WBITS + either_header);
    if (outcome == Z_OK) outcome = inflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    if (bytes.size() > most) throw Refusal(grows_too_far);
    if (outcome != Z_STREAM_END) throw Refusal(damaged_data);
    return bytes;
}

std::string unzstd(const std::string& packed, std::size_t most) {
    std::string bytes(most, '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0)
        throw Refusal(ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? grows_too_far : damaged_data);
    bytes.resize(size);
    return bytes;
}

std::vector<std::uint32_t> binary_gids(const std::string& text, const std::string& compression, std::size_t count) {
    std::optional<std::string> bytes = from_base64(text);
    if (!bytes) throw Refusal("its data is not valid base64.");
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(*bytes, bytes_in_gid * count);
    } else if (compression == "zstd") {
        bytes = unzstd(*bytes, bytes_in_gid * count);
    } else if (!compression.empty()) {
        throw Refusal("its compression is " + in_quotes(compression) + ", not zlib, gzip or zstd.");
    }
    std::vector<std::uint32_t> gids(bytes->size() / bytes_in_gid);
    for (std::size_t i = 0; i < bytes_in_gid * gids.size(); ++i) {
        const std::uint32_t byte = static_cast<unsigned char>((*bytes)[i]);
        gids[i / bytes_in_gid] |= byte << (8 * (i % bytes_in_gid));
    }
    return gids;
}

std::vector<std::uint32_t> csv_gids(std::string_view text, std::size_t count) {
    std::vector<std::uint32_t> gids;
    text = trimmed(text);
    while (!text.empty() && gids.size() <= count) {
        const std::size_t end = std::min(text.find(','), text.size());
        const std::string_view digits = trimmed(text.substr(0, end));
        const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), gids.emplace_back());
        if (read.ec != std::errc() || read.ptr != digits.data() + digits.size())
            throw Refusal("its data holds " + in_quotes(digits) + ", which is no tile's number.");
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return gids;
}

}  // namespace

std::vector<std::uint32_t> decode_gids(Node data, const std::string& encoding, const std::string& compression,
                                       std::size_t count) {
    std::vector<std::uint32_t> gids;
    if (!data.is_text()) {
        gids.resize(data.size());
        for (std::size_t i = 0; i < gids.size(); ++i)
            gids[i] = static_cast<std::uint32_t>(data.at(i).whole(0, 0xffffffff));
    } else if (encoding == "base64") {
        gids = binary_gids(data.text(), compression, count);
    } else if (encoding == "csv") {
        gids = csv_gids(data.text(), count);
    } else {
        throw Refusal("its encoding is " + in_quotes(encoding) + ", not csv or base64.");
    }
    if (gids.size() > count)
        throw Refusal(fmt::format("its data holds more than the {} that it declares.", counted(count, "cell")));
    if (gids.size() < count)
        throw Refusal(fmt::format("its data is cut off: it holds {} of {}.", gids.size(), counted(count, "cell")));
    return gids;
}

}  // namespace apsis
