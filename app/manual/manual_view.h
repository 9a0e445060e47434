#pragma once

#include <QTextBrowser>

namespace arcsketch {

/// Shows the pages of docs/, which are built into the program, in a column that is easy to read.
class ManualView : public QTextBrowser {
    Q_OBJECT
public:
    ManualView();

    /// Such as "tutorials/boss.md". One that is already on show keeps its place.
    void showPage(const QString& page);
    QString title() const;
    /// Selects the first match from the selection's start on, or after it, going round the end of the page.
    void search(const QString& text, bool skipsSelection);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset(const QUrl& page);
    void fitPictures();

    QUrl page_; ///< source() lags behind while a page loads
    int columnWidth_ = 0;
};

} // namespace arcsketch
