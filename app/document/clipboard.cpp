#include "app/document/clipboard.h"

#include "app/document/clip_commands.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edits/variant_edits.h"
#include "core/project_file/project_file.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QIODevice>

namespace arcsketch {

namespace {

constexpr auto dragFormat = "application/x-arcsketch-clip-names";

} // namespace

void copySelected(const Document& document) {
    const Project copied = extractWithVariants(document.project(), document.selection().allClips());
    QGuiApplication::clipboard()->setText(QString::fromUtf8(writeProject(copied, {})));
}

void pasteClips(Document& document) {
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    if (!text.contains(projectFormat))
        throw Error(Text::tr("There are no clips on the clipboard."));
    Warnings unknownFields;
    mergeProject(document, Text::tr("Paste"), readProject(text, {}, unknownFields));
}

std::unique_ptr<QMimeData> clipDrag(const QStringList& names) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << names;
    auto data = std::make_unique<QMimeData>();
    data->setData(dragFormat, bytes);
    return data;
}

QStringList draggedClips(const QMimeData& data) {
    QStringList names;
    QDataStream stream(data.data(dragFormat));
    stream >> names;
    return names;
}

} // namespace arcsketch
