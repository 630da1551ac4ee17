#pragma once

#include <SDL.h>
#include <SDL_ttf.h>
#include <apsis/apsis.h>

#include <map>
#include <memory>

namespace wick {

/// Shows drawings. All that the game shows is one, so nothing else knows how to draw with SDL.
class Window {
public:
    /// It throws std::runtime_error if there is no display, or no font in the folder.
    explicit Window(std::string data_folder);

    apsis::Vec2 size() const;
    void toggle_full_screen();
    /// So that pictures that have changed are read again.
    void drop_textures() { pictures_.clear(); }

    void clear(apsis::Color color);
    /// A picture's path is absolute, as the level's are, or leads from the data folder.
    void draw(apsis::Drawing drawing);
    void present();

private:
    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    SDL_Texture* picture(const std::string& path);
    void draw_triangles(const apsis::TriangleBatch& batch);
    void draw_text(const apsis::TriangleBatch& batch);

    std::string data_folder_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<TTF_Font> font_;
    std::map<std::string, Owned<SDL_Texture>> pictures_;
    std::map<std::pair<std::string, int>, Owned<SDL_Texture>> texts_;  ///< By their words and their size.
    apsis::Batcher batcher_;
};

}  // namespace wick
