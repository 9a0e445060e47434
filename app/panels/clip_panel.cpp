#include "app/panels/clip_panel.h"

#include "app/panels/clip_links.h"
#include "app/style/icons.h"
#include "core/model/references.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace arcsketch {

ClipPanel::ClipPanel(Document& document, Artwork& artwork, QWidget* parent)
    : QWidget(parent), document_(document), search_(new QLineEdit), list_(new ClipList(document, artwork)) {
    search_->setObjectName("clipSearch");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the clips"));
    search_->setToolTip(tr("Finds clips by name, folder, kind or sprite"));
    search_->addAction(icon("search", theme::dim), QLineEdit::LeadingPosition);
    QAction* clear = search_->addAction(icon("close", theme::dim), QLineEdit::TrailingPosition);
    clear->setVisible(false);
    search_->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(search_);
    layout->addWidget(list_, 1);
    layout->addWidget(makeLinks());
    search_->hide();

    connect(clear, &QAction::triggered, search_, &QLineEdit::clear);
    connect(search_, &QLineEdit::textChanged, this, [this, clear](const QString& text) {
        clear->setVisible(!text.isEmpty());
        list_->setSearch(text.trimmed());
    });
    connect(list_, &ClipList::searchInTheWay, search_, &QLineEdit::clear);
    connect(&document, &Document::wasReset, search_, &QLineEdit::clear);
    connect(&document, &Document::settled, this, &ClipPanel::showSearchIfUseful);
}

QWidget* ClipPanel::makeLinks() {
    auto* frame = new QFrame;
    frame->setProperty("role", "section");
    auto* used = new ClipLinks(document_, tr("Uses"));
    auto* users = new ClipLinks(document_, tr("Used by"));
    used->setObjectName("uses");
    users->setObjectName("usedBy");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(12, 4, 6, 4);
    layout->setSpacing(0);
    layout->addWidget(used);
    layout->addWidget(users);
    frame->hide();
    connect(&document_, &Document::settled, frame, [=, this] {
        const Clip* clip = document_.clip();
        const QStringList below = clip ? referencesOf(*clip) : QStringList();
        const QStringList above = clip ? usersOf(document_.project(), clip->name) : QStringList();
        used->setNames(below);
        users->setNames(above);
        frame->setHidden(below.isEmpty() && above.isEmpty());
    });
    return frame;
}

void ClipPanel::showSearchIfUseful() {
    constexpr std::size_t fewestToSearch = 8;
    search_->setVisible(document_.project().clips.size() >= fewestToSearch || !search_->text().isEmpty() ||
                        search_->hasFocus());
}

void ClipPanel::startSearch() {
    search_->show();
    search_->setFocus();
    search_->selectAll();
}

bool ClipPanel::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape)
        search_->clear();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Down)
        list_->selectNeighbour(0);
    else
        return QWidget::eventFilter(watched, event);
    list_->setFocus();
    showSearchIfUseful();
    return true;
}

} // namespace arcsketch
