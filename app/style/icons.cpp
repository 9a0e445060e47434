#include "app/style/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace arcsketch {

namespace {

class TintedSvg : public QIconEngine {
public:
    TintedSvg(QString name, const QColor& colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new TintedSvg(name_, colour_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString colour = (mode == QIcon::Disabled ? theme::faint : colour_).name();
        const QString key = QString("icon %1 %2 %3 %4").arg(name_, colour).arg(size.width()).arg(size.height());
        QPixmap picture;
        QFile file(":/icons/" + name_ + ".svg");
        if (size.isEmpty() || QPixmapCache::find(key, &picture) || !file.open(QIODevice::ReadOnly))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer renderer(file.readAll().replace("currentColor", colour.toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString name_;
    QColor colour_;
};

} // namespace

QIcon icon(const QString& name, const QColor& colour) {
    return QIcon(new TintedSvg(name, colour));
}

} // namespace arcsketch
