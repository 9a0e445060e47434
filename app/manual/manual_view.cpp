#include "app/manual/manual_view.h"

#include "app/style/theme.h"

#include <QFile>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace arcsketch {

namespace {

constexpr int widestColumn = 720; // px
constexpr int margin = 14;

/// A run of characters with one format.
struct Run {
    QTextCursor selection;
    QTextCharFormat format;
};

std::vector<Run> runsOf(QTextDocument& document) {
    std::vector<Run> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto it = block.begin(); !it.atEnd(); ++it) {
            QTextCursor selection(&document);
            selection.setPosition(it.fragment().position());
            selection.setPosition(it.fragment().position() + it.fragment().length(), QTextCursor::KeepAnchor);
            runs.push_back({selection, it.fragment().charFormat()});
        }
    }
    return runs;
}

/// As GitHub names it, so that one link serves in both places.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

bool isCode(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void spaceOut(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool hasPicture = block.text().contains(QChar::ObjectReplacementCharacter);
    format.setLineHeight(hasPicture || isCode(block) ? 100 : 122, QTextBlockFormat::ProportionalHeight);
    if (isCode(block)) {
        format.setBackground(theme::panel);
        format.setNonBreakableLines(false);
        format.setTopMargin(isCode(block.previous()) ? 0 : 10);
        format.setBottomMargin(isCode(block.next()) ? 0 : 10);
    } else if (!cursor.currentTable()) {
        const int gap = block.textList() ? 4 : 10;
        format.setTopMargin(format.headingLevel() > 1 ? 24 : gap);
        format.setBottomMargin(gap);
    }
    cursor.setBlockFormat(format);
}

void ruleTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0.5);
            format.setBorderCollapse(false);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellSpacing(0);
            format.setTopMargin(10);
            format.setBottomMargin(10);
            format.setBorderBrush(theme::hover);
            format.setCellPadding(6);
            table->setFormat(format);
        }
    }
}

} // namespace

ManualView::ManualView() {
    setObjectName("manualView");
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or the column would jump from page to page
    QFont text = font();
    text.setPointSizeF(text.pointSizeF() * 1.15);
    setFont(text);
    document()->setDocumentMargin(12);
    document()->setIndentWidth(26);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::typeset);
}

void ManualView::showPage(const QString& page) {
    if (const QUrl url("qrc:/docs/" + page); url != source())
        setSource(url);
}

QString ManualView::title() const {
    return document()->firstBlock().text();
}

void ManualView::search(const QString& text, bool skipsSelection) {
    const QTextCursor selection = textCursor();
    QTextCursor found = document()->find(text, skipsSelection ? selection.selectionEnd() : selection.selectionStart());
    if (found.isNull())
        found = document()->find(text);
    if (!found.isNull())
        setTextCursor(found);
}

void ManualView::typeset(const QUrl& page) {
    page_ = page;
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        spaceOut(block);
    ruleTables(*document());
    for (auto& [selection, format] : runsOf(*document())) {
        const QUrl link = page_.resolved(QUrl(format.anchorHref()));
        if (link.scheme() == "qrc" && !QFile::exists(':' + link.path())) { // a file of the source tree
            format.clearProperty(QTextFormat::AnchorHref);
            format.setAnchor(false);
            format.setFontUnderline(false);
            format.clearForeground();
        }
        if (format.fontFixedPitch() || isCode(selection.block())) {
            format.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
            format.setFontPointSize(font().pointSizeF() * 0.9);
        }
        if (selection.blockFormat().headingLevel() > 0) {
            format.setAnchor(true);
            format.setAnchorNames({anchorOf(selection.block().text())});
        }
        selection.setCharFormat(format);
    }
    edit.endEditBlock();
    fitPictures();
    scrollToAnchor(page_.fragment());
}

/// Scales them here, since the text's own scaling is not smooth.
void ManualView::fitPictures() {
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (auto& [selection, format] : runsOf(*document())) {
        if (!format.isImageFormat() || columnWidth_ == 0)
            continue;
        QTextImageFormat place = format.toImageFormat();
        // With a palette it would be dithered.
        const QImage picture = QImage(':' + page_.resolved(QUrl(place.name())).path())
                                   .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        const int width = std::min(picture.width(), columnWidth_);
        const QImage fitted = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        document()->addResource(QTextDocument::ImageResource, document()->baseUrl().resolved(QUrl(place.name())),
                                fitted);
        place.setWidth(width);
        place.setHeight(fitted.height() / devicePixelRatio());
        selection.setCharFormat(place);
    }
    edit.endEditBlock();
}

void ManualView::resizeEvent(QResizeEvent* event) {
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2 * qRound(document()->documentMargin());
    const int column = std::clamp(room - 2 * margin, 1, widestColumn);
    const int left = std::max((room - column) / 2, 0);
    if (viewportMargins().left() != left)
        setViewportMargins(left, 0, left, 0);
    QTextBrowser::resizeEvent(event);
    if (std::exchange(columnWidth_, column) != column)
        fitPictures();
}

} // namespace arcsketch
