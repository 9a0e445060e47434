#pragma once

#include "app/render/pictures.h"

#include <QWidget>

#include <optional>

namespace arcsketch {

struct PictureChoice {
    enum Kind { Gif, Sequence, Still } kind = Gif;
    Animation animation;
};

/// Starts from the kind and the frame rate that were chosen last, and from `length` in ms, where 0 is automatic.
/// Nothing if the dialog is cancelled.
std::optional<PictureChoice> askWhatPicture(QWidget* parent, double length);

} // namespace arcsketch
