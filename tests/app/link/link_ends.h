#pragma once

#include "app/link/live_link.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTest>

#include <vector>

namespace arcsketch::test {

class Game : public QTcpSocket {
public:
    explicit Game(const LiveLink& link) {
        const qsizetype before = link.games().size();
        setProxy(QNetworkProxy::NoProxy);
        connectToHost(QHostAddress::LocalHost, link.port());
        if (!QTest::qWaitFor([&] { return link.games().size() > before && state() == ConnectedState; }))
            qFatal("the game could not connect");
    }

    QByteArray nextLine() {
        return QTest::qWaitFor([this] { return canReadLine(); }, 20'000) ? readLine().chopped(1) : "nothing came";
    }
    void stopReading() { setReadBufferSize(1); }
};

class Editor : public LiveLink {
public:
    explicit Editor(std::chrono::milliseconds patience = std::chrono::hours(1)) : LiveLink(nullptr, patience) {
        listen(0);
        listenWeb(0);
        publish("{}", {"lob", "弹 道"});
        connect(this, &LiveLink::animateRequested, this, [this](const AnimateRequest& it) { requests.push_back(it); });
    }

    std::vector<AnimateRequest> requests;
};

} // namespace arcsketch::test
