#include "app/window.h"

#include <SDL_image.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

namespace wick {
namespace {

constexpr double font_size_per_line = 0.82;
constexpr double largest_font_size = 256;  // Larger text is stretched from this.
constexpr std::size_t most_kept_texts = 200;

template <class T>
T* needed(T* made) {
    if (!made) throw std::runtime_error(SDL_GetError());
    return made;
}

apsis::Vec2 size_of(SDL_Texture* texture) {
    int width = 0;
    int height = 0;
    SDL_QueryTexture(texture, nullptr, nullptr, &width, &height);
    return {static_cast<double>(width), static_cast<double>(height)};
}

}  // namespace

Window::Window(std::string data_folder)
    : data_folder_(std::move(data_folder)),
      window_(needed(SDL_CreateWindow("Wick", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)),
              SDL_DestroyWindow),
      renderer_(needed(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)), SDL_DestroyRenderer),
      font_(needed(TTF_OpenFont((data_folder_ + "font").c_str(), 1)), TTF_CloseFont) {
    SDL_SetWindowMinimumSize(window_.get(), 480, 270);
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
    TTF_SetFontWrappedAlign(font_.get(), TTF_WRAPPED_ALIGN_CENTER);
}

apsis::Vec2 Window::size() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    return {std::max<double>(width, 1), std::max<double>(height, 1)};
}

void Window::toggle_full_screen() {
    const bool is_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::clear(apsis::Color color) {
    SDL_SetRenderDrawColor(renderer_.get(), color.r, color.g, color.b, color.a);
    SDL_RenderClear(renderer_.get());
}

void Window::draw(apsis::Drawing drawing) {
    drawing.picture_size = [this](const std::string& path) { return size_of(picture(path)); };
    if (!batcher_.build(drawing)) return;
    for (const apsis::TriangleBatch& batch : batcher_.batches()) {
        if (batch.kind == apsis::TriangleBatch::Kind::triangles) draw_triangles(batch);
        if (batch.kind == apsis::TriangleBatch::Kind::text) draw_text(batch);
    }
}

void Window::present() {
    SDL_RenderPresent(renderer_.get());
    if (texts_.size() > most_kept_texts) texts_.clear();
}

/// Null for one that cannot be read, which the batcher then shows as a box.
SDL_Texture* Window::picture(const std::string& path) {
    const auto [entry, is_new] = pictures_.try_emplace(path, nullptr, SDL_DestroyTexture);
    if (is_new) {
        const std::filesystem::path whole_path = std::filesystem::path(data_folder_) / path;
        entry->second.reset(IMG_LoadTexture(renderer_.get(), whole_path.string().c_str()));
    }
    return entry->second.get();
}

void Window::draw_triangles(const apsis::TriangleBatch& batch) {
    SDL_Texture* texture = batch.picture.empty() ? nullptr : picture(std::string(batch.picture));
    if (texture) SDL_SetTextureScaleMode(texture, batch.crisp ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    const apsis::TriangleVertex& first = batcher_.vertices()[batch.first];
    const auto* color = reinterpret_cast<const SDL_Color*>(&first.color);
    constexpr int stride = sizeof first;
    SDL_RenderGeometryRaw(renderer_.get(), texture, &first.x, stride, color, stride, &first.u, stride, batch.count,
                          nullptr, 0, 0);
}

void Window::draw_text(const apsis::TriangleBatch& batch) {
    const double wanted_size = batch.line_height * font_size_per_line;
    const int font_size = static_cast<int>(std::ceil(std::clamp(wanted_size, 1.0, largest_font_size)));
    const auto [entry, is_new] = texts_.try_emplace({batch.text, font_size}, nullptr, SDL_DestroyTexture);
    if (is_new) {
        constexpr int sizes_in_a_line = 44;  // Longer lines are wrapped.
        TTF_SetFontSize(font_.get(), font_size);
        const Owned<SDL_Surface> white(
            TTF_RenderUTF8_Blended_Wrapped(font_.get(), batch.text.c_str(), {255, 255, 255, 255},
                                           font_size * sizes_in_a_line),
            SDL_FreeSurface);
        entry->second.reset(SDL_CreateTextureFromSurface(renderer_.get(), white.get()));
    }
    SDL_Texture* texture = entry->second.get();
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    SDL_SetTextureColorMod(texture, batch.color.r, batch.color.g, batch.color.b);
    SDL_SetTextureAlphaMod(texture, batch.color.a);
    const apsis::Vec2 size = size_of(texture) * (wanted_size / font_size);
    const apsis::Vec2 corner = batch.centre - size / 2;
    const SDL_FRect place{static_cast<float>(corner.x), static_cast<float>(corner.y), static_cast<float>(size.x),
                          static_cast<float>(size.y)};
    SDL_RenderCopyExF(renderer_.get(), texture, nullptr, &place, batch.angle, nullptr, SDL_FLIP_NONE);
}

}  // namespace wick
