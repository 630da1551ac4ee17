#include "editor/convert/pictures/sheet_guess.h"

#include <algorithm>

namespace apsis {
namespace {

/// For each column of pixels, or each row: whether anything is painted in it.
using PaintedLines = std::vector<bool>;

bool has_paint_in(const PaintedLines& lines, int first, int count) {
    return std::find(lines.begin() + first, lines.begin() + first + count, true) != lines.begin() + first + count;
}

bool splits_cleanly(const PaintedLines& lines, int side) {
    for (int first = 0; first < std::ssize(lines); first += side) {
        const bool cuts_paint = first > 0 && lines[first - 1] && lines[first];
        if (cuts_paint || !has_paint_in(lines, first, side)) return false;
    }
    return true;
}

/// The least length of equal parts that each hold some paint, and cut through none.
int frame_side(const PaintedLines& lines) {
    constexpr int least_side = 8;  // Anything finer is a pattern.
    const int whole = static_cast<int>(lines.size());
    for (int side = least_side; side < whole; ++side) {
        if (whole % side == 0 && splits_cleanly(lines, side)) return side;
    }
    return whole;
}

}  // namespace

std::optional<GuessedFrames> guess_frames(const Image& sheet) {
    constexpr int fewest_frames = 3;  // Two might be one thing with a gap in its middle.
    const auto is_painted = [&](int x, int y) { return sheet.pixel(x, y)[3] >= least_painted_alpha; };
    PaintedLines columns(sheet.width);
    PaintedLines rows(sheet.height);
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            if (!is_painted(x, y)) continue;
            columns[x] = true;
            rows[y] = true;
        }
    }
    const int width = frame_side(columns);
    const int height = frame_side(rows);
    if ((sheet.width / width) * (sheet.height / height) < fewest_frames) return std::nullopt;

    int last_painted = 0;
    for (int y = 0; y < height; ++y) {
        for (int x = last_painted; x < sheet.width; ++x) {
            if (is_painted(x, y)) last_painted = x;
        }
    }
    return GuessedFrames{{1.0 * width, 1.0 * height}, last_painted / width + 1};
}

}  // namespace apsis
