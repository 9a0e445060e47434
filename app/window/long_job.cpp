#include "app/window/long_job.h"

#include "app/widgets/controls.h"
#include "core/bake/baker.h"
#include "core/base/stop.h"
#include "core/base/text.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDialog>
#include <QFutureWatcher>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QtConcurrentRun>

namespace arcsketch {

namespace {

constexpr int quietTime = 250; // ms; a dialog for a shorter job would only flicker
constexpr int pollTime = 40;   // ms
constexpr int fullBar = 1000;
constexpr int unknown = -1;

class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& label, std::function<void()> onCancel)
        : QDialog(parent, Qt::CustomizeWindowHint | Qt::WindowTitleHint), onCancel_(std::move(onCancel)),
          label_(makeLabel(label)) {
        setObjectName("progress");
        setWindowTitle("ArcSketch");
        setModal(true);
        fill(unknown);
        bar_->setTextVisible(false);
        bar_->setMinimumWidth(280);
        connect(cancel_, &QPushButton::clicked, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        layout->addWidget(label_);
        layout->addWidget(bar_);
        layout->addWidget(cancel_, 0, Qt::AlignRight);
    }

    void fill(int amount) {
        bar_->setMaximum(amount == unknown ? 0 : fullBar); // 0 shows that it is busy
        bar_->setValue(amount);
    }

    void reject() override {
        label_->setText(Text::tr("Stopping…"));
        cancel_->setEnabled(false);
        onCancel_();
    }

protected:
    /// Its own close button cancels. Quitting also closes every window, and that must not cancel an export.
    void closeEvent(QCloseEvent* event) override {
        event->ignore();
        if (event->spontaneous())
            reject();
    }

private:
    std::function<void()> onCancel_;
    QLabel* label_;
    QProgressBar* bar_ = new QProgressBar;
    QPushButton* cancel_ = new QPushButton(Text::tr("Cancel"));
};

/// Gives what the job throws as its result, since a QFuture would wrap it.
std::exception_ptr run(const LongJob& job, const StopToken& stop, const std::shared_ptr<std::atomic<int>>& filled) {
    const auto progress = [&](qsizetype done, qsizetype total) {
        if (stop.isStopRequested())
            throw Cancelled();
        if (total > 1)
            *filled = static_cast<int>(fullBar * done / total);
    };
    try {
        job(progress, stop);
        return nullptr;
    } catch (...) {
        return std::current_exception();
    }
}

} // namespace

void attachBaker(Baker& baker, const JobProgress& progress, const StopToken& stop) {
    baker.setStopToken(stop);
    baker.setProgressHandler(
        [progress](const QString& /*clipName*/, double fraction) { progress(qRound(fraction * fullBar), fullBar); });
}

bool runLongJob(QWidget* parent, const QString& label, const LongJob& job, OnCancel onCancel) {
    StopToken stop;
    QEventLoop loop;
    ProgressDialog dialog(parent, label, [&] {
        stop.requestStop();
        if (onCancel == OnCancel::Abandon)
            loop.quit();
    });
    QFutureWatcher<std::exception_ptr> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    const auto filled = std::make_shared<std::atomic<int>>(unknown);
    watcher.setFuture(QtConcurrent::run(run, job, stop, filled));

    QTimer quiet;
    quiet.callOnTimeout(&loop, &QEventLoop::quit);
    quiet.start(quietTime);
    loop.exec(QEventLoop::ExcludeUserInputEvents); // which keeps the input for later
    quiet.stop();
    if (!watcher.isFinished()) {
        QTimer poll;
        poll.callOnTimeout(&dialog, [&] { dialog.fill(*filled); });
        poll.start(pollTime);
        dialog.show();
        loop.exec();
    }
    if (stop.isStopRequested() && onCancel == OnCancel::Abandon)
        return false;
    try {
        if (const std::exception_ptr failure = watcher.result()) // waits, where the program's end stopped the loop
            std::rethrow_exception(failure);
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

} // namespace arcsketch
