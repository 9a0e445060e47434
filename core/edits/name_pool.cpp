#include "core/edits/name_pool.h"

#include <QRegularExpression>

#include <algorithm>

namespace arcsketch {

void NamePool::addClips(const Project& project) {
    for (const Shared<Clip>& clip : project.clips)
        taken_ << clip->name;
}

void NamePool::addSprites(const Project& project) {
    for (const Sprite& sprite : project.sprites)
        taken_ << sprite.name;
}

void NamePool::addFolders(const Project& project) {
    for (const Shared<Clip>& clip : project.clips)
        taken_ << clip->folder;
}

QString NamePool::take(const QString& wish) {
    static const QRegularExpression numbered(R"(^(.+)-([1-9]\d{0,8})$)");
    QString name = wish;
    if (has(name)) {
        const QRegularExpressionMatch match = numbered.match(wish);
        const QString stem = match.hasMatch() ? match.captured(1) : wish;
        int& number = lastNumbers_[stem];
        number = std::max({number, match.captured(2).toInt(), 1});
        while (has(name))
            name = stem + '-' + QString::number(++number);
    }
    taken_ << name;
    return name;
}

} // namespace arcsketch
