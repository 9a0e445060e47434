#include "app/window/long_job.h"

#include "core/base/text.h"

#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <future>

namespace arcsketch {

namespace {

struct Report {
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
    std::atomic<bool> cancelled = false;
};

} // namespace

bool runLongJob(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& job) {
    using namespace std::chrono_literals;
    const auto report = std::make_shared<Report>();
    const auto task = std::make_shared<std::packaged_task<void()>>([job, report] {
        job([&report](int done, int total) {
            report->done = done;
            report->total = total;
            return !report->cancelled;
        });
    });
    std::future<void> result = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });

    if (result.wait_for(250ms) != std::future_status::ready) {
        QProgressDialog dialog(label, Text::tr("Cancel"), 0, 0, parent);
        dialog.setAutoReset(false);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            if (result.wait_for(0ms) == std::future_status::ready)
                return dialog.accept();
            dialog.setMaximum(report->total);
            dialog.setValue(report->done);
        });
        poll.start(40ms);
        report->cancelled = dialog.exec() != QDialog::Accepted;
        if (report->cancelled)
            return false;
    }
    result.get();
    return true;
}

} // namespace arcsketch
