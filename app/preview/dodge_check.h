#pragma once

#include "app/preview/preview.h"
#include "core/base/stop.h"
#include "core/dodge/dodge.h"
#include "core/dodge/safe_spots.h"

#include <QThreadPool>

namespace arcsketch {

class Baker;

/// "Can it be dodged?" for the clip that plays. While it is open it answers on a thread of its own, and again after
/// each edit that changes the fight. The last answer stays until the next is ready.
class DodgeCheck : public QObject {
    Q_OBJECT
public:
    /// For one variant.
    struct Answer {
        DodgeJob job;
        QString problem; ///< why there is no result
        std::shared_ptr<const DodgeResult> result;
        std::shared_ptr<const SafeSpots> spots; ///< they come later, and only for the variant on show
        bool isCurrent = false;

        QString sentence() const { return result ? describe(*result) : problem; }
    };

    DodgeCheck(Document& document, Preview& preview);
    ~DodgeCheck() override;

    bool isOpen() const { return isOpen_; }
    /// Once the answer is there it calls `showAnswer`, unless the designer has gone on to edit.
    void open();
    /// Also cancels the work.
    void close();
    bool isBusy() const { return isBusy_; }
    /// From 0 to 1.
    double progress() const { return progress_; }

    void setComparesVariants(bool compares);
    bool showsMap() const { return showsMap_; }
    void setShowsMap(bool shows);

    /// Those that are checked, in the project's order. The original's name is empty.
    QStringList variants() const;
    /// An empty one where there is none yet.
    Answer answerOf(const QString& variant) const { return answers_.value(variant); }
    /// For the variant on show.
    Answer answer() const { return answerOf(document_.project().shownVariant); }

    /// Lets the ghost fly the route in Playtest mode, or stops at the moment that no route outlasts.
    void showAnswer();
    /// The same, stopped at the narrowest miss.
    void showTightest();

signals:
    void changed();

private:
    struct Request;

    void followDocument();
    void start();
    /// On the thread.
    void work(Request request, const StopToken& stop);
    void publish(const QString& variant, const Answer& answer);
    void showGhost(double time, bool plays);
    void passOnGhost();

    Document& document_;
    Preview& preview_;
    bool isOpen_ = false;
    bool isBusy_ = false;
    bool mustShow_ = false;
    bool comparesVariants_ = false;
    bool showsMap_ = true;
    Project project_; ///< that is being checked
    QString clip_;
    QHash<QString, Answer> answers_;
    QTimer pause_; ///< after an edit, in case more follow
    std::atomic<double> progress_ = 0;
    StopToken stop_;
    std::unique_ptr<Baker> baker_; ///< the thread's
    QThreadPool thread_;           ///< last, as its end waits for the work
};

} // namespace arcsketch
