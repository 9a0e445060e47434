#include "app/window/long_job.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <QDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QSemaphore>
#include <QThread>
#include <QTimer>

using namespace arcsketch;

namespace {

/// Calls `act` whenever the progress dialog is on show.
class WhileProgressShows : QTimer {
public:
    explicit WhileProgressShows(const std::function<void(QWidget&)>& act) {
        callOnTimeout([act] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                act(*dialog);
        });
        start(5);
    }
};

constexpr int patience = 60'000; // ms, after which a test fails rather than hangs

} // namespace

class LongJobTest : public QObject {
    Q_OBJECT
private slots:
    void theWindowRunsBeforeAnyDialogShows() {
        QSemaphore ticked;
        bool sawDialog = true, ranMeanwhile = false;
        QTimer::singleShot(0, [&] {
            sawDialog = QApplication::activeModalWidget();
            ticked.release();
        });
        QVERIFY(runLongJob(nullptr, {}, [&](auto&, auto&) { ranMeanwhile = ticked.tryAcquire(1, patience); }));
        QVERIFY(ranMeanwhile && !sawDialog);
    }

    void anErrorComesBack() {
        VERIFY_ERROR(runLongJob(nullptr, {}, [](auto&, auto&) { throw Error("no room"); }), "no room");
    }

    void cancelStopsTheJobAndWaitsForIt() {
        const WhileProgressShows cancel([](QWidget& dialog) {
            if (const auto* bar = dialog.findChild<QProgressBar*>();
                bar->value() == bar->maximum() / 4 && bar->value() > 0)
                QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton);
        });
        bool stopped = false;
        QVERIFY(!runLongJob(nullptr, {}, [&](const JobProgress& progress, const StopToken& stop) {
            progress(1, 4);
            for (const QDeadlineTimer deadline(patience); !stop.isStopRequested() && !deadline.hasExpired();)
                QThread::msleep(1);
            stopped = stop.isStopRequested();
            progress(4, 4);
        }));
        QVERIFY(stopped);
    }

    void aJobPastItsLastCheckCountsAsDone() {
        QSemaphore cancelled;
        const WhileProgressShows cancel([&](QWidget& dialog) {
            QTest::keyClick(&dialog, Qt::Key_Escape);
            cancelled.release();
        });
        QVERIFY(runLongJob(nullptr, {}, [&](auto&, auto&) { cancelled.acquire(); }));
    }

    void readingIsLeftToFinish() {
        const auto finish = std::make_shared<QSemaphore>();
        const WhileProgressShows cancel([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        QVERIFY(!runLongJob(nullptr, {}, [finish](auto&, auto&) { finish->acquire(); }, OnCancel::Abandon));
        finish->release();
    }

    void quittingDoesNotCancel() {
        QSemaphore triedToQuit;
        const WhileProgressShows quit([&](QWidget& /*dialog*/) {
            QApplication::closeAllWindows();
            triedToQuit.release();
        });
        QVERIFY(runLongJob(nullptr, {}, [&](const JobProgress& progress, auto&) {
            triedToQuit.acquire();
            progress(1, 1);
        }));
    }
};

ARCSKETCH_TEST(LongJobTest)
#include "long_job_test.moc"
