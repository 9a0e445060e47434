#pragma once

#include "app/document/artwork.h"
#include "app/widgets/field_editors.h"

namespace arcsketch {

/// What a drop-down of sprites does with the choices that are not yet sprites of the project.
struct SpriteOffers {
    std::function<QString()> noneLabel;
    std::function<void(const Sprite&)> takeBuiltin;
    std::function<void()> askForFile;
};

/// Offers none, the project's sprites, then the built-in ones that it lacks, then the file dialog.
Binding withSpriteOptions(const Document& document, Artwork& artwork, Binding binding, const SpriteOffers& offers);

} // namespace arcsketch
