#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/panels/art/art_rows.h"

namespace apsis::ui {

void backdrop_page(Ui& ui, const Box& box, const Art& art) {
    scrolling_column("backdrop", box, [&] {
        art_rows<BackdropArt>(ui, "backdrop.", art.backdrop.value_or(BackdropArt{}),
                              [](Art& all) { return all.backdrop ? &*all.backdrop : &all.backdrop.emplace(); });
    });
}

}  // namespace apsis::ui
