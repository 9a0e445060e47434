#include "app/stage/scenery_picture.h"

#include <cstring>

namespace arcsketch {

namespace {

/// Without allocating, as this happens on every frame.
void copyPixels(const QImage& from, QImage& to) {
    std::memcpy(to.bits(), from.constBits(), static_cast<std::size_t>(from.sizeInBytes()));
}

} // namespace

void fitImage(QImage& image, const Ground& ground) {
    if (const QSize pixels = ground.screen * ground.density; image.size() != pixels)
        image = QImage(pixels, QImage::Format_RGB32);
    image.setDevicePixelRatio(ground.density);
}

SceneryPicture::SceneryPicture() {
    thread_.setMaxThreadCount(1);
}

void SceneryPicture::setScenery(Scenery scenery) {
    if (wanted_ == scenery || scenery.ground.screen.isEmpty())
        return;
    wanted_ = std::move(scenery);
    isNewerWanted_ = true;
    if (!painting_)
        startPainting();
}

void SceneryPicture::startPainting() {
    painting_ = true;
    isNewerWanted_ = false;
    thread_.start([this, scenery = *wanted_] {
        paint(scenery, next_);
        QMetaObject::invokeMethod(this, [this, view = scenery.ground.view] {
            shown_.swap(next_);
            shownView_ = view;
            painting_ = false;
            if (isNewerWanted_)
                startPainting();
            emit painted();
        });
    });
}

void SceneryPicture::paint(const Scenery& scenery, QImage& target) {
    if (std::vector<OtherClip> clips = scenery.otherClips();
        backing_.ground != scenery.ground || backing_.clips != clips) {
        backing_.ground = scenery.ground;
        backing_.clips = std::move(clips);
        fitImage(backing_.picture, scenery.ground);
        QPainter painter(&backing_.picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintGround(painter, scenery.ground);
        paintOtherClips(painter, scenery.ground.view, backing_.clips);
    }
    fitImage(target, scenery.ground);
    copyPixels(backing_.picture, target);
    QPainter painter(&target);
    painter.setFont(scenery.font);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRoute(painter, scenery);
}

void SceneryPicture::copyTo(QImage& frame, const Ground& ground) const {
    if (shownView_ == ground.view && shown_.size() == frame.size() && shown_.devicePixelRatio() == ground.density)
        return copyPixels(shown_, frame);

    // In whole device pixels, so that a pan is a plain copy.
    const QTransform change = shownView_.transform().inverted() * ground.view.transform();
    const QRectF place = change.mapRect(QRectF({}, shown_.deviceIndependentSize()));
    const QRectF covered(QPointF((place.topLeft() * ground.density).toPoint()) / ground.density, place.size());
    QPainter painter(&frame);
    const QRect screen({}, ground.screen);
    const QRect inside = (covered & screen).adjusted(0.5, 0.5, -0.5, -0.5).toRect();
    for (const QRect& bare : QRegion(screen) - inside) {
        painter.setClipRect(bare);
        paintGround(painter, ground);
    }
    painter.setClipping(false);
    painter.drawImage(covered, shown_);
}

} // namespace arcsketch
